"""Runs this package's programs on a private ROS domain, for the demo, evaluation and tests."""

import functools
import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from aero_perception.ros.process.dds_profile import use_large_frame_profile

BIN = Path(sys.executable).parent
# The high range of valid ids on Linux. Robots tend to use the low one, from 0 to 101.
DOMAIN_IDS = range(215, 233)


def reserve_domain() -> tuple[int, socket.socket]:
    """A domain that no other run on this host gets until the socket is closed.

    The socket holds a port in the domain's range that DDS leaves free.
    """
    reservation = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    for domain_id in DOMAIN_IDS:
        with suppress(OSError):
            reservation.bind(("127.0.0.1", discovery_port(domain_id) + 2))
            return domain_id, reservation
    sys.exit(f"The ROS domains {DOMAIN_IDS[0]} to {DOMAIN_IDS[-1]} are all in use.")


_domain_of_this_process = functools.cache(reserve_domain)


def discovery_port(domain_id: int) -> int:
    """The first port of a domain, on which multicast discovery listens."""
    return 7400 + 250 * domain_id


def use_private_domain() -> None:
    """Keep this process and its children off the network, and away from any running robot."""
    os.environ["ROS_DOMAIN_ID"] = str(_domain_of_this_process()[0])
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    for variable in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(variable, None)
    use_large_frame_profile()


@contextmanager
def running(command: Sequence[str | Path], log: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Run a program with its output in `log`, and stop it and its children on the way out."""
    # The program has a session of its own, so being terminated must unwind to the lines below.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A shell's background job ignores SIGINT, and would hand that on to the program.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGINT)
            process.wait(timeout=15)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def memory_mb(pid: int, *, peak: bool = False) -> float:
    """Resident memory, shared libraries and DDS segments included."""
    status = Path(f"/proc/{pid}/status").read_text()
    (kilobytes,) = re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+) kB", status)
    return int(kilobytes) * 1024 / 1e6
