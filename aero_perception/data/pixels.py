"""Loads the image of a sample."""

from aero_perception.core.arrays import Image
from aero_perception.data.formats.labelme import read_embedded_image
from aero_perception.data.samples import Sample
from aero_perception.media.image_files import read_image


def load_pixels(sample: Sample) -> Image:
    """The upright image as uint8 BGR, in the pixels that the sample's labels use."""
    read = read_embedded_image if sample.path.suffix.lower() == ".json" else read_image
    if sample.window is None:
        return read(sample.path)
    left, top, right, bottom = sample.window
    return read(sample.path)[top:bottom, left:right].copy()
