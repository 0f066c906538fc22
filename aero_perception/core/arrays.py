"""Names for the NumPy arrays that cross module borders."""

from typing import Any

from numpy.typing import NDArray

# The element types stay open because OpenCV's stubs promise none.
Image = NDArray[Any]  # uint8 BGR, (height, width, 3)
Floats = NDArray[Any]
Integers = NDArray[Any]
Flags = NDArray[Any]
