"""Prepares the meshes of `parts` in the background, so that nobody who only asks has to wait."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from difflib import get_close_matches
from typing import TYPE_CHECKING

from aero_perception.core.errors import InputError
from aero_perception.shapes.units import Unit

if TYPE_CHECKING:
    from aero_perception.picking.pose.cad.fitter import Fitter


class ListedParts:
    def __init__(self) -> None:
        self._lock, self._worker = threading.Lock(), ThreadPoolExecutor(1)
        self._listed: object = None
        self._loading: Future[Fitter] = Future()

    def fitter(self, entries: Sequence[str], unit: str) -> Fitter | None:
        """The fitter, once the meshes are ready. Raises InputError if one cannot be read."""
        return self._load(entries, unit).result() if entries else None

    def reset(self) -> None:
        """Forgets the fits of earlier captures."""
        if self._loading.done() and not self._loading.exception():
            self._loading.result().reset()

    def fault(self, entries: Sequence[str], unit: str, wanted: Sequence[str]) -> str | None:
        """What is wrong with the meshes or the `wanted` names, as far as that is known yet."""
        if not (entries and (loading := self._load(entries, unit)).done()):
            return None
        if isinstance(error := loading.exception(), InputError):
            return str(error)
        names = [model.name for model in loading.result().models]
        for name in wanted:
            if name not in names:
                nearest = ", ".join(get_close_matches(name, names, cutoff=0))
                return f"pick_parts has {name}, which is not in parts; the nearest are {nearest}"
        return None

    def _load(self, entries: Sequence[str], unit: str) -> Future[Fitter]:
        from aero_perception.shapes.part_list import parts_version

        with self._lock:
            if (listed := (entries, unit, parts_version(entries))) != self._listed:
                self._listed = listed
                self._loading = self._worker.submit(_prepare, entries, unit)
            return self._loading


def _prepare(entries: Sequence[str], unit: str) -> Fitter:
    # SciPy and trimesh take a second and 150 MB, which only those who list parts pay.
    from aero_perception.picking.pose.cad.fitter import Fitter
    from aero_perception.shapes.part_list import load_parts

    models = load_parts(entries, Unit(unit))
    for model in models:
        if not (model.is_catalogued or model.fastener_class or model.own_grips):
            _ = model.antipodal_grips  # a second or two, which no capture should wait for
    return Fitter(models)
