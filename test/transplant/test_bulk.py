import json
import shutil
import subprocess
from dataclasses import replace

import pytest

from aero_perception.bench.local_ros import BIN
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.errors import InputError, LabelError, TrainingError
from aero_perception.data.reading import read_set
from aero_perception.data.splits import training_splits
from aero_perception.training import run
from aero_perception.transplant.bulk import transplant_in_bulk
from aero_perception.transplant.library import Library
from aero_perception.transplant.meta_network import read_meta_network
from aero_perception.transplant.output_folder import OutputFolder
from aero_perception.transplant.transplanter import Transplanter, unstyled_classes

DOCUMENT = json.loads((BLADES_FOLDER / "annotations.json").read_text())


def write_set(folder, **splits):
    """The blades with these numbers, in a COCO file for each split."""
    shutil.copytree(BLADES_FOLDER / "images", folder / "images")
    for split, numbers in splits.items():
        kept = {key: [DOCUMENT[key][n - 1] for n in numbers] for key in ("images", "annotations")}
        (folder / f"{split}.json").write_text(json.dumps(DOCUMENT | kept))
    return folder


def transplant(data, out, count, seed=0):
    library = Library(data)
    with OutputFolder(out, library) as folder:
        return transplant_in_bulk(
            Transplanter(library, read_meta_network(), ()), folder, count, seed
        )


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_command_writes_labelled_images_from_the_training_split_alone(tmp_path):
    data = write_set(tmp_path / "blades", train=[1, 2, 3, 4], val=[5, 6])
    before, out = contents(data), tmp_path / "more"
    command = [BIN / "aero", "transplant", data, "--out", out, "--count", "8"]
    done = subprocess.run([*command, "--train-restyler", "0.02"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert contents(data) == before and (out / "restyler.safetensors").is_file()

    made = read_set(out)
    assert made.problems == [] and len(made.splits["train"]) == 8
    document = json.loads((out / "annotations.json").read_text())
    names = {each["id"]: each["name"] for each in document["categories"]}
    for image in document["images"]:
        assert not {"5", "6"} & {source["file_name"][-5] for source in image["made_from"]}
        own, *added = (each for each in document["annotations"] if each["image_id"] == image["id"])
        background = DOCUMENT["annotations"][int(image["made_from"][0]["file_name"][-5]) - 1]
        assert own["bbox"] == background["bbox"] and "transplanted_from" not in own
        assert added
        for label in added:
            origin = label["transplanted_from"]
            donor = DOCUMENT["annotations"][int(origin["file_name"][-5]) - 1]
            assert donor["category_id"] == label["category_id"]
            assert origin["restyled"] == (names[label["category_id"]] == "Burn")


def test_a_seed_repeats_and_a_stopped_run_goes_on(tmp_path):
    transplant(BLADES_FOLDER, tmp_path / "whole", 4)
    transplant(BLADES_FOLDER, tmp_path / "parts", 2)
    transplant(BLADES_FOLDER, tmp_path / "parts", 4)
    assert contents(tmp_path / "whole") == contents(tmp_path / "parts")
    transplant(BLADES_FOLDER, tmp_path / "parts", 1, seed=1)
    assert len(read_set(tmp_path / "parts").splits["train"]) == 5


def test_a_rare_class_gets_more_than_its_share(tmp_path):
    library = Library(BLADES_FOLDER)
    burn = library.defects[0]
    library.defects = [replace(burn, label="common")] * 16 + [replace(burn, label="rare")]
    with OutputFolder(tmp_path, library) as folder:
        added = transplant_in_bulk(Transplanter(library, read_meta_network(), ()), folder, 12, 0)
    assert added["rare"] > added["common"]


def test_transplants_never_validate_nor_carry_validation_images_into_training(tmp_path):
    transplant(BLADES_FOLDER, tmp_path / "val", 12)
    assert training_splits(read_set(tmp_path))[1] == []
    with pytest.raises(TrainingError, match="cannot validate"):
        run._read_data([tmp_path / "val"], (448, 352))

    training, validation, _ = run._read_data([BLADES_FOLDER, tmp_path / "val"], (448, 352))
    ((held_out,),) = validation.values()
    document = json.loads((tmp_path / "val/annotations.json").read_text())
    clean = [i["file_name"] for i in document["images"] if held_out.path.name not in str(i)]
    assert 0 < len(clean) < 12
    assert [f"images/{sample.path.name}" for sample in training["val"]] == clean


def test_bad_input_is_named_and_nothing_is_lost(tmp_path):
    data = write_set(tmp_path / "blades", train=[1, 2])
    library = Library(data)
    with pytest.raises(InputError, match="outside"):
        OutputFolder(data / "more", library)
    with pytest.raises(InputError, match="holds other files"):
        OutputFolder(write_set(tmp_path / "other", annotations=[1]), library)
    with OutputFolder(tmp_path / "out", library), pytest.raises(InputError, match="Another"):
        OutputFolder(tmp_path / "out", library)
    with pytest.raises(InputError, match="no class brun"):
        unstyled_classes(library.class_names, ["Brun"])
    assert unstyled_classes(library.class_names, ["burn"]) == ["Burn"]
    assert unstyled_classes(library.class_names, ["none"]) == []

    boxes = [each | {"segmentation": []} for each in DOCUMENT["annotations"]]
    (data / "train.json").write_text(json.dumps(DOCUMENT | {"annotations": boxes}))
    with pytest.raises(LabelError, match="boxes are not enough"):
        Library(data)
