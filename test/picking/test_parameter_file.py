from pathlib import Path

import pytest

from aero_perception.core.errors import InputError
from aero_perception.picking.parameter_file import read_parameter_file, read_parameters
from aero_perception.picking.parameters import ALL

CLEAN = "/**:\n  ros__parameters:\n    depth_noise: 0.0005\n    depth_registered: true\n"
VALUES = "{ros__parameters: {depth_noise: 5e-4, depth_registered: y}}"


@pytest.fixture
def read(tmp_path):
    def read(content, *assignments):
        path = tmp_path / "cell.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_parameters([path], assignments)

    return read


def test_the_bundled_file_holds_the_defaults_and_no_unknown_name(caplog):
    defaults = read_parameter_file(Path(__file__).parents[2] / "config" / "parts.yaml")
    assert defaults == {setting.name: setting.default for setting in ALL}
    assert not caplog.records


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        f"---\n{CLEAN}    use_sim_time: true\n    qos_overrides: {{/clock: {{depth: 1}}}}\n",
        f"/parts/detector: {VALUES}",
        f"parts: {{'*': {VALUES}}}",
        f"/**/detector: {VALUES}\n/cart/detector: {{ros__parameters: {{model: mounts}}}}",
        f"/parts/detector: {{ros__parameters: {{depth_noise: 0.01}}}}\n{CLEAN}",
        f"{CLEAN}/planner: {{ros__parameters: {{speed: 2}}}}",
    ],
)
def test_files_as_users_write_them_give_the_same_values(read, content, caplog):
    assert read(content) == {"depth_noise": 0.0005, "depth_registered": True}
    assert not caplog.records


def test_what_the_node_would_ignore_is_pointed_out(read, caplog):
    assert read(CLEAN + "    griper_opening: 0.03\n") == read(CLEAN)
    assert "line 5: There is no parameter griper_opening; did you mean gripper_" in caplog.text
    assert read(f"/left/detector: {VALUES}") == read(CLEAN)
    assert "is read for the node /left/detector" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "has no ros__parameters"),
        ("depth_noise: 0.001", "line 1: depth_noise is not under ros__parameters"),
        (CLEAN + "  max_tilt: 0.5", "line 5: max_tilt is not under"),
        (CLEAN.replace("0.0005", "0,0005"), "line 3: depth_noise must be a number"),
        (CLEAN.replace("0.0005", ""), "line 3: depth_noise must be a number"),
        (CLEAN.replace("    depth_r", "\tdepth_r"), "line 4: is not valid YAML"),
        (f"# Größe\n{CLEAN}".encode("cp1252"), "UTF-8"),
        (f"/left/detector: {VALUES}\n/right/detector: {VALUES}", "/left/detector and /right/"),
    ],
)
def test_a_faulty_file_is_named_with_its_line(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_assignments_override_the_file(read):
    values = read(CLEAN, "depth_noise:=2e-3", "roi:=[1, 2,30,40]", "pick_classes:=bolt,nut")
    assert (values["depth_noise"], values["roi"]) == (0.002, [1, 2, 30, 40])
    assert values["pick_classes"] == "bolt,nut"
    for text, cause in [("roi=1", "NAME:=VALUE"), ("rio:=1", "no parameter"), ("roi:=[1", "YAML")]:
        with pytest.raises(InputError, match=cause):
            read(CLEAN, text)
