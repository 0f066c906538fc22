"""The largest image that is decoded."""

from aero_perception.core.errors import ImageError

MAX_PIXELS = 100_000_000  # four times a 25 megapixel camera; 300 MB as BGR


def check_image_size(width: int, height: int) -> None:
    """Refuse a claimed size before any memory is set aside for it."""
    if width <= 0 or height <= 0:
        raise ImageError(f"the image is empty ({width}x{height})")
    if width * height > MAX_PIXELS:
        raise ImageError(
            f"the image is {width}x{height}, over the limit of {MAX_PIXELS // 10**6} megapixels"
        )
