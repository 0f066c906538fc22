import json

import pytest


@pytest.fixture(scope="session")
def read_labels():
    return lambda folder: json.loads((folder / "annotations.json").read_text())


@pytest.fixture(scope="session")
def folder_bytes():
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
