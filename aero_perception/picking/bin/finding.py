"""Finds every rectangular bin in a depth image, full or empty, with nothing known beforehand.

Basins propose bins, and their sides are measured. What depth does not show of one wall is taken
from the others, as far as the camera does not see through it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.bin.basins import MIN_WIDTH, Basin, find_basins
from aero_perception.picking.bin.cloud import SAME_UP, Cloud
from aero_perception.picking.bin.floors import Floor
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.bin.sides import MIDDLE_SHARE, SAME_HEIGHT, Side, measure_sides
from aero_perception.picking.bin.walls import SLICES, Wall

MAX_TRIES = 5  # of one pool at several levels, which bounds the time
MAX_SKEW = np.radians(15)  # between bins of one rig, of which the image cuts one
MIN_HEIGHT = 0.006  # metres: a lower rim is a marking on a table
MIN_RIM_LENGTH = 20  # times the slack: a heap has shorter level edges by chance
MIN_FLOOR_WIDTH_SHARE = 0.45  # of the opening: a narrower floor is that of a pit in a heap
# Of the perimeter: the two walls of a cut corner have under 0.5, and a bin with a low front 0.87.
MIN_WALL_SHARE, CERTAIN_WALL_SHARE = 0.3, 0.8
MAX_DRAFT = 0.14  # over the height; a wider strip without depth is a shadow, and no wall
MIN_DRAFT = 0.017  # one degree, without which a bin would not leave its mould


@dataclass(frozen=True)
class FoundBin:
    """A bin found in depth. An unseen wall stands just beyond where the floor leaves the image."""

    box: BinBox
    walls_seen: tuple[bool, ...]  # in the order of SIDES
    floor_seen: bool  # if not, the floor is the bench, or the deepest gap in the heap
    cells: Flags  # of the cloud: its inside
    support: float  # the length of wall that depth shows, each by its share of the full height

    @property
    def whole(self) -> bool:
        return all(self.walls_seen)

    @property
    def certain(self) -> bool:
        """Whether depth shows its floor and nearly all its walls, so that no fit is better."""
        perimeter = 2 * sum(self.box.size[:2])
        return self.whole and self.floor_seen and self.support > CERTAIN_WALL_SHARE * perimeter


def find_bins(cloud: Cloud) -> list[FoundBin]:
    """Lists the whole bins and then those that the image cuts, the best supported first."""
    planes = cloud.planes()
    # A bin may stand tilted on its bench, so each large plane has its turn as the level.
    ups: list[Floats] = []
    for plane in planes:
        if all(plane.up @ up < SAME_UP for up in ups):
            ups.append(plane.up)
    basins = [basin for up in ups for basin in find_basins(cloud, up)]
    found: list[FoundBin] = []
    tried: list[Basin] = []
    for basin in sorted(basins, key=lambda basin: (basin.at_border, -basin.score)):
        up = basin.axes[:, 2]
        if any(_settles(each, basin) for each in found):
            continue
        alike = [each.cells for each in tried if each.axes[:, 2] @ up > SAME_UP]
        alike = [cells for cells in alike if _overlap(cells, basin.cells, of_larger=True)]
        if len(alike) >= MAX_TRIES or any(np.array_equal(cells, basin.cells) for cells in alike):
            continue
        tried.append(basin)
        if fitted := _fitted(cloud, basin, *measure_sides(cloud, basin, planes)):
            found.append(fitted)
    # Of rival fits, the longer walls win, unless the other has all four or shows a floor.
    found.sort(key=lambda e: (not e.certain, -e.support * (4 + e.floor_seen) * (1 + e.whole)))
    distinct: list[FoundBin] = []
    for each in found:
        # Seen askew, any corner looks like a cut bin.
        askew = distinct and not each.whole and not _is_level(distinct[0], each.box.axes)
        if not askew and not any(_overlap(each.cells, other.cells) for other in distinct):
            distinct.append(each)
    return sorted(distinct, key=lambda each: (not each.whole, -each.support))


def _settles(found: FoundBin, basin: Basin) -> bool:
    """Tells whether a bin leaves so little to find in a basin that it is not worth a try."""
    if not (found.whole and found.floor_seen):
        return False
    cells, askew = found.cells[::2, ::2], not _is_level(found, basin.axes)
    if found.certain:
        return _overlap(cells, basin.cells) or (askew and basin.at_border)
    return bool(cells[basin.cells].mean() > 0.5) and (askew or basin.score < found.support / 2)


def _is_level(found: FoundBin, axes: Floats) -> bool:
    return bool(found.box.axes[:, 2] @ axes[:, 2] > np.cos(MAX_SKEW))


def _overlap(first: Flags, second: Flags, of_larger: bool = False) -> bool:
    """Tells whether they share over half of the smaller one, or of the larger."""
    areas = sorted(np.count_nonzero(each) for each in (first, second))
    return bool(np.count_nonzero(first & second) > areas[of_larger] / 2)


class Profile(NamedTuple):
    """A wall of the box, with distances outwards from the sides' origin."""

    foot: float
    edge: float
    height: float
    measured: float  # the height up to which depth shows it
    seen: bool


