"""`%load_ext assay_math` adds the `%%assay` cell, which checks the mathematics in its text."""

import functools
from typing import TYPE_CHECKING

from assay_math.client import Assay
from assay_math.reply import Reply

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell


def load_ipython_extension(shell: "InteractiveShell") -> None:
    from IPython.core.magic import no_var_expand

    server = functools.cache(Assay)

    def assay(line: str, cell: str) -> Reply:
        """Checks the cell's text. Assumptions follow the name: `%%assay x > 0; n in ZZ`."""
        assume = [part.strip() for part in line.split(";") if part.strip()]
        return server().check_text(cell, assume=assume or None)

    # IPython would otherwise evaluate the braces and dollars of LaTeX as Python.
    shell.register_magic_function(no_var_expand(assay), magic_kind="cell")
