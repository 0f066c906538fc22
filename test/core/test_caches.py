import os
import shutil
import subprocess
import sys
from pathlib import Path

import aero_perception

SCRIPT = """
import pwd
def no_entry(uid): raise KeyError(uid)
pwd.getpwuid = no_entry
from aero_perception.shapes.twice import twice
from aero_perception.core.caches import user_cache
print(twice(2), user_cache())
"""


def test_numba_compiles_with_no_home_and_an_install_that_cannot_be_written(tmp_path):
    source, package = Path(aero_perception.__file__).parent, tmp_path / "aero_perception"
    for folder in ("core", "shapes", "../scratch"):
        (package / folder).mkdir(parents=True)
    for name in ("__init__.py", "core/caches.py"):
        shutil.copy(source / name, package / name)
    (package / "shapes/__pycache__").touch()  # modes would not stop root
    (package / "shapes/twice.py").write_text(
        "from numba import njit\n@njit(cache=True)\ndef twice(x): return 2 * x"
    )
    unset = ("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR", "PYTHONPATH")
    variables = {name: value for name, value in os.environ.items() if name not in unset}
    variables["TMPDIR"] = str(tmp_path / "scratch")
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, env=variables)
    assert printed == b"4 None\n"
    assert {path.name for path in tmp_path.iterdir()} == {"aero_perception", "scratch"}
    assert not any((tmp_path / "scratch").iterdir())
