"""A cache that lives and dies with a part. A global one would keep every part that was reloaded."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def cached_on_part(function: Function) -> Function:
    """Keeps a function's results on its last argument, a PartModel."""

    @wraps(function)
    def cached(*arguments: Any) -> Any:
        results, key = vars(arguments[-1]).setdefault(function.__name__, {}), arguments[:-1]
        if key not in results:
            results[key] = function(*arguments)
        return results[key]

    return cast(Function, cached)
