"""One of the server's tools as a Python function, made from its entry in the listing."""

import base64
import json
import keyword
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from inspect import Parameter, Signature

from mcp import types

from assay_math.connection import Connection
from assay_math.reply import Reply

CALLS_AT_ONCE = 4


class Tool:
    """Positional arguments follow the listing, required ones first. `from` is spelt `from_`."""

    def __init__(self, listed: types.Tool, connection: Connection) -> None:
        self._name = listed.name
        self._connection = connection
        properties = listed.input_schema.get("properties", {})
        required = listed.input_schema.get("required", [])
        names = sorted(properties, key=lambda name: name not in required)

        self.__name__ = listed.name.removeprefix("am_")
        self.__signature__ = Signature(
            [_parameter(name, is_required=name in required) for name in names]
        )
        arguments = [_described(name, properties[name]) for name in names]
        self.__doc__ = "\n".join([listed.description or "", "", *arguments])

    def __call__(self, *args: object, **kwargs: object) -> Reply:
        named = {_in_python(name): value for name, value in kwargs.items()}
        try:
            bound = self.__signature__.bind(*args, **named).arguments
        except TypeError as error:
            raise TypeError(f"{self!r}: {error}") from None
        given = {name.rstrip("_"): value for name, value in bound.items() if value is not None}
        arguments = json.loads(json.dumps(given, default=_plain))
        return _reply_in(self._connection.ask(lambda mcp: mcp.call_tool(self._name, arguments)))

    def map(
        self, rows: Iterable[Mapping[str, object] | Sequence[object]], **shared: object
    ) -> list[Reply]:
        """The replies to many calls, in order. A row is one call's arguments, by name or place."""

        def call(row: Mapping[str, object] | Sequence[object]) -> Reply:
            if isinstance(row, Mapping):
                return self(**{**shared, **row})
            return self(row, **shared) if isinstance(row, str) else self(*row, **shared)

        with ThreadPoolExecutor(CALLS_AT_ONCE) as pool:
            return list(pool.map(call, rows))

    def __repr__(self) -> str:
        return f"{self.__name__}{self.__signature__}"


def _in_python(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def _parameter(name: str, *, is_required: bool) -> Parameter:
    default = Parameter.empty if is_required else None
    return Parameter(_in_python(name), Parameter.POSITIONAL_OR_KEYWORD, default=default)


def _described(name: str, schema: Mapping[str, object]) -> str:
    kind = schema.get("enum") or schema.get("type", "")
    return f"{_in_python(name)}: {kind}  {schema.get('description', '')}".rstrip()


def _plain(value: object) -> object:
    """Arrays go as lists, and fractions, decimals and SymPy's expressions as their exact text."""
    if callable(to_list := getattr(value, "tolist", None)):
        return to_list()
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else str(value)


def _reply_in(result: types.CallToolResult) -> Reply:
    texts = (block.text for block in result.content if isinstance(block, types.TextContent))
    images = (block.data for block in result.content if isinstance(block, types.ImageContent))
    return Reply(json.loads(next(texts)), next(map(base64.b64decode, images), None))
