"""`aero calibrate`."""

from __future__ import annotations

import logging
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from aero_perception.cli.printing import collected_warnings, say
from aero_perception.core.errors import InputError

if TYPE_CHECKING:
    from aero_perception.calibration.boards import Board
    from aero_perception.calibration.solution import Solution

LIVE, FRAMES = "Recording", "Frames"

log = logging.getLogger("aero_perception")


def calibrate(
    folder: Annotated[
        Path, typer.Argument(help="Pictures of the board, camera.yaml and robot_poses.csv.")
    ],
    board: Annotated[
        str,
        typer.Option(
            "--board",
            metavar="BOARD",
            help="In millimetres: chessboard:9x6:23.6 (inner corners, square), "
            "charuco:5x7:36:18:DICT_6X6_250 (squares, square, marker) or apriltag:48[:ID] (36h11).",
        ),
    ],
    camera: Annotated[
        Literal["flange", "fixed"],
        typer.Option(help="The camera is on the arm, or fixed with the board on the arm."),
    ],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The YAML file to write. A PNG goes beside it.")
    ],
    invert_poses: Annotated[
        bool, typer.Option("--invert-poses", help="The poses hold the base in the flange's frame.")
    ] = False,
    rectified: Annotated[
        bool, typer.Option("--rectified", help="The pictures are undistorted already.")
    ] = False,
    record: Annotated[
        str | None,
        typer.Option(
            metavar="TOPIC", help="First record FOLDER from this image topic.", rich_help_panel=LIVE
        ),
    ] = None,
    views: Annotated[
        int,
        typer.Option(min=1, help="Record until FOLDER has this many views.", rich_help_panel=LIVE),
    ] = 15,
    flange_pose: Annotated[
        str | None,
        typer.Option(
            metavar="TOPIC",
            help="The flange in the base's frame, as PoseStamped.",
            show_default="/flange_pose",
            rich_help_panel=LIVE,
        ),
    ] = None,
    camera_info: Annotated[
        str | None,
        typer.Option(
            metavar="TOPIC",
            help="The calibration of the lens.",
            show_default="camera_info, beside the image topic",
            rich_help_panel=LIVE,
        ),
    ] = None,
    parent_frame: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="The flange's frame, or the base's for a fixed camera.",
            show_default="as recorded, or tool0 or base_link",
            rich_help_panel=FRAMES,
        ),
    ] = "",
    child_frame: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="The optical frame.",
            show_default="as recorded, or camera_optical_frame",
            rich_help_panel=FRAMES,
        ),
    ] = "",
    camera_root: Annotated[
        tuple[str, float, float, float, float, float, float, float] | None,
        typer.Option(
            metavar="NAME X Y Z QX QY QZ QW",
            help="The driver's root frame, and the optical frame's pose in it, for the tf command.",
            rich_help_panel=FRAMES,
        ),
    ] = None,
) -> None:
    """Find the camera's pose on the robot or beside it, from pictures of a board."""
    import cv2

    from aero_perception.calibration.boards import parse_board
    from aero_perception.calibration.picture import draw_solution
    from aero_perception.calibration.solution import solve
    from aero_perception.calibration.tf_command import CameraRoot, tf_advice
    from aero_perception.calibration.views import CAMERA_FILE, POSES_FILE, read_views
    from aero_perception.core.outputs import Outputs
    from aero_perception.geometry.hand_eye import HandEye, hand_eye_text

    target = parse_board(board)
    root = CameraRoot.checked(camera_root[0], camera_root[1:]) if camera_root else None
    outputs = Outputs("calibrate", "--out")
    outputs.check(out)
    if (picture := out.with_suffix(".png")) == out:
        raise InputError("--out names the YAML file, such as hand_eye.yaml, and not the picture.")
    if out.resolve() in [(folder / name).resolve() for name in (CAMERA_FILE, POSES_FILE)]:
        raise InputError(f"{out} is one of FOLDER's own files. Choose another --out.")
    outputs.check(picture)
    if record:
        names = {"image": record, "flange_pose": flange_pose, "camera_info": camera_info}
        topics = {name: f"/{topic.lstrip('/')}" for name, topic in names.items() if topic}
        _record(folder, target, views, topics, rectified)

    with collected_warnings() as warnings:
        found = read_views(folder, target, rectified, [picture])
        poses = replace(found.poses, inverted=invert_poses)
        solution = solve(replace(found, poses=poses), camera)
        _report(solution)
    parent_frame = parent_frame or (poses.base_frame if camera == "fixed" else "")
    frames = parent_frame, child_frame or poses.optical_frame
    hand_eye = HandEye.from_matrix(camera, solution.camera_pose, *frames)
    outputs.write(picture, cv2.imencode(".png", draw_solution(solution))[1].tobytes())
    outputs.write(out, hand_eye_text(hand_eye, _notes(board, solution, warnings)).encode())
    say(f"The calibration is in {out}. Check its views in {picture}")
    say(tf_advice(hand_eye, root))


def _record(
    folder: Path, board: Board, views: int, topics: dict[str, str], rectified: bool
) -> None:
    from aero_perception.calibration.recording import Recording
    from aero_perception.core.outputs import claim_folder

    try:
        from aero_perception.ros.inputs.live_views import record_views
    except ImportError as error:
        raise InputError(
            f"--record needs ROS 2 ({error}); source its setup.bash, or run `make setup`"
        ) from error
    with claim_folder(folder, "FOLDER"):
        recording = Recording(folder)
        say("Move the arm from pose to pose, and let it stand at each. Ctrl-C ends the recording.")
        with suppress(KeyboardInterrupt):
            record_views(recording, board, views, topics, rectified)
    if not recording.names:
        raise InputError("No view was recorded.")


def _report(solution: Solution) -> None:
    for name, reason in solution.dropped.items():
        say(f"Dropped {name}: {reason}.")
    used = len(solution.kept)
    say(
        f"Used {used} of {used + len(solution.dropped)} views. "
        f"Their reprojection error is {solution.fit_pixels:.2f} px."
    )
    say(
        f"On left-out views it is {solution.left_out_pixels:.2f} px. At a bin where the board was, "
        f"{solution.distance:.2f} m away, that is {solution.left_out_sideways * 1000:.2f} mm "
        f"sideways, and {solution.left_out_metres * 1000:.2f} mm with the error in distance."
    )
    say(f"The calibration itself is uncertain by {solution.uncertainty * 1000:.2f} mm there.")
    for warning in solution.warnings:
        log.warning("%s", warning)


def _notes(board: str, solution: Solution, warnings: list[str]) -> dict[str, Any]:
    return {
        "board": board,
        "views": len(solution.kept),
        "dropped": list(solution.dropped),
        "reprojection_error_px": round(solution.fit_pixels, 3),
        "left_out_error_px": round(solution.left_out_pixels, 3),
        "left_out_sideways_mm": round(solution.left_out_sideways * 1000, 3),
        "left_out_error_mm": round(solution.left_out_metres * 1000, 3),
        "uncertainty_mm": round(solution.uncertainty * 1000, 3),
        "warnings": warnings,
    }
