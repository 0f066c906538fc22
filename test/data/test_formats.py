"""What each label format may say about one 100x50 image, and what is made of it."""

import base64
import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import PIL.Image
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pycocotools import mask as coco_mask

from aero_perception.core.errors import LabelError
from aero_perception.data.axes import axis_of, classes_with_axes
from aero_perception.data.outlines import filled_outline
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set

BOX = (10, 5, 40, 25)
YOLO_ROW = "0 0.25 0.3 0.3 0.4"


def picture(file_format="PNG", orientation=1):
    """Black with a white BOX, when upright."""
    pixels = np.zeros((50, 100), np.uint8)
    pixels[5:25, 10:40] = 255
    image = PIL.Image.fromarray(np.rot90(pixels, {1: 0, 6: 1, 8: -1}[orientation]))
    image.getexif()[PIL.Image.ExifTags.Base.Orientation] = orientation
    stream = io.BytesIO()
    image.save(stream, file_format, exif=image.getexif())
    return stream.getvalue()


def read(folder, files):
    for name, content in ({"a.png": picture()} | files).items():
        if content is not None:
            text = json.dumps(content) if isinstance(content, dict) else content
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return read_set(folder)


def instances(labelled):
    (sample,) = labelled.splits["train"]
    return sample.instances


def boxes(labelled):
    return [tuple(round(edge, 3) for edge in each.xyxy) for each in instances(labelled)]


def yolo(rows, names="names: [bolt, nut]"):
    return {"a.txt": rows, "data.yaml": names}


def voc(box=BOX, size=(100, 50), filename="a.png", extra=""):
    edges = zip(("xmin", "ymin", "xmax", "ymax"), box, strict=False)
    return {
        "a.xml": f"<annotation><filename>{filename}</filename>"
        f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
        f"<object><name>bolt</name>{extra}"
        f"<bndbox>{''.join(f'<{tag}>{edge}</{tag}>' for tag, edge in edges)}</bndbox>"
        "</object></annotation>"
    }


def labelme(*shapes, **fields):
    base = {"label": "bolt", "shape_type": "rectangle", "points": [BOX[:2], BOX[2:]]}
    shapes = [base | shape for shape in shapes or [{}]]
    return {"a.json": {"shapes": shapes, "imagePath": "a.png", "imageData": None} | fields}


def coco(*annotations, categories=((1, "bolt"),), **image):
    base = {"image_id": 0, "category_id": 1, "bbox": [10, 5, 30, 20]}
    return {
        "labels.json": {
            "images": [{"id": 0, "file_name": "a.png", "width": 100, "height": 50} | image],
            "categories": [{"id": number, "name": name} for number, name in categories],
            "annotations": [base | each for each in annotations or [{}]],
        }
    }


def on_windows(files):
    texts = {n: json.dumps(c, indent=1) if isinstance(c, dict) else c for n, c in files.items()}
    return {name: "\ufeff" + text.replace("\n", "\r\n") + "\r\n" for name, text in texts.items()}


