from pathlib import Path

import pytest

from assay_math import ServerNotFoundError, locate

CLONE = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def no_setting(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("ASSAY_SERVER", raising=False)


def test_it_finds_the_clone_that_it_was_installed_from() -> None:
    assert Path(locate.find_server()[1]) == CLONE / "dist" / "main.js"


def test_a_setting_that_names_no_server_is_not_passed_over(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    monkeypatch.setenv("ASSAY_SERVER", str(tmp_path))
    with pytest.raises(ServerNotFoundError, match="no Assay server at"):
        locate.find_server()


def test_it_says_what_is_missing(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ServerNotFoundError, match="needs Node"):
        locate.find_server()

    monkeypatch.setattr(locate, "_clones", list)
    with pytest.raises(ServerNotFoundError, match="npm ci"):
        locate.find_server()
