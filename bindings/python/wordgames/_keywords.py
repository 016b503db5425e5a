"""Shows the keywords behind `**options` to `help()` and `inspect`."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def takes(*tables: type) -> Callable[[F], F]:
    """Puts the keywords of these TypedDicts in a function's signature, and their documentation
    after its own."""

    def spell_out(function: F) -> F:
        signature = inspect.signature(function)
        named = [it for it in signature.parameters.values() if it.kind is not it.VAR_KEYWORD]
        keywords = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for table in tables
            for name, kind in table.__annotations__.items()
        ]
        vars(function)["__signature__"] = signature.replace(parameters=[*named, *keywords])
        parts = [inspect.cleandoc(it.__doc__ or "") for it in (function, *tables)]
        function.__doc__ = "\n\n".join(filter(None, parts))
        return function

    return spell_out
