import cv2
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.data.outlines import filled_outline
from aero_perception.data.samples import Sample
from aero_perception.transplant.grafting import graft, rim_of
from aero_perception.transplant.label_checks import label_fault
from aero_perception.transplant.library import Defect, Library, pixels_of
from aero_perception.transplant.meta_network import MetaNetwork, read_meta_network
from aero_perception.transplant.output_folder import outlined_instance
from aero_perception.transplant.placement import Placement
from aero_perception.transplant.sites import Terrain, find_place

SIZE_WH = (120, 90)
HOOK = np.array([[20, 20], [60, 20], [60, 30], [32, 30], [32, 56], [20, 56]], float)
LIBRARY, RESTYLER = Library(BLADES_FOLDER), read_meta_network()
PLACES = st.floats(-20, 140), st.floats(-20, 110), st.floats(-180, 180), st.floats(0.3, 3)


@pytest.fixture(scope="module")
def hook(tmp_path_factory):
    """A red hook on green."""
    picture = np.full((80, 80, 3), (0, 255, 0), np.uint8)
    picture[filled_outline([HOOK], (80, 80)) > 0] = (0, 0, 255)
    path = tmp_path_factory.mktemp("hook") / "hook.png"
    cv2.imwrite(str(path), picture)
    return Defect("hook", Sample(path, (80, 80), ()), 0, (HOOK,))


def mask_of(placement):
    outline = placement.outline(SIZE_WH)
    return filled_outline(outline, SIZE_WH) if outline else np.zeros(SIZE_WH[::-1], np.uint8)


@settings(max_examples=150, deadline=None)
@given(*PLACES)
@example(x=1.5, y=6.75, degrees=0.0, scale=0.369140625)
def test_the_mask_follows_the_defect_at_the_border_too(hook, x, y, degrees, scale):
    placement = Placement(hook, x, y, degrees, scale)
    pasted = graft(np.zeros((90, 120, 3), np.uint8), placement, None, blend=False)
    mask = mask_of(placement) > 0
    assert np.array_equal(pasted.any(axis=2), mask)

    # Each pixel is taken back to the hook's own image, by arithmetic of the test's own.
    rows, columns = np.mgrid[:90, :120] + 0.5
    back = (columns - x + 1j * (rows - y)) / scale / np.exp(1j * np.radians(degrees)) + (40 + 38j)

    def in_hook(margin):
        def within(left, top, right, bottom):
            across = (left + margin < back.real) & (back.real < right - margin)
            return across & (top + margin < back.imag) & (back.imag < bottom - margin)

        return within(20, 20, 60, 30) | within(20, 20, 32, 56)

    assert mask[in_hook(0.35 / scale)].all() and not mask[~in_hook(-0.35 / scale)].any()
    assert (pasted[..., 2] > 127)[in_hook(0.35 / min(scale, 1))].all()


