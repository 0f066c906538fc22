"""`aero pick`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aero_perception.cli.options import Assignments, BagTopic
from aero_perception.cli.printing import say
from aero_perception.cli.stopping import orderly_stop
from aero_perception.core.errors import InputError
from aero_perception.core.status import Status

if TYPE_CHECKING:
    from aero_perception.geometry.hand_eye import HandEye
    from aero_perception.picking.result import PickResult
    from aero_perception.reporting.offline.decisions import Decision

GRIPPER_HINT = (
    "Picks need your gripper's sizes in metres. Give the node's file with --params, or add, say:\n"
    "  -p gripper_opening:=0.032 -p finger_width:=0.006 -p finger_thickness:=0.002"
)


def pick(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="INPUT",
            help="Folders of captures, cloud files, bags, snapshots or simulated sets.",
            readable=False,
        ),
    ],
    params: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="The parts node's YAML file.")
    ] = None,
    assignments: Assignments = None,
    json_file: Annotated[
        Path | None,
        typer.Option("--json", metavar="FILE", help="Write a line of JSON for each frame."),
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save a picture of each decision.")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write a page that shows each part's reason."),
    ] = None,
    calibration: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The file from aero calibrate. Adds the best grasp in the robot's frame.",
        ),
    ] = None,
    topic: BagTopic = None,
) -> None:
    """Say which part to pick, or why none, as the parts node does. It needs no ROS."""
    from aero_perception.geometry.hand_eye import read_hand_eye
    from aero_perception.media.captures.sources import find_capture_sources
    from aero_perception.media.json_lines import JsonLines
    from aero_perception.media.sources import Unreadable
    from aero_perception.picking.parameter_file import read_parameters
    from aero_perception.reporting.offline.decisions import OfflinePicker, needs_depth
    from aero_perception.reporting.offline.drawings import Drawings
    from aero_perception.reporting.offline.report import PickReport

    values = read_parameters(params or (), assignments or ())
    hand_eye = read_hand_eye(calibration) if calibration else None
    sources = find_capture_sources(inputs, needs_depth(values))
    lines = JsonLines("pick", json_file) if json_file else None
    drawings = Drawings(sources, draw) if draw else None
    page = PickReport(report, values) if report else None
    for other in filter(None, (draw, page.page if page else None)):
        if json_file and other.resolve().is_relative_to(json_file.resolve()):
            raise InputError(f"{other} needs {json_file} too. Choose another --json.")

    answered = unreadable = 0
    lacks_gripper = False
    with orderly_stop() as finish_undisturbed, ExitStack() as ending:
        if lines:
            ending.enter_context(lines)
        if page:
            ending.enter_context(page.written_at_the_end())
        ending.callback(finish_undisturbed)
        for decision in OfflinePicker(values, topic).decisions(sources):
            if isinstance(decision, Unreadable):
                unreadable += 1
                say(f"error: {decision.message}", err=True)
                if page:
                    page.add_unreadable(decision)
                continue
            decision = replace(decision, result=decision.result.advised())
            grasp = _best_grasp(decision.result, hand_eye) if hand_eye else None
            if lines:
                lines.write(decision.record() | ({"grasp": grasp} if hand_eye else {}))
            if drawings:
                drawings.write(decision)
            if page:
                page.add(decision)
            answered += 1
            result = decision.result
            lacks_gripper |= result.status is Status.NOT_SET_UP and "gripper_" in result.reason
            say(f"{decision.stored.name}: {_described(decision)}")
            if grasp:
                position, orientation = (
                    _listed(each.values(), 4) for each in grasp["pose"].values()
                )
                say(f"  grasp in {grasp['frame_id']}: at {position} m, quaternion {orientation}")

    if lacks_gripper:
        say(GRIPPER_HINT, err=True)
    if answered and json_file:
        say(f"Results are in {json_file}")
    if answered and draw:
        say(f"Pictures are in {draw}")
    if page:
        say(f"The report is {page.page}")
    if unreadable:
        say(f"{answered} answered, {unreadable} unreadable", err=True)
        raise typer.Exit(1)


def _best_grasp(result: PickResult, hand_eye: HandEye) -> dict[str, Any] | None:
    """The first grasp that the `grasps` service would give, in the calibration's parent frame."""
    from aero_perception.geometry.located import matrix_record

    if not result.offers:
        return None
    pose = hand_eye.matrix @ result.offers[0].pose
    return {"frame_id": hand_eye.parent_frame, "pose": matrix_record(pose)}


def _listed(values: Iterable[float], decimals: int) -> str:
    return f"({', '.join(f'{value:.{decimals}f}' for value in values)})"


def _described(decision: Decision) -> str:
    result = decision.result
    notes = [result.reason, decision.difference()]
    if picks := result.picks:
        counts = f"{len(picks)} of {len(result.detections)} parts can be picked"
        name = picks[0].part.name if picks[0].part else picks[0].label
        where = f" in {picks[0].bin}" if picks[0].bin else ""
        notes.insert(0, f"{name}{where} at {_listed(picks[0].position, 3)} m; {counts}")
    return f"{result.status.name} {'; '.join(filter(None, notes))}"
