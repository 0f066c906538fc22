#!/bin/sh
# All GPU tests and timings. Needs neither ROS 2 nor OpenVINO, and no installed package.
set -eu
cd "$(dirname "$0")/.."
python=${PYTHON:-$([ -x .venv/bin/python ] && echo .venv/bin/python || echo python3)}
export PYTHONPATH="$PWD${PYTHONPATH:+:$PYTHONPATH}"
"$python" -c "import sys, torch; sys.exit(None if torch.cuda.is_available() else 'torch sees no CUDA GPU.')"
"$python" -m pytest test/inference/test_cuda.py \
    "test/inference/test_segmenter.py::test_each_device_agrees_with_the_float_network[cuda]"
"$python" scripts/bench_gpu.py
