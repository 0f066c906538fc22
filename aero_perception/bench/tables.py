"""The Markdown tables that the experiments print."""

from collections.abc import Sequence


def markdown_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def count_and_share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"
