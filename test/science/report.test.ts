import { expect, test } from "vitest";
import { tested } from "../../src/base/evidence.ts";
import { formatNumber } from "../../src/present/numbers.ts";
import {
  caution,
  checkWithin,
  measured,
  measuredWithin,
  toAnswer,
} from "../../src/science/report.ts";

const report = { summary: "", evidence: tested("a residual"), checks: [] };

test("a warning leaves an answer solved, and a failure makes it suspect", () => {
  expect(toAnswer({ ...report, checks: [caution("range", false, "")] }).status).toBe("solved");

  for (const error of [1e-3, -1e-3, Number.NaN]) {
    const answer = toAnswer({ ...report, checks: [checkWithin("energy", "drift", error, 1e-9)] });
    expect(answer).toMatchObject({ status: "suspect", evidence: undefined });
    expect(JSON.stringify(answer)).not.toContain("NaN");
  }
});

test("a value that is not finite is withheld", () => {
  const values = { a: measured(1), b: measured([[1, Number.NaN]]) };
  const answer = toAnswer({ ...report, values });
  expect(answer.status).toBe("suspect");
  expect(answer.values).toEqual({ a: { value: 1, unit: "" } });
});

test("only known digits are kept", () => {
  expect(measured(0.1 + 0.2).value).toBe(0.3);
  expect(measuredWithin([2.34567, 1e-9, -1234.5678], "m", 3e-4).value).toEqual([
    2.346, 0, -1234.568,
  ]);
  expect([3853.96, 1.234e-9, 6e23].map((x) => formatNumber(x))).toEqual([
    "3854",
    "1.234e-9",
    "6e23",
  ]);
});
