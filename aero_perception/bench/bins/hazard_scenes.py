"""The scenes of `aero experiment hazards`: a taught bin, and what could mislead its camera."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from aero_perception.bench.truth.bin_rig import BinRig, camera_at, poured
from aero_perception.bench.truth.sketches import Sketch
from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import block
from aero_perception.synth.objects.bins import random_bin
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.finishes import random_metal
from aero_perception.synth.render.camera import orbit_pose

PARTS = ("hex_screw_M6x25", "socket_screw_M8x25", "hex_nut_M8", "wide_washer_M8")
SMALL_PARTS = ("plain_washer_M6", "hex_nut_M5", "socket_screw_M4x12")
BARE = "A bare bin"
DARK, SHINY = 25, 215  # grey levels of what has no depth


class Thing(NamedTuple):
    """Something that the detector does not report. With a `grey`, it has no depth."""

    piece: Piece
    grey: int | None = None


class Trial(NamedTuple):
    group: str
    pieces: list[Piece]  # all that is there, the detected parts first
    view: Sketch


@dataclass(frozen=True)
class HazardRig(BinRig):
    """A bin with hazards.

    Half have 0.5 mm of noise, and half a structured-light camera's errors.
    """

    rng: Generator

    @classmethod
    def drawn(cls, seed: int, number: int) -> HazardRig:
        """Draws a rig. One camera in three is tilted, so that a wall may hide some of the floor."""
        rng = np.random.default_rng([seed, number])
        half_size = rng.uniform(0.045, 0.065) * np.array([rng.uniform(1, 1.3), 1])
        container = random_bin(rng, half_size, lowest=0.025, deep=rng.random() < 0.3)
        tilt = rng.uniform(8, 25) if number % 3 == 2 else rng.uniform(0, 4)
        pose = orbit_pose(np.array([0, 0.035, 0]), 0.55, rng.normal(0, 10), tilt, rng.normal(0, 5))
        return cls(container, camera_at(pose, 850.0), number % 2 / 2e3, rng)

    @property
    def is_seen_whole(self) -> bool:
        """Whether no wall hides any of the floor."""
        eye, container = self.camera.pose[:3, 3], self.container
        crossing = (
            container.half_size
            + (np.abs(eye[:2]) - container.half_size) * container.height / eye[2]
        )
        return bool((crossing <= container.half_size + container.flare).all())

    def trial(self, group: str, parts: list[Piece], *things: Thing) -> Trial:
        pieces = [*parts, *(thing.piece for thing in things), self.container.piece()]
        view = self.view(self.rng, pieces)
        image, depth = view.capture.image, view.capture.depth
        assert depth is not None
        for index, thing in enumerate(things, len(parts)):
            if thing.grey is not None:
                shown = view.piece_map == index
                depth[shown], image[shown] = (
                    np.nan,
                    thing.grey + self.rng.integers(-3, 4, (shown.sum(), 1)),
                )
        reported = view.pieces < len(parts)
        return Trial(
            group,
            pieces,
            replace(view, detections=view.detections[reported], pieces=view.pieces[reported]),
        )

    def trials(self) -> Iterator[Trial]:
        """Twenty frames, in the order in which one node sees them."""
        rng, half = self.rng, self.container.half_size
        for _ in range(2):
            yield self.trial(BARE, [])
        for _ in range(3):
            yield self.trial("An unknown bar along or behind a wall", [], self._bar_at_wall())
        (small,) = self._poured([str(rng.choice(SMALL_PARTS))], half)
        yield self.trial("A small part that is not detected", [], Thing(small, self._grey()))
        sheet = self._block([*(2 * half - 0.001), rng.uniform(0.0015, 0.003)], (0, 0))
        yield self.trial("A sheet that fills the floor", [], Thing(sheet))

        heap = self._poured(rng.choice(PARTS, rng.integers(4, 14)).tolist(), half)
        yield self.trial("A heap", heap)
        for _ in range(2):
            order = rng.permutation(len(heap))
            lost = [Thing(heap[index], SHINY) for index in order[: len(heap) // 3]]
            yield self.trial(
                "Neighbours without depth", [heap[i] for i in order[len(lost) :]], *lost
            )
        for width in (*rng.uniform(0.005, 0.01, 3), *rng.uniform(0.03, 0.07, 2)):
            above = heap[rng.integers(len(heap))].pose[:2, 3] + rng.normal(0, 0.004, 2)
            group = "A cable above the bin" if width < 0.02 else "An arm above the bin"
            yield self.trial(group, heap, self._overhead(width, above))

        yield self.trial(BARE, [])
        lone = self._poured([PARTS[0]], half / 3)
        moulded = replace(self.container, dimples=4)
        twin = Thing(replace(moulded, centre=(0, 2 * moulded.outer_half_size[1] + 0.005)).piece())
        arm = self._block(
            [1.0, 2 * moulded.outer_half_size[1], 0.03], (0, 0), moulded.height + 0.03
        )
        for things in ((twin,), (twin, Thing(arm, self._grey())), (twin,)):
            yield self.trial("An empty twin, and an arm's pass", lone, *things)
        lift = pose_of(np.eye(3), (0, 0, rng.uniform(0.02, moulded.height)))
        yield self.trial(
            "An empty bin stacked on it", lone, Thing(replace(moulded.piece(), pose=lift))
        )

    def _grey(self) -> int | None:
        return [None, None, DARK, SHINY][self.rng.integers(4)]

    def _block(
        self,
        size: list[float],
        xy: Floats | tuple[float, float],
        bottom: float = 0.0,
        yaw: float = 0.0,
    ) -> Piece:
        pose = pose_of(
            Rotation.from_euler("z", yaw).as_matrix(), np.append(xy, bottom + size[2] / 2)
        )
        return Piece(Part(block(size)), self.container.finish, pose)

    def _bar_at_wall(self) -> Thing:
        rng, half = self.rng, self.container.half_size
        side, axis, sign = rng.uniform(0.004, 0.006), rng.integers(2), rng.choice([-1, 1])
        place = (half - 0.016) * rng.uniform(-1, 1, 2)
        place[axis] = sign * (half[axis] - side / 2 - rng.uniform(0, 0.002))
        return Thing(
            self._block([0.032, side, side], place, yaw=np.pi / 2 * (1 - axis)), self._grey()
        )

    def _overhead(self, width: float, above: Floats) -> Thing:
        bottom = self.container.height + self.rng.uniform(0.01, 0.13)
        piece = self._block([0.8, width, width], above, bottom, self.rng.uniform(0, np.pi))
        return Thing(piece, DARK if self.rng.random() < 0.7 else None)

    def _poured(self, names: list[str], half_size: Floats) -> list[Piece]:
        return poured(self.rng, names, random_metal(self.rng), self.container, half_size, tries=2)