CLEAN = {"yolo": yolo(YOLO_ROW), "voc": voc(), "coco": coco(), "labelme": labelme()}
TURNED = {"a.png": None, "a.jpg": picture("JPEG", orientation=6)}
SAME_BOX = {
    **CLEAN,
    **{f"{name} with a BOM and CRLF": on_windows(files) for name, files in CLEAN.items()},
    **{f"{name} with EXIF orientation 6": files | TURNED for name, files in CLEAN.items()},
    "yolo with tabs, blank lines and a float class": yolo("\n0.0\t0.25  0.3\t3e-1 .4 \n\n"),
    "yolo with a confidence": yolo(f"{YOLO_ROW} 0.87"),
    "yolo polygon": yolo("0 0.1 0.1 0.4 0.1 0.4 0.5"),
    "yolo keypoints": yolo(f"{YOLO_ROW} 0.2 0.2 2 0.3 0.3 2", "names: [bolt]\nkpt_shape: [2, 3]"),
    "yolo keypoints with no kpt_shape": yolo(f"{YOLO_ROW} 0.2 0.2 2 0.3 0.3 2"),
    "yolo one hidden keypoint": yolo(f"{YOLO_ROW} 0.2 0.2 1"),
    "yolo polygon with as many values": yolo("0 .1 .1 .4 .1 .4 .5 .2 .5 .1 .5"),
    "yolo label named with the image's suffix": {"a.png.txt": YOLO_ROW, "classes.txt": "bolt"},
    **{
        f"yolo {image} for {label}": {"a.png": None, "classes.txt": "bolt"}
        | {f"images/{image}.png": picture(), f"labels/{label}.txt": YOLO_ROW}
        for image, label in [("écrou 1", "%C3%A9crou%201"), ("e\u0301", "é"), ("5%20", "5%20")]
    },
    "coco escaped name": coco(file_name="%C3%A9.png") | {"a.png": None, "é.png": picture()},
    "coco unturned by CVAT": coco({"attributes": {"rotation": 0.0}}),
    "dota": {"labelTxt/a.txt": "imagesource:x\ngsd:null\n10 5 40 5 40 25 10 25 bolt 0"},
    "dota from Roboflow": yolo(None) | {"labelTxt/a.txt": "10 5 40 5 40 25 10 25 bolt"},
    "yolo names by number": yolo(YOLO_ROW, "names:\n  1: nut\n  0: bolt"),
    "yolo classes.txt": {"a.txt": YOLO_ROW, "classes.txt": " bolt \r\nnut\r\n\r\n"},
    "voc size 0": voc(size=(0, 0)),
    "voc wrong filename": voc(filename="C:\\old\\b.jpg"),
    "voc under another name": {"b.xml": voc(filename="a")["a.xml"]},
    "voc difficult Unspecified": voc(extra="<difficult>Unspecified</difficult>"),
    "voc with a part's box": voc(
        extra="<part><name>tip</name><bndbox><xmin>1</xmin></bndbox></part>"
    ),
    "labelme dragged upwards": labelme({"points": [[40, 25], [10, 5]]}),
    "labelme four points": labelme({"points": [[10, 5], [40, 5], [40, 25], [10, 25]]}),
    "labelme Windows path": {"b.json": labelme(imagePath="..\\my images\\a.png")["a.json"]},
    "labelme embedded": labelme(imageData=base64.b64encode(picture()).decode()) | {"a.png": None},
    "coco ids from 0": coco({"category_id": 0}, categories=[(0, "bolt")]),
    "coco text for numbers": coco({"image_id": "0", "bbox": ["10", "5", "30", "20"]}),
    "coco Windows path": coco(file_name="D:\\photos\\a.png"),
    "coco outline alone": coco({"bbox": [], "segmentation": [[10, 5, 40, 5, 40, 25]]}),
}


@pytest.mark.parametrize("case", SAME_BOX)
def test_files_as_tools_save_them_give_the_same_box(tmp_path, case):
    labelled = read(tmp_path, SAME_BOX[case])
    assert labelled.label_format == case.split()[0]
    assert [(each.label, each.ignore) for each in instances(labelled)] == [("bolt", False)]
    assert boxes(labelled) == [BOX]
    assert labelled.problems == []
    (sample,) = labelled.splits["train"]
    assert sample.size_wh == (100, 50)
    assert load_pixels(sample)[5:25, 10:40].mean() > 240


PROPOSED = labelme({"points": [[1, 1], [9, 9]]}, flags={"model-labelled": True})
MENDED = {
    "inverted": (voc((40, 25, 10, 5)), [BOX]),
    "no width": (voc((10, 5, 10, 25)), []),
    "outside": (voc((200, 5, 240, 25)), []),
    "a.txt:2: the box repeats": (yolo(f"{YOLO_ROW}\n{YOLO_ROW}"), [BOX]),
    "a.txt:1: the box leaves": (yolo("0 0.5 0.1 1.037 0.1 1.037 0.5"), [(50, 5, 100, 25)]),
    "scaled": (voc((20, 10, 80, 50), size=(200, 100)), [BOX]),
    "check them": (voc(size=(64, 64)), [BOX]),
    "turned": (voc((5, 60, 25, 90), size=(50, 100)) | TURNED, [BOX]),
    "EXIF": (voc((25, 10, 45, 40), size=(50, 100)) | {"a.png": picture(orientation=8)}, [BOX]),
    "shape 2: a point has no area": (labelme({}, {"shape_type": "point"}), [BOX]),
    "no image has the id 9": (coco({}, {"image_id": 9}), [BOX]),
    "b.txt: no image has this name": (yolo(YOLO_ROW) | {"b.txt": YOLO_ROW, "c.txt": "Hi"}, [BOX]),
    "1 model-labelled Labelme files": (voc() | PROPOSED, [BOX]),
    "has YOLO labels": ({"a.txt": YOLO_ROW, "classes.txt": "bolt"} | PROPOSED, [BOX]),
    "only the first labels": (PROPOSED | {"labels/a.json": labelme()["a.json"]}, [BOX]),
    "go by number": ({"a.txt": YOLO_ROW}, [BOX]),
}


