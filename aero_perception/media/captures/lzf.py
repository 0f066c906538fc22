"""LZF, the compression of PCD files. The libraries that have it need a compiler or are large."""

from aero_perception.core.arrays import Integers
from aero_perception.core.jit import njit


@njit(cache=True)
def unpack(packed: Integers, plain: Integers) -> bool:
    """Decompresses into `plain`. Returns False if `packed` is damaged or too short."""
    source = target = 0
    while target < len(plain) and source + 1 < len(packed):
        control = int(packed[source])
        source += 1
        if control < 32:  # so many bytes, and one more, follow as they are
            length = control + 1
            if source + length > len(packed) or target + length > len(plain):
                return False
            for step in range(length):
                plain[target + step] = packed[source + step]
            source += length
        else:  # a copy of earlier bytes, which may overlap itself
            length = (control >> 5) + 2
            if length == 9:
                length += int(packed[source])
                source += 1
            if source >= len(packed):
                return False
            start = target - ((control & 31) << 8) - int(packed[source]) - 1
            source += 1
            if start < 0 or target + length > len(plain):
                return False
            for step in range(length):
                plain[target + step] = plain[start + step]
        target += length
    return target == len(plain)
