"""The files that the report and the live page are both made of."""

from pathlib import Path

FOLDER = Path(__file__).parent
SHARED_FILES = ("page.css", "zoom.js", "decision.js")