@pytest.mark.parametrize("report", MENDED)
def test_what_is_mended_or_dropped_is_reported(tmp_path, report):
    files, expected = MENDED[report]
    labelled = read(tmp_path, files)
    assert boxes(labelled) == expected
    (problem,) = labelled.problems
    assert report in problem


ENTITY = '<!DOCTYPE a [<!ENTITY n "bolt">]>' + voc()["a.xml"].replace("bolt", "&n;")
FAULTY = {
    r"a\.txt:2: 30 looks like pixels": yolo(f"{YOLO_ROW}\n0 25 15 30 20"),
    r"a\.txt:3: a row needs 5 values": yolo(f"{YOLO_ROW}\n\n0 0.5 0.5 0.1"),
    r"a\.txt:1: a coordinate is '0,25'": yolo(YOLO_ROW.replace(".", ",")),
    r"a\.txt:1: a coordinate is 'nan'": yolo("0 nan 0.5 0.1 0.1"),
    r"a\.txt:1: class 2 has no name": yolo("2 0.5 0.5 0.1 0.1"),
    r"a\.txt: not UTF-8": yolo(YOLO_ROW.encode("utf-16")),
    r"data\.yaml: not valid YAML": yolo(YOLO_ROW, "names: [bolt"),
    r"a\.png: not a readable": yolo(YOLO_ROW) | {"a.png": b""},
    r"a\.xml: object 1: ymax is missing": voc(BOX[:3]),
    r"a\.xml: declares XML entities": {"a.xml": ENTITY},
    r"a\.xml: not valid XML": {"a.xml": "<annotation>"},
    r"a\.json: no single image is called 'a\.png'": labelme() | {"a.png": None},
    r"labels\.json: not valid JSON": {"labels.json": '{"images": ['},
    r"annotation 7: no category has the id 3": coco({"id": 7, "category_id": 3}),
    r"a\.txt:1: .*`kpt_shape: \[2, 2\]`": yolo("0 0.5 0.5 0.25 0.1 0.39 0.5 0.61 0.5"),
    r"boxes with keypoints": yolo("0 0.5 0.5 0.6 0.6 0.25 0.3 0.75 0.7"),
    r"no image has the name of .*b\.txt": {"b.txt": YOLO_ROW},
    r"a\.txt:1: a DOTA row needs": {"labelTxt/a.txt": "1 2 3 4 bolt"},
    r"shape 1: the mask is not a PNG": labelme({"shape_type": "mask", "mask": "AAAA"}),
    r"visibility is 80": coco({"visibility": 80}),
    r"runs do not add up": coco({"segmentation": {"size": [50, 100], "counts": [1, 2]}}),
}


@pytest.mark.parametrize("cause", FAULTY)
def test_a_faulty_label_is_named_by_file_and_line(tmp_path, cause):
    with pytest.raises(LabelError, match=cause):
        read(tmp_path, FAULTY[cause])


def test_a_faulty_label_costs_only_its_own_image(tmp_path):
    labelled = read(tmp_path, yolo(YOLO_ROW) | {"b.png": picture(), "b.txt": f"{YOLO_ROW}\n0 1"})
    assert [sample.path.name for sample in labelled.splits["train"]] == ["a.png"]
    (problem,) = labelled.problems
    assert "b.txt:2" in problem


