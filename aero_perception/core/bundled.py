"""Where the pictures that come with the package lie. All are simulated."""

from pathlib import Path

SAMPLE_FOLDER = Path(__file__).parent.parent / "sample"
SAMPLE_IMAGES = SAMPLE_FOLDER / "images"
APPROACH_FOLDER = Path(__file__).parent.parent / "sample_approach"
BLADES_FOLDER = Path(__file__).parent.parent / "sample_blades"  # from scripts/draw_blades.py
REHEARSAL_FOLDER = Path(__file__).parent.parent / "sample_rehearsal"  # scripts/pack_rehearsal.py
