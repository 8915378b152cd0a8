"""Turns what someone typed in a cell or a property into a typed, range-checked value."""

import difflib
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

_TRUTH = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def parse_value(text: str, annotation: Any, decimal_mark: str = ".") -> Any:
    """Raises a ValueError whose message is the cause, for the caller to say where."""
    text = text.strip()
    kind, description = _kind_of(annotation)
    try:
        return msgspec.convert(_plain_value(text, kind, decimal_mark), annotation)
    except msgspec.ValidationError:
        raise ValueError(f"{_quoted(text)} is not {description or _describe(kind)}") from None


def describe(annotation: Any) -> str:
    """What a value must be, to follow "is not" or "must be"."""
    kind, description = _kind_of(annotation)
    return description or _describe(kind)


def suggest(word: str, choices: Iterable[str]) -> str:
    near = difflib.get_close_matches(word, list(choices), n=1)
    return f" (did you mean {near[0]!r}?)" if near else ""


@cache
def _kind_of(annotation: Any) -> tuple[inspect.Type, str]:
    kind = inspect.type_info(annotation)
    if isinstance(kind, inspect.UnionType):  # X | None: only an empty cell gives None.
        kind = kind.types[0]
    if isinstance(kind, inspect.Metadata):
        return kind.type, (kind.extra_json_schema or {}).get("description", "")
    return kind, ""


def _plain_value(text: str, kind: inspect.Type, decimal_mark: str) -> object:
    """Text that does not fit its kind is returned as it is, and fails validation."""
    match kind:
        case inspect.BoolType():
            return _TRUTH.get(text.lower(), text)
        case inspect.IntType() | inspect.FloatType() if _NUMBER.fullmatch(text):
            if _THOUSANDS.fullmatch(text) and decimal_mark not in text:
                raise ValueError(
                    f"{text!r} could mean thousands or a fraction; "
                    f"write no separator, or {decimal_mark!r} for a fraction"
                )
            number = float(text.replace(",", "."))
            return int(number) if number.is_integer() else number
        case inspect.LiteralType():
            return text.lower()
        case inspect.StrType(pattern=str(pattern)) if not re.search(pattern, text):
            return text.lower()
    return text


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return "yes or no"
        case inspect.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case inspect.FloatType():
            return f"a number from {kind.ge:g} to {kind.le:g}"
        case inspect.LiteralType():
            return "one of " + ", ".join(map(str, kind.values))
        case inspect.StrType():
            return "text in quotes"
    return "valid here"


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...")
