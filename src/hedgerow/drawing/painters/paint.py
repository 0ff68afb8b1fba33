"""Drawing a scene on a canvas: its picture first, and then the words and glyphs over that."""

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.painters import glyphs
from hedgerow.drawing.palette import Look
from hedgerow.drawing.scene import Item, Link, Mark, Panel, Piece, Scene, Words
from hedgerow.drawing.sizes import SpriteSizes


def paint(scene: Scene, look: Look) -> Canvas:
    canvas = Canvas(scene.area.right, scene.area.bottom, look)
    sizes = SpriteSizes(scene.art, look.painter)
    pictured, written = parted(scene, sizes)
    if any(not isinstance(item, Panel) for item in pictured):
        # Pillow takes a twentieth of a second to import, which the menu mustn't wait for.
        from hedgerow.drawing.painters.picture import paint_picture

        paint_picture(canvas, sizes, pictured)
        picture = canvas.clone()
    else:
        picture = None
    for item in written:
        match item:
            case Words(spans, area):
                canvas.write(area.x, area.y, spans, room=area.width)
            case Panel(area, _) if picture:
                canvas.paste(picture, area, area.x, area.y)
            case Panel(area, background):
                canvas.fill(area, background)
            case Piece():
                glyphs.paint_piece(canvas, sizes, item)
            case Link():
                glyphs.paint_link(canvas, sizes, item)
    canvas.cut = list(scene.cut)
    return canvas


def parted(scene: Scene, sizes: SpriteSizes) -> tuple[list[Piece | Link | Panel], list[Item]]:
    """What goes into the picture, and what is written over it. A panel covers both."""
    pictured: list[Piece | Link | Panel] = []
    written: list[Item] = []
    for each in scene.items:
        item = Piece(each.kind, each.box) if isinstance(each, Mark) else each
        if isinstance(item, Panel):
            pictured.append(item)
            written.append(item)
        elif isinstance(item, Words) or (
            sizes.in_glyphs(item.name) if isinstance(item, Piece) else sizes.painter == "glyphs"
        ):
            written.append(item)
        else:
            pictured.append(item)
    return pictured, written
