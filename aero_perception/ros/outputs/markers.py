"""Poses as markers for RViz."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from geometry_msgs.msg import Point, Vector3
from rclpy.duration import Duration
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from aero_perception.geometry.located import Located

BEST = ColorRGBA(r=0.1, g=0.9, b=0.2, a=0.9)
CHOSEN = ColorRGBA(r=0.2, g=0.5, b=1.0, a=0.6)
OTHER = ColorRGBA(r=0.6, g=0.6, b=0.6, a=0.35)
LEAST_THICKNESS = 0.001  # RViz refuses a scale of zero
LIFETIME = Duration(seconds=10).to_msg()  # so that the last ones do not stay after the node stops


def markers_message(
    located: Sequence[Located], chosen: Sequence[Located], header: Header
) -> MarkerArray:
    """Each object's box or fitted mesh, and for the first of `chosen` its name and its z axis."""
    markers = [Marker(header=header, action=Marker.DELETEALL)]
    ranks = {each.id: rank for rank, each in enumerate(chosen)}

    def add(kind: int, each: Located, colour: ColorRGBA, scale: Sequence[float]) -> Marker:
        x, y, z = (max(side, LEAST_THICKNESS) for side in scale)
        marker = Marker(header=header, id=len(markers), type=kind, color=colour, lifetime=LIFETIME)
        marker.ns, marker.scale = "chosen" if each.id in ranks else "others", Vector3(x=x, y=y, z=z)
        each.fill(marker.pose)
        markers.append(marker)
        return marker

    for each in located:
        colour = OTHER if each.id not in ranks else CHOSEN if ranks[each.id] else BEST
        if (part := each.part) is None:
            add(Marker.CUBE, each.box, colour, each.size)
        else:
            frame = each._replace(position=part.position, orientation=part.orientation)
            mesh = add(Marker.TRIANGLE_LIST, frame, colour, (1.0, 1.0, 1.0))
            mesh.points.extend(_corners(part.triangles.astype(float).tobytes()))
    for best in chosen[:1]:
        span = max(best.size)
        arrow = add(Marker.ARROW, best, BEST, (span / 10, span / 5, span / 4))
        arrow.points = [Point(), Point(z=span)]
        name = best.part.name if best.part else best.label
        add(Marker.TEXT_VIEW_FACING, best, BEST, [span / 2] * 3).text = f"{name} {best.id}"
    return MarkerArray(markers=markers)


@lru_cache(maxsize=64)
def _corners(triangles: bytes) -> list[Point]:
    """A mesh's corners as messages, cached because making them takes longer than a fit."""
    return [Point(x=x, y=y, z=z) for x, y, z in np.frombuffer(triangles).reshape(-1, 3).tolist()]
