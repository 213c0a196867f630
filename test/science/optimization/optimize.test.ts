import { describe, expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const optimize = (operation, objective, constraints = [], more = {}) =>
  call("am_optimize", { operation, objective, constraints, ...more });
const numbers = ({ values }) =>
  Object.fromEntries(Object.entries(values).map(([name, { value }]) => [name, value]));

describe("linear programmes", () => {
  test("an optimum is exact, with a dual for each constraint", async () => {
    const reply = await optimize("maximize", "3x + 5y", [
      "x <= 4",
      "2y <= 12",
      "3x + 2y <= 18",
      "x >= 0",
      "y >= 0",
    ]);
    expect(reply).toMatchObject({ evidence: "proved", global: true, duals: [0, 1.5, 1, 0, 0] });
    expect(numbers(reply)).toEqual({ objective: 36, x: 2, y: 6 });
  });

  test("equations and chains have duals too", async () => {
    expect(
      (await optimize("minimize", "2x + 3y", ["x + y = 10", "0 <= x <= 4", "y >= 0"])).duals,
    ).toEqual([3, -1, 0]);
  });

  test("infeasibility below any tolerance is proved", async () => {
    expect(await optimize("minimize", "x", ["x >= 1", "x <= 1 - 1e-30"])).toMatchObject({
      feasible: false,
      evidence: "proved",
    });
  });

  test("unboundedness is proved by a ray", async () => {
    expect(await optimize("maximize", "x + y", ["x - y <= 1", "x >= 0", "y >= 0"])).toMatchObject({
      unbounded: true,
      evidence: "proved",
    });
  });

  test("the integer optimum is not the rounded relaxation", async () => {
    const reply = await optimize("maximize", "5x + 4y", [
      "6x + 4y <= 24",
      "x + 2y <= 6",
      "x >= 0",
      "y >= 0",
      "x in ZZ",
      "y in ZZ",
    ]);
    expect([numbers(reply), reply.evidence]).toEqual([{ objective: 20, x: 4, y: 0 }, "proved"]);
  });

  test("a strict bound is tightened among integers, and is not attained among reals", async () => {
    expect(numbers(await optimize("maximize", "x", ["x < 3", "x in ZZ"])).x).toBe(2);
    expect(await optimize("maximize", "x", ["x < 3"])).toMatchObject({
      attained: false,
      values: { objective: { value: 3 } },
      evidence: "proved",
    });
  });
});

describe("kinks", () => {
  test.each([
    ["minimize", "max(x + y, 2 - x, 3 - y)", [], { objective: 5 / 3, x: 1 / 3, y: 4 / 3 }],
    ["minimize", "abs(x - 1) + 2*abs(y - 2)", ["x + y = 0"], { objective: 3, x: -2, y: 2 }],
    ["maximize", "min(2x, y)", ["x + y <= 3", "x, y >= 0"], { objective: 2, x: 1, y: 2 }],
    ["maximize", "x + 2y", ["abs(x) + abs(y) <= 1"], { objective: 2, x: 0, y: 1 }],
    ["minimize", "abs(2x - 5y) + abs(x - 4)", ["x, y in ZZ"], { objective: 1, x: 5, y: 2 }],
  ])("%s %s is a linear programme", async (operation, objective, constraints, expected) => {
    const reply = await optimize(operation, objective, constraints);
    expect(reply).toMatchObject({ evidence: "proved", global: true });
    expect(Object.keys(reply.values)).toEqual(Object.keys(expected));
    expectNear(Object.values(numbers(reply)), Object.values(expected), 1e-14);
  });

  test("one that bends the other way is not", async () => {
    const reply = await optimize("maximize", "abs(x) + abs(y)", ["-2 <= x <= 1", "-1 <= y <= 3"]);
    expect(reply).toMatchObject({ evidence: "tested", global: false });
    // Each corner is a local maximum.
    expect([2, 3, 4, 5]).toContain(numbers(reply).objective);
  });
});

test("linear constraints that clash are infeasible under any objective", async () => {
  const reply = await optimize("minimize", "x^2 + y^2", ["x + y >= 4", "x + y <= 2", "x*y >= 1"]);
  expect(reply).toMatchObject({ feasible: false, evidence: "proved" });
});

describe("one variable", () => {
  test("the global optimum is exact", async () => {
    expect(await optimize("minimize", "x + 1/x", ["x > 0"])).toMatchObject({
      exact: { objective: "2", x: "1" },
      global: true,
    });
  });

  test("an infimum that is not reached is said to be one", async () => {
    expect(await optimize("minimize", "exp(x)")).toMatchObject({
      attained: false,
      values: { objective: { value: 0 } },
    });
  });

  test("a pole makes it unbounded, though there is a local minimum", async () => {
    expect((await optimize("minimize", "x + 1/x", ["x > -1"])).unbounded).toBe(true);
  });
});

describe("several variables", () => {
  test("the least can that holds a litre is as tall as it is wide, and no other is less", async () => {
    const reply = await optimize(
      "minimize",
      "2*pi*r^2 + 2*pi*r*h",
      ["pi*r^2*h = 1000", "r > 0", "h > 0"],
      { timeout_seconds: 100 },
    );
    expect(numbers(reply).r).toBeCloseTo(Math.cbrt(500 / Math.PI), 8);
    expect(numbers(reply).h).toBeCloseTo(2 * Math.cbrt(500 / Math.PI), 7);
    expect(reply.global).toBe(true);
  });

  test("a convex problem is global", async () => {
    const reply = await optimize("maximize", "ln(x) + 2*ln(y)", ["x + y <= 3"]);
    expect(reply).toMatchObject({
      global: true,
      duals: [1],
      values: { x: { value: 1 }, y: { value: 2 } },
    });
  });

  test("a flat inflection is no minimum", async () => {
    expect((await optimize("minimize", "x^3 + y^2", [], { start: { x: 1, y: 1 } })).unbounded).toBe(
      true,
    );
  });

  test("the worse of two wells is not called global", async () => {
    const reply = await optimize("minimize", "(x^2 - 1)^2 + x/4 + y^2", [], {
      start: { x: 1, y: 0 },
    });
    expect([numbers(reply).x > 0, reply.global]).toEqual([true, false]);
  });
});

test.each([
  ["x^3 - 6*x^2 + 9*x + 1", ["1 maximum", "3 minimum"]],
  ["abs(x^2 - 1)", ["-1 minimum", "0 maximum", "1 minimum"]],
  ["x^3", ["0 saddle"]],
  ["x*abs(x)", ["0 saddle"]],
  ["2*x + abs(x)", []],
  ["sin(x)", ["2*pi*n + pi/2 maximum", "2*pi*n + 3*pi/2 minimum"]],
  ["x^4 + y^4", ["0,0 minimum"]],
  ["x^3 - 3*x*y^2", ["0,0 saddle"]],
  ["x^3 - 3*x + y^2", ["-1,0 saddle", "1,0 minimum"]],
])("the critical points of %s", async (objective, expected) => {
  const { critical_points } = await optimize("extrema", objective);
  expect(critical_points.map(({ at, kind }) => `${Object.values(at)} ${kind}`)).toEqual(expected);
});

describe("fits", () => {
  const fit = (model, data) => call("am_optimize", { operation: "fit", model, data });

  test("a line has the textbook standard errors", async () => {
    const { values, global } = await fit("a*x + b", {
      x: [1, 2, 3, 4, 5],
      y: [2.1, 3.9, 6.2, 7.8, 10.1],
    });
    // The residuals' squares sum to 0.107, and Σ(x − 3)² is 10.
    expect([values.a.value, values.b.value, global]).toEqual([1.99, 0.05, true]);
    expect(values.a.uncertainty).toBeCloseTo(Math.sqrt(0.107 / 3 / 10), 6);
  });

  test("a badly scaled decay is found with no start", async () => {
    const x = [0, 1000, 2000, 3000, 4000];
    const { values } = await fit("a*exp(-b*x)", { x, y: x.map((t) => 5e6 * Math.exp(-t / 1250)) });
    expect([values.a.value, values.b.value]).toEqual([5e6, 8e-4]);
  });

  test.each([
    ["a*exp(-(x - b)^2/(2*c^2))", 495, (x) => 10 * Math.exp(-((x - 500) ** 2) / 8), [10, 500, 2]],
    ["a/(1 + exp(-(x - b)/c))", 1995, (x) => 80 / (1 + Math.exp((2001 - x) / 2)), [80, 2001, 2]],
    ["a*sin(b*x + c)", 0, (x) => 2 * Math.sin(1.3 * x + 0.5), [2, 1.3, 0.5]],
  ])("%s is found with no start, in its plainest form", async (model, from, truth, expected) => {
    const x = Array.from({ length: 11 }, (_, k) => from + k);
    const { values } = await fit(model, { x, y: x.map(truth) });
    expect([values.a.value, values.b.value, values.c.value]).toEqual(expected);
  });

  test.each([
    ["v = a*t^b", { t: [0, 1, 4, 9], v: [0, 2, 16, 54] }, 1.5],
    ["a*exp(b*x)", { x: [1990, 2000, 2010, 2020], y: [10, 20, 40, 80] }, Math.LN2 / 10],
  ])("%s is fitted at x = 0, and far from it", async (model, data, expected) => {
    const { status, values } = await fit(model, data);
    expect(status).toBe("solved");
    expectNear(values.b.value, expected, 1e-7);
  });

  const steps = (count) => Array.from({ length: count }, (_, k) => k);

  test.each([
    ["a*sin(b*x + c)", (x) => 3 * Math.sin(2.3 * x + 1), undefined, 2.3],
    ["a*sin(b*x + c)", (x) => 3 * Math.sin(2.3 * x + 1), { a: 1, b: 1, c: 0 }, 2.3],
    ["a*cos(2*pi*(x - c)/b)", (x) => 3 * Math.cos((2 * Math.PI * (x - 1)) / 4.7), undefined, 4.7],
    ["a*exp(-(x - b)^2/c^2) + d", (x) => 5 - Math.exp(-((x - 61.3) ** 2) / 2), undefined, 61.3],
  ])("%s reaches its lowest minimum (%#)", async (model, truth, start, expected) => {
    const data = { x: steps(80), y: steps(80).map(truth) };
    const reply = await call("am_optimize", { operation: "fit", model, data, start });
    expect([reply.status, reply.values.b.value]).toEqual(["solved", expected]);
  });

  test("one bell on two equal peaks is declined, until a start chooses", async () => {
    const y = steps(41).map((x) => Math.exp(-((Math.abs(x - 20) - 10) ** 2) / 4));
    const args = { operation: "fit", model: "a*exp(-(x - b)^2/c^2)", data: { x: steps(41), y } };
    expect(await call("am_optimize", args)).toMatchObject({
      status: "declined",
      note: expect.stringContaining("equally well"),
    });
    const chosen = await call("am_optimize", { ...args, start: { a: 1, b: 29, c: 1 } });
    expectNear(chosen.values.b.value, 30, 1e-6);
  });

  test("a start that breaks the library's equations costs only that start", async () => {
    const x = Array.from({ length: 60 }, (_, k) => k / 10);
    const y = x.map((t) => Number((5 * Math.exp(-0.4 * t) * Math.cos(7 * t) + 1).toFixed(2)));
    expect((await fit("a*exp(-g*x)*cos(w*x) + c", { x, y })).values).toBeDefined();
  });

  test("parameters that the data cannot tell apart are suspect", async () => {
    expect((await fit("a*b*x", { x: [1, 2, 3], y: [2, 4, 6.1] })).status).toBe("suspect");
  });

  test("lists of different lengths fail", async () => {
    expect(await fit("a*x", { x: [1, 2], y: [1] })).toMatchObject({
      status: "failed",
      error: "x has 2 numbers and y has 1",
    });
  });
});

describe("cusps, and holes in the slope's formula", () => {
  test.each([
    ["minimize", "cbrt(x - 3)^2", [], 3, 0],
    ["minimize", "sqrt((x - 3)^2) + x/2", [], 3, 1.5],
    ["minimize", "((x - 3)^2)^(1/3)", ["0 <= x <= 5"], 3, 0],
    ["minimize", "lambertw(x - 3)^2", [], 3, 0],
    ["maximize", "arcsin(sin(x))", ["0 <= x <= 3"], Math.PI / 2, Math.PI / 2],
  ])("%s %s", async (operation, objective, constraints, x, value) => {
    const found = numbers(await optimize(operation, objective, constraints));
    expect([found.x, found.objective]).toEqual([expect.closeTo(x, 9), expect.closeTo(value, 9)]);
  });

  test("a cusp is a critical point", async () => {
    const { critical_points } = await optimize("extrema", "x*cbrt(x - 3)^2");
    expect(critical_points).toMatchObject([
      { at: { x: "9/5" }, kind: "maximum" },
      { at: { x: "3" }, kind: "minimum" },
    ]);
  });

  test("a list that leaves out the tip of a cone is not complete", async () => {
    expect((await optimize("extrema", "sqrt(x^2 + y^2) + x/2")).complete).not.toBe(true);
    expect((await optimize("extrema", "x + y - sqrt(x) - sqrt(y)")).complete).toBe(true);
  });

  test("a ridge between two convex bowls does not make the nearer one global", async () => {
    const start = { x: 2, y: 1 };
    const reply = await optimize("minimize", "x^2 + y^2 - 2*cbrt(x - 1/4)^2", [], { start });
    expect(reply.global).toBe(false);
  });
});

describe("feasibility is argued, not tolerated", () => {
  test.each([
    ["x^2 + y^2", ["x > 0", "x < 0"]],
    ["x + y", ["x > 0", "x < 0"]],
    ["x^2 + y^2", ["x >= 1", "x <= 0.9999999999"]],
    ["x + y", ["x^2 + y^2 <= 1", "x^2 + y^2 >= 1.0000000001"]],
  ])("%s has no point with %j", async (objective, constraints) => {
    expect(await optimize("minimize", objective, constraints)).toMatchObject({
      feasible: false,
      evidence: "proved",
    });
  });

  test("a disc that just misses a line is not called feasible", async () => {
    const reply = await optimize("minimize", "x", ["x^2 + y^2 <= 2", "x + y >= 2 + 1e-13"]);
    expect(reply.feasible).not.toBe(true);
  });

  test("an irrational optimum, on an equation or in a corner, is feasible", async () => {
    expectNear(numbers(await optimize("maximize", "x*y", ["x^2 + y^2 = 3"])).objective, 1.5, 1e-9);
    const corner = await optimize("maximize", "y - x", ["x^2 + y^2 <= 3", "x >= 0"]);
    expectNear(numbers(corner).objective, Math.sqrt(3), 1e-9);
  });

  test("a best point is looked for away from the edge of a strict inequality", async () => {
    const { x, y } = numbers(await optimize("minimize", "x", ["x >= 0", "0 < y < 1"]));
    expect([x, y > 0, y < 1]).toEqual([0, true, true]);
  });
});

describe("a slope too slight for a double", () => {
  test.each([
    ["exp(-x) + y^2", 0],
    ["1 + exp(-x) + (y - 2)^2", 1],
    ["exp(-x - y) + (x - y)^2", 0],
  ])("%s only approaches %d", async (objective, bound) => {
    const reply = await optimize("minimize", objective);
    expect([reply.attained, reply.evidence, numbers(reply)]).toEqual([
      false,
      "proved",
      { objective: bound },
    ]);
  });

  test.each(["x^2*y^2", "(x^2 - 2)^2*(1 + y^2)", "(x - 1)^4*exp(y)"])(
    "the level valley of %s is a minimum",
    async (objective) => {
      expectNear(numbers(await optimize("minimize", objective)).objective + 1, 1, 1e-12);
    },
  );

  test("along a curve it is declined", async () => {
    expect((await optimize("minimize", "exp(-x) + (y - x^2)^2")).status).toBe("declined");
    expect((await optimize("minimize", "y", ["y >= exp(-x)"])).status).toBe("declined");
  });

  test.each([
    ["(1e9*x - 1)^2 + (y - 1e6)^2", { objective: 0, x: 1e-9, y: 1e6 }],
    ["(1e6*x - 3)^2 + (y/1e6 - 2)^2", { objective: 0, x: 3e-6, y: 2e6 }],
    ["(x + y - 1)^4 + (x - y)^2", { objective: 0, x: 0.5, y: 0.5 }],
  ])("%s still has its minimum", async (objective, expected) => {
    expect(numbers(await optimize("minimize", objective))).toEqual(expected);
  });
});

test("the size of a complex quantity is a real objective", async () => {
  // The peak of a resonance is 1/(2ζ·sqrt(1 − ζ²)), at sqrt(1 − 2ζ²).
  const peak = numbers(await optimize("maximize", "abs(1/(1 - x^2 + 0.2*i*x))", ["x >= 0"]));
  expectNear([peak.objective, peak.x], [5 / Math.sqrt(0.99), Math.sqrt(0.98)], 1e-13);
  expect((await optimize("minimize", "x + i")).status).toBe("declined");
  expect((await optimize("minimize", "sqrt(x - 5)", ["x <= 0"])).status).toBe("declined");
});

test("critical points repeat only if the function's jumps do", async () => {
  expect((await optimize("extrema", "cos(x) + sign(x - 20*pi)")).status).toBe("declined");
  const { critical_points } = await optimize("extrema", "x + sin(x)");
  expect(critical_points).toEqual([
    { at: { x: "2*pi*n + pi" }, kind: "saddle", value: "2*pi*n + pi" },
  ]);
});

test.each([
  ["(x + 3)^2 + sqrt(max(x, 0))", "0", "-3"],
  ["(x + 3)^2 + cbrt(x + abs(x))", "0", "-3"],
  ["(x - 3)^2 + arcsin(min(x, 1))", "pi/2", "3"],
])("%s is least where the formula for its slope has no value", async (cost, objective, x) => {
  expect((await optimize("minimize", cost)).exact).toEqual({ objective, x });
});

test("a search that may have missed a critical point does not say that there is none", async () => {
  const reply = await optimize("extrema", "x^2 + (y + 3)^2 + sqrt(max(y, 0))");
  expect(reply.status).toBe("declined");
});

test("a large constant term does not pass an inflection for a minimum", async () => {
  const start = { x: 0, y: 0 };
  const reply = await optimize("minimize", "x^3*exp(-x^2) + y^2 + 10^10", [], { start });
  expect(numbers(reply).x).toBeCloseTo(-Math.sqrt(1.5), 6);
});
