from dataclasses import replace

import cv2
import numpy as np
import pytest

from aero_perception.core.bundled import APPROACH_FOLDER
from aero_perception.docking.second_look import with_second_look
from aero_perception.inference.engine import Engine


def test_a_doubted_far_mount_gains_but_the_same_box_elsewhere_does_not():
    image = cv2.imread(str(sorted((APPROACH_FOLDER / "images").iterdir())[9]))
    with Engine("mounts", "cpu", 1) as engine:
        found = engine.detect(image)
        mount = found[[found.labels.index("front_mount")]]
        # As if the picture had been decoded at half of its size.
        boxes = 2 * (mount.xyxy + np.array([[0], [60]]))
        doubted = replace(mount[[0, 0]], xyxy=boxes, scores=np.full(2, 0.2))
        true, false = (
            with_second_look(engine, image, (1280, 720), doubted[[row]], "front_mount", 0.55)
            for row in range(2)
        )
    assert true.scores[0] >= 0.55 and true.xyxy[0] == pytest.approx(boxes[0], abs=8)
    assert false.scores[0] == 0.2
