"""The end of a game: the finished boards, their scores counted up part by part, and who won."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import ClassVar, Generic

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.timer import Timer
from textual.widgets import Button, Static

from hedgerow.drawing.board import Focus
from hedgerow.drawing.text import Line, wrap
from hedgerow.engine.game import M, S
from hedgerow.files.text import printable
from hedgerow.history.rating_words import rating_note
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.picture import fresh_picture_path, plaques, save_picture
from hedgerow.tui.navigation import Go, MenuItem, Page
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.board.scoreboard import players_line
from hedgerow.tui.screens.dialogs import reporting_errors
from hedgerow.tui.screens.log import LogScreen
from hedgerow.tui.screens.scores import ScoresScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.gallery import Gallery
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter

_SECONDS_A_PART = 0.45
_AROUND_BUTTON = 3
_OTHER_ROWS = 4
"""Those of the heading, a board's name, the buttons and the keys."""


class ResultsScreen(BaseScreen[bool], Generic[S, M]):
    """The end of a game. Returns whether the last move is to be taken back."""

    # No button is chosen at first, so that one Enter too many does nothing.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,escape", "skip", "skip the count", priority=True),
        Binding("down", "turn(1)", "next board", key_display="up-down"),
        Binding("up", "turn(-1)", show=False),
        Binding("right", "app.focus_next", "button", key_display="left-right"),
        Binding("down", "app.focus_next", show=False),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("u", "take_back", "take back"),
        Binding("q", "go('quit')", "quit"),
        Binding("escape", "go('out')", "leave"),
        Binding("question_mark", "help", "help"),
    ]

    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M], onward: Sequence[MenuItem], count_up: bool = True) -> None:
        super().__init__()
        self.session, self._onward = session, onward
        self._counted: int | None = 0 if count_up and self.app.settings.motion else None
        """How many rows of the score pad have been reached, while the count goes on."""
        self._timer: Timer | None = None
        self._gallery = Gallery(plaques(session, self.app.look.painter, self._counted))
        self._abreast = 2 if session.match.challengers else 1
        """How many boards the remarks must leave room for."""
        self.set_class(self._abreast > 1, "-compared")

    def menu_items(self) -> list[MenuItem]:
        app, session = self.app, self.session
        log = [MenuItem("Log", lambda: app.push_screen(LogScreen(session.log())), key="g")]
        return [
            MenuItem("Scores", lambda: app.push_screen(ScoresScreen(session)), key="s"),
            MenuItem("Picture", self._save_picture, key="p"),
            *self._onward,
            MenuItem("Boards", self.action_back, key="v"),
            *(log if session.match.steps else ()),
            MenuItem("Menu", lambda: self.action_go("menu"), key="m"),
        ]

    def compose(self) -> ComposeResult:
        yield Heading()
        yield self._gallery
        yield Static(id="verdict", classes="centred")
        with HorizontalGroup(id="buttons"):
            for item in self.menu_items():
                button = Button(
                    inked([(item.label, ""), (f" {item.key}", "accent")]), name=item.key, compact=True
                )
                button.active_effect_duration = 0  # while it looks pressed, a button ignores Enter
                yield button
        yield KeyFooter(show_command_palette=False)

    def on_mount(self) -> None:
        if self._counted is not None:
            self._timer = self.set_interval(_SECONDS_A_PART, self._count_on)
        self._show()

    @on(events.Resize)
    def _fit_buttons(self) -> None:
        """Hide the last buttons if the row is full. Their keys still work."""
        taken = 0
        for button in self.query(Button):
            taken += len(str(button.label)) + _AROUND_BUTTON
            button.display = taken <= self.app.size.width

    # The count

    def _count_on(self) -> None:
        if self._counted is not None and self._counted < len(self.session.match.game.categories):
            self._counted += 1
            self._show()
        else:
            self.action_skip()

    def action_skip(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = self._counted = None
            self._show()

    def _show(self) -> None:
        match, gallery = self.session.on_show, self._gallery
        gallery.plaques = plaques(self.session, self.app.look.painter, self._counted)
        if self._counted is None and (rated := self.session.ratings()):
            gallery.plaques = [
                replace(each, note=rating_note(rated[seat])) if seat in rated else each
                for seat, each in enumerate(gallery.plaques)
            ]
        totals = [str(sum(points or 0 for _, points in each.parts)) for each in gallery.plaques]
        marks = ["★" if each.won else "" for each in gallery.plaques]
        room = self.app.size.width - len(match.game.title) - len("  final scores") - 2
        self.query_one(Heading).show(
            match.game.title, "final scores", players_line(match.names, totals, marks, room)
        )
        self._show_verdict()
        if self._counted is None:
            gallery.begin_with(match.game.winners(match.state)[0])
            self.call_after_refresh(self.refresh_bindings)
        gallery.repaint()

    @on(events.Resize)
    def _show_verdict(self) -> None:
        self.query_one("#verdict", Static).update(inked(*self._verdict()))

    def _news(self) -> list[Line]:
        """Who won, and as many remarks as leave room for the boards. The rest are in Scores."""
        session, (across, down) = self.session, self.app.size
        news, rated = (f"★ {headline(session.on_show)} ★", "bold gold"), session.rating_remarks()
        others = [remark for remark in session.remarks() if remark not in rated]
        most = down - _OTHER_ROWS - self._gallery.least_rows(across, self._abreast)

        def rows(lines: list[Line]) -> int:
            return sum(len(wrap(line, across - 2)) for line in lines)

        def laid_out(first: list[str], last: list[str]) -> list[Line]:
            whole = " ".join(first + last)
            layouts: list[list[Line]] = [
                [[news], [(whole, "dim")]],
                [[news, (f"  {' '.join(first)}", "dim")], [(" ".join(last), "dim")]],
                [[news, (f"  {whole}", "dim")]],
            ]
            # Two rows read better than one, where there is room for them.
            return min(layouts, key=lambda lines: max(rows(lines), min(2, most)))

        forms = [
            laid_out(others, rated),
            laid_out(others, session.rating_remarks(brief=True)),
            *(laid_out(others[:kept], ["More in Scores."]) for kept in reversed(range(len(others) + 1))),
        ]
        return next((form for form in forms if rows(form) <= most), forms[-1])

    def _verdict(self) -> list[Line]:
        match = self.session.on_show
        if self._counted is None:
            return self._news()
        if not self._counted:
            return [[("Now for the count…", "bold")]]
        part, scores = match.game.categories[self._counted - 1], match.game.scores(match.state)
        won = [f"{score.points_for(part):+}" for score in scores]
        room = self.app.size.width - len(part) - 4
        return [[(part.capitalize(), "bold gold"), *players_line(match.names, won, [""] * len(won), room)]]

    # Input

    def boundary(self, key: str) -> Hashable:
        """Keep the press that ended the game from skipping the count, or choosing a button."""
        return "result" if len(key) > 1 else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "skip": self._counted is not None,
            "turn": not self._gallery.shows_all,
            "take_back": self.session.match.undo_point is not None,
        }.get(action, True)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self._run(message.button.name)

    def on_key(self, event: events.Key) -> None:
        if any(item.key == event.character for item in self.menu_items()):
            event.stop()
            self._run(event.character)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._gallery:
            self.action_skip() if self._timer else self.action_turn(1)

    def _run(self, key: str | None) -> None:
        for item in self.menu_items():
            if item.key == key and self.is_active:
                self.action_skip()
                item.run()

    def _save_picture(self) -> None:
        with reporting_errors(self.app):
            path = fresh_picture_path(self.session.match.game.name)
            warning = save_picture(self.session, path)
            self.notify(printable(f"Saved {path.resolve()}"), timeout=8, markup=False)
            if warning:
                self.notify(warning, severity="warning", timeout=8, markup=False)

    def action_turn(self, step: int) -> None:
        self._gallery.turn(step)

    def action_take_back(self) -> None:
        self.dismiss(True)

    def action_go(self, page: Page) -> None:
        self.app.post_message(Go(page))

    def action_help(self) -> None:
        from hedgerow.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.session.plugin.manual, Focus("scoring")))
