"""Object detection for robots in an aero-engine shop."""

import os

from aero_perception.core.caches import ensure_numba_cache

__version__ = "0.1.0"

# These libraries read their switches on import, and every import of theirs comes through here.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["NNCF_CI"] = "1"  # the one switch that keeps NNCF from loading its telemetry
# NumPy's products here are small, and OpenBLAS's idle threads would spin on the network's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
ensure_numba_cache()