@settings(max_examples=60, deadline=None)
@given(*PLACES, st.booleans(), st.booleans())
def test_pixels_away_from_the_defect_are_untouched(hook, x, y, degrees, scale, restyle, blend):
    target = np.random.default_rng(0).integers(0, 256, (90, 120, 3), np.uint8)
    placement, before = Placement(hook, x, y, degrees, scale), target.copy()
    result = graft(target, placement, RESTYLER.restyle if restyle else None, blend=blend)
    distances = cv2.distanceTransform(1 - mask_of(placement), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    away = distances >= (rim_of(placement) if blend else 0.5)
    assert np.array_equal(result[away], before[away]) and np.array_equal(target, before)


@pytest.mark.parametrize(("scale", "x"), [(1, 250), (4, 250), (1, 5)])
@pytest.mark.parametrize("restyle", [None, RESTYLER.restyle])
def test_a_blend_has_no_seam_and_keeps_the_defect(scale, x, restyle):
    target, placement = (
        np.full((384, 512, 3), (210, 190, 150), np.uint8),
        Placement(LIBRARY.defects[0], x, 190, 0, scale),
    )
    result = graft(target, placement, restyle, blend=True).astype(int)
    distances = cv2.distanceTransform(
        1 - filled_outline(placement.outline((512, 384)), (512, 384)), cv2.DIST_L2, 3
    )
    assert np.abs(result - target)[distances > 0.6 * rim_of(placement)].max() < 30
    assert (target - result)[distances == 0].mean() > 50


def test_restyling_gives_the_targets_colour_and_grain():
    rng, around = np.random.default_rng(0), np.ones((64, 64), bool)
    patch = rng.normal((90, 120, 170), 12, (64, 64, 3)).astype(np.uint8)
    target = rng.normal((170, 130, 100), 2, (64, 64, 3)).astype(np.uint8)
    restyled = RESTYLER.restyle(patch, target, around)
    assert restyled.mean(axis=(0, 1)) == pytest.approx((170, 130, 100), abs=8)
    relit_only = MetaNetwork().restyle(patch, target, around)
    assert restyled.std(axis=(0, 1)).mean() < 0.9 * relit_only.std(axis=(0, 1)).mean()


@pytest.mark.parametrize("turns", range(4))
def test_an_edge_defect_goes_onto_an_edge_and_lies_along_it(turns):
    target = np.full((400, 400, 3), 20, np.uint8)
    target[:, :250] = 170
    target = np.ascontiguousarray(np.rot90(target, -turns))
    for seed in range(5):
        placed = find_place(
            LIBRARY.defects[2], Terrain(target), np.empty((0, 4)), np.random.default_rng(seed)
        )
        assert abs((placed.degrees - 90 * turns + 180) % 360 - 180) < 8
        mask = np.rot90(filled_outline(placed.outline((400, 400)), (400, 400)), turns)
        assert np.flatnonzero(mask.any(axis=0)).max() == pytest.approx(250, abs=5)
    plain = Terrain(np.full((400, 400, 3), 170, np.uint8))
    assert find_place(LIBRARY.defects[2], plain, np.empty((0, 4)), np.random.default_rng(0)) is None


def test_a_surface_defect_avoids_the_void_and_other_defects():
    target, taken = (
        pixels_of(LIBRARY.images[1]),
        np.array([[250, 0, 300, 384], LIBRARY.images[1].instances[0].xyxy]),
    )
    for seed in range(10):
        placed = find_place(LIBRARY.defects[0], Terrain(target), taken, np.random.default_rng(seed))
        mask = filled_outline(placed.outline((512, 384)), (512, 384)) > 0
        assert np.percentile(target[mask].mean(axis=1), 1) > 60 and not mask[:, 250:300].any()
    assert (
        find_place(LIBRARY.defects[0], Terrain(target * 0), taken, np.random.default_rng(0)) is None
    )


@pytest.mark.parametrize("width", [0.2, 3])
@pytest.mark.parametrize("placed_first", [False, True])
def test_a_place_is_refused_or_the_crack_beside_it_is_intact(hook, width, placed_first):
    crack = np.array([[30, 5], [30 + width, 5], [50 + width, 85], [50, 85]])
    background = Sample(None, SIZE_WH, (outlined_instance("crack", (crack,)),))
    earlier = []
    if placed_first:
        donor = Defect("crack", background, 0, (crack,))
        earlier, background = [Placement(donor, *donor.centre, 0, 1)], Sample(None, SIZE_WH, ())
    target = np.full((90, 120, 3), 200, np.uint8)
    cv2.line(target, (30, 5), (50, 85), (0, 0, 0))
    faults = []
    for x in range(60, 80):
        placement = Placement(hook, x, 45, 0, 1)
        faults.append(label_fault(background, [*earlier, placement]))
        if not faults[-1]:
            assert not graft(target, placement, None, blend=True)[target == 0].any()
    assert "covers" in faults[0] and any("rim" in str(each) for each in faults) and not faults[-1]