def _fitted(cloud: Cloud, basin: Basin, floor: Floor, sides: list[Side]) -> FoundBin | None:
    walls = [side.wall for side in sides if side.wall]
    rims = [wall for wall in walls if wall.deviation < basin.slack + cloud.tolerance]
    if not any(np.ptp(rim.tops[0]) > MIN_RIM_LENGTH * basin.slack for rim in rims):
        return None
    tallest = max(rims, key=lambda rim: rim.height)
    top, highest = tallest.height, max(wall.height for wall in walls)
    # Without a floor, it takes three walls and a second rim to tell a bin from a heap.
    full_rims = sum(rim.height > SAME_HEIGHT * top for rim in rims)
    if not floor.seen and (len(walls) < 3 or full_rims < 2):
        return None
    if top < max(MIN_HEIGHT, SAME_HEIGHT**2 * highest):
        return None
    flares = _flares(sides)
    draft = next(f for f, side in zip(flares, sides, strict=True) if side.wall is tallest) / top
    profiles = []
    for side, flare in zip(sides, flares, strict=True):
        profile = side.wall and _completed(side, side.wall, flare, draft, top)
        if not (profile := profile or _inferred(side, draft * top, top)):
            return None
        profiles.append(profile)

    feet, edges, tops, measured, seen = np.array(profiles).T
    size, opening = feet[::2] + feet[1::2], edges[::2] + edges[1::2]
    lengths = np.array([np.ptp(side.section.span) for side in sides]) / MIDDLE_SHARE
    lengths *= [1 if side.wall and side.wall.straight else 0.5 for side in sides]
    support = float(measured.clip(0, top) @ lengths / tops.max())
    # Seen with a wrong level, such as its scoop's, a bin has no two walls of one height.
    if ((tops > SAME_HEIGHT * top) & (measured > 0)).sum() < 2 or tops.min() < top / 4:
        return None
    if (size < np.maximum(MIN_WIDTH, MIN_FLOOR_WIDTH_SHARE * opening)).any():
        return None
    if support < MIN_WALL_SHARE * 2 * size.sum():
        return None
    axes = sides[1].axes.astype(float)
    box = BinBox(
        (),
        (*size.tolist(), float(tops.max())),
        wall_heights=tuple(tops.tolist()),
        wall_flares=tuple((edges - feet).tolist()),
    ).placed(sides[1].origin + axes[:, :2] @ (feet[1::2] - feet[::2]) / 2, axes)
    return FoundBin(box, tuple((seen > 0).tolist()), floor.seen, basin.cells_of(cloud), support)


