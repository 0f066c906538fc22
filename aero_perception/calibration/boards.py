"""The three kinds of board: how each is named, what it looks like, and finding its corners.

A board's frame lies at its centre, with x to the right, y down, and z into the paper.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from aero_perception.calibration.subpixel import refine_crossings, refine_square
from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import InputError

EXAMPLES = "chessboard:9x6:23.6, charuco:5x7:36.195:18.256:DICT_6X6_250 or apriltag:48"
DICTIONARIES = {
    name.upper(): getattr(cv2.aruco, name) for name in dir(cv2.aruco) if "DICT_" in name
}
TAG_DICTIONARY, TAG_CELLS = "DICT_APRILTAG_36H11", 8  # across the black square
FEWEST_ACROSS = 3
PATTERN_PIXELS = 96  # across a square, or a tag's cell

_GRID, _SIZE = r"(\d{1,2})x(\d{1,2})", r"(\d*\.?\d+)(?:mm)?"


@dataclass(frozen=True, eq=False)
class Corners:
    """The detected corners of one board in one picture."""

    points: Floats  # (N, 3) metres on the board
    # (numberings, N, 2) in pixel edges. A board that looks the same when turned has several.
    pixels: Floats


class Board(Protocol):
    """A calibration target that can be detected in a picture, and printed."""

    @property
    def size(self) -> float:
        """The length that the user measured, in metres: a square's side, or the tag's."""

    def find(self, grey: Image, camera: CameraModel) -> dict[str, Corners]:
        """The corners of each board in view that fits the description, by a name for it."""

    def hint(self, grey: Image) -> str:
        """A sentence that says which other board the picture shows, or an empty string."""

    def pattern(self) -> tuple[Image, float]:
        """The printable pattern, centred on the board's frame, and its metres per pixel."""


def parse_board(text: str) -> Board:
    """Parses a description such as chessboard:9x6:23.6. Its lengths are in millimetres."""
    plain = re.sub(r"\s", "", text.lower().replace(",", "."))
    try:
        if match := re.fullmatch(f"chessboard:{_GRID}:{_SIZE}", plain):
            return Chessboard(*_grid(match), _metres(match[3]))
        if match := re.fullmatch(rf"charuco:{_GRID}:{_SIZE}:{_SIZE}:(?:dict_)?(\w+)", plain):
            sizes = _metres(match[3]), _metres(match[4])
            return Charuco(*_grid(match), *sizes, f"DICT_{match[5].upper()}")
        if match := re.fullmatch(rf"apriltag:{_SIZE}(?::(\d+))?", plain):
            return AprilTag(_metres(match[1]), int(match[2]) if match[2] else None)
    except ValueError as error:
        raise InputError(f"The board {text} cannot be: {error}.") from None
    raise InputError(f"The board must be given like {EXAMPLES}, not {text!r}.")


@dataclass(frozen=True)
class Chessboard:
    columns: int  # of inner corners
    rows: int
    size: float

    def find(self, grey: Image, camera: CameraModel) -> dict[str, Corners]:
        shape = self.columns, self.rows
        if (rough := _chessboard_corners(grey, shape)) is None:
            return {}
        spacing = pdist(rough.reshape(-1, 2)).min()
        grid = refine_crossings(grey, rough, spacing / 2).reshape(self.rows, self.columns, 2)
        if np.linalg.det([grid[0, -1] - grid[0, 0], grid[-1, 0] - grid[0, 0]]) < 0:
            grid = grid[::-1]  # it was numbered as seen from behind
        turns = range(0, 4, 1 if self.columns == self.rows else 2)
        numberings = np.array([np.rot90(grid, turn).reshape(-1, 2) for turn in turns])
        return {"the chessboard": Corners(_grid_points(*shape, self.size), numberings)}

    def hint(self, grey: Image) -> str:
        inner = self.columns - 1, self.rows - 1
        if min(inner) >= FEWEST_ACROSS and _chessboard_corners(grey, inner) is not None:
            return f"A picture shows {inner[0]}x{inner[1]} inner corners: count these, not squares."
        return "A chessboard is counted in inner corners, and all of them must be in view."

    def pattern(self) -> tuple[Image, float]:
        squares = np.indices((self.rows + 1, self.columns + 1)).sum(axis=0) % 2 * 255
        printed = squares.repeat(PATTERN_PIXELS, 0).repeat(PATTERN_PIXELS, 1)
        return _with_margin(printed), self.size / PATTERN_PIXELS


