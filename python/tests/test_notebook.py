import base64
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from assay_math.markdown import as_markdown

EXAMPLE = Path(__file__).parents[1] / "examples" / "tour.ipynb"


def test_the_example_runs_and_shows_mathematics_a_picture_and_a_slip() -> None:
    notebook = NotebookClient(nbformat.read(EXAMPLE, as_version=4), timeout=120).execute()
    shown = {
        cell.id: {kind: data for out in cell.outputs for kind, data in out.get("data", {}).items()}
        for cell in notebook.cells
        if cell.cell_type == "code"
    }

    assert r"$$\frac{\pi}{4}$$" in shown["integral"]["text/markdown"]
    assert base64.b64decode(shown["plot"]["image/png"]).startswith(b"\x89PNG")
    assert shown["marks"]["text/plain"] == "[True, True, False]"
    assert "✗ Line 2: error" in shown["text"]["text/markdown"]


def test_text_from_a_user_stays_text() -> None:
    finding = {"severity": "error", "line": 1, "quote": "a`\n\n<b>", "why": "<b> *x* $y$"}
    shown = as_markdown({"status": "solved", "findings": [finding]})

    assert "`` a` <b> ``" in shown
    assert "&#60;b&#62; &#42;x&#42; &#36;y&#36;" in shown
