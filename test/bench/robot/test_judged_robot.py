"""The arm, the physics and the judge, with poses that the test gives in the node's place."""

from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("roboplan", reason="beside a vendor's torch, set-up leaves it out")

from aero_perception.bench.robot import cell, mujoco_model
from aero_perception.bench.robot.cell import BIN_POSE, rotated, shifted
from aero_perception.bench.robot.figures import figures_of, summary
from aero_perception.bench.robot.judge import JudgedRobot
from aero_perception.bench.robot.parts import draw_contents, kind_named
from aero_perception.bench.robot.world import World
from aero_perception.bench.truth.physics_judge import wall_hulls
from aero_perception.synth.objects.bodies import Body, Piece, transform

SCREW, LYING = "socket_screw_M8x25", rotated("y", np.pi / 2)  # its axis is then along x
DOWN = rotated("x", np.pi)  # the hand points down, and closes along y
CONTAINER = cell.cell_bin(np.random.default_rng(0))


def cell_with(*parts, container=CONTAINER):
    """Each part is a name, a rotation, and its x and y in the bin."""
    bodies = []
    for name, rotation, x, y in parts:
        part = kind_named(name).part
        z = -transform(rotation, np.vstack(part.hulls))[:, 2].min()
        bodies.append(
            Body((Piece(part, CONTAINER.finish),), BIN_POSE @ shifted((x, y, z)) @ rotation)
        )
    world = World(container, bodies)
    robot = JudgedRobot(world)
    walls = [transform(BIN_POSE, hull) for hull in wall_hulls(container)]
    robot.avoid([(np.ptp(wall, axis=0), shifted(wall.mean(axis=0))) for wall in walls])
    return world, robot


def plan_for(robot, name, said, width):
    """From straight above, with the fingertips just past the part's middle."""
    grasp = shifted(said[:3, 3] - [0, 0, 0.001]) @ DOWN
    return robot.plan(name, said, grasp, width + 2 * cell.FINGER_GAP, width)


def figures(robot):
    record = {"parts": robot.parts, "moves": robot.moves, "ended": "", "false_empty": False}
    return figures_of({"moves": [], "error_mm": 0}, [record])


@pytest.mark.parametrize(
    ("name", "rotation", "width"),
    [(SCREW, LYING, 0.008), ("hex_nut_M8", np.eye(4), 0.013), ("key", LYING, 0.01)],
)
def test_a_true_pose_sets_the_part_upright(name, rotation, width):
    world, robot = cell_with((name, rotation, 0.02, 0.01))
    assert robot.execute(plan_for(robot, name, world.bodies[0].pose, width))
    found = figures(robot)
    assert (found["placed"], found["wrong"], found["collisions"]) == (1, 0, 0)
    assert found["parts_by_attempts"] == {"1": 1} and not found["finger_touches"]
    assert found["placing_error_mm"]["worst"] < 1000 * cell.NEST_CLEARANCE
    assert not world.bodies and np.allclose(world.joints, cell.PARKED, atol=0.05)


def test_only_friction_holds_a_part(monkeypatch):
    monkeypatch.setattr(mujoco_model, "FINGER_FRICTION", 0.002)
    world, robot = cell_with(("key", LYING, 0, 0))
    assert not robot.execute(plan_for(robot, "key", world.bodies[0].pose, 0.01))
    assert figures(robot)["failed_attempts"] == {"grasp: the fingers did not lift it": 1}
    assert robot.parts[0]["outcome"] is None and len(world.bodies) == 1


def test_a_screw_that_is_said_to_lie_the_other_way_round_is_not_placed():
    world, robot = cell_with((SCREW, LYING, 0, 0))
    robot.execute(plan_for(robot, SCREW, world.bodies[0].pose @ rotated("x", np.pi), 0.008))
    found = figures(robot)
    assert found["parts_not_placed"] == {"lost, perception: it lies the other way round": 1}
    assert "| Parts placed | 0 of 1" in summary(found) and "other way round | 1 |" in summary(found)


