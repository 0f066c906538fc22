"""The peer's end of peer_environment.Worker: a line of JSON in, and a line of JSON out."""

import json
import os
import sys
from collections.abc import Callable


def serve(start: Callable[[], Callable[..., object]]) -> None:
    """`start` gives the function that answers. What either prints goes to the log."""
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    answer = start()
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), file=answers, flush=True)
