"""The Fast DDS settings for large frames."""

import os
from pathlib import Path

PROFILE = Path(__file__).parents[1] / "large_frames.xml"
# Fast DDS 3 renamed the variable and the file that it looks for in the working folder.
PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
PROFILE_FILES = ("DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml")


def use_large_frame_profile() -> None:
    """Selects our Fast DDS profile, unless the user has any. Call it before `rclpy.init`."""
    user_variables = (*PROFILE_VARIABLES, "FASTDDS_BUILTIN_TRANSPORTS")
    if any(map(os.environ.get, user_variables)) or any(Path(n).exists() for n in PROFILE_FILES):
        return
    os.environ.update(dict.fromkeys(PROFILE_VARIABLES, str(PROFILE)))
