"""Reads the user's own grips from the YAML file beside a mesh. See docs/grips.md."""

from __future__ import annotations

import math
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import numpy as np
import yaml

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.shapes.grips import Grip, grip_rotation
from aero_perception.shapes.part_model import PartModel

SUFFIXES = (".yaml", ".yml")
REQUIRED, OPTIONAL = ("name", "position", "approach", "closing", "width"), ("any_turn",)
MAX_SKEW = math.radians(5)  # of `closing` from square to `approach`: rounded numbers, not a slip
BEYOND_SHARE = 0.25  # of the part's size, by which a position may lie outside its bounds


class _MistakeError(Exception):
    def __init__(self, node: yaml.Node, message: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


def grip_file_of(mesh_file: Path) -> Path | None:
    names = {(mesh_file.stem + suffix).casefold() for suffix in SUFFIXES}
    found = sorted(path for path in mesh_file.parent.iterdir() if path.name.casefold() in names)
    if len(found) > 1:
        raise InputError(f"{found[0]}: {found[1].name} has grips for the same part; keep one")
    return found[0] if found else None


def with_grip_file(model: PartModel, path: Path, metres: float) -> PartModel:
    """The part with a file's grips. The file is in the mesh's frame, in units of `metres`."""
    try:
        # Nodes keep lines and spellings: to YAML itself, 1e-3 is text and `no` is no name.
        document = yaml.compose(path.read_bytes(), yaml.SafeLoader)
        if document is None:
            raise InputError(f"{path}: is empty; list the grips under `grips:`, or delete it")
        if not isinstance(document, yaml.MappingNode) or not document.value:
            raise _MistakeError(document, "expected `grips:`")
        fields = _fields(document, (), ("grips", "orientation_matters"))
        model = replace(model, orientation_matters=_flag(fields, "orientation_matters"))
        if (entries := fields.get("grips")) is None:
            return model
        if not (isinstance(entries, yaml.SequenceNode) and entries.value):
            raise _MistakeError(entries, "grips must be a list, each starting with `- name:`")
        return replace(model, own_grips=tuple(_grip(each, model, metres) for each in entries.value))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: is not UTF-8 text; save it as UTF-8") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: is not YAML ({error.problem}); look for tabs and no-break spaces"
        ) from error
    except _MistakeError as error:
        raise InputError(f"{path}, {error}") from None


def _grip(node: yaml.Node, model: PartModel, metres: float) -> Grip:
    fields = _fields(node, REQUIRED, OPTIONAL)
    turn, origin = model.to_shape_frame[:3, :3], model.to_shape_frame[:3, 3]
    position = turn @ _vector(fields, "position") * metres + origin
    if np.abs(position - position.clip(*model.solid.bounds)).max() > BEYOND_SHARE * model.radius:
        raise _MistakeError(
            fields["position"], "position is not on the part: use the mesh's frame and unit"
        )
    outward, closing = -turn @ _direction(fields, "approach"), turn @ _direction(fields, "closing")
    if abs(outward @ closing) > math.sin(MAX_SKEW):
        raise _MistakeError(fields["closing"], "closing must be at a right angle to approach")
    closing -= outward * (outward @ closing)
    rotation = grip_rotation(closing / np.linalg.norm(closing), outward)

    width = _number(fields["width"], "width") * metres
    if not 0.01 * model.radius < width < 2.5 * model.radius:
        raise _MistakeError(fields["width"], "width does not fit the part: use the mesh's unit")
    local = (model.points - position) @ rotation
    size = np.array([np.ptp(local[:, 0]), width, max(-local[:, 2].min(), 0.0001)])
    name = _text(fields["name"])
    if not name:
        raise _MistakeError(fields["name"], "name must be a word or a few")
    return Grip(name, rotation, position, size, _flag(fields, "any_turn"))


def _fields(
    node: yaml.Node, required: tuple[str, ...], optional: tuple[str, ...]
) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise _MistakeError(node, f"expected {', '.join(f'`{name}:`' for name in required)}")
    fields, known = {}, (*required, *optional)
    for key, value in node.value:
        if (name := _text(key).lower()) not in known:
            nearest = get_close_matches(name, known, n=1)
            hint = f"did you mean {nearest[0]}?" if nearest else f"there are {', '.join(known)}"
            raise _MistakeError(key, f"there is no field {_text(key)}; {hint}")
        if name in fields:
            raise _MistakeError(key, f"{name} is given twice; a new grip starts with `-`")
        fields[name] = value
    if missing := [name for name in required if name not in fields]:
        raise _MistakeError(node, f"{' and '.join(missing)} must be given")
    return fields


def _text(node: yaml.Node) -> str:
    return node.value.strip() if isinstance(node, yaml.ScalarNode) else ""


def _flag(fields: dict[str, yaml.Node], name: str) -> bool:
    if (node := fields.get(name)) is None:
        return False
    if (flag := yaml.SafeLoader.bool_values.get(_text(node).lower())) is None:
        raise _MistakeError(node, f"{name} must be true or false")
    return flag


def _number(node: yaml.Node, name: str) -> float:
    try:
        if math.isfinite(number := float(_text(node))):
            return number
    except ValueError:
        pass
    raise _MistakeError(node, f"{name} takes plain numbers such as 4.5, not {_text(node)!r}")


def _vector(fields: dict[str, yaml.Node], name: str) -> Floats:
    node = fields[name]
    if not (isinstance(node, yaml.SequenceNode) and len(node.value) == 3):
        raise _MistakeError(node, f"{name} must be three numbers, as in [0, -1, 4.5]")
    return np.array([_number(each, name) for each in node.value])


def _direction(fields: dict[str, yaml.Node], name: str) -> Floats:
    vector = _vector(fields, name)
    if not vector.any():
        raise _MistakeError(fields[name], f"{name} is a direction, and cannot be all zeros")
    return vector / np.linalg.norm(vector)
