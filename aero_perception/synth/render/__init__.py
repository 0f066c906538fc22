"""From placed pieces and a camera to a picture, its depth and its labels."""
