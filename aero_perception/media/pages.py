"""Fills HTML templates. Every value is escaped, so users' names stay text."""

from pathlib import Path

import jinja2


def render_page(template: Path, **values: object) -> str:
    text = template.read_text(encoding="utf-8")
    return jinja2.Template(text, autoescape=True, undefined=jinja2.StrictUndefined).render(values)
