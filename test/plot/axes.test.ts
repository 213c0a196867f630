import { expect, test } from "vitest";
import { dateTicks } from "../../src/plot/dates.ts";
import { chartFunctions } from "../../src/plot/functions.ts";
import { toSvg } from "../../src/plot/svg.ts";
import { parseText } from "../../src/syntax/parse.ts";

const drawn = (text, from, to, look?) =>
  chartFunctions([parseText(text)], undefined, [parseText(from), parseText(to)], look);
const curveOf = ({ chart }) => chart.panels[0].series[0];

test("a logarithmic axis is sampled evenly in the logarithm", () => {
  const { x, y } = curveOf(drawn("1/f", "1", "10^6", { x: { log: true }, y: { log: true } }));
  expect(x.filter((f) => f < 10).length / x.length).toBeCloseTo(1 / 6, 1);
  expect(Math.max(...x.map((f, k) => Math.abs(f * y[k] - 1)))).toBeLessThan(1e-12);
  expect(() => drawn("x", "0", "1", { x: { log: true } })).toThrow(/above zero/);
  expect(() => drawn("-x", "1", "2", { y: { log: true } })).toThrow(/positive/);
});

test.each([
  "3*exp(-((x - 3.3)/0.00001)^2)",
  "3/(1 + 10^12*(x - 1.7)^2)",
  "piecewise(3 provided 4 < x and x < 4.00001, 0)",
])("the narrow feature of %s is drawn to its height", (text) => {
  const { y } = curveOf(drawn(text, "0", "5"));
  expect(Math.max(...y.filter(Number.isFinite))).toBeCloseTo(3, 1);
});

test("a legend keeps decimals, fractions and roots as they were typed", () => {
  const text = "0.25*x^1.5 - 0.1*sqrt(x) + x/3";
  expect(curveOf(drawn(text, "0", "1")).label).toBe(text);
});

test("two variables give labelled contours, with x across", () => {
  const { chart } = drawn("y^2 + 2*x", "0", "2");
  const { x, field } = chart.panels[0];
  expect([x.label, field.values[0].at(-1), field.values.at(-1).at(-1)]).toEqual(["x", 4, 8]);
  expect(toSvg(chart)).toMatch(/font-size="11">3</);
});

test("dates are marked at the starts of months", () => {
  const ticks = dateTicks(Date.UTC(2026, 7, 15), Date.UTC(2027, 2, 15), 6);
  expect(ticks.map(({ label }) => label)).toEqual(["2026-09", "2026-11", "2027-01", "2027-03"]);
});
