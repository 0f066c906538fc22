"""The augmentation settings for each kind of scene."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Augmentation:
    mosaic_probabilities: tuple[float, ...]  # one picture, two side by side, two stacked, four
    # Most crops stay near the size that the Engine will see. The rest prepare for other cameras.
    usual_zoom: tuple[float, float]
    wide_zoom: tuple[float, float]
    wide_share: float
    rotation_probabilities: tuple[float, ...]  # by none, one, two and three quarters
    any_angle_share: float  # of pictures whose objects are outlined
    paste_share: float = 0.0
    true_colour: bool = True  # whether colour tells classes apart
    degraded: bool = True  # blur, noise and JPEG artefacts
    plain_share: float = 0.0  # of views, which are only mirrored and turned by quarters
    sound_share: float = 0.0  # of views, which show a window without a label as a whole picture
    mirrored_share: float = 0.0  # of windows, which are mirrored out and not enlarged
    rare_first: bool = False  # whether pictures with a rare class or size of object get more turns


AUGMENTATIONS = {
    "parts": Augmentation(
        mosaic_probabilities=(0.35, 0.15, 0.15, 0.35),
        usual_zoom=(0.65, 1.3),
        wide_zoom=(0.45, 4.0),
        wide_share=0.3,
        rotation_probabilities=(0.55, 0.15, 0.15, 0.15),
        any_angle_share=0.5,
        paste_share=0.35,
        true_colour=False,
    ),
    # A surface's defects are its fine texture, and run along the direction of working.
    "surfaces": Augmentation(
        mosaic_probabilities=(0.76, 0.08, 0.08, 0.08),
        usual_zoom=(0.85, 1.2),
        wide_zoom=(0.65, 1.5),
        wide_share=0.25,
        rotation_probabilities=(0.46, 0.04, 0.46, 0.04),
        any_angle_share=0.0,
        degraded=False,
        plain_share=0.25,
        sound_share=0.2,
        mirrored_share=0.45,
    ),
    "borescope": Augmentation(
        mosaic_probabilities=(0.6, 0.15, 0.15, 0.1),
        usual_zoom=(0.75, 1.3),
        wide_zoom=(0.5, 1.9),
        wide_share=0.3,
        rotation_probabilities=(0.7, 0.1, 0.1, 0.1),
        any_angle_share=0.25,
        plain_share=0.15,
        sound_share=0.2,
        mirrored_share=0.15,
        rare_first=True,
    ),
}
