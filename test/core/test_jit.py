import runpy
import struct

import pytest

SOURCE = """
from aero_perception.core.jit import njit

@njit(cache=True)
def scaled(x):
    return 1234.5 * x
"""
DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "zeros": lambda content: bytes(len(content)),
    "another number": lambda content: content.replace(*(struct.pack("d", x) for x in (1234.5, 7))),
}


@pytest.mark.parametrize(
    ("suffix", "damage"),
    [("nbi", "empty"), ("nbi", "cut short"), ("nbi", "zeros"), *(("nbc", each) for each in DAMAGE)],
)
def test_a_damaged_cache_file_is_compiled_again_and_replaced(tmp_path, monkeypatch, suffix, damage):
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    (tmp_path / "kernel.py").write_text(SOURCE)

    def was_cached():
        scaled = runpy.run_path(str(tmp_path / "kernel.py"), run_name=__name__)["scaled"]
        assert scaled(2.0) == 2469
        return bool(scaled.stats.cache_hits)

    assert not was_cached()
    (file,) = tmp_path.glob(f"__pycache__/*.{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [was_cached(), was_cached()] == [False, True]
