"""Runs `aero` in the test's own process, which spares importing PyTorch again."""

import logging
import sys
from subprocess import CompletedProcess

import pytest

from aero_perception.cli.main import main


def run_aero(capsys, *arguments):
    """Goes through `main`, so errors and the exit status are those that a user gets."""
    command, log = ["aero", *map(str, arguments)], logging.getLogger("aero_perception")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(sys, "argv", command)
        patch.setattr(log, "handlers", [])
        main()
    return CompletedProcess(command, ended.value.code, *capsys.readouterr())
