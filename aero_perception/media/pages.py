"""Fills HTML templates. Every value is escaped, so users' names stay text."""

from collections.abc import Iterator
from pathlib import Path

import jinja2


def render_page(template: Path, **values: object) -> str:
    return "".join(stream_page(template, **values))


def stream_page(template: Path, **values: object) -> Iterator[str]:
    """In pieces, for a page that need not fit in memory."""
    text = template.read_text(encoding="utf-8")
    return jinja2.Template(text, autoescape=True, undefined=jinja2.StrictUndefined).generate(values)
