"""The MCP client, on a thread of its own so that it can be called from a notebook's event loop."""

import atexit
import os
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters, stdio_client

T = TypeVar("T")


class ServerError(RuntimeError):
    """The server did not start, or has gone. Bad input is never this, but a reply's status."""


class Connection:
    def __init__(self, command: Sequence[str]) -> None:
        settings = {name: value for name, value in os.environ.items() if name.startswith("ASSAY_")}
        server = StdioServerParameters(command=command[0], args=list(command[1:]), env=settings)
        self._is_open = True
        self._resources = ExitStack()
        # A notebook's stderr is no file that a child process can write to.
        self._log = self._resources.enter_context(tempfile.TemporaryFile("a+", encoding="utf-8"))  # noqa: SIM115
        self._portal = self._resources.enter_context(start_blocking_portal())
        client = self._portal.wrap_async_context_manager(Client(stdio_client(server, self._log)))
        try:
            self._client = self._resources.enter_context(client)
        except Exception as cause:
            error = self._error(f"`{' '.join(command)}` did not start.")
            self.close()
            raise error from cause
        atexit.register(self.close)

    def ask(self, request: Callable[[Client], Awaitable[T]]) -> T:
        if not self._is_open:
            raise ServerError("This Assay has been closed.")
        future = self._portal.start_task_soon(request, self._client)
        try:
            return future.result()
        except MCPError as cause:
            raise self._error(f"The server did not answer: {cause}.") from cause
        finally:
            # After an interrupt, this tells the server to stop work.
            future.cancel()

    def close(self) -> None:
        self._is_open = False
        atexit.unregister(self.close)
        self._resources.close()

    def _error(self, what: str) -> ServerError:
        self._log.seek(0)
        return ServerError(f"{what}\n{self._log.read()}".strip())
