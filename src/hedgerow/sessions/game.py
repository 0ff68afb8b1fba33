"""A game in progress: its match, its plugin and its save, and the commands that it takes."""

import os
import secrets
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, TypeAlias

from hedgerow.bots import coach
from hedgerow.bots.levels import choose
from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import sentence
from hedgerow.files.text import printable
from hedgerow.history.rating_words import rating_remarks
from hedgerow.history.ratings import Rating, ratings
from hedgerow.history.results import record_result
from hedgerow.match.log import GrowingLog, LogEntry, log, verdict
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat, parse_seats
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.challenge import challenge_message, challenge_remarks, side_by_side, to_beat
from hedgerow.sessions.commands import (
    Advice,
    Changed,
    Command,
    Confirm,
    Refused,
    Response,
    Search,
    ShowAchievements,
    ShowLog,
    ShowMessage,
    ShowUnseen,
    WhichMove,
)
from hedgerow.sessions.comparing import Decision
from hedgerow.sessions.solo import SoloGoals
from hedgerow.storage.saves import SaveFile, fresh_path
from hedgerow.storage.settings import Settings, load_settings, store_settings


def check_new(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise BadFile(f"{path}: the file exists and won't be overwritten; resume it, or name another")


class GameSession(Generic[S, M]):
    """A game in play, with its save.

    Front ends read the match, but change it only through these methods and `commands`.
    """

    def __init__(self, plugin: GamePlugin[S, M], match: Match[S, M], file: SaveFile | None = None) -> None:
        self.plugin = plugin
        self.match = match
        self.file = file
        self._standing: Sequence[str] = ()
        self._warning = ""
        self._tips: list[tuple[S, M]] = []
        self._log = GrowingLog(match, plugin.wording)

    @staticmethod
    def begin(
        plugin: GamePlugin[S, M],
        seats: Sequence[Seat],
        options: Options | None = None,
        seed: int | None = None,
        path: Path | None = None,
    ) -> "GameSession[S, M]":
        match = Match.dealt(plugin.game, seats, secrets.randbelow(10**9) if seed is None else seed, options)
        check_new(path)
        match.make_forced_moves()
        return GameSession(plugin, match, SaveFile(path or fresh_path(match)))

    @staticmethod
    def solo(plugin: GamePlugin[S, M], settings: Settings) -> "GameSession[S, M]":
        """Begin a solo game, for whoever sat first at the last table."""
        return GameSession.begin(plugin, parse_seats([settings.solo_player]), settings.options)

    def rematch(self) -> "GameSession[S, M]":
        """The same table and a new deal, with the next player starting."""
        first, *others = self.match.seats
        return GameSession.begin(self.plugin, (*others, first), self.match.options)

    def fork(self, moves: int) -> "GameSession[S, M]":
        match = self.match.fork(moves)
        return GameSession(self.plugin, match, SaveFile(fresh_path(match)))

    # Moving

    def play(self, *moves: M) -> str | None:
        """Make the moves in order, but for any just made as forced. Returns why one was refused, if so."""
        forced: list[M] = []
        before, refusal = len(self.match.steps), None
        for move in moves:
            if move in forced:
                forced.remove(move)
                continue
            if refusal := self.refusal(move):
                break
            made = len(self.match.steps)
            self.match.play(move)
            forced = [step.move for step in self.match.steps[made + 1 :]]
        if len(self.match.steps) != before:
            self._changed()
        return refusal

    def refusal(self, move: M) -> str | None:
        return self.match.refusal(move)

    def lift_curtain(self) -> None:
        self.match.lift_curtain()
        self._changed()

    def bot_move(self) -> Callable[[Progress], M]:
        """The work of choosing the bot's move. It holds nothing that changes, so a thread may run it."""
        plugin, bot, view, chance = self.plugin, self.match.bot, self.match.own_view(), self.match.chance()
        assert bot is not None
        return lambda progress: choose(bot, plugin.game, plugin.strategy, view, chance, progress)

    def _changed(self) -> None:
        self.save()

    # Commands

    def commands(self) -> list[Command[S, M]]:
        """What can be done besides moving, most needed first."""
        if not self.match.options.tips:
            no_tip = "This table plays without tips."
        elif not self.match.our_move or self.match.curtained:
            no_tip = "A tip is for the player to move."
        else:
            no_tip = ""
        no_comparing = no_tip or ("Ask for a tip first, to compare with." if self._tipped is None else "")
        commands = [
            Command("compare", "Compare with the tip", partial(WhichMove, self._compare), no_comparing),
            *self._undo_commands(),
            Command("tip", "Tip", self._tip, no_tip),
        ]
        if self.plugin.unseen:
            commands.append(Command("unseen", "Cards not seen yet", self._unseen, no_tip))
        if (goals := self.solo_goals) and (campaign := goals.campaign):
            show = partial(ShowAchievements, campaign, goals.run, self.match.view())
            commands.append(Command("achievements", "Achievements", show, label="club"))
        return [*commands, self._log_command()]

    def command(self, name: str) -> Command[S, M] | None:
        return next((command for command in self.commands() if command.name == name), None)

    @property
    def can_step_back(self) -> bool:
        """Whether an undo would be free, and stay within the present turn."""
        match, point = self.match, self.match.undo_point
        return point is not None and point >= match.turn_start and not match.undo_is_take_back

    def _undo_commands(self) -> list[Command[S, M]]:
        match = self.match
        if match.undo_is_take_back:
            undo = Command("undo", "Take back", self._ask_take_back, label="take back")
        else:
            nothing = "Undo stops at the last code." if match.shared else "There is nothing to undo."
            undo = Command("undo", "Undo", self._undo, nothing if match.undo_point is None else "")
        return [
            undo,
            Command("redo", "Redo", self._redo, "" if match.can_redo else "There is nothing to redo."),
        ]

    def _log_command(self) -> Command[S, M]:
        return Command("log", "Log", ShowLog)

    def _ask_take_back(self) -> Response[S, M]:
        match, point = self.match, self.match.undo_point
        assert point is not None
        text = (
            f"Something hidden has been seen since {match.names[match.steps[point].seat]} made that move, so "
            "undoing it is a take-back. The log and the result will say so. Does the table agree?"
        )
        return Confirm("Take it back?", text, "Yes, take it back", "No, play on", self._undo)

    def _undo(self) -> Response[S, M]:
        self.match.undo()
        self._changed()
        return Changed("Undone.")

    def _redo(self) -> Response[S, M]:
        self.match.redo()
        self._changed()
        return Changed("Redone.")

    def _tip(self) -> Response[S, M]:
        plugin, view, chance = self.plugin, self.match.own_view(), self.match.chance()
        followed = coach.last_followed(self._tips, self._views_this_turn())

        def search(progress: Progress) -> Callable[[], Response[S, M]]:
            move, reason = coach.tip(plugin.strategy, view, chance, progress, followed)
            return lambda: give(move, reason)

        def give(move: M, reason: str) -> Response[S, M]:
            self._tips.append((view, move))
            self.match.count_tip()
            self.save()
            return Advice(f"Tip: {plugin.wording.move(view, move)}. {reason}", move)

        return Search(search)

    @property
    def _tipped(self) -> M | None:
        """The tip that has been given for the present decision, if any."""
        view = self.match.own_view() if self._tips else None
        return next((move for seen, move in reversed(self._tips) if seen == view), None)

    def _compare(self, moves: Sequence[M]) -> Response[S, M]:
        decision, tip = Decision.at(self.plugin, self.match, len(self.match.steps)), self._tipped
        assert tip is not None
        if not moves:
            return Refused("Put the cursor on a move, to compare it with the tip.")
        if refusal := self.refusal(moves[0]):
            return Refused(sentence(refusal))
        return Search(
            lambda progress: partial(Advice, decision.against_tip(moves, tip, progress)),
            f"Comparing with the tip: {decision.words(moves)}",
        )

    def _views_this_turn(self) -> list[tuple[S, M]]:
        match = self.match
        return [
            (match.game.view(step.before, step.seat), step.move) for step in match.steps[match.turn_start :]
        ]

    def _unseen(self) -> Response[S, M]:
        match, unseen = self.match, self.plugin.unseen
        assert unseen is not None
        seats = range(len(match.seats)) if match.options.open_hands else [match.seat]
        states = [*(step.before for step in match.steps), match.state]
        views = [match.game.view(state, *seats) for state in states]
        sections = unseen(views, [step.move for step in match.steps])
        return ShowUnseen(f"Not yet seen by {match.names[match.seat]}", sections)

    # What there is to tell

    def log(self, since: int = 0, until: int | None = None) -> list[LogEntry]:
        if since or until is not None:
            return log(self.match, self.plugin.wording, since, until)
        return self._log.entries()

    @cached_property
    def solo_goals(self) -> SoloGoals[S] | None:
        """What there is to play for, if the game will go into the solo records."""
        return SoloGoals(self.plugin) if self._solo else None

    @property
    def goals(self) -> str:
        """What is played for, in the few words that fit a heading."""
        if self.match.challengers:
            return f"{to_beat(self.match)} to beat"
        return self.solo_goals.summary if self.solo_goals else ""

    @property
    def _solo(self) -> bool:
        """Whether it is a whole game by one person, and so no puzzle, lesson or pad."""
        return bool(self.file) and len(self.match.seats) == len(self.match.people) == 1

    @property
    def on_show(self) -> Match[S, M]:
        """The table whose boards and scores are displayed. Challengers join it only at the end."""
        return side_by_side(self.match) if self.match.over and self.match.challengers else self.match

    def challenge(self) -> ShowMessage | None:
        """What to send a friend, if this is a finished solo game."""
        return challenge_message(self.plugin, self.match) if self._solo and self.match.over else None

    def remarks(self) -> list[str]:
        """Once it is over: why it ended, its seed, and what it did to the ratings or the solo records."""
        seed = [f"Seed {self.match.seed}."] if self.match.deal else []
        return [*self._verdict(), *seed, *self.rating_remarks(), *self._standing]

    def _verdict(self) -> list[str]:
        match, wording = self.match, self.plugin.wording
        return [*(challenge_remarks(match, wording) if match.challengers else ()), *verdict(match, wording)]

    def ratings(self) -> dict[int, Rating] | None:
        """Where it left each person whom it rated, by seat, if it is in the history and had rivals."""
        match = self.match
        return ratings(match.game.name).after.get(match.id) if len(match.seats) > 1 else None

    def rating_remarks(self, brief: bool = False) -> list[str]:
        after = self.ratings()
        return [] if after is None else rating_remarks(after, self.match.names, brief)

    def farewell(self) -> str:
        """What to print on leaving."""
        if not self.file or self.match.over:
            return ""
        if self.file.failing:
            return f"The latest moves could not be saved to {self.file.path}."
        return f"Saved in {self.file.path}\nCarry on with: hedgerow resume"

    # Saving

    def open(self) -> None:
        """Save, and note the game as the last played. A front end calls this as play begins or resumes."""
        settings = load_settings()
        # Only a menu's first tab depends on this, so a failure isn't worth a warning.
        store_settings(settings, settings.model_copy(update={"last_played": self.plugin.game.name}))
        self.save()

    def save(self) -> None:
        """Write the save. Every change calls this, and so does a front end that leaves an `unsaved` game."""
        if not self.file:
            return
        match = self.match
        if news := self.file.write(match, self.plugin.components):
            self._warning = printable(news)
        if match.over:
            self._standing = record_result(match, self.file.path, self.plugin.campaign)

    @property
    def unsaved(self) -> bool:
        """Whether leaving now would lose moves."""
        return bool(self.file and self.file.failing and not self.match.over)

    def take_warning(self) -> str:
        """What the players must be told about the save, if anything. It is given only once."""
        warning, self._warning = self._warning, ""
        return warning


AnySession: TypeAlias = GameSession[Any, Any]
