import difflib
import os
from typing import Self

from assay_math.connection import Connection
from assay_math.locate import find_server
from assay_math.tool import Tool


class Assay:
    """A running server, with a method for each tool: `am_verify_equal` is `verify_equal`.

    `flags` are the server's own, such as "--planner". `server` is a clone, its `dist/main.js` or
    an `assay` command, for when the one that is found will not do.
    """

    def __init__(self, *flags: str, server: str | os.PathLike[str] | None = None) -> None:
        self._connection = Connection([*find_server(server), *flags])
        listing = self._connection.ask(lambda mcp: mcp.list_tools())
        tools = (Tool(listed, self._connection) for listed in listing.tools)
        self.tools = {tool.__name__: tool for tool in tools}
        vars(self).update(self.tools)

    def __getattr__(self, name: str) -> Tool:
        """Reached only by a name that is no tool's. It also tells a type checker what tools are."""
        nearest = difflib.get_close_matches(name, vars(self).get("tools", []), n=1)
        hint = f"; the nearest is {nearest[0]}" if nearest else ""
        raise AttributeError(f"this server has no tool {name}{hint}")

    def close(self) -> None:
        """Stops the server, which otherwise runs until Python exits."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
