import { describe, expect, it } from "vitest";
import { solveOde } from "./support.ts";

async function expectValue(equations, conditions, others, name, expected) {
  const reply = await solveOde(equations, conditions, others);
  expect(reply.status).toBe("solved");
  expect(reply.values[name].value / expected).toBeCloseTo(1, 6);
}

describe("initial value problems", () => {
  it.each([
    ["d^2y/dx^2 = x*y(x)", "y(0) = 1; y'(0) = 0", { at: 1 }, "y", 1.172299970058],
    ["x'' - 1000*(1 - x^2)*x' + x = 0", "x(0) = 2; x'(0) = 0", { at: 2000 }, "x", 1.70616773217],
    ["y' = -k*y", "y(0) = 1", { at: 100, parameters: { k: "2*h", h: 0.5 } }, "y", Math.exp(-100)],
    ["y' = exp(-1e4*(t - 50)^2)", "y(0) = 0", { at: 100 }, "y", Math.sqrt(Math.PI) / 100],
    ["y' = piecewise(1 provided 5 < t < 5.001, 0)", "y(0) = 0", { at: 100 }, "y", 0.001],
    ["y' = 1", "y(0) = 0", { until: "y^2 - 6.6*y + 10.89 = 1e-10", at: 10 }, "y", 3.29999],
    // K0(1000) and K0(10^6) are below every double.
    ["y' = 1 + besselk(0, t)", "y(1000) = 0", { at: 1e6 }, "y", 999_000],
    ["y' = 1e-20*cos(y + 1e5*t)", "y(0) = 0", { at: 1e-3 }, "y", 1e-25 * Math.sin(100)],
    ["x' + y' = 2*x*y; x' - y' = 0", "x(0) = 1; y(0) = x(0)", { at: 0.5 }, "y", 2],
    [
      "x'' = -x/r^3; y'' = -y/r^3; r = sqrt(x^2 + y^2)",
      "x(0) = 1; y(0) = 0; x'(0) = 0; y'(0) = 1",
      { at: 2 },
      "y",
      Math.sin(2),
    ],
    ["θ'' + sin(θ) = 0", "θ(0) = pi/2; θ'(0) = 0", { until: "θ' = 0" }, "t", 3.7081493546],
    ["y'' + 2*y'/x + y = 0", "y(0) = 1; y'(0) = 0", { until: "y = 0" }, "x", Math.PI],
    ["y' = -y", "y(0) = 1", { until: "y = 1e-20" }, "t", 20 * Math.LN10],
    ["h' = -sqrt(h)/2", "h(0) = 4", { until: "h = 0" }, "t", 8],
    ["y' = y^2", "y(0) = 1", { at: 1 }, "blows_up_at", 1],
    ["y' = exp(y)", "y(0) = 0", { at: 2 }, "blows_up_at", 1],
    ["y' = 1 + y^2", "y(0) = 0", { at: -3 }, "blows_up_at", -Math.PI / 2],
    ["y' = 1/(1 - t)", "y(0) = 0", { at: 2 }, "blows_up_at", 1],
    ["y' = exp(y) - y", "y(0) = 0", { at: 5 }, "blows_up_at", 1.3590982771],
    ["y'' = exp(y)", "y(0) = 0; y'(0) = 0", { at: 5 }, "blows_up_at", Math.PI / Math.SQRT2],
    ["y' = exp(y)*(1 - y/50)", "y(0) = 0", { at: 2 }, "y", 50],
    ["T' = c*exp(T); c' = -c*exp(T)/60", "T(0) = 0; c(0) = 1", { at: 3 }, "T", 60],
    ["x'' = 2*(x - 500)*exp(-(x - 500)^2)", "x(0) = 0; x'(0) = 1", { at: 1000 }, "x'", -1],
    ["y' = 10^4/gamma(1 + 10^8*(t - 5.123)^2)", "y(0) = 0", { at: 10 }, "y", 3.0380709699],
    ["y' = 10^4*exp(-10^8*(gamma(t) - 3)^2)", "y(2) = 0", { at: 5 }, "y", 0.5513569523],
    ["y' = sin(t)^100000", "y(0) = 1", { at: 10 }, "y", 1.0237799043],
    [
      "x' = 1; y' = piecewise(1 provided 500 < x < 500.01, 0)",
      "x(0) = 0; y(0) = 0",
      { at: 999 },
      "y",
      0.01,
    ],
    ["y' = tanh(1e5*(t - 5)) - tanh(1e5*(t - 5.001))", "y(0) = 0", { at: 100 }, "y", 0.002],
    [
      "y' = sum(exp(-1e6*(t - 10*k)^2), k, 1, 2)",
      "y(0) = 0",
      { at: 99 },
      "y",
      Math.sqrt(Math.PI) / 500,
    ],
    [
      "x' = 10",
      "x(0) = 0",
      { at: 200, until: "5 = 50*exp(-((x - 1000)/10)^2)" },
      "t",
      100 - Math.sqrt(Math.LN10),
    ],
  ])("%s with %s and %j", expectValue);

  it("reports a list in the order asked, on both sides of the start", async () => {
    const { values } = await solveOde("y' = cos(t)", "y(0) = 0", { at: [2, -1, 0, 1] });
    expect(values.t.value).toEqual([2, -1, 0, 1]);
    for (const [k, t] of values.t.value.entries()) {
      expect(Math.abs(values.y.value[k] - Math.sin(t))).toBeLessThan(
        values.error_estimate.value * 1.1,
      );
    }
  });

  it("gives no value past a blow-up", async () => {
    const { values } = await solveOde("y' = y^2", "y(0) = 1", { at: [0.5, 2] });
    expect(values.y.value).toEqual([2]);
  });

  it.each([
    ["t*y' = -y", "y(0) = 1"],
    ["(t - 2)*y' = cos(y)", "y(2) = 0"],
    ["y'' + 2*y'/t + y = 0", "y(0) = 1; y'(0) = 1"],
  ])("finds that no solution of %s has %s", async (equations, conditions) => {
    expect(await solveOde(equations, conditions, { at: 1 })).toMatchObject({ exists: false });
  });

  it("says when the event has not come", async () => {
    const reply = await solveOde("y' = 1", "y(0) = 0", { at: 1, until: "y = 2" });
    expect(reply).toMatchObject({ event_reached: false, values: { y: { value: 1 } } });
  });

  it("doubts a chaotic run that is too long", async () => {
    const lorenz = "x' = 10*(y - x); y' = x*(28 - z) - y; z' = x*y - 8*z/3";
    const reply = await solveOde(lorenz, "x(0) = 1; y(0) = 1; z(0) = 1", { at: 70 });
    expect(reply.status).toBe("suspect");
  });

  it("draws the solution", async () => {
    const reply = await solveOde("x'' = -x", "x(0) = 1; x'(0) = 0", { plot: true });
    expect(reply.picture.subarray(1, 4).toString()).toBe("PNG");
  });
});

