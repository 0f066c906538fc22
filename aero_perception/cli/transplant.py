"""`aero transplant`."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from aero_perception.cli.printing import console, messages
from aero_perception.core.errors import InputError


def transplant(
    data: Annotated[Path, typer.Argument(help="A labelled set with polygons or masks.")],
    out: Annotated[Path, typer.Option(help="A new folder, or one that this command wrote.")],
    count: Annotated[int | None, typer.Option(min=1, help="How many images to make.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="Another seed adds other images.")] = 0,
    interactive: Annotated[
        bool, typer.Option("--interactive", help="Place defects by hand, in a browser.")
    ] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port; 0 takes any.")] = 0,
    keep_style: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CLASS",
            help="A class that is not restyled; repeat it, or give `none`.",
            show_default="cracks, holes, tears and missing material",
        ),
    ] = None,
    train_restyler: Annotated[
        float | None,
        typer.Option(min=0.01, metavar="MINUTES", help="First fit the restyler to your images."),
    ] = None,
) -> None:
    """Grow a set by blending its defects into its other images."""
    if interactive == (count is not None):
        raise InputError("Give either --count N or --interactive.")

    from aero_perception.transplant.bulk import transplant_in_bulk
    from aero_perception.transplant.library import Library
    from aero_perception.transplant.meta_training import restyler_for
    from aero_perception.transplant.output_folder import OutputFolder
    from aero_perception.transplant.server import PageServer
    from aero_perception.transplant.transplanter import Transplanter, unstyled_classes
    from aero_perception.transplant.workbench import Workbench

    library = Library(data)
    unstyled = unstyled_classes(library.class_names, keep_style or ())
    messages.print(
        f"{len(library.defects)} defects in {len(library.images)} images. "
        f"Not restyled: {', '.join(unstyled) or 'no class'}."
    )
    with OutputFolder(out, library) as folder:
        restyler = restyler_for(out, library.images, train_restyler, seed)
        transplanter = Transplanter(library, restyler, unstyled)
        if count is None:
            with PageServer(Workbench(transplanter, folder), port) as server:
                console.print(f"Open {server.url} in a browser. Ctrl-C ends.", soft_wrap=True)
                with contextlib.suppress(KeyboardInterrupt):
                    server.serve_forever()
        else:
            with Progress(console=messages, refresh_per_second=2) as bar:
                task = bar.add_task("", total=count)
                added = transplant_in_bulk(
                    transplanter, folder, count, seed, lambda: bar.advance(task)
                )
            listed = ", ".join(f"{number} {label}" for label, number in added.most_common())
            console.print(
                f"Added {listed or 'nothing: these images were made before'}.", soft_wrap=True
            )
        deleted = len(folder.deleted_names)
        without = f", without the {deleted} that you deleted" if deleted else ""
        console.print(f"{out} holds {len(folder.names)} images{without}.", soft_wrap=True)
