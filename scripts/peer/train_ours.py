"""`aero train`, with `--minutes` counted in CPU time, so that a busy machine takes none of them."""

import time
from types import SimpleNamespace
from unittest.mock import patch

from aero_perception.cli.main import main

if __name__ == "__main__":
    with patch("aero_perception.training.loop.time", SimpleNamespace(monotonic=time.process_time)):
        main()
