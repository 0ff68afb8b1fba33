"""The cards that are neither greens nor awards: a village card, a back, and a place with no card."""

from functools import lru_cache

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Finish, Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Span, plain, shorten_name, width, wrap
from hedgerow.games.village_green.board.stock import badge, blank, caption, face_of, pin, window
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.moves import Deck
from hedgerow.games.village_green.rules.state import Village

_VIEWS = 5
_SPENT = "face down"
_BACKS = {Deck.GREENS: ("back-green", "cream"), Deck.AWARDS: ("back-award", "lavender")}


def view_of(components: Components, village: Village) -> str:
    """The art of a village card. An owner's villages take the five views in turn."""
    names = components.villages
    return f"village-{(names.index(village.name) if village.name in names else 0) % _VIEWS + 1}"


@lru_cache(64)
def village_card(
    area: Rect, sizes: SpriteSizes, view: str, name: str, owner: str, face_up: bool, worth: int | None
) -> Scene:
    finish = Finish.SOLID if face_up else Finish.SPENT
    scene = blank(area, sizes, "cream")
    rows = wrap(name, area.width - 1) if name else []
    if len(rows) > 1 + (area.height > 5):
        rows = []
    scene.spread(view, window(area, sizes, len(rows)), finish=finish)
    for y, row in enumerate(rows, area.bottom - len(rows)):
        caption(scene, area, y, row, "" if face_up else "dim")
    right = area.right - 1
    if not face_up:
        # Not beside the owner's name, where the two would read as one phrase.
        pin(scene, area.bottom - len(rows) - 1, (_SPENT, "dim"))
    elif worth is not None:
        right = pin(scene, area.y, badge(worth, f" {worth:+} "))
    if owner:
        chip = f" {shorten_name(owner, right - area.x - 3)} "
        scene.write(area.x + 1, area.y, chip, "bold reverse gold on ground")
    return scene.done()


@lru_cache(64)
def back(area: Rect, sizes: SpriteSizes, deck: Deck, words: str = "") -> Scene:
    art, tint = _BACKS[deck]
    scene = blank(area, sizes, tint)
    scene.spread(art, window(area, sizes, 0))
    if words:
        rows = wrap(words, area.width - 2)
        label = area.centred(max(map(width, rows)), len(rows))
        scene.spread("slip", Box(*label).inset(-0.4, -0.1), tint)
        for y, row in enumerate(rows, label.y):
            scene.write(label.x, y, plain(row).center(label.width))
    return scene.done()


@lru_cache(512)
def vacancy(
    area: Rect, sizes: SpriteSizes, art: str, name: str, note: Span = ("", ""), key: str = ""
) -> Scene:
    """An empty "space" or "slot", with its key and name along the foot and a note in the middle."""
    scene = SceneBuilder(area, sizes)
    scene.spread(art, face_of(area))
    caption(scene, area, area.y + (area.height - 1) // 2, [note])
    caption(scene, area, area.bottom - 1, [(f"[{key}] " if key else "", "bold accent"), (name, "dim")])
    return scene.done()
