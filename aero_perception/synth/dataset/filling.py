"""Renders the frames that a folder lacks, in one process or several."""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import groupby, islice

import cv2

from aero_perception.core.errors import AeroError, InputError
from aero_perception.synth.dataset.coco_folder import CONTACT_SHEET, CocoFolder
from aero_perception.synth.dataset.contact_sheet import write_contact_sheet
from aero_perception.synth.render.frames import Frame

SAVE_INTERVAL = 30.0  # seconds; what a kill can cost

RenderViews = Callable[[Sequence[int]], list[Frame]]
Progress = Callable[[int], None]  # is told how many of the frames asked for are done

log = logging.getLogger("aero_perception")


def _start_worker() -> None:
    cv2.setNumThreads(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C

    def follow_parent() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    # A pool's workers would otherwise wait for ever after their parent is killed.
    threading.Thread(target=follow_parent, daemon=True).start()


def _rendered(
    render: RenderViews, jobs: list[list[int]], workers: int
) -> Iterator[tuple[list[int], list[Frame]]]:
    """Each job with its frames, as they finish: a slow pile must not keep other workers idle."""
    if workers == 1:
        cv2.setNumThreads(1)
        yield from ((job, render(job)) for job in jobs)
        return
    context = multiprocessing.get_context("spawn")  # Mitsuba's threads do not survive a fork
    with ProcessPoolExecutor(workers, context, _start_worker) as pool:
        # A short queue, so that an interrupted run has little to wait for.
        futures = ((pool.submit(render, job), job) for job in jobs)
        pending = dict(islice(futures, 2 * workers))
        try:
            while pending:
                for future in wait(pending, return_when=FIRST_COMPLETED).done:
                    pending.update(islice(futures, 1))
                    yield pending.pop(future), future.result()
        except BrokenProcessPool as error:
            raise AeroError(
                "a worker died, perhaps for lack of memory; run again with fewer --workers"
            ) from error


def fill(
    folder: CocoFolder,
    render: RenderViews,
    views_a_scene: int,
    count: int,
    workers: int = 1,
    progress: Progress = lambda done: None,
) -> int:
    """Makes frames 0 to `count` - 1 exist, and returns how many had to be rendered.

    `render` takes the numbers of frames of one scene, and must be picklable for several workers.
    """
    if count < 1 or workers < 1:
        raise InputError("--count and --workers must be 1 or more")
    try:
        with folder.opened():
            missing = [index for index in range(count) if index not in folder.frames]
            jobs = [list(job) for _, job in groupby(missing, lambda index: index // views_a_scene)]
            done, saved_at = count - len(missing), time.monotonic()
            progress(done)
            for job, frames in _rendered(render, jobs, workers):
                for index, frame in zip(job, frames, strict=True):
                    folder.add(index, frame)
                if time.monotonic() - saved_at > SAVE_INTERVAL or done == 0:
                    folder.save()
                    write_contact_sheet(folder)
                    saved_at = time.monotonic()
                done += len(job)
                progress(done)
            if not write_contact_sheet(folder):
                log.warning(
                    "%s was edited or is of an older release and stays. Delete it for a new one.",
                    folder.root / CONTACT_SHEET,
                )
    except OSError as error:
        raise InputError(f"{error.filename or folder.root}: {error.strerror}") from error
    return len(missing)
