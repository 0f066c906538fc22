from types import SimpleNamespace

import numpy as np
import pytest

from aero_perception.core.errors import ImageError
from aero_perception.media.depth import decode_depth
from aero_perception.media.point_clouds import cloud_as_depth

ROWS, COLUMNS = np.mgrid[:48, :64]
Z = 0.8 + 0.002 * COLUMNS
Z[5:9, 7:20] = np.nan
POINTS = np.dstack([(COLUMNS - 32) / 60 * Z, (ROWS - 24) / 60 * Z, Z])


def cloud(points=POINTS, kind="<f4", names="xyz", padding=0, **fields):
    height, width = points.shape[:2]
    size = np.dtype(kind).itemsize
    rows = np.pad(points.astype(kind).reshape(height, -1).view(np.uint8), ((0, 0), (0, padding)))
    layout = [
        SimpleNamespace(name=name, offset=index * size, datatype=7 if size == 4 else 8)
        for index, name in enumerate(names)
    ]
    usual = {"height": height, "width": width, "fields": layout, "is_bigendian": kind[0] == ">"}
    usual |= {"point_step": 3 * size, "row_step": rows.shape[1], "data": rows.tobytes()}
    return SimpleNamespace(**usual | fields)


@pytest.mark.parametrize(
    "message",
    [
        cloud(),
        cloud(kind=">f4"),
        cloud(kind="<f8"),
        cloud(padding=8),
        cloud(POINTS[..., ::-1], names="zyx"),
        cloud(np.nan_to_num(POINTS)),
        cloud(row_step=POINTS.size * 4),
    ],
    ids=["usual", "big-endian", "doubles", "padded", "z first", "zeros", "row_step of a flat one"],
)
def test_a_cloud_gives_its_z_with_its_holes(message):
    np.testing.assert_allclose(decode_depth(cloud_as_depth(message)), Z, atol=1e-6)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (cloud(POINTS.reshape(1, -1, 3)), "not organised"),
        (cloud(POINTS[..., [2, 0, 1]] * [1, -1, -1]), "optical frame"),
        (cloud(names="xyi"), "field z"),
        (cloud(data=bytes(100)), "cut short"),
    ],
)
def test_a_cloud_that_is_no_depth_image_is_named(message, cause):
    with pytest.raises(ImageError, match=cause):
        cloud_as_depth(message)
