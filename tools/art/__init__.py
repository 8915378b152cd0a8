"""Draws every sprite sheet in assets/sprites. Run `python -m tools.art`.

`shapes` describes outlines, `pen` paints them, `sheet` packs frames into PNG and JSON, and
`catalogue` lists the sheets. The other modules are the drawings themselves.

Drawings are in world units. A point is a complex number, `x + y * 1j`, so that adding moves it
and multiplying turns it. The origin is the frame's centre, a fighter faces +x, and +y is down
the screen: the fighter's right. Angles are degrees, clockwise on screen.
"""
