import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.shapes.meshes import Mesh, lathe
from aero_perception.synth.bin.views import BinViews
from aero_perception.synth.objects import clutter, look_alikes
from aero_perception.synth.objects import distractors as distractors
from aero_perception.synth.objects.bodies import Part
from aero_perception.synth.objects.user_parts import part_from_mesh
from aero_perception.synth.settings import BinSettings, Condition

EVERY_KIND = frozenset((*look_alikes.KINDS, *distractors.CLUTTER_KINDS))


def cylinder(length):
    return lathe([(0, 0), (0.003, 0), (0.003, length), (0, length)])


@pytest.mark.parametrize("build", look_alikes.KINDS)
def test_a_mesh_bars_its_own_kind_however_it_lies_in_its_file(build):
    for seed in range(100, 106):
        mesh = build(np.random.default_rng(seed)).whole
        turned = Mesh(Rotation.from_rotvec([0.3, seed, 1]).apply(mesh.vertices), mesh.faces)
        assert build in distractors.kinds_like(Part(turned))


@pytest.mark.parametrize("length", [0.045, 0.1, 0.5])
def test_a_shaft_of_any_length_bars_shafts_and_not_pulleys(length):
    barred = distractors.kinds_like(Part(cylinder(length)))
    assert look_alikes.shaft in barred and look_alikes.idler_pulley not in barred


def test_scenes_of_a_users_mesh_draw_no_barred_kind(monkeypatch):
    pulley = look_alikes.idler_pulley(np.random.default_rng(0)).whole.scaled(0.015)
    views = BinViews(BinSettings(condition=Condition.EMPTY), [part_from_mesh(pulley, "PN-1")])
    drawn = set()

    def recorded(draw):
        def recording(rng, options):
            drawn.add(choice := draw(rng, options))
            return choice

        return recording

    monkeypatch.setattr(look_alikes, "weighted", recorded(look_alikes.weighted))
    monkeypatch.setattr("aero_perception.synth.bin.scene.settle", lambda bodies, *_: bodies)
    for number in range(8):
        views.scene(number)
    assert look_alikes.shaft in drawn
    assert not drawn & {look_alikes.idler_pulley, look_alikes.bearing, look_alikes.gear}


def test_clutter_draws_no_barred_kind():
    barred = EVERY_KIND - {clutter._battery}
    rng = np.random.default_rng(0)
    assert {len(clutter.random_clutter(rng, 0.03, 0.1, barred).pieces) for _ in range(12)} == {3}


def test_a_bin_stays_bare_when_every_kind_is_barred(monkeypatch):
    monkeypatch.setattr(distractors, "kinds_like", lambda part: EVERY_KIND)
    settings = BinSettings(condition=Condition.EMPTY, size_wh=(64, 48), quality=0.25, one_view=True)
    views = BinViews(settings, [part_from_mesh(cylinder(0.03), "pin")])
    for number in range(3):
        scene = views.scene(number)
        assert len(scene.pieces) == len(scene.containers)
        assert views([number])[0].annotations == []
