"""torchvision's counterpart of each family, on the CPU. The weights are random."""

from collections.abc import Callable

import torch
from torchvision.models import detection

from aero_perception.core.model_folder import ModelDescription


def reference_network(model: ModelDescription) -> tuple[str, Callable[[], object]]:
    """The name of torchvision's counterpart, and a function that runs it on one frame."""
    untrained = {"weights": None, "weights_backbone": None}
    if not model.two_stage:
        ssd = detection.ssd300_vgg16(**untrained, num_classes=4).eval()
        image = torch.rand(1, 3, 300, 300)
        work = torch.inference_mode()(lambda: ssd.head(list(ssd.backbone(image).values())))
        return "SSD300, the network alone", work
    name, build = "Faster R-CNN", detection.fasterrcnn_resnet50_fpn
    if model.mask_classes:
        name, build = "Mask R-CNN", detection.maskrcnn_resnet50_fpn
    network = build(
        **untrained,
        num_classes=len(model.class_names) + 1,
        min_size=min(model.input_wh),
        max_size=max(model.input_wh),
        box_detections_per_img=3,  # random weights would give it 100 masks to compute
    ).eval()
    images = [torch.rand(3, *model.input_wh[::-1])]
    return f"{name}, ResNet-50", torch.inference_mode()(lambda: network(images))
