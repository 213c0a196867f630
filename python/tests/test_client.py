import asyncio
import inspect
import subprocess
import sys
from fractions import Fraction

import pytest

from assay_math import Assay, ServerError


def test_a_method_takes_arguments_by_place_and_by_name(assay: Assay) -> None:
    assert assay.integrate("2*x", from_=0, to=3)["definite_value"] == "9"
    assert assay.integrate(**{"expression": "2*x", "from": 1, "to": 3})["definite_value"] == "8"


def test_signatures_and_help_come_from_the_listing(assay: Assay) -> None:
    assert list(inspect.signature(assay.verify_equal).parameters)[:2] == ["left", "right"]
    assert "counterexample" in (assay.verify_equal.__doc__ or "")
    assert "eigenvalues" in dir(assay)


def test_misspellings_are_told(assay: Assay) -> None:
    with pytest.raises(AttributeError, match="the nearest is integrate"):
        assay.integrat("x")
    with pytest.raises(TypeError, match=r"evaluate\(expression.*digit"):
        assay.evaluate("1", digit=3)


def test_exact_values_stay_exact(assay: Assay) -> None:
    values = {"x": Fraction(1, 3), "y": 10**30 + 1}
    assert assay.evaluate("3*x + y", substitutions=values)["result"] == str(10**30 + 2)


def test_a_reply_cannot_be_mistaken_for_its_verdict(assay: Assay) -> None:
    with pytest.raises(TypeError, match="neither true nor false"):
        bool(assay.verify_equal("1", "2"))


def test_bulk_calls_keep_their_order_and_a_bad_row_costs_only_itself(assay: Assay) -> None:
    rows = [(f"{n}^2", str(2 * n)) for n in range(1, 40)]
    *replies, bad = assay.verify_equal.map([*rows, {"left": "(x", "right": "x"}])

    assert [reply["equal"] for reply in replies] == [n == 2 for n in range(1, 40)]
    assert bad["status"] == "failed"


def test_bulk_calls_share_arguments(assay: Assay) -> None:
    replies = assay.evaluate.map(["x + 1", "x^3"], substitutions={"x": 2})
    assert [reply["result"] for reply in replies] == ["3", "8"]


def test_it_can_be_called_inside_an_event_loop(assay: Assay) -> None:
    async def cell() -> object:
        return assay.evaluate("6*7")["result"]

    assert asyncio.run(cell()) == "42"


def test_flags_reach_the_server_and_a_closed_one_says_so() -> None:
    with Assay("--tools", "core") as core:
        assert "plot" not in core.tools
    with pytest.raises(ServerError, match="closed"):
        core.evaluate("1")


def test_a_server_that_does_not_start_gives_its_reason() -> None:
    with pytest.raises(ServerError, match="--tools takes core or all"):
        Assay("--tools", "some")


def test_a_script_that_never_closes_it_still_ends_quietly() -> None:
    script = "from assay_math import Assay; print(Assay().evaluate('6*7')['result'])"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (ended.returncode, ended.stdout.strip(), ended.stderr) == (0, b"42", b"")
