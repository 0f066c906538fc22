"""Resizing, done the same way in training and in inference."""

import cv2

from aero_perception.core.arrays import Image

PADDING_GREY = 114


def fitting_scale(size_wh: tuple[int, int], frame_wh: tuple[int, int]) -> float:
    """The largest factor at which an image still fits the frame."""
    return min(frame_wh[0] / size_wh[0], frame_wh[1] / size_wh[1])


def fitted_size(size_wh: tuple[int, int], frame_wh: tuple[int, int]) -> tuple[int, int]:
    scale = fitting_scale(size_wh, frame_wh)
    return max(1, round(size_wh[0] * scale)), max(1, round(size_wh[1] * scale))


def resize(image: Image, size_wh: tuple[int, int]) -> Image:
    width, height = size_wh
    if image.shape[:2] == (height, width):
        return image
    if image.shape[1] < 2 * width:
        return cv2.resize(image, size_wh)
    # Bilinear alone aliases threads, and area averaging is only quick at a whole factor.
    doubled = cv2.resize(image, (2 * width, 2 * height))
    return cv2.resize(doubled, size_wh, interpolation=cv2.INTER_AREA)


def letterbox(image: Image, canvas: Image) -> tuple[float, float]:
    """Fits the image into the canvas's top left corner, unstretched. Returns the x and y scales."""
    height, width = image.shape[:2]
    new_width, new_height = fitted_size((width, height), (canvas.shape[1], canvas.shape[0]))
    canvas[:new_height, :new_width] = resize(image, (new_width, new_height))
    canvas[new_height:] = PADDING_GREY
    canvas[:new_height, new_width:] = PADDING_GREY
    return new_width / width, new_height / height
