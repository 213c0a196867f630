from collections.abc import Iterator

import pytest

from assay_math import Assay


@pytest.fixture(scope="session")
def assay() -> Iterator[Assay]:
    with Assay() as running:
        yield running
