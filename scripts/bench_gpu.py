"""Time the CUDA back end from host bytes to boxes, beside the same network in eager PyTorch."""

import sys
from functools import partial

import torch

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import in_turns, spread
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference.cuda_backend import checked_cuda_backend
from aero_perception.inference.float_backend import float_backend
from aero_perception.media.image_files import read_image
from aero_perception.models.architectures import ARCHITECTURES, build_network, load_network

ROUNDS, FRAMES_PER_ROUND = 5, 200


def timed_row(bundled: str, preset: str) -> list[str]:
    """`paper` has random weights, on which the graph's time does not depend."""
    folder = find_model(bundled)
    model = read_description(folder)
    if preset == "paper":
        input_wh = ARCHITECTURES[model.architecture].paper_input_wh
        model = model.model_copy(update={"preset": preset, "input_wh": input_wh})
    network = build_network(model).eval() if preset == "paper" else load_network(folder, model)
    picture, threshold = read_image(min(SAMPLE_IMAGES.iterdir())), model.score_threshold
    work = {
        "graph": partial(checked_cuda_backend(network, model).detect, picture, threshold),
        "eager": partial(float_backend(network.cuda(), model).detect, picture, threshold),
    }
    times = in_turns({name: (each, FRAMES_PER_ROUND) for name, each in work.items()}, ROUNDS)
    graph, eager = spread(times["graph"]), spread(times["eager"])["median"]
    figures = *graph.values(), eager, eager / graph["median"]
    return [f"{model.architecture}, {preset}", *(f"{value:.2f}" for value in figures)]


if __name__ == "__main__":
    if not torch.cuda.is_available():
        sys.exit("torch sees no CUDA GPU.")
    rows = [timed_row(name, preset) for preset in ("fast", "paper") for name in ("parts", "mounts")]
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}; a 640x480 frame\n")
    print(markdown_table(["", "Median, ms", "99th, ms", "Eager, ms", "Ratio"], rows))