def test_yolo_mixes_boxes_and_polygons_and_keeps_names_as_text(tmp_path):
    rows = f"{YOLO_ROW}\n1 0.5 0.5 0.9 0.5 0.9 1"
    box, polygon = instances(read(tmp_path, yolo(rows, "names: [no, 010]")))
    assert (box.label, box.polygons, polygon.label) == ("no", (), "010")
    assert polygon.polygons[0].tolist() == [[50, 25], [90, 25], [90, 50]]


def test_voc_keeps_fractions_and_honours_difficult(tmp_path):
    (found,) = instances(read(tmp_path, voc((10, 5, 45.7, 25), extra="<difficult>1</difficult>")))
    assert (found.xyxy, found.ignore) == ((10, 5, 45.7, 25), True)


def test_labelme_joins_groups_and_outlines_circles(tmp_path):
    piece = {"shape_type": "polygon", "group_id": 1}
    files = labelme(
        piece | {"points": [[10, 5], [20, 5], [20, 15]]},
        {"shape_type": "circle", "label": "Washer", "points": [[70, 20], [76, 28]]},
        piece | {"points": [[30, 15], [40, 25], [30, 25]]},
    )
    labelled = read(tmp_path, files)
    assert boxes(labelled) == [BOX, (60, 10, 80, 30)]
    assert len(instances(labelled)[0].polygons) == 2
    assert labelled.class_names == ("bolt", "Washer")


def test_coco_maps_sparse_ids_and_keeps_crowds_axes_and_visibility(tmp_path):
    files = coco(
        {"category_id": 7, "axis": [3, -4], "visibility": 0.25},
        {"category_id": 3, "axis": [0, 0]},
        {"iscrowd": 1},
        categories=[(1, "bolt"), (3, "nut"), (7, "pin")],
    )
    found = instances(read(tmp_path, files))
    assert [(each.label, each.ignore, each.axis, each.visibility) for each in found] == [
        ("pin", False, (0.6, -0.8), 0.25),
        ("nut", False, (0, 0), None),
        ("bolt", True, None, None),
    ]


def test_coco_drops_the_parent_category_of_a_roboflow_export(tmp_path):
    files = coco(categories=[(0, "fasteners"), (1, "bolt"), (2, "nut")])
    for category in files["labels.json"]["categories"][1:]:
        category["supercategory"] = "fasteners"
    assert read(tmp_path, files).class_names == ("bolt", "nut")


@pytest.mark.parametrize("compressed", [False, True])
def test_coco_run_lengths_become_outlines_along_pixel_edges(tmp_path, compressed):
    mask = np.zeros((50, 100), np.uint8, order="F")
    mask[5:25, 10:40] = mask[47:, 99:] = 1
    changes = np.flatnonzero(np.diff(mask.ravel("F"), prepend=0)).tolist()
    counts = np.diff([0, *changes, mask.size]).tolist()
    if compressed:
        counts = coco_mask.encode(mask)["counts"].decode()
    files = coco({"segmentation": {"size": [50, 100], "counts": counts}})
    (found,) = instances(read(tmp_path, files))
    extents = sorted((*piece.min(axis=0), *piece.max(axis=0)) for piece in found.polygons)
    assert extents == [BOX, (99, 47, 100, 50)]


def turned_by(degrees):
    """One box of 40x6 about (50, 25), in each format."""
    angle = np.radians(degrees)
    along, across = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    corners = [
        (50, 25) + x * along + y * across for x, y in [(-20, -3), (20, -3), (20, 3), (-20, 3)]
    ]
    rotation = f"<attribute><name>rotation</name><value>{degrees}</value></attribute>"
    robndbox = f"<robndbox><cx>50</cx><cy>25</cy><w>40</w><h>6</h><angle>{angle}</angle></robndbox>"
    return (
        along,
        corners,
        {
            "coco": coco({"bbox": [30, 22, 40, 6], "attributes": {"rotation": degrees}}),
            "voc": voc((30, 22, 70, 28), extra=f"<attributes>{rotation}</attributes>"),
            "roLabelImg": voc((), extra=robndbox),
            "labelme": labelme({"shape_type": "rotation", "points": np.array(corners).tolist()}),
            "dota": {"labelTxt/a.txt": " ".join(map(str, np.ravel(corners))) + " hex bolt 0"},
        },
    )


