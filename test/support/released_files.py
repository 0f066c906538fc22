"""The files that release 0.1.0 wrote. Tests that could change them take a copy."""

import shutil
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released" / "0.1.0"


def unpack_models(folder):
    shutil.unpack_archive(RELEASED / "models.tar.xz", folder, filter="data")
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
