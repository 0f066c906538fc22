"""A quick picture of the whole cell, for the animation. The node never sees it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import trimesh

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.mujoco_model import (
    FINGERS,
    GRIPPER_LENGTH,
    NEST_WALL,
    STEM_DIAMETER,
)
from aero_perception.bench.truth.sketches import rasterised_surfaces
from aero_perception.core.arrays import Floats, Image
from aero_perception.shapes.meshes import Mesh, block, join, lathe
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, Part, Piece, transform
from aero_perception.synth.render.camera import Camera, orbit_pose

SIZE_WH = (500, 400)  # half of the view's, for smooth edges
VIEW = Camera(
    (1000, 800), 2000, (499.5, 399.5), orbit_pose(np.array([0.48, 0.16, 0.175]), 1.48, 72, 55, 0)
)
SUN = Camera((600, 600), 1500, (299.5, 299.5), orbit_pose(np.array([0.38, 0.1, 0]), 3, 20, 22, 0))
AMBIENT, SHADOW_BIAS, OUTLINE_STEP = 0.62, 0.008, 0.008  # a share, and metres
# BGR
TABLE, ARM, JOINT, GRIPPER = (244, 242, 240), (215, 212, 208), (225, 185, 125), (85, 80, 78)
BIN, DIAL, PART = (170, 100, 45), (120, 115, 110), (70, 195, 250)
FLOOR, NEST_RADIUS = Part(block([*2 * cell.BIN_HALF_SIZE, 0.0004])), 0.008
JOINT_LINKS = ("shoulder_link", "wrist_1_link", "wrist_3_link")

Colour = tuple[int, int, int]


def draw_cell(container: Bin, links: dict[str, Floats], bodies: Sequence[Body]) -> Image:
    shown = [(Part(mesh), links[link], colour) for link, mesh, colour in _robot_shapes()]
    shown += [(container.piece().part, cell.BIN_POSE, BIN), (FLOOR, cell.BIN_POSE, BIN)]
    shown += [(part, np.eye(4), colour) for part, colour in _fixture()]
    shown += [(body.pieces[0].part, body.pose, PART) for body in bodies]
    pieces = [Piece(part, container.finish, pose) for part, pose, _ in shown]
    seen = rasterised_surfaces(pieces, VIEW)
    points = _rays() * seen.depth[..., None] + VIEW.pose[:3, 3].astype("f4")

    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    facing = normals @ -SUN.pose[:3, 2].astype("f4") / np.linalg.norm(normals, axis=2)
    from_sun = cv2.transform(points, np.linalg.inv(SUN.pose)[:3])
    x, y = cv2.split(SUN.project(from_sun).astype("f4"))
    sunlit_depth = rasterised_surfaces(pieces, SUN).depth.astype("f4")
    nearest = cv2.remap(sunlit_depth, x, y, cv2.INTER_NEAREST, borderValue=[np.inf])
    sunlit = cv2.blur((from_sun[..., 2] < nearest + SHADOW_BIAS).astype("f4"), (7, 7))
    light = AMBIENT + (1 - AMBIENT) * facing.clip(0) * (0.4 + 0.6 * sunlit)
    light[np.abs(cv2.Laplacian(seen.depth, -1)) > OUTLINE_STEP] = AMBIENT / 2

    colours = np.array([*(colour for *_, colour in shown), TABLE], "f4")[seen.pieces]
    picture = cv2.resize(colours * light[..., None], SIZE_WH, interpolation=cv2.INTER_AREA)
    return picture.astype(np.uint8)


@cache
def _rays() -> Floats:
    """Each pixel's ray in the base's frame, with a length of 1 along the optical axis."""
    rows, columns = np.indices(VIEW.size_wh[::-1])
    pixels = np.dstack([columns, rows, np.ones_like(rows)])
    return (pixels @ (VIEW.pose[:3, :3] @ np.linalg.inv(VIEW.matrix)).T).astype("f4")


@cache
def _robot_shapes() -> list[tuple[str, Mesh, Colour]]:
    shapes = []
    for link in ElementTree.fromstring(cell.arm_urdf()).iter("link"):
        for source in link.iter("mesh"):
            name, solid = link.attrib["name"], trimesh.load_mesh(Path(source.attrib["filename"]))
            mesh = Mesh(np.array(solid.vertices), np.array(solid.faces))
            shapes.append((name, mesh, JOINT if name in JOINT_LINKS else ARM))
    root = -cell.FINGER_LENGTH
    finger = block([cell.FINGER_WIDTH, cell.FINGER_THICKNESS, cell.FINGER_LENGTH])
    return [
        *shapes,
        (cell.FLANGE, _cylinder(STEM_DIAMETER / 2, 0, cell.BODY_LENGTH - GRIPPER_LENGTH), ARM),
        ("gripper", _cylinder(cell.BODY_DIAMETER / 2, root - GRIPPER_LENGTH, root), GRIPPER),
        *((name, finger, GRIPPER) for name in FINGERS),
    ]


@cache
def _fixture() -> list[tuple[Part, Colour]]:
    """The dial, and its nests, all drawn at one size."""
    plate = _cylinder(cell.DIAL_RADIUS, -cell.DIAL_THICKNESS, 0)
    column = _cylinder(cell.COLUMN_RADIUS, -cell.DIAL_CENTRE[2], -cell.DIAL_THICKNESS)
    outer, inner, depth = NEST_RADIUS + NEST_WALL, NEST_RADIUS, cell.NEST_DEPTH
    nests = [lathe([(outer, 0), (outer, depth), (inner, depth), (inner, 0)]).moved(cell.STATION)]
    while len(nests) < cell.NESTS:
        nests.append(Mesh(transform(cell.dial_step(), nests[-1].vertices), nests[-1].faces))
    return [(Part(join(plate, column).moved(cell.DIAL_CENTRE)), DIAL), (Part(join(*nests)), ARM)]


def _cylinder(radius: float, start: float, end: float) -> Mesh:
    return lathe([(0, start), (radius, start), (radius, end), (0, end)])