def _completed(side: Side, wall: Wall, flare: float, draft: float, top: float) -> Profile | None:
    """Raises a wall that has lost its depth towards `top`. None if it is only the bin's contents.

    `draft` is the tallest rim's flare over its height.
    """
    height, lean, slack = wall.height, min(draft, flare / wall.height), side.section.slack
    if not wall.has_rim and height < top:
        # A crisp crest is more likely a thin low rim, so it must reach nearer to the others.
        reach = side.unseen_to(wall.edge, height, top, lean)
        ragged = wall.deviation > side.cloud.tolerance / 2
        if reach > SAME_HEIGHT ** (1 + ragged) * top:
            # Too high is safe, unless the wall then hides floor.
            height = reach if side.section.eye[0] > wall.edge else top
    if height == wall.height < SAME_HEIGHT * top:
        # A box among the contents is level too, but seldom so long and so true to the axes.
        count = min(len(wall.edges.T), len(wall.tops.T))
        is_wall = count > MIDDLE_SHARE * SLICES and wall.deviation < slack / 2
    else:
        in_plan = wall.edges.size > 0 and not _at_border(side, wall)
        is_wall = wall.tops.size > 0 or (not wall.has_rim and (in_plan or wall.foot is not None))
    edge = wall.edge + lean * (height - wall.height)
    return Profile(wall.edge - flare, edge, height, wall.height, True) if is_wall else None


def _inferred(side: Side, flare: float, top: float) -> Profile | None:
    """Places a wall that has no depth or is out of view. None if there can be no such wall."""
    section = side.section
    if side.wall and not _at_border(side, side.wall):
        return None
    places = section.shore + np.linspace(0, 2 * (np.ptp(section.span) + section.shore), 100)
    in_view, behind = side.look(places, np.zeros_like(places))
    # A band without depth is a wall only if the view goes on beyond it.
    beyond = np.logical_or.accumulate(np.isnan(behind), axis=0) & np.isfinite(behind)
    seen = not side.wall and bool(beyond.any(axis=0).mean() > 0.5)
    leaves_view = places[np.append(in_view.max(axis=1)[:-1], False).argmin()]
    end = (
        section.floor_end() if seen else max(float(leaves_view), section.shore) + 2 * section.slack
    )
    if end < section.shore - 4 * section.slack:
        return None
    # It stands where it hides none of the floor that is seen.
    edge = max(end + flare, float(section.in_line(end, 0, top)))
    if seen and side.unseen_to(edge - flare, 0, top, flare / top) < SAME_HEIGHT * top:
        return None
    return Profile(edge - flare, edge, top, 0, seen)


def _at_border(side: Side, wall: Wall) -> bool:
    """Tells whether the image ends just beyond a wall's top."""
    beyond = wall.edge + 6 * side.section.slack
    return bool(side.look(np.array([beyond]), np.array([wall.height]))[0].mean() < 0.5)


def _flares(sides: list[Side]) -> list[float]:
    """Takes a wall whose face is not seen to be like the others, as a moulded bin's are."""
    walls = {index: side.wall for index, side in enumerate(sides) if side.wall}
    top = max(wall.height for wall in walls.values())
    gaps = {i: w.edge - w.section.floor_end(w.edge, w.height) for i, w in walls.items()}
    faces = {i: max(0.0, w.edge - w.foot) for i, w in walls.items() if w.foot is not None}
    tall = [index for index, wall in walls.items() if wall.height > SAME_HEIGHT * top]
    alike = {index: faces[index] for index in tall if index in faces}
    flares = []
    for index in range(4):
        gap = gaps.get(index, np.inf)
        if alike:
            usual = alike.get(index ^ 1, float(np.median(list(alike.values()))))
            flare = min(gap, max(usual, MIN_DRAFT * top))
        else:
            # Shadows and parts end the floor early, so the narrower gap is the wall's own.
            gap = min(gap, gaps[index ^ 1]) if index ^ 1 in tall else gap
            flare = gap if gap < MAX_DRAFT * top else 0.0
        flares.append(faces.get(index, flare))
    return flares
