"""Errors whose message is written for the user and can be shown without a traceback."""


class AeroError(Exception):
    """The base of every error that this package raises on purpose."""


class InputError(AeroError):
    """A path, an option or a file that the user gave cannot be used."""


class ImageError(AeroError):
    """One image or frame cannot be used. The next one may be fine."""


class LabelError(AeroError):
    """A data set cannot be read."""


class ModelError(AeroError):
    """A model folder is missing, damaged or of an unknown format."""


class DeviceError(AeroError):
    """The compute device is absent, or gives wrong results."""


class TrainingError(AeroError):
    """Training cannot start or go on."""


class GeometryError(AeroError):
    """The calibration or the depth of a frame cannot give positions in metres."""
