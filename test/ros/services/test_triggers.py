"""What drivers' replies mean, and what a trigger's request may be given."""

from types import SimpleNamespace as Reply

import pytest
from sensor_msgs.msg import CameraInfo

from aero_perception.core.errors import InputError
from aero_perception.ros.parameters.triggers import TRIGGER_SERVICE
from aero_perception.ros.services.camera_trigger import _filled
from aero_perception.ros.services.driver_replies import reported_failure


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(), None),
        (Reply(success=True, message="done"), None),
        (Reply(success=False, message=""), "it gave no reason"),
        (Reply(error_code=0, error_description=""), None),
        (Reply(error_code=-2, error_description="offline"), "offline (error_code -2)"),
        (Reply(return_code=Reply(value=1, message="a warning")), None),
        (Reply(return_code=Reply(value=-8, message="unplugged")), "unplugged (return_code -8)"),
        (Reply(error=Reply(code=0, message="")), None),
        (Reply(error=Reply(code=17, message="timeout")), "timeout (error 17)"),
    ],
)
def test_a_failure_is_read_wherever_a_driver_puts_it(reply, cause):
    assert reported_failure(reply) == cause


@pytest.mark.parametrize("value", [3, [1], "{data: true}", "fire {data", "fire {a: 1} b", None])
def test_a_malformed_trigger_is_refused(value):
    with pytest.raises(InputError, match="each as NAME or NAME"):
        TRIGGER_SERVICE.checked(value)


@pytest.mark.parametrize(
    "fields",
    [{"width": -1}, {"width": 2**32}, {"width": True}, {"d": [1.0]}, {"roi": {"do_rectify": 1}}],
)
def test_a_field_that_could_not_be_sent_is_refused(fields):
    with pytest.raises(InputError, match="cannot be set"):
        _filled(CameraInfo(), fields, "fire")
