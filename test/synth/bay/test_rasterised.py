import numpy as np

from aero_perception.synth.bay.rasterised import RasterisedBay
from aero_perception.synth.bay.scene import draw_bay
from aero_perception.synth.bay.views import cart_camera
from aero_perception.synth.render.surfaces import FLOOR, find_surfaces
from aero_perception.synth.render.tracing import Stage


def test_its_depth_is_the_ray_tracers_also_from_inside_the_bay():
    rng = np.random.default_rng(0)
    bay = draw_bay(rng)
    position = bay.mounts[0].pose[:3, 3] - [0.8, 0.1, 0.3]
    camera = cart_camera(position, 10, 15, 2, 480.0).binned(4)
    traced = find_surfaces(Stage(bay.pieces), camera)
    drawn = RasterisedBay(rng, bay, bay.mounts[0], camera).true_depth(camera)
    assert (np.abs(drawn - traced.depth)[traced.pieces != FLOOR] < 0.001).mean() > 0.995
