"""Fits the curves of picking/pose/cad/odds.py to simulated sets that the model was not trained on.

Each detection is fitted with the scene's parts listed, with its own part left off that list, and
with only a part of a similar size. Run it again when the fit or the bundled model has changed.
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from aero_perception.bench.fit_experiment import Case, read_cases
from aero_perception.bench.fit_truth import TrueScene
from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.outputs import write_whole
from aero_perception.geometry.image_regions import cut_sides
from aero_perception.inference.engine import Engine
from aero_perception.picking.pose.cad.detector_prior import DetectorPrior
from aero_perception.picking.pose.cad.estimation import HOPELESS_VISIBILITY
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.hypotheses import HOPELESS_COST, generate_hypotheses
from aero_perception.picking.pose.cad.odds import CURVES_FILE, FEATURES, shape_of
from aero_perception.picking.pose.cad.patch import Patch, cut_patch
from aero_perception.picking.pose.cad.residuals import Residuals
from aero_perception.picking.proposals.detector import PROPOSAL_SHARE
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

KNOT_QUANTILES = (0, 0.5, 0.85)  # of each feature among the true fits
SPARSITY, SHRINKAGE = 3.0, 2.0
SIMILAR_WEIGHT = 0.25  # few lists hold a part that is so like an unlisted one
LEAST_DIFFERENCE = 0.12  # in the logarithm of a size; nothing tells closer parts apart
BLURRED_SHARE, CLEAN_SHARE = 0.4, 0.2  # of the pictures; of the depth, as matt parts give it
MAX_SHIFT = 0.25  # radii by which a true fit may be off


class Example(NamedTuple):
    shape: str
    signs: list[float]
    is_wrong: bool
    weight: float


def as_sensed(case: Case, rng: np.random.Generator) -> Workspace:
    """With a real lens's blur, and with depth_noise right or left at its default."""
    camera, depth, image = case.capture.camera, case.capture.depth, case.capture.image
    assert camera is not None and depth is not None
    added, stated = [(0, 0.0003), (0, 0.001), (0.001, 0.001)][rng.integers(3)]
    if rng.random() < CLEAN_SHARE:
        depth = case.truth.frame.depth.astype("f4")
    if rng.random() < BLURRED_SHARE:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.6, 1.4))
    return Workspace(camera, depth + rng.normal(0, added, depth.shape).astype("f4"), image, stated)


def similar_part(part: PartModel, known: Sequence[PartModel], rng: Any) -> list[PartModel]:
    sizes = np.log([[*each.size, each.girth] for each in (part, *known)])
    differences = np.abs(sizes[1:] - sizes[0]).max(axis=1)
    nearest = [known[i] for i in differences.argsort() if differences[i] > LEAST_DIFFERENCE][:3]
    return [nearest[rng.integers(len(nearest))]] if nearest else []


def fitted(
    patch: Patch, models: Sequence[PartModel], truth: TrueScene, weight: float = 1.0
) -> tuple[Example | None, dict[str, Any] | None]:
    """With the annotation of the part that the fit lies on."""
    hypotheses = generate_hypotheses(patch, models, None)
    if not hypotheses or hypotheses[0].cost > HOPELESS_COST:
        return None, None
    residuals, (_, model, pose) = Residuals.of(patch, hypotheses), hypotheses[0]
    judged = truth.judge(Fit(model, pose, np.eye(6), np.empty(0), 1, 0).described(""), model)
    is_right = judged.right and judged.sideways_error < MAX_SHIFT * model.radius
    signs = [float(feature.of(residuals)) for feature in FEATURES.values()]
    return Example(shape_of(residuals), signs, not is_right, weight), judged.annotation


def examples(scenes: Iterable[tuple[Case, Detections]]) -> Iterator[Example | None]:
    rng, known = np.random.default_rng(0), dict[str, PartModel]()
    for case, found in scenes:
        space, models = as_sensed(case, rng), case.truth.models
        known |= models
        is_cut = cut_sides(found.xyxy, space.camera.size_wh, None).any(axis=1)
        for row in np.flatnonzero(~is_cut).tolist():
            assert found.masks is not None
            if (prior := DetectorPrior.of(found, row)).visibility < HOPELESS_VISIBILITY:
                continue
            if (patch := cut_patch(space, found.xyxy[row], found.masks[row], prior)) is None:
                continue
            example, annotation = fitted(patch, list(models.values()), case.truth)
            yield example
            if annotation and annotation["visibility"] >= 0.5 and prior.score > 0.3:
                own = models[annotation["part_type"]]
                yield fitted(patch, [m for m in models.values() if m is not own], case.truth)[0]
                if rng.random() < 0.6:
                    similar = similar_part(own, list(known.values()), rng)
                    yield fitted(patch, similar, case.truth, SIMILAR_WEIGHT)[0]


def fitted_curves(rows: Sequence[Example]) -> dict[str, Any]:
    """A logistic regression on hinges, with no falling slope."""
    values = np.array([each.signs for each in rows])
    wrong, weights = np.array([(each.is_wrong, each.weight) for each in rows]).T
    hinges = [
        (column, float(knot))
        for column, true_fits in enumerate(values[wrong == 0].T)
        for knot in np.unique(np.quantile(true_fits, KNOT_QUANTILES))
    ]
    scales = values.std(axis=0)[[column for column, _ in hinges]] + 1e-6
    terms = np.column_stack([np.maximum(values[:, c] - knot, 0) for c, knot in hinges]) / scales

    def loss(factors: Floats) -> tuple[float, Floats]:
        slopes = factors[1:]
        odds = factors[0] + terms @ slopes
        errors = weights * (expit(odds) - wrong)
        total = weights @ (np.logaddexp(0, odds) - wrong * odds)
        total += SPARSITY * slopes.sum() + SHRINKAGE * slopes @ slopes
        return total, np.append(errors.sum(), errors @ terms + SPARSITY + 2 * SHRINKAGE * slopes)

    bounds = [(None, None), *[(0, None)] * len(hinges)]
    least, *slopes = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    signs: dict[str, Any] = {}
    for (column, knot), slope, scale, term in zip(hinges, slopes, scales, terms.T, strict=True):
        if slope > 0.01:
            curve = signs.setdefault(list(FEATURES)[column], {"usual": 0, "hinges": []})
            curve["usual"] = round(curve["usual"] + slope * term[wrong == 0].mean(), 3)
            curve["hinges"].append([round(knot, 4), round(slope / scale, 4)])
    return {"least": round(least, 3), "signs": signs}


def write_curves(scenes: Iterable[tuple[Case, Detections]]) -> None:
    rows = [each for each in examples(scenes) if each]
    shapes = sorted({each.shape for each in rows})
    curves = {shape: fitted_curves([e for e in rows if e.shape == shape]) for shape in shapes}
    write_whole(CURVES_FILE, json.dumps(curves).replace('}, "', '},\n "').encode() + b"\n")
    print(f"{CURVES_FILE} rests on {len(rows)} fits, {sum(e.is_wrong for e in rows)} wrong.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+")
    cases = (case for folder in parser.parse_args().sets for case in read_cases(folder))
    with Engine("parts") as engine:
        lowest = PROPOSAL_SHARE * engine.description.score_threshold
        write_curves((case, engine.detect(case.capture.image, lowest)) for case in cases)


if __name__ == "__main__":
    main()
