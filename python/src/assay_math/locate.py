"""Finds the command that starts the server."""

import json
import os
import shutil
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

HOW_TO_GET_ONE = (
    "Run `npm ci` in a clone of Assay, with Node 20 or later. Then install this package from that "
    "clone (`pip install ./python`), or set ASSAY_SERVER to the clone's dist/main.js."
)


class ServerNotFoundError(RuntimeError):
    """There is no server to start. The message says how to get one."""


def find_server(given: str | os.PathLike[str] | None = None) -> list[str]:
    """The server that is given, else ASSAY_SERVER's, else our clone's, else the one on the path."""
    if named := given or os.environ.get("ASSAY_SERVER"):
        return _command_for(Path(named).expanduser())
    for clone in _clones():
        if (clone / "dist" / "main.js").is_file() and (clone / "python" / "src").is_dir():
            return _command_for(clone)
    if installed := shutil.which("assay"):
        return [installed]
    raise ServerNotFoundError(f"No Assay server was found. {HOW_TO_GET_ONE}")


def _command_for(path: Path) -> list[str]:
    script = path / "dist" / "main.js" if path.is_dir() else path
    if not script.is_file():
        raise ServerNotFoundError(f"There is no Assay server at {script}. {HOW_TO_GET_ONE}")
    if script.suffix != ".js":
        return [str(script.absolute())]
    if node := shutil.which("node"):
        return [node, str(script.absolute())]
    raise ServerNotFoundError(f"{script} needs Node 20 or later, and `node` is not on the path.")


def _clones() -> Iterator[Path]:
    """The clone that this file may be in, and the one that pip says it was copied from."""
    yield from Path(__file__).resolve().parents[3:4]
    for distribution in metadata.distributions(name="assay-math"):
        origin = urlparse(
            json.loads(distribution.read_text("direct_url.json") or "{}").get("url", "")
        )
        if origin.scheme == "file":
            yield Path(url2pathname(origin.path)).parent
