import itertools
import os

import pytest

# With the process id, because a run that was killed may have left its nodes in the domain.
_namespaces = (f"/test_{os.getpid()}_{number}" for number in itertools.count())


@pytest.fixture(scope="session")
def ros_context(tmp_path_factory):
    # Imported here, so that this file also loads where the tests are skipped for lack of ROS 2.
    import rclpy
    from rclpy.signals import SignalHandlerOptions

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROS_LOG_DIR", str(tmp_path_factory.mktemp("ros_log")))
        # The rig reads of dropped replies in the log, where Python would show only the first.
        patch.setenv("PYTHONWARNINGS", "always:failed to send response")
        context = rclpy.Context()
        rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
        yield context
        context.shutdown()


@pytest.fixture
def rig(ros_context, tmp_path):
    """A namespace of its own, in which to start a detector and talk to it."""
    from detector_rig import Rig

    with Rig(ros_context, next(_namespaces), tmp_path) as rig:
        yield rig


@pytest.fixture(scope="session")
def compiled_kernels():
    """Fills Numba's cache. On a busy machine, a node that compiles may miss a deadline."""
    from aero_perception.picking.picker import Picker
    from rgbd_camera import GRIPPER

    Picker({"parts": "hex_screw_M8x25", **GRIPPER})
