"""Assay, the mathematics checker, from Python and Jupyter. The server does all the mathematics.

>>> with Assay() as assay:
...     assay.verify_equal("sqrt(x^2)", "x")["equal"]
False
"""

from assay_math.client import Assay
from assay_math.connection import ServerError
from assay_math.locate import ServerNotFoundError
from assay_math.magic import load_ipython_extension
from assay_math.reply import Reply
from assay_math.tool import Tool

__all__ = ["Assay", "Reply", "ServerError", "ServerNotFoundError", "Tool", "load_ipython_extension"]
