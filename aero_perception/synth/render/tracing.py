"""The one file that talks to Mitsuba: pieces on a floor, and the passes traced through them."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import drjit
import mitsuba
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Mesh, lathe, shaded_corners
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.finishes import Finish
from aero_perception.synth.render.camera import Camera

mi: Any = mitsuba  # its classes exist only once a variant is set, which type checkers cannot see
mi.set_variant("scalar_rgb")  # the only kind that needs neither LLVM nor a GPU

UNITS_A_METRE = 1000.0  # in metres, Mitsuba's ray offset would be as deep as a fine thread
FLOOR_REACH = 40  # half the floor's side, in sides of its picture
NEVER = 1e-6  # the sampling weight of a light that gets no shadow rays
PIXEL_CENTRES = {"type": "stratified", "sample_count": 1, "jitter": False}


@dataclass(frozen=True)
class Floor:
    """The plane z = 0. Its picture is centred on the origin, with y down the rows, and mirrored."""

    colours: Floats  # (size, size, 3) linear RGB
    side: float  # metres
    glow: float = 0.0  # the radiance of a backlight, over its colour


@dataclass(frozen=True)
class Lamp:
    position: Floats
    intensity: Floats  # linear RGB; at pi, a white wall one metre away has a radiance of 1
    facing: Floats | None = (
        None  # a rotation, whose z is the beam; without it, light goes all round
    )
    beam: float = 80.0  # degrees from the beam's middle to its edge
    ring_radius: float = 0.0  # metres; a ring light must be facing somewhere


def _load(description: dict[str, Any]) -> Any:
    # Optimising merges shapes, which costs more than it saves here.
    return mi.load_dict(description, parallel=False, optimize=False)


def _placement(pose: Floats) -> Any:
    scaled = pose.copy()
    scaled[:3, 3] *= UNITS_A_METRE
    return mi.ScalarTransform4f(scaled.tolist())


def _texture(colours: Floats) -> dict[str, Any]:
    bitmap = mi.Bitmap(np.ascontiguousarray(colours, np.float32))
    return {"type": "bitmap", "bitmap": bitmap, "raw": True, "wrap_mode": "mirror"}


def _material(finish: Finish) -> Any:
    colours = _texture(finish.colours)
    if finish.metal:
        surface = {"type": "roughconductor", "specular_reflectance": colours}
    else:
        surface = {"type": "roughplastic", "diffuse_reflectance": colours}
    rough = {"distribution": "ggx", "alpha": finish.roughness}
    if finish.axial_roughness is not None:
        rough |= {"alpha_u": finish.axial_roughness, "alpha_v": rough.pop("alpha")}
    return _load({"type": "twosided", "surface": surface | rough})


@lru_cache(maxsize=64)
def _ply(mesh: Mesh, turned_about: Part | None = None) -> bytes:
    """A mesh as PLY. With `turned_about`, u runs along the lathe's profile, and v around it."""
    points, normals = shaded_corners(mesh)
    # A slanted projection, so that no face of a fastener gets a texture smeared into lines.
    uv = points @ np.array([[0.9, 0.2], [-0.3, 0.9], [0.5, 0.6]]) / np.ptp(points, axis=0).mean()
    if turned_about is not None:
        x, y, z = (points @ turned_about.standing.T).T / np.ptp(points, axis=0).mean()
        uv = np.column_stack([z + 1.3 * np.hypot(x, y), np.abs(np.arctan2(y, x)) / np.pi])
    faces = np.zeros(len(points) // 3, [("sides", "u1"), ("corners", "<i4", 3)])
    faces["sides"], faces["corners"] = 3, np.arange(len(points)).reshape(-1, 3)
    header = ["ply", "format binary_little_endian 1.0", f"element vertex {len(points)}"]
    header += [f"property float {name}" for name in ("x", "y", "z", "nx", "ny", "nz", "u", "v")]
    header += [f"element face {len(faces)}", "property list uchar int vertex_indices"]
    vertices = np.hstack([points * UNITS_A_METRE, normals, uv]).astype("<f4")
    text = "\n".join([*header, "end_header\n"])
    return text.encode() + vertices.tobytes() + faces.tobytes()


def _emitter(lamp: Lamp) -> Any:
    power = lamp.intensity * UNITS_A_METRE**2
    if lamp.facing is None:
        position = (lamp.position * UNITS_A_METRE).tolist()
        return {"type": "point", "position": position, "intensity": _rgb(power)}
    placed = {"to_world": _placement(pose_of(lamp.facing, lamp.position))}
    if not lamp.ring_radius:
        cone = {"cutoff_angle": lamp.beam, "beam_width": 0.7 * lamp.beam}
        return {"type": "spot", "intensity": _rgb(power), **cone, **placed}
    inner, outer = 0.7 * lamp.ring_radius, lamp.ring_radius
    area = np.pi * (outer**2 - inner**2) * UNITS_A_METRE**2
    with tempfile.NamedTemporaryFile(suffix=".ply") as file:
        Path(file.name).write_bytes(_ply(lathe([(outer, 0), (inner, 0)], ANGLES[::3])))
        glow = {"type": "area", "radiance": _rgb(power / area)}
        return _load({"type": "ply", "filename": file.name, "light": glow, **placed})


def _rgb(colour: Floats) -> dict[str, Any]:
    return {"type": "rgb", "value": colour.tolist()}


def _sensor(camera: Camera, sampler: dict[str, Any]) -> Any:
    (width, height), (cx, cy) = camera.size_wh, camera.centre
    return _load(
        {
            "type": "perspective",
            "fov": float(np.degrees(2 * np.arctan(width / 2 / camera.focal))),
            "principal_point_offset_x": float(0.5 - (cx + 0.5) / width),
            "principal_point_offset_y": float(0.5 - (cy + 0.5) / height),
            "near_clip": 1.0,
            "far_clip": 1e6,
            "to_world": _placement(camera.pose @ np.diag([-1, -1, 1, 1])),  # x left and y up
            "film": {
                "type": "hdrfilm",
                "width": int(width),
                "height": int(height),
                "rfilter": {"type": "box"},
            },
            "sampler": sampler,
        }
    )


@cache
def _path_tracer(bounces: int) -> Any:
    if bounces == 1:  # asking only the lights spares a third of the rays
        return _load({"type": "direct", "emitter_samples": 1, "bsdf_samples": 0, "block_size": 32})
    return _load({"type": "path", "max_depth": bounces + 1, "block_size": 32})


def _trace(scene: Any, integrator: Any, sensor: Any, seed: int = 0) -> Floats:
    integrator.render(scene, sensor, seed=seed, develop=False)
    sums = np.array(sensor.film().bitmap(raw=True))  # R, G, B, weight, then any AOVs
    return np.delete(sums, 3, axis=-1) / np.maximum(sums[..., 3:4], 1e-9)


class Stage:
    """Pieces made ready for tracing once, to be lit and seen many times."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        # Frames run in parallel instead. One thread also keeps the noise the same everywhere.
        drjit.set_thread_count(1)
        self.pieces = tuple(pieces)
        self._shapes: dict[str, Any] = {}
        self._alone: dict[Part, Any] = {}
        self._geometry = _load({"type": "aov", "aovs": "p:position,n:sh_normal"})
        groups: dict[tuple[Part, Finish], Any] = {}
        materials: dict[Finish, Any] = {}
        with tempfile.TemporaryDirectory() as folder:

            def shape(part: Part, mesh: Mesh, finish: Finish) -> dict[str, Any]:
                turned = finish.axial_roughness is not None
                path = Path(folder) / f"{id(mesh)}_{turned}.ply"
                if not path.exists():
                    path.write_bytes(_ply(mesh, part if turned else None))
                if finish not in materials:
                    materials[finish] = _material(finish)
                return {"type": "ply", "filename": str(path), "material": materials[finish]}

            for index, piece in enumerate(self.pieces):
                key = (piece.part, piece.finish)
                if key not in groups:
                    main, *_ = piece.part.components or (piece.part.mesh,)
                    layers = [(main, piece.finish), *piece.inlays]
                    members = {
                        f"mesh{i}": shape(piece.part, *each) for i, each in enumerate(layers)
                    }
                    groups[key] = _load({"type": "shapegroup", **members})
                    self._shapes[f"group{index}"] = groups[key]
                instance = {"type": "instance", "group": groups[key]}
                self._shapes[f"piece{index}"] = _load(
                    instance | {"to_world": _placement(piece.pose)}
                )
                if piece.part not in self._alone:
                    alone = {"type": "scene", "group": groups[key], "piece": instance}
                    self._alone[piece.part] = _load(alone)

    def lit(
        self, floor: Floor, room: Floats | None, lamps: Sequence[Lamp] = (), soft_room: bool = False
    ) -> LitStage:
        """Lights the stage. `room` is an environment map, as `lighting.random_room` gives it.

        A `soft_room` has no bright spots. Scattered rays find it, and shadow rays go to the lamps.
        """
        glow = {}
        if floor.glow:
            radiance = _rgb(floor.glow * floor.colours.mean(axis=(0, 1)))
            glow["light"] = {"type": "area", "radiance": radiance, "sampling_weight": NEVER}
        repeats = 2 * FLOOR_REACH
        tiling = mi.ScalarTransform4f().translate([0.5 - FLOOR_REACH] * 2 + [0]).scale(repeats)
        plane = _load(
            {
                "type": "rectangle",
                "to_world": mi.ScalarTransform4f().scale(
                    float(FLOOR_REACH * floor.side * UNITS_A_METRE)
                ),
                "material": {
                    "type": "diffuse",
                    "reflectance": _texture(floor.colours) | {"to_uv": tiling},
                },
                **glow,
            }
        )
        z_up = mi.ScalarTransform4f().rotate([1, 0, 0], 90)
        lights = {f"lamp{index}": _emitter(lamp) for index, lamp in enumerate(lamps)}
        if room is not None:
            sky = {"type": "envmap", "bitmap": mi.Bitmap(room), "to_world": z_up}
            lights = {"room": sky | {"sampling_weight": NEVER if soft_room else 1.0}, **lights}
        scene = _load({"type": "scene", "floor": plane, **lights, **self._shapes})
        return LitStage(scene)

    def trace_alone(self, piece: Piece, camera: Camera) -> tuple[Floats, Floats]:
        """The depth (infinite off the piece) and the world normals that one piece would give."""
        inside = replace(camera, pose=np.linalg.inv(piece.pose) @ camera.pose)
        channels = _trace(self._alone[piece.part], self._geometry, _sensor(inside, PIXEL_CENTRES))
        points, normals = channels[..., -6:-3] / UNITS_A_METRE, channels[..., -3:]
        depth = (points - inside.pose[:3, 3]) @ inside.pose[:3, 2]
        return np.where(normals.any(axis=-1), depth, np.inf), normals @ piece.pose[:3, :3].T


@dataclass(frozen=True)
class LitStage:
    scene: Any

    def radiance(self, camera: Camera, samples: int, bounces: int, seed: int) -> Floats:
        """Traces linear RGB. `samples` a pixel must be a multiple of its own whole square root."""
        sensor = _sensor(camera, {"type": "multijitter", "sample_count": samples})
        return _trace(self.scene, _path_tracer(bounces), sensor, seed)

    def direct_radiance(self, camera: Camera) -> Floats:
        """The direct light through each pixel's centre, which has no noise under one point lamp."""
        return _trace(self.scene, _path_tracer(1), _sensor(camera, PIXEL_CENTRES))
