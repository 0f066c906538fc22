import json
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.training.evaluation import evaluate, summarise
from aero_perception.training.report import write_report

MODEL = read_description(find_model("parts"))


def ring(side, hole=0.6):
    radii = np.hypot(*(np.mgrid[:side, :side] + 0.5 - side / 2)) / (side / 2)
    return (radii <= 1) & (radii >= hole)


def score(folder, names, hole=0.6):
    """A BOP scene with a ring for each name, on which the model finds a washer each."""
    for name in ("gray", "mask_visib"):
        (folder / name).mkdir()
    cv2.imwrite(str(folder / "gray/000000.png"), np.zeros((60, 120), np.uint8))
    for row in range(len(names)):
        mask = np.zeros((60, 120), np.uint8)
        mask[:56, 60 * row : 60 * row + 56] = 255 * ring(56)
        cv2.imwrite(str(folder / f"mask_visib/000000_{row:06d}.png"), mask)
    poses = [{"obj_id": row + 1} for row in range(len(names))]
    (folder / "scene_gt.json").write_text(json.dumps({"0": poses}))
    (folder / "classes.txt").write_text("\n".join(names))
    found = Detections(
        np.array([[0.0, 0, 56, 56], [60, 0, 116, 56]]),
        np.array([0.9, 0.9]),
        np.full(2, MODEL.class_names.index("washer")),
        MODEL.class_names,
        masks=np.float32([ring(28, hole)] * 2),
    )
    engine = SimpleNamespace(description=MODEL, detect=lambda *_, **__: found[: len(names)])
    scores, _ = evaluate(engine, [folder], "val", 0, None)
    return scores, summarise(scores, MODEL, 0.5)


def test_with_no_shared_name_boxes_and_masks_are_scored_whatever_the_class(tmp_path, caplog):
    scores, figures = score(tmp_path, ["shim", "obj_000002"])
    assert (figures["map50"], figures["mask_map50"]) == pytest.approx((1, 1))
    assert list(figures["ap50_by_class"]) == ["any class"] and "classes are ignored" in caplog.text
    figures |= {"model": "", "device": "", "split": "val", "min_visibility": 0}
    page = write_report(tmp_path / "out", scores, figures | {"sets": {"scene": figures}})
    assert "any class" in page.read_text()


def test_beside_a_shared_name_an_unknown_class_scores_nothing(tmp_path, caplog):
    _, figures = score(tmp_path, ["Washer", "shim"])
    assert figures["ap50_by_class"]["shim"] == 0 and "no class shim" in caplog.text


def test_a_mask_that_fills_the_hole_scores_less(tmp_path):
    _, figures = score(tmp_path, ["washer"], hole=0)
    assert figures["map"] == pytest.approx(1) and figures["mask_map"] < 0.5
