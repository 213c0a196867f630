from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from assay_math.markdown import as_markdown


class Reply(Mapping[str, Any]):
    """A tool's reply, as a mapping of its JSON fields. `picture` is a PNG, if there is one."""

    def __init__(self, fields: Mapping[str, Any], picture: bytes | None = None) -> None:
        self._fields = dict(fields)
        self.picture = picture

    def __getitem__(self, name: str) -> Any:
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __bool__(self) -> NoReturn:
        # Otherwise `if assay.verify_equal(a, b):` would pass every answer.
        raise TypeError('a reply is neither true nor false; test a field, as in reply.get("equal")')

    def __repr__(self) -> str:
        return f"Reply({self._fields!r})"

    def _repr_markdown_(self) -> str:
        return as_markdown(self._fields)

    def _ipython_display_(self) -> None:
        """A notebook shows one form of each output, so the words and the picture go as two."""
        from IPython.display import Image, display

        display({"text/plain": repr(self), "text/markdown": self._repr_markdown_()}, raw=True)
        if self.picture:
            display(Image(self.picture))
