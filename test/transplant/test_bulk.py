import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.errors import InputError, LabelError, TrainingError
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.data.outlines import filled_outline
from aero_perception.data.provenance import file_digest
from aero_perception.data.reading import read_set
from aero_perception.data.splits import training_splits
from aero_perception.training import run
from aero_perception.transplant.bulk import transplant_in_bulk
from aero_perception.transplant.library import Library, pixels_of
from aero_perception.transplant.meta_network import read_meta_network
from aero_perception.transplant.output_folder import OutputFolder
from aero_perception.transplant.transplanter import Transplanter, unstyled_classes
from in_process import run_aero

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


def test_the_command_writes_labelled_images_from_the_training_split_alone(tmp_path, capsys):
    data = write_set(tmp_path / "blades", train=[1, 2, 3, 4], val=[5, 6])
    before, out = contents(data), tmp_path / "more"
    command = ["transplant", data, "--out", out, "--count", "8"]
    done = run_aero(capsys, *command, "--train-restyler", "0.02")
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
    model = read_description(find_model("borescope"))
    with pytest.raises(TrainingError, match="cannot validate"):
        run._read_data([tmp_path / "val"], model)

    training, validation, _ = run._read_data([BLADES_FOLDER, tmp_path / "val"], model)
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


def test_a_deleted_image_loses_its_labels_stays_deleted_and_can_come_back(tmp_path):
    out = tmp_path / "out"
    transplant(BLADES_FOLDER, out, 2)
    first = read_set(out).splits["train"][0]
    in_trash = first.path.rename(tmp_path / "trash.png")
    transplant(BLADES_FOLDER, out, 3)
    made = read_set(out)
    assert made.problems == [] and len(made.splits["train"]) == 2 and not first.path.exists()

    in_trash.rename(first.path)
    assert not transplant(BLADES_FOLDER, out, 3)
    (back,) = (each for each in read_set(out).splits["train"] if each.path == first.path)
    assert [(i.label, i.xyxy) for i in back.instances] == [
        (i.label, i.xyxy) for i in first.instances
    ]


def test_no_pixel_of_a_backgrounds_own_defects_changes(tmp_path):
    transplant(BLADES_FOLDER, tmp_path, 8)
    backgrounds = {file_digest(each.path): each for each in Library(BLADES_FOLDER).images}
    for made in read_set(tmp_path).splits["train"]:
        background = backgrounds[made.made_from[0]]
        own = filled_outline(background.instances[0].polygons, background.size_wh) > 0
        assert np.array_equal(pixels_of(made)[own], pixels_of(background)[own])


def test_a_killed_runs_unlisted_image_is_made_again_but_a_retouched_one_stays(tmp_path):
    transplant(BLADES_FOLDER, tmp_path, 1)
    labels = tmp_path / "annotations.json"
    before_the_kill = labels.read_bytes()
    transplant(BLADES_FOLDER, tmp_path, 2)
    whole = contents(tmp_path)
    labels.write_bytes(before_the_kill)
    transplant(BLADES_FOLDER, tmp_path, 2)
    assert contents(tmp_path) == whole

    labels.write_bytes(before_the_kill)
    shutil.copy(next((BLADES_FOLDER / "images").iterdir()), max((tmp_path / "images").iterdir()))
    retouched = contents(tmp_path)
    with pytest.raises(InputError, match="not written by aero transplant"):
        transplant(BLADES_FOLDER, tmp_path, 2)
    assert contents(tmp_path) == retouched


def test_labels_that_are_edited_or_replaced_during_a_run_are_kept(tmp_path):
    library, labels = Library(BLADES_FOLDER), tmp_path / "annotations.json"
    transplanter = Transplanter(library, read_meta_network(), ())
    with OutputFolder(tmp_path, library) as folder:
        transplant_in_bulk(transplanter, folder, 2, 0)  # the second is not listed yet
        edited = json.loads(labels.read_text())
        edited["categories"] = [{"id": 1, "name": "checked"}]
        edited["annotations"] = [each | {"category_id": 1} for each in edited["annotations"]]
        labels.write_text(json.dumps(edited))
    first, second = read_set(tmp_path).splits["train"]
    assert {item.label for item in first.instances} == {"checked"}
    assert second.instances and {item.label for item in second.instances} <= {*library.class_names}

    with pytest.raises(InputError, match="other files"), OutputFolder(tmp_path, library):
        labels.write_text(json.dumps(DOCUMENT))
    assert json.loads(labels.read_text()) == DOCUMENT
