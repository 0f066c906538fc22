"""What a data set's folders say: the split of a file, and the image that a label belongs to."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import unquote_to_bytes

from aero_perception.data.formats.parsing import as_path
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES

_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training", "trainval", "trainset"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "validate", "valset", "minival", "eval"), "val"),
    **dict.fromkeys(("test", "testing", "testset"), "test"),
}
IMAGE_FOLDERS = frozenset({"images", "image", "imgs", "img", "jpegimages"})
LABEL_FOLDERS = frozenset(
    {"annotations", "annotation", "labels", "label", "xml", "xmls", "json", "labeltxt", "annfiles"}
)

_Place = tuple[str | None, tuple[str, ...]]  # a split, and the folders that mean something else


def name_key(name: str) -> str:
    """A key that ignores a file name's case, percent escapes and Unicode normalisation."""
    with suppress(UnicodeError):
        name = unquote_to_bytes(name.encode(errors="surrogateescape")).decode()
    return unicodedata.normalize("NFC", name).casefold()


def split_called(name: str) -> str | None:
    """The split that is exactly this name, but for case and a year: `Valid`, `train2017`."""
    return _SPLIT_WORDS.get(name.casefold().rstrip("0123456789_- "))


def split_mentioned(name: str) -> str | None:
    """The one split among this name's words: `instances_val2017`, `obj_train_data`."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)
    splits = {_SPLIT_WORDS.get(word.casefold()) for word in words} - {None}
    return splits.pop() if len(splits) == 1 else None


@lru_cache(maxsize=4096)
def split_in(names: tuple[str, ...]) -> str | None:
    """The split that a run of folder names gives. `test_rig/train` is train."""
    for recognise in (split_called, split_mentioned):
        for name in reversed(names):
            if split := recognise(name):
                return split
    return None


def _is_layout_folder(name: str) -> bool:
    """Whether a folder only sorts a set's files by kind or by split."""
    return name.casefold() in IMAGE_FOLDERS | LABEL_FOLDERS or split_called(name) is not None


def most_held_out(*splits: str | None) -> str:
    """Chooses among splits that disagree. Validation and test come first, as the safe mistake."""
    return next((split for split in ("val", "test") if split in splits), "train")


class Layout:
    """An index of the files under one folder, from a single walk."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.own_split = _split_of_root(root)

    @cached_property
    def _files(self) -> list[Path]:
        return list_files(self.root)

    @cached_property
    def images(self) -> list[Path]:
        return self.files(*IMAGE_SUFFIXES)

    @cached_property
    def splits_with_images(self) -> set[str | None]:
        return set(map(self.split_of, self.images))

    def files(self, *suffixes: str) -> list[Path]:
        return [path for path in self._files if path.suffix.lower() in suffixes]

    def folders_above(self) -> Iterator[Path]:
        """The folders up to the top of the set, if the root is a part of one, as `set/images/val`
        is.
        """
        folder = self.root
        while _is_layout_folder(folder.name):
            folder = folder.parent
            yield folder

    def split_of(self, file: Path) -> str | None:
        return split_in(self._folders_of(file)) or self.own_split

    def find_image(self, label_file: Path, name: str, split: str | None = None) -> Path | None:
        """The image that `label_file` calls `name`, whose folders and suffix may be wrong.

        An image of the same name in another split is never taken: splits often reuse names.
        """
        wanted = as_path(name)
        has_suffix = wanted.suffix.lower() in IMAGE_SUFFIXES
        exact_stem = wanted.stem if has_suffix else wanted.name
        stem = name_key(exact_stem)
        folders = self._folders_of(label_file)
        split = split_in(wanted.parts[:-1]) or split or split_in(folders)

        def only(images: Iterable[Path]) -> Path | None:
            images = list(images)
            if len(images) > 1:
                same_stem = [image for image in images if image.stem == exact_stem]
                images = [image for image in images if image.name == wanted.name] or same_stem
            return images[0] if len(images) == 1 else None

        # Drop the leading folders of `name` one by one: they may be another machine's.
        for start in range(len(wanted.parts)):
            others = _place((*folders, *wanted.parts[start:-1]))[1]
            for place in ((split, others), (None, others)):
                if image := only(self._by_place.get((place, stem), ())):
                    return image
        return only(
            image
            for image in self._by_stem.get(stem, ())
            if split is None or split_in(self._folders_of(image)) in (split, None)
        )

    def find_only_image_called(self, name: str) -> Path | None:
        """The image of this name in any split, if there is just one."""
        namesakes = self._by_stem.get(name_key(as_path(name).stem), ())
        return namesakes[0] if len(namesakes) == 1 else None

    def _folders_of(self, file: Path) -> tuple[str, ...]:
        depth = len(self.root.parts)
        return file.parts[depth:-1] if file.parts[:depth] == self.root.parts else ()

    @cached_property
    def _by_place(self) -> dict[tuple[_Place, str], list[Path]]:
        index = defaultdict(list)
        for image in self.images:
            index[_place(self._folders_of(image)), name_key(image.stem)].append(image)
        return index

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        index = defaultdict(list)
        for image in self.images:
            index[name_key(image.stem)].append(image)
        return index


def _split_of_root(root: Path) -> str | None:
    """The split when the user points at just one: `set/val`, or `set/val/images`."""
    if root.name.casefold() in IMAGE_FOLDERS | LABEL_FOLDERS:
        root = root.parent
    split = split_called(root.name)
    # Someone's only folder may well be called "test"; beside "train" the name means it.
    return None if split == "test" and not (root.parent / "train").is_dir() else split


@lru_cache(maxsize=4096)
def _place(folders: tuple[str, ...]) -> _Place:
    """A key that is equal for an image's folder and its label's: `images/val`, `valid/xml`."""
    return split_in(folders), tuple(name for name in folders if not _is_layout_folder(name))
