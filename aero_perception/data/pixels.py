"""Loads the image of a sample."""

from aero_perception.core.arrays import Image
from aero_perception.data.formats.labelme import read_embedded_image
from aero_perception.data.samples import Sample
from aero_perception.media.image_files import read_image


def load_pixels(sample: Sample) -> Image:
    """The upright image as uint8 BGR, in the pixels that the sample's labels use."""
    if sample.path.suffix.lower() == ".json":
        return read_embedded_image(sample.path)
    return read_image(sample.path)
