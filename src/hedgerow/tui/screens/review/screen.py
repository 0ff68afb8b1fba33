"""The review of a finished game. It opens on each player's takeaways."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, Generic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import ProgressBar, Static

from hedgerow.bots.explanation import Part, about, evidence
from hedgerow.drawing.board import Focus
from hedgerow.drawing.text import Line, Span, shorten, width, wrap
from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, Takeaway, nothing_clear
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.screens.board.scoreboard import players_line
from hedgerow.tui.screens.review.analysis import Analysis
from hedgerow.tui.screens.review.lines import LinesScreen
from hedgerow.tui.screens.review.move_marks import BETTER, PLAYED
from hedgerow.tui.screens.review.moves import MovesScreen
from hedgerow.tui.screens.review.retry import RetryScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.lead_graph import LeadGraph
from hedgerow.tui.widgets.menu import MenuList, Row

_MARGINS = 7
"""Beside a takeaway's words: the padding, the cursor's sign and the scroll bar."""
_FIGURE_ROWS = 8
_BARS, _BAR = 4, 10
"""How many parts of a cost are named, and the longest bar."""


def open_review(app: BaseApp, session: GameSession[S, M]) -> None:
    app.push_screen(ReviewScreen(Analysis(app, session)))


class _Figures(Horizontal):
    """They have the rows that the takeaways leave, if those are enough."""

    def on_resize(self, event: events.Resize) -> None:
        for child in self.children:
            child.visible = event.size.height >= _FIGURE_ROWS


class ReviewScreen(BaseScreen[None], Generic[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "board", "board", priority=True),
        Binding("s", "lines", "both lines"),
        Binding("r", "retry", "retry"),
        Binding("space", "turns", "all turns", priority=True),
        Binding("tab", "costliest", "costliest", show=False, priority=True),
        CLOSE,
        Binding("question_mark", "help", "help"),
    ]

    session: GameSession[S, M]

    def __init__(self, analysis: Analysis[S, M]) -> None:
        super().__init__()
        self.analysis, self.session, self.match = analysis, analysis.session, analysis.session.match
        self._list, self._parts = MenuList(), Static(id="parts")
        self._status, self._bar = Static(), ProgressBar(total=1, show_percentage=False, show_eta=False)
        self._graph = LeadGraph(self.review.rounds, self.match.names, self.review.seats[0])
        self._listed: list[tuple[Takeaway[S, M] | None, list[Line]]] = []

    @property
    def review(self) -> Review[S, M]:
        return self.analysis.review

    @property
    def takeaway(self) -> Takeaway[S, M] | None:
        """The one under the cursor."""
        return None if self._list.highlighted is None else self._listed[self._list.highlighted][0]

    def compose(self) -> ComposeResult:
        yield Heading()
        yield Vertical(self._list, _Figures(self._graph, self._parts, id="figures"), id="body")
        yield Horizontal(self._status, self._bar, id="status")
        yield KeyFooter(show_command_palette=False)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(0.25, partial(self._if_in_sight, self._show_progress))
        self.analysis.watchers.append(partial(self._if_in_sight, self._show))
        self._show()
        self.analysis.run(self)

    def _if_in_sight(self, show: Callable[[], None]) -> None:
        """Under another screen, showing news would only slow that one's keys."""
        if self.is_active:
            show()

    def on_screen_resume(self) -> None:
        self._show()

    async def on_resize(self, event: events.Resize) -> None:
        self._show()

    # What is shown

    def _show(self) -> None:
        match, across = self.match, self.app.size.width
        totals = [str(total) for total in self.review.turns[-1].totals]
        players = players_line(match.names, totals, [""] * len(totals), across - len(match.game.title) - 11)
        self.query_one(Heading).show("Review", match.game.title, players)
        listed = [entry for seat in self.review.seats for entry in self._entries(seat, across - _MARGINS)]
        if [lines for _, lines in listed] != [lines for _, lines in self._listed]:
            places = {each.step: row for row, (each, _) in enumerate(listed) if each}
            first, chosen = next((each for each, _ in self._listed if each), None), self.takeaway
            # A cursor that was never moved stays at the top as costlier takeaways come in.
            row = places.get(chosen.step) if chosen and chosen is not first else None
            self._listed = listed
            rows = [Row(each and MenuItem("", self.action_board), inked(*lines)) for each, lines in listed]
            self._list.show_rows(rows, min(places.values(), default=None) if row is None else row)
        self._show_figures()
        self._show_progress()

    def _entries(self, seat: int, room: int) -> Iterator[tuple[Takeaway[S, M] | None, list[Line]]]:
        name, takeaways = shorten(self.match.names[seat], 30), self.review.takeaways(seat)
        if seat != (first := self.review.seats[0]):
            yield None, [""]
        if takeaways:
            yield None, [[(f"{counted(len(takeaways), 'takeaway')} for {name}", "bold green")]]
        elif self.review.is_done(seat):
            why = _indented([(nothing_clear(self.review, seat), "dim")], room)
            yield None, [[(f"No clear mistake was found for {name}", "bold green")], *why]
        else:
            meanwhile = _indented(
                [("Meanwhile, Tab goes through the moves that look costliest.", "dim")], room
            )
            yield None, [[(f"Looking for takeaways for {name}…", "bold")], *meanwhile * (seat == first)]
        for each in takeaways:
            view, words = each.comparison.view, self.session.plugin.wording.move
            cost = f"Turn {each.turn.number} cost {about(each.cost)}"
            lines: list[Line] = [
                [(cost, "bold"), (f"   {evidence(each.comparison)}", "dim")],
                *_move(f"{PLAYED} Played: ", words(view, each.played), "bad", room),
                *_move(f"{BETTER} Better: ", words(view, each.better), "good", room),
                *_indented([(each.explanation.reason, "text")], room),
            ]
            yield each, lines
            if each is not takeaways[-1]:
                yield None, [""]

    def _show_figures(self) -> None:
        chosen = self.takeaway
        self._graph.choose(chosen.turn.number if chosen else len(self.review.rounds))
        self._parts.update(inked(*_bars(chosen.explanation.parts)) if chosen else "")
        self._parts.display = bool(chosen)
        self.refresh_bindings()

    def _show_progress(self) -> None:
        review = self.review
        self._bar.display = not review.complete
        self._bar.update(progress=self.analysis.share_done)
        if review.complete:
            self._ticker.stop()
            others = sum(len(review.doubts(seat)) - len(review.takeaways(seat)) for seat in review.seats)
            words = (
                f"Tab also goes through {counted(others, 'move')} that the expert doubts." if others else ""
            )
        elif steps := [step for step in [*review.pending.values()][:1] if step in review.judged]:
            words = f"Playing out turn {review.turn_of(steps[0]).number} both ways"
        else:
            words = "The expert is looking at each move"
        self._status.update(inked([(words, "dim")]))

    def on_option_list_option_highlighted(self) -> None:
        # The cursor passes over headings, which would else stay out of sight beyond either end.
        takeaways = [each for each, _ in self._listed if each]
        if takeaways and self.takeaway is takeaways[0]:
            self._list.scroll_home(animate=False)
        elif takeaways and self.takeaway is takeaways[-1]:
            self._list.scroll_end(animate=False)
        self.call_after_refresh(self._list.scroll_to_highlight)
        self._show_figures()

    # Getting about

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("lines", "retry") or self.takeaway is not None

    def menu_items(self) -> list[MenuItem]:
        own = [MenuItem("Both lines", self.action_lines), MenuItem("Retry the move", self.action_retry)]
        return [*(own if self.takeaway else ()), MenuItem("All turns", self.action_turns)]

    def on_menu_list_chosen(self, message: MenuList.Chosen) -> None:
        message.stop()
        self.action_board()

    def action_board(self, listing: bool = False) -> None:
        self.app.push_screen(
            MovesScreen(self.analysis, self.takeaway.step if self.takeaway else None, listing)
        )

    def action_help(self) -> None:
        from hedgerow.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.session.plugin.manual, Focus("keys")))

    def action_turns(self) -> None:
        self.action_board(listing=True)

    def action_costliest(self) -> None:
        self.app.push_screen(MovesScreen(self.analysis))

    def action_lines(self) -> None:
        if self.takeaway:
            self.app.push_screen(LinesScreen(self.session, self.takeaway))

    def action_retry(self) -> None:
        if self.takeaway:
            self.app.push_screen(RetryScreen(self.session, self.takeaway))


def _indented(line: list[Span], room: int) -> list[Line]:
    return [[("  ", ""), *row] for row in wrap(line, room)]


def _move(label: str, words: str, ink: str, room: int) -> Iterator[Line]:
    for number, row in enumerate(wrap([(f"{words}.", ink)], room - width(label))):
        yield [("  ", ""), (" " * width(label) if number else label, f"bold {ink}"), *row]


def _bars(parts: Sequence[Part]) -> Iterator[Line]:
    yield [("Where the points went", "bold")]
    *named, rest = parts
    named = sorted(sorted(named, key=lambda part: -abs(part.points))[:_BARS], reverse=True)
    rest = rest._replace(points=sum(part.points for part in parts if part not in named))
    most = max(abs(part.points) for part in (*named, rest))
    for points, where, _ in (*named, rest):
        if round(points, 1):
            ink, bar = "orange" if points > 0 else "green", "■" * max(1, round(_BAR * abs(points) / most))
            yield [(f"{bar:>{_BAR}} ", ink), (f"{-points:+.1f} ", f"bold {ink}"), (where, "")]
