"""Time the transplanting page's previews over HTTP, for random defects on random images."""

import argparse
import json
import tempfile
import threading
from http.client import HTTPConnection
from pathlib import Path

import numpy as np

from aero_perception.bench.timing import Stopwatch
from aero_perception.transplant.library import Library
from aero_perception.transplant.meta_network import read_meta_network
from aero_perception.transplant.output_folder import OutputFolder
from aero_perception.transplant.server import PageServer
from aero_perception.transplant.transplanter import Transplanter, unstyled_classes
from aero_perception.transplant.workbench import Workbench

PREVIEWS = 200


def time_previews(library: Library, server: PageServer) -> list[float]:
    rng, watch = np.random.default_rng(0), Stopwatch()
    for _ in range(PREVIEWS):
        image, defect = rng.integers([len(library.images), len(library.defects)]).tolist()
        width, height = library.images[image].size_wh
        scale = width / library.defects[defect].sample.size_wh[0]  # as the page starts it
        placed = {"defect": defect, "x": width / 2, "y": height / 2, "degrees": 30, "scale": scale}
        body = json.dumps({"image": image, "placed": [placed]})
        lap, connection = watch.start(), HTTPConnection("127.0.0.1", server.server_port)
        path = f"/{server.token}/preview"
        connection.request("POST", path, body, {"Content-Type": "application/json"})
        assert "picture" in json.load(connection.getresponse())
        lap("preview")
    return watch.laps["preview"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    library = Library(parser.parse_args().data)
    unstyled = unstyled_classes(library.class_names, ())
    transplanter = Transplanter(library, read_meta_network(), unstyled)
    with tempfile.TemporaryDirectory() as out, OutputFolder(Path(out), library) as folder:
        server = PageServer(Workbench(transplanter, folder), 0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        times = np.percentile(time_previews(library, server), [50, 95, 100])
    print(
        "A preview: {:.0f} ms median, {:.0f} ms 95th percentile, {:.0f} ms at most".format(*times)
    )
