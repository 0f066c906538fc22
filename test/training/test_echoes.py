from itertools import count, islice

import numpy as np
import pytest
import torch

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.data.crops import Crop
from aero_perception.data.reading import read_set
from aero_perception.data.scenes import load_scene
from aero_perception.training.batches import collate
from aero_perception.training.echoes import ORIENTATIONS, echoed, first_batch, reoriented

SIDE = 480


def batch_of(mirror_x=False, mirror_y=False, swap=False):
    """A heap as the crops' own warp shows it, with its first box ignored too."""
    model = read_description(find_model("parts"))
    scene = load_scene(read_set(SAMPLE_FOLDER).splits["train"][3], model, model.mask_classes)
    affine = np.array(
        [[1 - 2 * mirror_x, 0, SIDE * mirror_x], [0, 1 - 2 * mirror_y, SIDE * mirror_y]]
    )
    view = scene.warped(affine[:: -1 if swap else 1].astype(float), (SIDE, SIDE))
    xyxy, class_ids, traits, _, marks = view.labels
    instances = view.instances.astype(np.uint8)
    return collate([Crop(view.pixels, instances, xyxy, class_ids, traits, marks > 0, xyxy[:1])])


@pytest.mark.parametrize("orientation", ORIENTATIONS[1:])
def test_an_echo_is_the_crop_that_was_cut_that_way_round(orientation):
    plain, expected = batch_of(), batch_of(*orientation)
    echo = reoriented(plain, *orientation)
    assert expected.targets.traits[:, :4].nan_to_num().any(dim=0).all()
    assert torch.equal(echo.pixels, expected.pixels)
    torch.testing.assert_close(echo.targets, expected.targets, equal_nan=True, atol=1e-3, rtol=0)
    torch.testing.assert_close(plain, batch_of(), equal_nan=True)


@pytest.mark.parametrize(("echoes", "step"), [(1, 5), (4, 0), (4, 11), (3, 53)])
def test_a_resumed_run_gets_the_batches_that_it_would_have_got(echoes, step):
    plain = batch_of()

    def steps_from(step):
        numbers = count(first_batch(step, echoes))
        source = (plain._replace(pixels=torch.arange(4).view(1, 2, 2, 1) + 4 * n) for n in numbers)
        return (tuple(each.pixels.flatten().tolist()) for each in echoed(source, echoes, step))

    whole = list(islice(steps_from(0), 100))
    assert list(islice(steps_from(step), 100 - step)) == whole[step:]
    assert len(set(whole)) == len(whole)
