import os
import subprocess
import sys
import textwrap

import torch
from safetensors.torch import load_file

from aero_perception.bench.local_ros import BIN
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.inference.engine import Engine
from tiny_trunk import TINY_TRUNK

# The command line, with a note of what each process learned from and what it ended with.
WATCHED = f"""
    import gc, os
    gc.set_threshold(20_000)  # as `main` does, but before the imports
    from safetensors.torch import save_file
    from aero_perception.cli.main import main
    from aero_perception.models.trunks import LIGHT_TRUNKS
    from aero_perception.training.learner import Learner

    LIGHT_TRUNKS["tiny"] = {TINY_TRUNK}
    step = Learner.step

    def watched(self, batch, *rest):
        loss = step(self, batch, *rest)
        kept = {{name: p.detach().contiguous() for name, p in self.network.named_parameters()}}
        kept["crop"] = batch.pixels[0].float()
        save_file(kept, f"rank{{os.environ['RANK']}}.safetensors")
        return loss

    Learner.step = watched
    main()
"""


def test_two_processes_learn_one_model_from_different_crops(tmp_path):
    (tmp_path / "watched.py").write_text(textwrap.dedent(WATCHED))
    torchrun = [BIN / "torchrun", "--standalone", "--local-addr", "127.0.0.1"]
    options = [
        "--out",
        "model",
        "--steps",
        "3",
        "--input-size",
        "96",
        "96",
        "--trunk",
        "tiny",
        "--no-pretrained",
        "--device",
        "cpu",
    ]
    done = subprocess.run(
        [*torchrun, "--nproc-per-node", "2", "watched.py", "train", SAMPLE_FOLDER, *options],
        cwd=tmp_path,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0"},
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert done.returncode == 0, done.stderr
    first, second = (load_file(tmp_path / f"rank{rank}.safetensors") for rank in (0, 1))
    assert not torch.equal(first.pop("crop"), second.pop("crop"))
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    assert done.stdout.count("The model is in") == 1
    assert "3 steps of 16 crops" in (tmp_path / "model/README.md").read_text()
    assert Engine(tmp_path / "model", "cpu").description.input_wh == (96, 96)
