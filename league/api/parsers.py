from collections.abc import Mapping
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

# Far more than any request needs, and too few to exhaust Python's stack.
MOST_LEVELS = 32
TOO_DEEP = f"The JSON is nested more than {MOST_LEVELS} levels deep."


class ShallowJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise ParseError(TOO_DEEP) from None
        _check_depth(data, MOST_LEVELS)
        return data


def _check_depth(value: object, levels_left: int) -> None:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        if not levels_left:
            raise ParseError(TOO_DEEP)
        for inner in value:
            _check_depth(inner, levels_left - 1)
