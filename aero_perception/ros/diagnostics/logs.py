"""Ways into the ROS log."""

import logging
import re
import time
import traceback

from rclpy.impl.rcutils_logger import RcutilsLogger


class RosLogHandler(logging.Handler):
    """Forwards what the folders without ROS report through Python's logging."""

    def __init__(self, ros_log: RcutilsLogger) -> None:
        super().__init__()
        self._ros_log = ros_log

    def emit(self, record: logging.LogRecord) -> None:
        # rclpy allows one severity for each line of source.
        if record.levelno >= logging.ERROR:
            self._ros_log.error(self.format(record))
        elif record.levelno >= logging.WARNING:
            self._ros_log.warning(self.format(record))
        else:
            self._ros_log.info(self.format(record))


class TracebackLog:
    """Logs a traceback once for each place that raises, however many frames meet it."""

    def __init__(self, ros_log: RcutilsLogger) -> None:
        self._ros_log = ros_log
        self._logged: set[tuple[type, str, int | None]] = set()

    def log(self, error: Exception) -> None:
        place = traceback.extract_tb(error.__traceback__)[-1]
        if (kind := (type(error), place.filename, place.lineno)) not in self._logged:
            self._logged.add(kind)
            lines = "".join(traceback.format_exception(error))
            self._ros_log.error(f"A fault in aero_perception. Please report it with this:\n{lines}")


class LimitedWarnings:
    """Logs each kind of warning once a period, so a frequent one does not hide the others."""

    PERIOD_SECONDS = 5.0
    MAX_KINDS = 8

    def __init__(self, ros_log: RcutilsLogger) -> None:
        self._ros_log = ros_log
        self._period_end = 0.0
        self._logged: set[str] = set()

    def warn(self, text: str) -> None:
        now = time.monotonic()
        if now >= self._period_end:
            self._period_end = now + self.PERIOD_SECONDS
            self._logged.clear()
        kind = re.sub(r"\d+", "", text)
        if kind not in self._logged and len(self._logged) < self.MAX_KINDS:
            self._logged.add(kind)
            self._ros_log.warning(text)
