import { describe, expect, it } from "vitest";
import { graphOf } from "../../src/plot/graph.ts";
import { renderChart } from "../../src/plot/render.ts";
import { makeScale } from "../../src/plot/scale.ts";
import { toSvg } from "../../src/plot/svg.ts";
import { call } from "../support/call.ts";

describe("graphOf", () => {
  it.each([
    ["tan", Math.tan, [-Math.PI / 2, Math.PI / 2]],
    ["a double pole", (x) => (x - 0.3) ** -2, [0.3]],
    ["jumps on a curve", (x) => Math.floor(x / 2) - x * x, [-2, 0, 2]],
    ["a steep rise", (x) => Math.tanh(1e5 * x), []],
    ["a vertical tangent", Math.cbrt, []],
    ["a tall peak", (x) => 1 / (1e-6 + x * x), []],
  ])("breaks %s in the right places", (_name, f, places) => {
    const { breaks } = graphOf(f, -3, 3);
    expect(breaks).toEqual(places.map((x) => expect.closeTo(x, 6)));
  });

  it("cuts a pole off, but not a peak", () => {
    expect(graphOf(Math.tan, -5, 5).range[1]).toBeLessThan(30);
    expect(graphOf((x) => Math.exp(-1e4 * x * x), -5, 5).range[1]).toBeCloseTo(1, 1);
  });

  it("runs up to the edge of the domain", () => {
    const { y } = graphOf((x) => Math.sqrt(2 - x * x), -3, 3);
    expect(y.find(Number.isFinite)).toBeLessThan(1e-4);
  });
});

it("marks round numbers", () => {
  const labels = (range, log) => makeScale(range, { log }, 5).ticks.map(({ label }) => label);
  expect(labels([-0.25, 0.65], false)).toEqual(["−0.2", "0", "0.2", "0.4", "0.6"]);
  expect(labels([0.05, 200], true)).toEqual(["0.1", "1", "10", "100"]);
});

describe("a chart", () => {
  const labelled = (label) => ({
    title: label,
    panels: [{ x: { label }, y: { label }, series: [{ x: [0, 1, 2], y: [1, NaN, 1], label }] }],
  });

  it("escapes its labels and writes no NaN", () => {
    expect(toSvg(labelled("</text><image/>&\0"))).not.toMatch(/<image|NaN|&[^#]|\0/);
  });

  it("shows its text in the PNG", async () => {
    expect(await renderChart(labelled("a"))).not.toEqual(await renderChart(labelled("b")));
  });
});

describe("am_plot", () => {
  it("gives a PNG and names the poles", async () => {
    const reply = await call("am_plot", { expressions: ["y = 1/(x - 1)"], from: "-pi", to: "pi" });
    expect(reply.picture.subarray(1, 4).toString()).toBe("PNG");
    expect(reply.summary).toMatch(/broken near x = 1$/);
  });

  it.each([
    [{ expressions: ["a*x"], variable: "x" }, /numbers for a/],
    [{ expressions: ["sqrt(-1 - x^2)"] }, /no value is real/],
    [{ expressions: ["x > 1"] }, /statement/],
    [{ expressions: ["x"], to: "inf" }, /finite/],
    [{ expressions: ["x"], to: 0 }, /too close/],
  ])("refuses %j", async (args, cause) => {
    expect((await call("am_plot", { from: 0, to: 1, ...args })).error).toMatch(cause);
  });
});
