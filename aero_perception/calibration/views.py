"""Reads a calibration folder: the board's corners in each picture, and the robot's pose for it."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath

import cv2
import numpy as np

from aero_perception.calibration.boards import Board, Corners
from aero_perception.calibration.chain import rigid
from aero_perception.calibration.robot_poses import RobotPoses, read_robot_poses
from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel, calibration_warning
from aero_perception.core.errors import GeometryError, ImageError, InputError
from aero_perception.media.captures.camera_files import CameraFiles
from aero_perception.media.folders import list_files, log_passed_over
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image, read_image_size

POSES_FILE, CAMERA_FILE = "robot_poses.csv", "camera.yaml"
CAMERA_FILES = (CAMERA_FILE, "camera.yml", "camera.json", "camera_info.yaml", "ost.yaml")
HINT_PICTURES = 3

log = logging.getLogger("aero_perception")


@dataclass(frozen=True, eq=False)
class View:
    """One picture of the board, with its detected corners."""

    name: str  # as robot_poses.csv has it
    file: Path
    corners: Corners
    lens: CameraModel

    @cached_property
    def board_poses(self) -> Floats:
        """(N, 4, 4): the poses in the optical frame that this picture alone cannot tell apart.

        A symmetric board has one for each numbering, and a small one fits tilted either way.
        """
        poses = np.array([pose for each in self.corners.pixels for pose in self._solved(each)])
        offsets = self.lens.project(self.corners_at(poses))[:, None] - self.corners.pixels
        errors = np.sqrt((offsets**2).sum(axis=-1).mean(axis=-1)).min(axis=1)
        return poses[errors <= np.nanmin(errors) + 1]  # a pixel of noise could swap their order

    def corners_at(self, board_poses: Floats) -> Floats:
        """The board's corners, (..., corners, 3), at each of some (..., 4, 4) poses."""
        rotations = board_poses[..., :3, :3].swapaxes(-1, -2)
        return self.corners.points @ rotations + board_poses[..., None, :3, 3]

    def _solved(self, pixels: Floats) -> list[Floats]:
        ideal = self.corners.points, self.lens.rays(pixels)[:, :2].copy(), np.eye(3), np.zeros(5)
        poses = []
        # IPPE gives both tilts, but can fail on a board that squarely faces the camera.
        for method in (cv2.SOLVEPNP_IPPE, cv2.SOLVEPNP_ITERATIVE):
            _, rotations, translations, _ = cv2.solvePnPGeneric(*ideal, flags=method)
            for start in zip(rotations, translations, strict=True):
                if np.isfinite(start).all():
                    poses.append(rigid(*cv2.solvePnPRefineLM(*ideal, *start)))
        return poses


@dataclass(frozen=True, eq=False)
class Unusable:
    """A row of robot_poses.csv that gives no view."""

    name: str
    reason: str
    file: Path | None = None  # if the picture can be read


@dataclass(frozen=True, eq=False)
class Views:
    """All that was read from a calibration folder."""

    board: Board
    lens: CameraModel
    usable: list[View]
    poses: RobotPoses  # a row for each usable view
    unusable: list[Unusable]

    def hint(self) -> str:
        """A sentence on what the pictures show in place of the board, with a space before it."""
        files = [each.file for each in self.unusable if each.file]
        if len(files) <= len(self.usable):
            return ""  # the board is the right one
        hints = Counter(self.board.hint(read_grey(file)) for file in files[:HINT_PICTURES])
        return next((f" {hint}" for hint, _ in hints.most_common() if hint), "")