describe("boundary problems", () => {
  it.each([
    ["u'' + exp(u) = 0", "u(0) = 0; u(1) = 0", { at: 0.5 }, "u", 0.1405392144],
    [
      "u'' + exp(u) = 0",
      "u(0) = 0; u(1) = 0",
      { at: 0.5, guess: "16*t*(1 - t)" },
      "u",
      4.091467246,
    ],
    ["f''' + f*f''/2 = 0", "f(0) = 0; f'(0) = 0; f'(15) = 1", { at: 0 }, "f''", 0.332057336],
    ["1e-4*y'' + x*y' = 0", "y(-1) = -1; y(1) = 1", { at: 0.01 }, "y", 0.682689492],
    ["y'' + y'/x = -1", "y'(0) = 0; y(1) + y'(1) = 0", { at: 0 }, "y", 0.75],
    [
      "y'' = sqrt(1 + cos(t))",
      "y(0) = 0; y(2*pi) = 0",
      { at: 1 },
      "y",
      2 * Math.SQRT2 * (1 - 2 * Math.cos(0.5)),
    ],
    [
      "y'' = 1e9*(t - 0.37)*exp(-1e8*(t - 0.37)^2)",
      "y(0) = 0; y(1) = 0",
      { at: 0.7 },
      "y",
      -1.5e-4 * Math.sqrt(Math.PI),
    ],
    ["y' + y = cos(t)", "y(0) = y(2*pi)", { at: 0 }, "y", 0.5],
    [
      "y'' + k*y = 0; k' = 0",
      "y(0) = 0; y'(0) = 1; y(1) = 0",
      { at: 0.5, guess: ["sin(3*t)/3", 9] },
      "k",
      Math.PI ** 2,
    ],
  ])("%s with %s and %j", expectValue);
});

