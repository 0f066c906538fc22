import numpy as np
import pytest

from aero_perception.geometry.sampling import sample


@pytest.mark.parametrize("channels", [(), (3,)])
@pytest.mark.parametrize("shape", [(2, 5), (1, 32_767), (70_000,), (3, 200, 200)])
def test_any_number_of_places_can_be_sampled(shape, channels):
    rng = np.random.default_rng(0)
    image = rng.random((20, 30, *channels), np.float32)
    x, y = rng.integers(30, size=shape), rng.integers(20, size=shape)
    np.testing.assert_array_equal(sample(image, x + 0.5, y + 0.5), image[y, x])