def read_views(
    folder: Path, board: Board, rectified: bool = False, outputs: Collection[Path] = ()
) -> Views:
    """Reads the folder, and detects the board in each picture.

    `outputs` are the command's own files, which may lie in the folder.
    """
    if not folder.is_dir():
        raise InputError(f"{folder} is no folder. To record one, add --record IMAGE_TOPIC.")
    poses = read_robot_poses(folder / POSES_FILE)
    pictures = [file for file in list_files(folder) if file.suffix.lower() in IMAGE_SUFFIXES]
    files = [_picture_named(name, folder, pictures) for name in poses.images]
    own = {path.resolve() for path in outputs}
    log_passed_over(file for file in pictures if file not in files and file.resolve() not in own)
    lens = read_lens(folder, _usual_size(folder, files), rectified)

    found: dict[int, tuple[Path, dict[str, Corners]]] = {}
    unusable = []
    for row, (name, file) in enumerate(zip(poses.images, files, strict=True)):
        try:
            if file is None:
                raise ImageError("the folder has no such picture, or several")
            if (grey := read_grey(file)).shape[::-1] != lens.size_wh:
                raise ImageError("its size is not that of the other pictures")
            found[row] = file, board.find(grey, lens)
        except ImageError as error:
            unusable.append(Unusable(name, str(error).removeprefix(f"{file}: ")))

    chosen, usable = _most_seen([boards for _, boards in found.values()]), {}
    for row, (file, boards) in found.items():
        if chosen in boards:
            usable[row] = View(poses.images[row], file, boards[chosen], lens)
        else:
            unusable.append(Unusable(poses.images[row], "the board was not found", file))
    return Views(board, lens, list(usable.values()), poses.only(list(usable)), unusable)


def read_lens(folder: Path, size_wh: tuple[int, int], rectified: bool = False) -> CameraModel:
    file = next((folder / name for name in CAMERA_FILES if (folder / name).is_file()), None)
    if file is None:
        raise InputError(f"{folder} has no {CAMERA_FILE}, with the calibration of the lens.")
    calibration = CameraFiles().calibration([file], file)
    try:
        lens = CameraModel.from_info(calibration, size_wh, rectified)
    except GeometryError as error:
        raise InputError(f"{file}: {str(error).replace('camera_info', 'it')}") from None
    if warning := calibration_warning(calibration, size_wh):
        log.warning("%s", warning.replace("camera_info", str(file)))
    return lens


def read_grey(file: Path) -> Image:
    return cv2.cvtColor(read_image(file), cv2.COLOR_BGR2GRAY)


def _picture_named(name: str, folder: Path, pictures: Sequence[Path]) -> Path | None:
    """The picture that a row of the poses file names.

    The name may differ in case, lack its suffix, or be shortened from 007 to 7 by a spreadsheet.
    """
    if folder / name in pictures:
        return folder / name
    parts = PureWindowsPath(name.casefold()).parts
    # The folders before it count only as far as they tell the pictures apart.
    for length in range(1, len(parts) + 1):
        pictures = [file for file in pictures if _has_name(file, parts[-length:])]
        if len(pictures) == 1:
            return pictures[0]
    return None


def _has_name(file: Path, parts: Sequence[str]) -> bool:
    *folders, name = parts
    stem, own = file.stem.casefold(), [part.casefold() for part in file.parts[-len(parts) :]]
    same_number = name.isdecimal() and stem.isdecimal() and int(name) == int(stem)
    return own[:-1] == folders and (same_number or name in (own[-1], stem))


def _usual_size(folder: Path, files: Sequence[Path | None]) -> tuple[int, int]:
    sizes: Counter[tuple[int, int]] = Counter()
    for file in filter(None, files):
        try:
            sizes[read_image_size(file)] += 1
        except ImageError:
            continue  # it is named when it is read
    if not sizes:
        raise InputError(f"{folder} has no readable picture of those that {POSES_FILE} names.")
    return sizes.most_common(1)[0][0]


def _most_seen(found: Sequence[dict[str, Corners]]) -> str:
    """The name of the board with the most corners over all pictures. The larger wins a tie."""
    support: dict[str, Floats] = {}
    for boards in found:
        for name, corners in boards.items():
            extent = np.ptp(corners.pixels[0], axis=0).sum()
            support[name] = support.get(name, 0) + np.array([len(corners.points), extent])
    names = sorted(support, key=lambda name: tuple(support[name]), reverse=True)
    if len(names) > 1 and support[names[1]][0] > support[names[0]][0] / 2:
        log.warning("The pictures show %s, which is used, and %s. See --board.", *names[:2])
    return names[0] if names else ""
