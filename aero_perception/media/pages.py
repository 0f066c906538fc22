"""Fills HTML templates. Every value is escaped, so users' names stay text."""

from collections.abc import Iterator
from pathlib import Path

import jinja2


def render_page(template: Path, **values: object) -> str:
    return "".join(stream_page(template, **values))


def stream_page(template: Path, **values: object) -> Iterator[str]:
    """Renders a template in pieces, for a long page. Any template may import viewer.html."""
    loader = jinja2.FileSystemLoader([template.parent, Path(__file__).parent])
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    return pages.get_template(template.name).generate(values)