@dataclass(frozen=True)
class Charuco:
    columns: int  # of squares
    rows: int
    size: float
    marker_size: float
    dictionary: str
    legacy: bool = False  # how `pattern` prints it; `find` knows both

    def __post_init__(self) -> None:
        if self.dictionary not in DICTIONARIES:
            raise ValueError(f"OpenCV's dictionaries are {', '.join(DICTIONARIES)}")
        if self.marker_size >= self.size:
            raise ValueError("the square's side comes first, and is longer than the marker's")
        if self.columns * self.rows // 2 > len(_dictionary(self.dictionary).bytesList):
            raise ValueError(f"{self.dictionary} has too few markers for so many squares")

    def find(self, grey: Image, camera: CameraModel) -> dict[str, Corners]:
        detector, found = _marker_detector(self.dictionary), {}
        markers, marker_ids, unread = detector.detectMarkers(grey)
        for name, layout in self._layouts() if markers else ():
            # Markers that could not be read alone are looked for where the layout has them.
            more = detector.refineDetectedMarkers(grey, layout, markers, marker_ids.copy(), unread)
            rough, ids, *_ = cv2.aruco.CharucoDetector(layout).detectBoard(
                grey, None, None, *more[:2]
            )
            if ids is None:
                continue
            numbers = np.array(ids, np.int64).ravel()
            columns, rows = np.subtract(layout.getChessboardSize(), 1)
            # A pose needs four corners of which no three lie on a line.
            if (np.bincount(numbers // columns) >= 2).sum() < 2:
                continue
            # OpenCV 4 leaves these half a pixel off.
            spacing = pdist(rough.reshape(-1, 2)).min()
            pixels = refine_crossings(grey, rough, spacing * (1 - self.marker_size / self.size) / 2)
            found[name] = Corners(_grid_points(columns, rows, self.size)[numbers], pixels[None])
        return found

    def hint(self, grey: Image) -> str:
        if _markers(grey, self.dictionary):
            return "A ChArUco board is counted in squares, not in inner corners."
        return _other_markers(grey)

    def pattern(self) -> tuple[Image, float]:
        size_wh = self.columns * PATTERN_PIXELS, self.rows * PATTERN_PIXELS
        printed = self._layout(self.columns, self.rows, self.legacy).generateImage(size_wh)
        return _with_margin(printed), self.size / PATTERN_PIXELS

    def _layouts(self) -> Iterator[tuple[str, Any]]:
        """Each ChArUco layout that the description may mean, with a name for it.

        Makers differ in which count comes first, and OpenCV 4.6 changed boards with even rows.
        """
        for columns, rows in dict.fromkeys([(self.columns, self.rows), (self.rows, self.columns)]):
            for legacy in (False, True) if rows % 2 == 0 else (False,):
                name = f"the {'legacy ' * legacy}{columns}x{rows} pattern"
                yield name, self._layout(columns, rows, legacy)

    def _layout(self, columns: int, rows: int, legacy: bool) -> Any:
        markers = _dictionary(self.dictionary)
        layout = cv2.aruco.CharucoBoard((columns, rows), self.size, self.marker_size, markers)
        layout.setLegacyPattern(legacy)
        return layout


@dataclass(frozen=True)
class AprilTag:
    size: float  # of the black square
    tag_id: int | None = None

    def find(self, grey: Image, camera: CameraModel) -> dict[str, Corners]:
        points = _grid_points(2, 2, self.size)[[0, 1, 3, 2]]
        return {
            f"tag {tag_id}": Corners(
                points, refine_square(grey, camera, marker, 1 / TAG_CELLS)[None]
            )
            for tag_id, marker in _markers(grey, TAG_DICTIONARY).items()
            if self.tag_id in (None, tag_id)
        }

    def hint(self, grey: Image) -> str:
        ids = sorted(_markers(grey, TAG_DICTIONARY))
        if not ids:
            return _other_markers(grey)
        return f"A picture shows the tag{'s' * (len(ids) > 1)} {', '.join(map(str, ids))}."

    def pattern(self) -> tuple[Image, float]:
        side = TAG_CELLS * PATTERN_PIXELS
        printed = _dictionary(TAG_DICTIONARY).generateImageMarker(self.tag_id or 0, side)
        return _with_margin(printed), self.size / side


def _grid(match: re.Match[str]) -> tuple[int, int]:
    if min(counts := (int(match[1]), int(match[2]))) < FEWEST_ACROSS:
        raise ValueError(f"both counts must be {FEWEST_ACROSS} or more")
    return counts


def _metres(millimetres: str) -> float:
    if not 1 <= float(millimetres) <= 2000:
        raise ValueError("its lengths are in millimetres, from 1 to 2000")
    return float(millimetres) / 1000


def _grid_points(columns: int, rows: int, spacing: float) -> Floats:
    points = np.indices((1, rows, columns))[::-1].reshape(3, -1).T * spacing
    return points - points.mean(axis=0)


def _with_margin(printed: Image) -> Image:
    return np.pad(printed, PATTERN_PIXELS, constant_values=255).astype(np.uint8)


def _chessboard_corners(grey: Image, shape: tuple[int, int]) -> Floats | None:
    """Detects the corners with OpenCV's newer detector, and falls back on its older one."""
    found, corners = cv2.findChessboardCornersSB(grey, shape)
    if not found:
        flags = cv2.CALIB_CB_ADAPTIVE_THRESH | cv2.CALIB_CB_FAST_CHECK
        found, corners = cv2.findChessboardCorners(grey, shape, flags=flags)
    return corners if found else None


def _dictionary(name: str) -> Any:
    return cv2.aruco.getPredefinedDictionary(DICTIONARIES[name])


def _marker_detector(dictionary: str) -> Any:
    parameters = cv2.aruco.DetectorParameters()
    # Read from the middle of each cell: by default, glare and steep views spoil many markers.
    parameters.perspectiveRemovePixelPerCell = 8
    parameters.perspectiveRemoveIgnoredMarginPerCell = 0.25
    return cv2.aruco.ArucoDetector(_dictionary(dictionary), parameters)


def _markers(grey: Image, dictionary: str) -> dict[int, Floats]:
    """The unrefined corners of each ArUco marker, by the marker's id."""
    markers, ids, _ = _marker_detector(dictionary).detectMarkers(grey)
    return dict(zip(ids.ravel().tolist(), markers, strict=True)) if markers else {}


def _other_markers(grey: Image) -> str:
    # A dictionary of 1,000 markers holds the smaller ones of its kind.
    largest = [name for name in DICTIONARIES if not name.endswith(("_50", "_100", "_250"))]
    count, name = max((len(_markers(grey, name)), name) for name in largest)
    return f"A picture shows {count} marker{'s' * (count > 1)} of {name}." if count else ""
