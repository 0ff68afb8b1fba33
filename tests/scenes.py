"""What must hold of any scene."""

from hedgerow.drawing.scene import Panel, Piece, Words


def pieces(scene, *names):
    return [item for item in scene.items if isinstance(item, Piece) and (not names or item.name in names)]


def words(scene):
    """Those that no later panel hides."""
    shown = []
    for item in scene.items:
        if isinstance(item, Panel):
            shown = [each for each in shown if not each.box.overlaps(item.area)]
        elif isinstance(item, Words):
            shown.append(item)
    return shown


def overlapping(items):
    """Each pair that overlaps. Going from the top down spares comparing nearly all of them."""
    above = []
    for box, item in sorted(((item.box, item) for item in items), key=lambda pair: pair[0].y):
        above = [pair for pair in above if pair[0].bottom > box.y]
        yield from ((other, item) for theirs, other in above if theirs.overlaps(box))
        above.append((box, item))


def check_scene(scene, apart=()):
    """Nothing is cut or leaves the scene, and no two of its words and the pieces in `apart` overlap."""
    assert scene.cut == ()
    assert [item for item in scene.items if not item.box.within(scene.area)] == []
    solid = [*words(scene), *(pieces(scene, *apart) if apart else ())]
    assert list(overlapping(solid)) == []
    assert not scene.log or [item for item in scene.items if item.box.overlaps(scene.log)] == []
