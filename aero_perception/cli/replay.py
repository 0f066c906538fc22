"""`aero replay`."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.core.errors import InputError


def replay(
    path: Annotated[
        Path,
        typer.Argument(
            metavar="INPUT", help="A ROS 2 bag, a video, a folder, a cloud or an image."
        ),
    ],
    topic: Annotated[
        str,
        typer.Option(help="Where to publish. A bag's compressed images go to TOPIC/compressed."),
    ],
    rate: Annotated[
        float | None,
        typer.Option(
            metavar="HZ",
            min=0.001,
            help="Frames per second.",
            show_default="as recorded; 10 for image files",
        ),
    ] = None,
    loop: Annotated[bool, typer.Option("--loop", help="Start again at the end.")] = False,
    wait_for_subscriber: Annotated[
        bool,
        typer.Option(
            "--wait-for-subscriber",
            help="Send nothing until someone listens; up to 5 s more for depth and camera_info.",
        ),
    ] = False,
    restamp: Annotated[
        bool, typer.Option("--restamp", help="Stamp a bag's images with the present time.")
    ] = False,
    best_effort: Annotated[
        bool, typer.Option("--best-effort", help="Publish with best-effort QoS, not reliable.")
    ] = False,
    frame_id: Annotated[
        str | None, typer.Option(help="The optical frame.", show_default="as recorded, or camera")
    ] = None,
    depth_topic: Annotated[
        str | None, typer.Option(help="Where to publish depth.", show_default="depth, beside TOPIC")
    ] = None,
    bag_topic: Annotated[
        str | None, typer.Option(help="The image topic to read, for a bag that has several.")
    ] = None,
) -> None:
    """Publish a bag, a video or a folder of images as a camera would."""
    from aero_perception.media.folders import log_passed_over
    from aero_perception.media.playback import play
    from aero_perception.media.sources import Source, find_sources
    from aero_perception.media.stored_frames import is_simulated

    others: set[Path] = set()
    simulated = [Source(path, path.name, "simulated")]
    sources = simulated if is_simulated(path) else find_sources([path], others)
    layouts = filter(None, {source.layout for source in sources})
    log_passed_over(others.difference(*(layout.companions() for layout in layouts)))
    try:
        from aero_perception.ros.replay import CameraSettings, publish_as_camera
    except ImportError as error:
        raise InputError(
            f"aero replay needs ROS 2 ({error}); source its setup.bash, or run `make setup`"
        ) from error

    outcome = publish_as_camera(
        play(sources, rate_hz=rate, loop=loop, topic=bag_topic, preferred_topic=topic),
        CameraSettings(topic, best_effort, wait_for_subscriber, restamp, frame_id, depth_topic),
        report=lambda line: typer.echo(typer.format_filename(line), err=True),
    )
    typer.echo(f"Published {outcome.published} frame{'' if outcome.published == 1 else 's'}")
    if outcome.unreadable and not outcome.interrupted:
        raise typer.Exit(1)
