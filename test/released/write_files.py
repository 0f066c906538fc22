"""Wrote the folder 0.1.0. It runs only in a checkout of that release: see README.md."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import rclpy
import torch
from sensor_msgs.msg import CameraInfo, CompressedImage
from std_srvs.srv import Trigger

from aero_perception.bench.local_ros import BIN, use_private_domain
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.model_folder import ModelDescription, with_checksums, write_description
from aero_perception.inference.engine import Engine
from aero_perception.models.architectures import ARCHITECTURES, build_network, write_weights
from detector_rig import Rig, compressed_frame
from rgbd_camera import GRIPPER, stored_frames

OUT = Path(sys.argv[1])
LIVE_EVERY = 8  # of a layer's channels
PERIOD = 13  # prime, so that neighbouring filters differ


def aero(*arguments):
    subprocess.run([BIN / "aero", *map(str, arguments)], check=True)


def sets():
    aero("synth", "bin", "--out", OUT / "simulated", "--count", 1, "--size", 160, 120)
    with TemporaryDirectory() as scratch:
        aero("transplant", small_blades(scratch), "--out", OUT / "transplanted", "--count", 1)
    shutil.copytree("config", OUT / "parameters", ignore=shutil.ignore_patterns("*.rviz"))


def small_blades(scratch):
    folder = shutil.copytree(BLADES_FOLDER, Path(scratch, "blades"))
    document = json.loads((folder / "annotations.json").read_text())
    for image in document["images"]:
        path = str(folder / image["file_name"])
        cv2.imwrite(path, cv2.pyrDown(cv2.pyrDown(cv2.imread(path))))
        image.update(width=image["width"] // 4, height=image["height"] // 4)
    for label in document["annotations"]:
        label.update({key: (np.array(label[key]) / 4).tolist() for key in ("bbox", "segmentation")})
    (folder / "annotations.json").write_text(json.dumps(document))
    return folder


def shapes(folder, count):
    """A COCO set of white discs, and of red pins with an axis."""
    rng, images, labels = np.random.default_rng(0), [], []
    folder.mkdir()
    for number in range(count):
        picture = np.full((96, 96, 3), rng.integers(40, 120), np.uint8)
        x, y, left, top = rng.integers((16, 16, 8, 52), (80, 30, 44, 76)).tolist()
        cv2.circle(picture, (x, y), 11, (255, 255, 255), -1)
        cv2.rectangle(picture, (left, top), (left + 40, top + 14), (0, 0, 255), -1)
        cv2.imwrite(str(folder / f"{number}.png"), picture)
        images.append({"id": number, "file_name": f"{number}.png"})
        disc = {"category_id": 1, "bbox": [x - 11, y - 11, 23, 23]}
        pin = {"category_id": 2, "bbox": [left, top, 41, 15], "axis": [1, 0]}
        labels += [each | {"image_id": number, "visibility": 1} for each in (disc, pin)]
    categories = [{"id": 1, "name": "disc"}, {"id": 2, "name": "pin"}]
    document = {"images": images, "annotations": labels, "categories": categories}
    (folder / "annotations.json").write_text(json.dumps(document))
    return folder


def write_model(folder, name, fill):
    description = ModelDescription(
        architecture=name,
        preset="fast",
        trunk="mobilenetv4",
        class_names=("disc", "pin"),
        input_wh=(96, 96),
        suppression=ARCHITECTURES[name].suppression,
        upsampling=ARCHITECTURES[name].upsampling,
    )
    torch.manual_seed(0)
    weights = build_network(description).state_dict()
    for tensor in weights.values():
        if tensor.ndim > 1:
            fill(tensor)
    folder.mkdir()
    write_weights(folder, weights)
    write_description(folder, with_checksums(folder, description))
    return folder


def thin_out(kernel):
    """A channel with no weight in or out gets no gradient, so its zeros outlast training."""
    for axis in (0, 1):
        if kernel.shape[axis] % LIVE_EVERY == 0:
            dead = torch.arange(kernel.shape[axis]) % LIVE_EVERY > 0
            kernel.index_fill_(axis, dead.nonzero()[:, 0], 0)


def repeat_a_pattern(kernel):
    pattern = torch.randn(PERIOD)
    values = (pattern - pattern.mean())[torch.arange(kernel.numel()) % PERIOD]
    kernel.copy_(values.view(kernel.shape) / kernel[0].numel() ** 0.5)


def models():
    """Zeros and patterns pack megabytes into kilobytes."""
    with TemporaryDirectory() as name, tarfile.open(OUT / "models.tar.xz", "w:xz") as archive:
        scratch, found = Path(name), {}
        (packed := scratch / "models").mkdir()
        data = shapes(packed / "shapes", 12)
        start = write_model(scratch / "start", "inception-ssd", thin_out)
        training = "--init", start, "--steps", 300, "--learning-rate", 0.01
        aero("train", data, "--out", packed / "trained", *training)
        for family in ("rd-ssd", "carafe-rcnn", "progressive-rcnn"):
            write_model(packed / family, family, repeat_a_pattern)
        picture = cv2.imread(str(data / "0.png"))
        for device in ("cpu", "float"):
            detections = Engine(packed / "trained", device).detect(picture)
            found[device] = {
                field: np.round(getattr(detections, field).astype(float), 3).tolist()
                for field in ("xyxy", "scores", "class_ids", "axes", "visibility")
            }
        (OUT / "detections.json").write_text(json.dumps(found) + "\n")
        for folder in sorted(packed.iterdir()):
            archive.add(folder, folder.name, filter=without_owner)


def without_owner(member):
    member.uid, member.gid, member.uname, member.gname, member.mtime = 0, 0, "", "", 0
    return member


def snapshot():
    use_private_domain()
    rclpy.init()
    frame = stored_frames()[4]
    middle, k = np.s_[120:360, 160:480], frame.intrinsics.ravel() - [0, 0, 160, 0, 0, 120, 0, 0, 0]
    png = cv2.imencode(".png", (frame.depth[middle] * 1000).round().astype(np.uint16))[1].tobytes()
    with TemporaryDirectory() as scratch, Rig(None, "/parts", Path(scratch)) as rig:
        rig.start(detect_timeout=60, **GRIPPER)
        infos = rig.camera("camera_info", CameraInfo)
        depths = rig.camera("depth/compressedDepth", CompressedImage)
        images = rig.camera("image/compressed", CompressedImage)
        for publisher in (infos, depths, images):
            rig.wait_until(publisher.get_subscription_count, "the node")
        image = compressed_frame(frame.image[middle])
        header = image.header
        infos.publish(CameraInfo(header=header, width=320, height=240, k=k))
        form = "16UC1; compressedDepth png"
        depths.publish(CompressedImage(header=header, format=form, data=bytes(12) + png))
        rig.listen_for(1)
        rig.answer_to(images, image)
        rig.listen_for(3)
        shutil.move(rig.call(Trigger, "snapshot").message, OUT / "snapshot")


for step in sys.argv[2:] or ("sets", "models", "snapshot"):
    globals()[step]()
