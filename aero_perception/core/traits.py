"""The columns of the head's third output: what it says about a part besides class and box."""

# An axis without a sign is the same after half a turn, so it is learned as the doubled angle.
DOUBLED_AXIS = slice(0, 2)  # (cos 2a, sin 2a); zero where the part shows no long axis
HEAD_TO_TIP = slice(2, 4)  # (cos a, sin a)
VISIBILITY = 4
TRAIT_COUNT = 5
