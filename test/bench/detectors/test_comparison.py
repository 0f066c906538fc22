import numpy as np
import pytest

from aero_perception.bench.detectors import comparison
from aero_perception.bench.detectors.bootstrap import over_seeds
from aero_perception.bench.detectors.comparison import Budget, Comparison, Variant
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.training.settings import TrainingSettings


def test_the_interval_of_three_seeds_is_students():
    runs = np.repeat([[0.4], [0.5], [0.6]], 100_001, axis=1)
    drawn = over_seeds(runs, np.random.default_rng(0))
    reach = 4.303 * 0.1 / np.sqrt(3)
    assert drawn[0] == pytest.approx(0.5)
    assert np.percentile(drawn[1:], [2.5, 97.5]) == pytest.approx(
        [0.5 - reach, 0.5 + reach], abs=0.01
    )


def test_variants_share_a_training_and_a_repeat_trains_nothing(tmp_path, monkeypatch):
    small = {"input_wh": (64, 64), "batch_size": 2, "pretrained": False, "device": "cpu"}
    settings = TrainingSettings((SAMPLE_FOLDER,), tmp_path, "ssd", **small)

    def score(detector, model):
        assert len(detector(np.zeros((64, 64, 3), np.uint8), 1.0)) == 0
        return {"weighted": np.full(5, float(model.suppression == "nmw"))}

    variants = Variant("plain", settings, "nms"), Variant("NMW", settings, "nmw")
    both = Comparison(variants, score, Budget(steps=1))
    table = both.run()
    assert table.splitlines()[-1] == (
        "| weighted | 0.000 (0.000 to 0.000) | 1.000 (1.000 to 1.000) | +1.000 (+1.000 to +1.000) |"
    )
    assert len(list(tmp_path.rglob("checkpoint.safetensors"))) == 1
    monkeypatch.delattr(comparison, "train_float")
    assert both.run() == table
