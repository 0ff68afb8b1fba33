"""A garden as a scene. `layout` is the way in."""
