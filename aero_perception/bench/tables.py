"""The Markdown tables that the experiments print."""

from collections.abc import Iterable, Sequence


def markdown_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def count_and_share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"


def share_of(flags: Iterable[bool]) -> str:
    """How many of the flags are true, as a count and a percentage."""
    flags = list(flags)
    return count_and_share(sum(flags), len(flags))
