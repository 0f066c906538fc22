"""Keeps graphs that OpenVINO has compiled, which then load in a quarter of the time.

OpenVINO's own cache has no checksum, and grows without a limit.
"""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

import openvino

from aero_perception.core.caches import user_cache
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import writing_whole

KEPT_GRAPHS = 16  # those that were used last


def cache_file(*identity: object) -> Path | None:
    """The cache file for `identity`, this OpenVINO version and this kind of processor."""
    cpu_info, root = Path("/proc/cpuinfo"), user_cache()
    if root is None or not cpu_info.exists():
        return None
    features = sorted(set(re.findall(r"^(?:flags|Features).*", cpu_info.read_text(), re.M)))
    limits = [os.environ.get(f"{name}_MAX_CPU_ISA") for name in ("ONEDNN", "DNNL")]
    key = repr((identity, openvino.__version__, features, limits))
    return root / "aero_perception" / "graphs" / hashlib.sha256(key.encode()).hexdigest()[:32]


def load_or_compile(
    path: Path | None,
    load: Callable[[bytes], openvino.CompiledModel],
    compile_anew: Callable[[], openvino.CompiledModel],
) -> openvino.CompiledModel:
    if path is None:
        return compile_anew()
    # Damage surfaces from zipfile, which checks a CRC, in many ways. It only costs time.
    with suppress(Exception), ZipFile(path) as archive:
        compiled = load(archive.read(path.name))
        with suppress(OSError):
            path.touch()
        return compiled
    compiled = compile_anew()
    with suppress(OSError, InputError, RuntimeError):
        with writing_whole(path) as file:
            _store(compiled, path.name, file)
        for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-KEPT_GRAPHS]:
            old.unlink()
    return compiled


def _store(compiled: openvino.CompiledModel, name: str, file: BinaryIO) -> None:
    with ZipFile(file, "w") as archive:
        archive.writestr(name, compiled.export_model().getvalue())
