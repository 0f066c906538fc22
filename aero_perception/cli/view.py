"""`aero view`."""

import contextlib
import threading
from typing import Annotated

import typer

from aero_perception.cli.extras import require_ros
from aero_perception.cli.printing import say
from aero_perception.cli.stopping import orderly_stop


def view(
    namespace: Annotated[
        str | None,
        typer.Argument(
            help="The node's namespace, such as /parts or /cart.",
            show_default="the first parts node, or else any node of this package",
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The page's port on 127.0.0.1; 0 takes any.")
    ] = 0,
) -> None:
    """Watch a running node in a browser: its decisions, rates, counters and last failures."""
    require_ros("diagnostic_msgs", "sensor_msgs")
    from aero_perception.reporting.viewer.live_server import LiveServer
    from aero_perception.ros.inputs.live_capture import listening_node
    from aero_perception.ros.node_watcher import NodeWatcher

    with orderly_stop(), listening_node("aero_view", {}) as (node, executor):
        watcher = NodeWatcher(node, namespace and "/" + namespace.strip("/"))
        with LiveServer(watcher.state, watcher.document, port) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            say(f"Open {server.url} in a browser. Ctrl-C ends.")
            with contextlib.suppress(KeyboardInterrupt):
                while True:
                    executor.spin_once(timeout_sec=0.2)
