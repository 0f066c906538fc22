"""Adds regions to the detector's proposals, when there may be objects that it does not know."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from aero_perception.core.detections import Detections
from aero_perception.geometry.tracking import Tracker
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.scene.workspace import Workspace

if TYPE_CHECKING:
    from aero_perception.picking.proposals.regions import RegionProposals
    from aero_perception.shapes.part_model import PartModel

UNKNOWN_LENGTHS = (0.005, 0.3)  # metres: the objects without a mesh that are looked for


class RegionSearch:
    """Finds regions, and keeps their ids by the `footprints` on the floor of a followed bin."""

    def __init__(
        self,
        device: str,
        threads: int | None,
        footprints: Callable[[Detections, Workspace], Detections],
    ) -> None:
        self._hardware, self._footprints = (device, threads), footprints
        self._finder: RegionProposals | None = None
        self.reset()

    def reset(self) -> None:
        self._trackers = {in_bin: Tracker() for in_bin in (False, True)}
        self.recorded_ids: Callable[[Detections], list[str]] | None = None  # in place of new ones

    def attempts(
        self,
        proposals: Proposals,
        space: Workspace,
        own_parts: Sequence[PartModel],
        unknown: bool,
        now: float,
    ) -> Iterator[Proposals]:
        """The sets of proposals to try in turn, until one of the user's `own_parts` is verified.

        Parts that are shaped like fasteners get the detector's proposals alone first.
        """
        lengths = [each for part in own_parts for each in (part.size.max(), 2 * part.radius)]
        lengths += UNKNOWN_LENGTHS * unknown
        if space.on_plane or not _needs_regions(own_parts, unknown):
            yield proposals
        if lengths and not space.on_plane:
            found = self._loaded().find(space, (min(lengths), max(lengths)))
            yield proposals.with_regions(found, self._identify(found, proposals, space, now))

    def warm_up(self, own_parts: Sequence[PartModel], unknown: bool) -> None:
        """Loads the segmenter now if every capture will need it."""
        if _needs_regions(own_parts, unknown):
            _ = self._loaded().engine

    def _loaded(self) -> RegionProposals:
        """The region finder, loaded at first use so that a bin of fasteners does not pay for it."""
        from aero_perception.picking.proposals.regions import RegionProposals

        self._finder = self._finder or RegionProposals(*self._hardware)
        return self._finder

    def _identify(
        self, found: Detections, proposals: Proposals, space: Workspace, now: float
    ) -> list[str]:
        if self.recorded_ids:
            return self.recorded_ids(found)
        in_bin = proposals.bin_pose.followed
        places = self._footprints(found, space) if in_bin else found
        return self._trackers[in_bin].identify(places, now)


def _needs_regions(own_parts: Sequence[PartModel], unknown: bool) -> bool:
    return unknown or any(part.fastener_class is None for part in own_parts)
