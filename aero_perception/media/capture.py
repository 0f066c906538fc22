"""What a camera gives for one moment: the image, and the depth and calibration that go with it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import GeometryError
from aero_perception.media.depth import (
    ImplausibleDepthError,
    NoDepthError,
    depth_in_metres,
    view_mismatch,
)


@dataclass(frozen=True)
class Capture:
    """The image and the depth cover the camera's whole view, each at any resolution."""

    image: Image  # uint8 BGR
    depth: Floats | None  # float32 metres along the optical axis, and NaN where unknown
    camera: CameraModel | None
    missing: str = ""  # why there is no depth or no camera, if that is known
    frozen: bool = False  # the camera has sent this very picture again and again
    depth_repeats: bool = False  # its message before had this very depth

    def __post_init__(self) -> None:
        if self.depth is not None and (mismatch := view_mismatch(self.depth, self.size_wh)):
            object.__setattr__(self, "depth", None)
            object.__setattr__(self, "missing", mismatch)

    @property
    def size_wh(self) -> tuple[int, int]:
        """The size in which boxes and the `roi` are counted: the camera's, or else the image's."""
        return self.camera.size_wh if self.camera else (self.image.shape[1], self.image.shape[0])

    @classmethod
    def from_arrays(cls, image: Image, depth: ArrayLike | None, intrinsics: ArrayLike) -> Capture:
        """A capture from an undistorted image, its depth in metres and its 3x3 K.

        In depth, 0 and NaN both mean unknown.
        """
        size_wh = image.shape[1], image.shape[0]
        camera = CameraModel.from_matrix(intrinsics, size_wh)
        if depth is None:
            return cls(image, None, camera)
        metres = np.asarray(depth, np.float32)
        if metres.ndim != 2:
            raise GeometryError(f"depth must have rows and columns alone, not {metres.shape}")
        try:
            return cls(image, depth_in_metres(metres), camera)
        except NoDepthError as error:
            return cls(image, None, camera, str(error))
        except ImplausibleDepthError as error:
            raise GeometryError(
                f"depth reads {error.typical:.4g}, so it is not in metres"
            ) from None
