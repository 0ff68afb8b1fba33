"""The list beside a page of help: topics by chapter, or what a search has found."""

from collections.abc import Mapping, Sequence

from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from hedgerow.help.topics import Topic
from hedgerow.tui.terminal.themes import inked


class TopicList(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self.topics: list[Topic] = []
        self._marked: Topic | None = None

    def show(self, chapters: Mapping[str, Sequence[Topic]]) -> None:
        self.topics, self._marked = [topic for topics in chapters.values() for topic in topics], None
        options = []
        for heading, topics in chapters.items():
            options.append(Option(inked([(f" {heading}", "bold green")]), disabled=True))
            options += [Option(Content(f"  {topic.title}"), id=topic.name) for topic in topics]
        self.set_options(options)

    def mark(self, topic: Topic | None, active: bool) -> None:
        """Mark the topic on show. `active` is whether the arrows move through this list."""
        if self._marked:
            self.replace_option_prompt(self._marked.name, Content(f"  {self._marked.title}"))
        self._marked = topic
        self.set_class(active, "-active")
        self.highlighted = self.get_option_index(topic.name) if topic else None
        if topic:
            self.replace_option_prompt(topic.name, Content(f"{'►' if active else '•'} {topic.title}"))
            if topic is self.topics[0]:
                self.scroll_home(animate=False, immediate=True)
