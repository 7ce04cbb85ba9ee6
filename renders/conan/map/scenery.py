"""Hills, woods, grass and houses, scattered over a province to match its track."""

from collections.abc import Callable
from functools import lru_cache
from math import dist
from random import Random

from PIL import Image, ImageDraw

from games.conan.components import Outline, Region, Terrain
from renders.conan.appearance import INK, IVORY, LANDS, Symbol
from renders.conan.map.frame import Frame, bounds_of
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box, Path, Point
from renders.kit.palette import Colour, Pen
from renders.kit.sprites import Sprite, kept

_TRIES = 420
_SPACING = 30
_SHORE = 26
"""How far scenery keeps from a border."""
_CLEARING, _HOME_CLEARING = 124, 208
"""The height that it leaves bare for the province's name and track."""
_HEARTS_PER_STEP = 2
_SIZES = (0.8, 1.0, 1.2)
_DENSITY = {Terrain.PLAINS: 0.45, Terrain.HILLS: 1.0, Terrain.WOODS: 1.0, Terrain.URBAN: 0.2}
_HOMELAND = (Terrain.PLAINS, Terrain.PLAINS, Terrain.URBAN, Terrain.WOODS)

_LEAF = Colour.of("#47663A")
_LINE, _SHADE, _LIGHT = 0.42, 0.2, 0.4
_STROKE = 1.3

_Sketch = tuple[tuple[float, float], ...]
"""Corners, as shares of a box."""
_PEAK: _Sketch = ((0, 1), (0.22, 0.52), (0.3, 0.56), (0.5, 0), (0.72, 0.55), (0.78, 0.52), (1, 1))
_PEAK_SHADOW: _Sketch = (*_PEAK[3:], (0.56, 1), (0.46, 0.62), (0.54, 0.42))
_PINE_SIDE: _Sketch = ((0.5, 0), (0.8, 0.42), (0.66, 0.42), (1, 0.82), (0.56, 0.82), (0.56, 1))
_PINE: _Sketch = (*_PINE_SIDE, *((1 - across, down) for across, down in reversed(_PINE_SIDE)))
_BLADES: tuple[_Sketch, ...] = (
    ((0, 1), (1, 1)),
    ((0.34, 0.8), (0.2, 0.25)),
    ((0.5, 0.8), (0.5, 0)),
    ((0.66, 0.8), (0.8, 0.25)),
)
_WALLS: _Sketch = ((0.12, 0.5), (0.88, 0.5), (0.88, 1), (0.12, 1))
_ROOF: _Sketch = ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5))


def draw(canvas: Canvas, frame: Frame, name: str) -> None:
    province = frame.content.provinces[name]
    for site, terrain, size in _sites(frame.content.outlines[name], province.track):
        share = round(size * frame.scale / frame.zoom, 1)
        canvas.stamp(_feature(terrain, province.region, share, frame.zoom), frame.place(site))


@lru_cache(maxsize=64)
def _sites(outline: Outline, track: tuple[Terrain, ...]) -> list[tuple[Point, Terrain, float]]:
    """Far ones first. Each takes the terrain of the nearest of a few hearts, so like gathers."""
    bounds = bounds_of(outline)
    free = _free_ground(outline, bounds, _CLEARING if track else _HOME_CLEARING)
    rng = Random(str(outline.anchor))
    sites: list[Point] = []
    for _ in range(_TRIES):
        site = bounds.at(rng.random(), rng.random())
        is_free = free.getpixel((int(site.x - bounds.left), int(site.y - bounds.top)))
        if is_free and all(dist(site, other) > _SPACING for other in sites):
            sites.append(site)
    hearts = dict(zip(sites, (track or _HOMELAND) * _HEARTS_PER_STEP, strict=False))

    def terrain_at(site: Point) -> Terrain:
        return hearts[min(hearts, key=lambda heart: dist(heart, site))]

    return [
        (site, terrain_at(site), rng.choice(_SIZES))
        for site in sorted(sites, key=lambda site: site.y)
        if rng.random() < _DENSITY[terrain_at(site)]
    ]


def _free_ground(outline: Outline, bounds: Box, clear_height: float) -> Image.Image:
    corners = [(x - bounds.left, y - bounds.top) for x, y in outline.polygon]
    anchor = Point(*outline.anchor).moved(-bounds.left, -bounds.top)
    clearing = Box.around(anchor, outline.label_width, clear_height)
    mask = Image.new("1", (int(bounds.width) + 1, int(bounds.height) + 1))
    pen = ImageDraw.Draw(mask)
    pen.polygon(corners, fill=1)
    pen.line([*corners, corners[0]], fill=0, width=2 * _SHORE, joint="curve")
    pen.rectangle((clearing.corner, clearing.at(1, 1)), fill=0)
    return mask


def _traced(sketch: _Sketch, box: Box) -> Path:
    return [box.at(*corner) for corner in sketch]


def _hill(canvas: Canvas, box: Box, land: Colour) -> None:
    canvas.fill(_traced(_PEAK, box), land.mixed(IVORY, _LIGHT))
    canvas.fill(_traced(_PEAK_SHADOW, box), land.mixed(INK, _SHADE))
    canvas.trace([_traced(_PEAK, box)], Pen(land.mixed(INK, _LINE), _STROKE))


def _tree(canvas: Canvas, box: Box, land: Colour) -> None:
    canvas.fill(_traced(_PINE, box), land.mixed(_LEAF, _LINE))
    canvas.fill(_traced((*_PINE_SIDE, (0.5, 1)), box), land.mixed(_LEAF, _LINE + _SHADE))


def _palm(canvas: Canvas, box: Box, land: Colour) -> None:
    canvas.icon(Symbol.PALM, box, land.mixed(_LEAF, _LINE + _SHADE))


def _grass(canvas: Canvas, box: Box, land: Colour) -> None:
    canvas.trace([_traced(blade, box) for blade in _BLADES], Pen(land.mixed(INK, _LINE), 1))


def _house(canvas: Canvas, box: Box, land: Colour) -> None:
    line = land.mixed(INK, _LINE)
    canvas.fill(_traced(_WALLS, box), land.mixed(IVORY, _LIGHT), Pen(line, 1))
    canvas.fill(_traced(_ROOF, box), line)


_FEATURES: dict[Terrain, tuple[Callable[[Canvas, Box, Colour], None], Box]] = {
    Terrain.HILLS: (_hill, Box.around(ORIGIN, 44, 27)),
    Terrain.WOODS: (_tree, Box.around(ORIGIN, 18, 28)),
    Terrain.PLAINS: (_grass, Box.around(ORIGIN, 18, 8)),
    Terrain.URBAN: (_house, Box.around(ORIGIN, 16, 13)),
}
_JUNGLE = (_palm, Box.around(ORIGIN, 28))


@kept
def _feature(terrain: Terrain, region: Region, size: float, zoom: int) -> Sprite:
    is_jungle = terrain is Terrain.WOODS and region is Region.SOUTH
    paint, box = _JUNGLE if is_jungle else _FEATURES[terrain]
    canvas = Canvas(box.scaled(size).inset(-_STROKE), zoom=zoom)
    paint(canvas, box.scaled(size), LANDS[region])
    return canvas.sprite
