"""The layout of an SSD's masks, which the network in torch and its readers in NumPy share.

As in CondInst (Tian et al., 2020), each default box predicts the weights of a tiny network. That
turns features which all boxes share, and a point's place in the box, into the mask at that point.
"""

import numpy as np

from aero_perception.core.masks import MASK_SIDE

FEATURE_STRIDE, FEATURE_COUNT = 4, 8
HIDDEN_COUNT = 4  # CondInst gains nothing from more

CELL_CENTRES = (np.arange(MASK_SIDE, dtype=np.float32) + 0.5) / MASK_SIDE  # as shares of the box
_X, _Y = (each.ravel() for each in np.meshgrid(*[2 * CELL_CENTRES - 1] * 2))
# (6, cells). With the squares, one unit can cut out a slanted band or a ring.
PLACE_TERMS = np.stack([np.ones_like(_X), _X, _Y, _X * _X, _X * _Y, _Y * _Y])

INPUT_COUNT = FEATURE_COUNT + len(PLACE_TERMS)
HIDDEN_WEIGHTS = slice(0, HIDDEN_COUNT * INPUT_COUNT)
OUTPUT_WEIGHTS = slice(HIDDEN_WEIGHTS.stop, HIDDEN_WEIGHTS.stop + HIDDEN_COUNT)
OUTPUT_BIAS = slice(OUTPUT_WEIGHTS.stop, OUTPUT_WEIGHTS.stop + 1)
KERNEL_COUNT = OUTPUT_BIAS.stop
