"""Draws docs/transplanting.jpg from the bundled drawn blades."""

from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.media.image_files import write_image
from aero_perception.transplant.grafting import graft
from aero_perception.transplant.library import Library, pixels_of
from aero_perception.transplant.meta_network import read_meta_network
from aero_perception.transplant.placement import Placement

if __name__ == "__main__":
    library, restyle = Library(BLADES_FOLDER), read_meta_network().restyle
    ways = {
        "Plain paste": (None, False),
        "Blend only": (None, True),
        "Restyle only": (restyle, False),
        "Both": (restyle, True),
    }
    placement, rows = Placement(library.defects[3], 215, 250, 30, 1.2), []
    for background in library.images[1:3]:
        row = []
        for title, (style, blend) in ways.items():
            whole = graft(pixels_of(background), placement, style, blend=blend)
            tile = cv2.resize(whole[175:315, 135:295], (280, 245))
            cv2.putText(
                tile, title, (8, 22), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 1, cv2.LINE_AA
            )
            row.append(np.pad(tile, ((2, 2), (2, 2), (0, 0)), constant_values=255))
        rows.append(np.hstack(row))
    write_image(Path(__file__).parents[1] / "docs" / "transplanting.jpg", np.vstack(rows))
