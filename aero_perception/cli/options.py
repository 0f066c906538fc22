"""Options that several commands share."""

from typing import Annotated

import typer

Assignments = Annotated[
    list[str] | None,
    typer.Option(
        "-p", "--param", metavar="NAME:=VALUE", help="Set one parameter, overriding the file."
    ),
]
BagTopic = Annotated[str | None, typer.Option(help="The image topic, for a bag that has several.")]