def test_a_part_in_the_nest_of_another_kind_is_wrong_though_it_stands():
    world, robot = cell_with(("hex_screw_M8x20", LYING, 0, 0), (SCREW, LYING, 0, 0.04))
    assert robot.execute(plan_for(robot, SCREW, world.bodies[0].pose, 0.008))
    found = figures(robot)
    assert (found["placed"], found["wrong"]) == (0, 1)
    assert found["failed_attempts"] == {"perception: it is of another kind": 1}


def test_the_robot_notices_that_its_fingers_closed_on_nothing():
    world, robot = cell_with((SCREW, LYING, 0, 0))
    assert not robot.execute(
        plan_for(robot, SCREW, shifted((0, 0.03, 0)) @ world.bodies[0].pose, 0.008)
    )
    assert figures(robot)["failed_attempts"] == {"perception: no part is there": 1}


def test_a_grip_that_cannot_set_the_part_upright_gets_no_plan():
    world, robot = cell_with(
        ("flanged_bush", DOWN, 0, 0), ("key", LYING @ rotated("x", np.pi / 2), 0, 0.04)
    )
    assert plan_for(robot, "flanged_bush", world.bodies[0].pose, 0.01) is None  # upside down
    assert plan_for(robot, "key", world.bodies[1].pose, 0.024) is None  # by its two ends


def test_the_planner_keeps_the_body_off_a_wall_and_the_judge_sees_it_if_not():
    deep = replace(CONTAINER, height=0.08)
    world, robot = cell_with(("hex_nut_M8", np.eye(4), 0.09, 0), container=deep)
    nut = world.bodies[0].pose
    assert plan_for(robot, "hex_nut_M8", nut, 0.013) is None
    robot.avoid([])  # it no longer knows of the walls
    robot.execute(plan_for(robot, "hex_nut_M8", nut, 0.013))
    assert "gripper: bin" in robot.moves[0]["collisions"] and figures(robot)["collisions"] == 1


def test_stirring_gets_a_part_away_from_a_wall():
    world, robot = cell_with(("hex_nut_M8", np.eye(4), 0, cell.BIN_HALF_SIZE[1] - 0.007))
    before = world.bodies[0].pose[:3, 3]
    robot.stir(before)
    assert before[1] - world.bodies[0].pose[1, 3] > 0.01
    assert robot.moves == [{"move": "stir", "collisions": [], "finger_touches": []}]


def test_stirring_topples_a_standing_part():
    world, robot = cell_with(("key", np.eye(4), 0.03, 0))
    robot.stir(world.bodies[0].pose[:3, 3])
    assert abs(world.bodies[0].pose[2, 2]) < 0.1


def test_a_regrasp_lays_a_nut_flat_that_stood_on_its_edge():
    world, robot = cell_with(("hex_nut_M8", rotated("x", np.pi / 2), 0.05, 0))
    nut = world.bodies[0].pose
    assert plan_for(robot, "hex_nut_M8", nut, 0.0068) is None
    assert robot.regrasp(shifted(nut[:3, 3] + [0, 0, 0.0015]) @ DOWN, 0.011)
    assert abs(world.bodies[0].pose[2, 2]) > 0.99 and not robot.moves[0]["collisions"]


def test_the_parked_arm_is_out_of_view_as_the_frames_assume():
    links = World(CONTAINER, []).state().links
    camera, margin = cell.mounted_camera(np.random.default_rng(0)), 0.07
    x, y, z = transform(np.linalg.inv(camera.pose), np.array([p[:3, 3] for p in links.values()])).T
    half_width, half_height = np.outer(camera.size_wh, z) / 2 / camera.focal
    assert ((np.abs(x) > half_width + margin) | (np.abs(y) > half_height + margin)).all()


def test_bins_hold_15_to_30_parts_of_five_kinds():
    bins = [draw_contents(np.random.default_rng(seed)) for seed in range(200)]
    assert {len(each) for each in bins} == set(range(15, 31))
    assert {len(set(each)) for each in bins} == {5}
