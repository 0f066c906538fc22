"""Trains the bundled restyler from nothing but ImageNet's first layers."""

import argparse
from pathlib import Path

import safetensors.torch

from aero_perception.core.outputs import Outputs
from aero_perception.data.reading import read_sets
from aero_perception.data.splits import training_splits
from aero_perception.transplant.meta_network import MetaNetwork
from aero_perception.transplant.meta_training import train_meta_network

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="a .safetensors file")
    parser.add_argument("--minutes", type=float, default=2)
    options = parser.parse_args()
    outputs = Outputs("train_restyler", "--out")
    outputs.check(options.out)
    samples = [sample for each in read_sets(options.data) for sample in training_splits(each)[0]]
    network = MetaNetwork(pretrained=True)
    print("Loss before and after:", train_meta_network(network, samples, options.minutes, 0))
    outputs.write(options.out, safetensors.torch.save(network.state_dict()))
