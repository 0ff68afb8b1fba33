"""One screenful, as a plain class that paints a canvas and takes keys."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, ClassVar

from hedgerow.drawing.canvas import Canvas

if TYPE_CHECKING:
    from hedgerow.tui.shell import Shell


class Scene:
    shell: "Shell"
    """Set when the scene is pushed."""

    overlay: ClassVar[bool] = False
    """Whether the scene beneath shows around this one."""

    @property
    def typing(self) -> bool:
        """Whether letters are text now. Otherwise `h j k l` arrive as arrows."""
        return False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A printable character, or Textual's name for any other key. The space bar is "space"."""
        if key == "escape":
            self.shell.pop()

    def point(self, target: Hashable, click: bool) -> None:
        """The mouse is over, or has clicked, one of the targets painted last."""

    def scroll(self, rows: int) -> None:
        """The mouse wheel has turned. Down is positive."""

    def shown(self) -> None:
        """The scene has come to the top."""

    def hidden(self) -> None:
        """The scene has been covered or closed."""

    def farewell(self) -> str:
        """What to print if the program ends while this scene is open."""
        return ""