it.each([
  ["y' = y", "y(0) = 1", { at: 1000 }, /largest double/],
  ["y' = -1/y", "y(0) = 1", { at: 1 }, /past t = 0.5/],
  ["y' = 1 - y", "y(0) = 0", { until: "y = 1" }, /approached/],
  ["y' = cos(t)", "y(0) = 0", { at: 3, until: "y = 1" }, /touched/],
  ["y' = exp(y)*(1 - y/1000)", "y(0) = 0", { at: 2 }, /cannot be followed/],
  ["y' = y^2*(1 - y/1e200)", "y(0) = 1", { at: 2 }, /cannot be followed/],
  ["y' = (1 - t)^(-0.99)", "y(0) = 0", { at: 2 }, /cannot be followed/],
  ["y'' = y'^3", "y(0) = 0; y'(0) = 1", { at: 2 }, /cannot be followed/],
  ["y' = (y - 1)/t^2 + 1/t", "y(0) = 1", { at: 1, timeout_seconds: 100 }, /singular at the start/],
  ["y'' = 1e4*exp(-1e8*(y - 0.37)^2)", "y(0) = 0; y(1) = 1", { at: 0.7 }, /no solution was found/],
  ["y'^2 = y", "y(0) = 1", { at: 1 }, /linear in y'/],
  ["u'' + 4*exp(u) = 0", "u(0) = 0; u(1) = 0", { at: 0.5 }, /no solution was found/],
  ["y'' + gamma(x + 1)*y' = 0", "y'(0) = 0; y'(1) = 0", { at: 1 }, /infinitely many/],
])("declines %s with %s and %j", async (equations, conditions, others, cause) => {
  const reply = await solveOde(equations, conditions, others);
  expect(reply).toMatchObject({ status: "declined", note: expect.stringMatching(cause) });
});

it.each([
  ["y' = -y(t - 1)", "y(0) = 1", /delays/],
  ["y' = k*y", "y(0) = 1", /parameters for k/],
  ["y'' = y", "y(0) = 1", /one condition for each of y, y'/],
  ["y' = y", "y(0) = 1; y(1) = 2", /too many/],
  ["y' = y", "y = 1", /not a condition at a point/],
  ["y'' = y", "y(0) = 1; y(0) = 2", /must fix each/],
  ["y' = r*y; r = 1; r = 2", "", /r is defined twice/],
  ["x' = y'", "", /one equation for each unknown/],
  ["y = 2", "", /no derivative/],
  ["y' = sqrt(y)", "y(0) = -1", /no real value at the start/],
])("refuses %s with %s", async (equations, conditions, cause) => {
  expect((await solveOde(equations, conditions, { at: 1 })).error).toMatch(cause);
});

it.each([
  [
    String.raw`\ddot{\theta} + \theta = 0`,
    String.raw`\theta(0) = 1; \dot{\theta}(0) = 0`,
    "theta",
    Math.cos(3),
  ],
  ["ẍ + x = 0", "x(0) = 0; ẋ(0) = 1", "x", Math.sin(3)],
  ["y'' + y = heaviside(t - 1)", "y(0) = 0; y'(0) = 0", "y", 1 - Math.cos(2)],
])("an engineer's %s is read", async (equation, conditions, name, expected) => {
  const { values } = await solveOde(equation, conditions, { at: 3 });
  expect(values[name].value).toBeCloseTo(expected, 7);
});

it.each([
  ["y' = 3*cbrt(y)^2", "y(0) = -1"],
  ["y' = sqrt(y)", "y(0) = 0"],
  ["y'' = sqrt(y)", "y(0) = 0; y'(0) = 0"],
  ["t*y' = 2*y", "y(0) = 0"],
])("%s from %s has many solutions, and no one value", async (equation, conditions) => {
  const { status, note } = await solveOde(equation, conditions, { at: 3 });
  expect([status, note]).toEqual(["declined", expect.stringMatching(/many solutions/)]);
});

it.each([
  ["y' = -sqrt(y)", "y(0) = 1", 0],
  ["y' = -sqrt(y)", "y(0) = 0", 0],
  ["t*y' = -y", "y(0) = 0", 0],
  ["y' = t + sqrt(y)", "y(0) = 0", 9],
])("%s from %s has one, though it is singular", async (equation, conditions, value) => {
  expect((await solveOde(equation, conditions, { at: 3 })).values.y.value).toBeCloseTo(value, 6);
});