@pytest.mark.parametrize("degrees", [90, 30, 330])
@pytest.mark.parametrize("tool", turned_by(0)[2])
def test_a_turned_box_is_bounded_and_teaches_an_axis_without_a_sign(tmp_path, tool, degrees):
    along, corners, files = turned_by(degrees)
    labelled = read(tmp_path, files[tool])
    (found,) = instances(labelled)
    assert found.xyxy == pytest.approx((*np.min(corners, 0), *np.max(corners, 0)), abs=1e-4)
    assert abs(along @ axis_of(found)) == pytest.approx(1)
    assert classes_with_axes(labelled.splits["train"]) == ({found.label}, set())


def test_rows_that_could_be_keypoints_are_polygons_when_the_task_says_so(tmp_path):
    files = yolo("0 0.5 0.5 0.25 0.1 0.39 0.5 0.61 0.5", "names: [bolt]\ntask: segment")
    assert boxes(read(tmp_path, files)) == [(25, 5, 61, 25)]


@pytest.mark.parametrize("value", [1, 255])
def test_a_labelme_mask_keeps_its_outline_and_its_hole(tmp_path, value):
    mask = np.zeros((50, 100), np.uint8)
    mask[5:25, 10:40], mask[10:20, 20:30] = value, 0
    PIL.Image.fromarray(mask[5:25, 10:40]).save(stream := io.BytesIO(), "PNG")
    shape = {"shape_type": "mask", "mask": base64.b64encode(stream.getvalue()).decode()}
    (found,) = instances(read(tmp_path, labelme(shape | {"points": [[10, 5], [39, 24]]})))
    assert found.xyxy == BOX
    assert (filled_outline(found.polygons, (100, 50)) != (mask > 0)).sum() <= 4  # its corners


def assert_sound_or_refused(files):
    try:
        with TemporaryDirectory() as folder:
            labelled = read(Path(folder), files)
    except LabelError:
        return
    for sample in (sample for split in labelled.splits.values() for sample in split):
        for each in sample.instances:
            x0, y0, x1, y1 = each.xyxy
            assert 0 <= x0 < x1 <= 100
            assert 0 <= y0 < y1 <= 50
            assert each.label in labelled.class_names
            assert all(np.isfinite(polygon).all() for polygon in each.polygons)


def slots(value):
    """Every (container, key) in a JSON document."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=120)
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=5,
)
RICH_JSON = {
    "coco": coco(
        {"segmentation": [[1, 1, 9, 1, 9, 9]], "axis": [1, 0], "visibility": 1, "iscrowd": 0},
        {"segmentation": {"size": [2, 2], "counts": "13"}, "bbox": None},
        width=200,
        height=100,
    ),
    "labelme": labelme({"group_id": 1}, {"shape_type": "circle"}, imageWidth=200, imageHeight=100),
}
TEXTS = {
    "a.txt": yolo(f"{YOLO_ROW}\n1 0.1 0.1 0.4 0.1 0.4 0.5"),
    "data.yaml": yolo(YOLO_ROW, "path: .\ntrain: [.]\nval: _\nnames: {0: bolt}"),
    "a.xml": voc(extra="<difficult>0</difficult>"),
}


@pytest.mark.parametrize("label_format", RICH_JSON)
@SEEDED
@given(data=st.data())
def test_any_json_value_gives_a_sound_set_or_a_label_error(label_format, data):
    files = json.loads(json.dumps(RICH_JSON[label_format]))
    for container, key in data.draw(st.lists(st.sampled_from(list(slots(files))[1:]), max_size=2)):
        container[key] = data.draw(JSON_VALUES)
    assert_sound_or_refused(files)


@pytest.mark.parametrize("name", TEXTS)
@SEEDED
@given(
    start=st.integers(0, 260),
    length=st.integers(0, 6),
    insert=st.binary(max_size=3) | st.text("-.e019 \n\0[]{}:<>&*/n", max_size=5).map(str.encode),
)
def test_any_edit_gives_a_sound_set_or_a_label_error(name, start, length, insert):
    text = TEXTS[name][name].encode()
    start %= len(text)
    insert = insert.translate(None, b"/\\") if name == "data.yaml" else insert  # stay in the folder
    edited = text[:start] + insert + text[start + length :]
    assert_sound_or_refused(TEXTS[name] | {name: edited})
