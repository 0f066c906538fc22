"""Where the pictures that come with the package lie. Both are folders that `aero synth` wrote."""

from pathlib import Path

SAMPLE_FOLDER = Path(__file__).parent.parent / "sample"
SAMPLE_IMAGES = SAMPLE_FOLDER / "images"
APPROACH_FOLDER = Path(__file__).parent.parent / "sample_approach"
