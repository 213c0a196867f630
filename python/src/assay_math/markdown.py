"""A reply as a notebook shows it. Whatever came from a user's text is shown as text."""

import json
import re
from collections.abc import Mapping
from typing import Any

HEADING = ("status", "evidence")
SENTENCES = ("error", "note", "method", "warnings", "why")


def as_markdown(reply: Mapping[str, Any]) -> str:
    fields = {name: value for name, value in reply.items() if value not in ([], {})}
    blocks = [" · ".join(f"**{fields.pop(name)}**" for name in HEADING if name in fields)]
    if latex := fields.pop("latex", None):
        blocks.append(f"$${latex}$$")
        fields.pop("result" if "result" in fields else "definite_value", None)
    blocks += map(_finding, fields.pop("findings", []))
    # A list of line numbers tells a reader nothing that the counts do not.
    fields.pop("checked_lines", None)
    return "\n\n".join([*blocks, _listed(fields)]).strip()


def _finding(finding: Mapping[str, Any] | str) -> str:
    if isinstance(finding, str):
        return _words(finding)
    mark = "✗" if finding["severity"] == "error" else "?"
    heading = f"**{mark} Line {finding['line']}: {finding['severity']}** {_code(finding['quote'])}"
    details = {k: finding[k] for k in ("why", "should_be", "counterexample") if k in finding}
    return f"{heading}\n\n{_listed(details)}\n\n---"


def _listed(fields: Mapping[str, Any]) -> str:
    return "\n".join(_item(name, value) for name, value in fields.items())


def _item(name: str, value: object) -> str:
    show = _words if name in SENTENCES else _code
    label = f"- {name.replace('_', ' ')}:"
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "\n".join([label, *(f"    - {show(_flat(item))}" for item in value)])
    return f"{label} {show(_flat(value))}"


def _flat(value: object, depth: int = 0) -> str:
    if isinstance(value, dict):
        text = ", ".join(f"{name}: {_flat(item, depth + 1)}" for name, item in value.items())
        return f"{{{text}}}" if depth else text
    if isinstance(value, list):
        text = ", ".join(_flat(item, depth + 1) for item in value)
        return f"[{text}]" if depth else text
    return " ".join(value.split()) if isinstance(value, str) else json.dumps(value)


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {_flat(text)} {fence}"


def _words(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&$~|]", lambda special: f"&#{ord(special[0])};", text)
