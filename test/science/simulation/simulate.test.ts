import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const { PI, cos, exp, sin } = Math;

const onRod = (operation, initial, [left, right], [x, t], others = {}) => ({
  operation,
  coefficient: 1,
  length: 1,
  initial,
  boundary: { left, right },
  at: { x, t },
  ...others,
});

const onPlate = (source, [left, right, bottom, top], [x, y], size = [1, 1]) => ({
  operation: "poisson",
  size,
  source,
  boundary: { left, right, bottom, top },
  at: { x, y },
});

const INSULATED = ["insulated", "insulated"];
const BLOCK = "piecewise(1 provided 0.4 < x < 0.6, 0)";

it.each([
  ["an insulated rod", onRod("heat", "x", INSULATED, [0.2, 0.05]), 0.299992542409],
  [
    "a rod that cools at one end",
    onRod("heat", "cos(x)", ["u_x = 0", "u_x + tan(1)*u = 0"], [1, 0.7]),
    exp(-0.7) * cos(1),
  ],
  ["a moving boundary value", onRod("heat", "x^2", ["2*t", "u_x = 2"], [0.4, 3]), 6.16],
  ["a steady state", onRod("heat", 100, [0, 50], [0.3, 1e6]), 15],
  [
    "logistic growth",
    onRod("heat", 0.1, INSULATED, [0.3, 2], { source: "u*(1 - u)" }),
    1 / (1 + 9 * exp(-2)),
  ],
  [
    "a brief pulse of heat",
    onRod("heat", 0, ["u_x = -piecewise(1 provided 2 < t < 2.001, 0)", "insulated"], [0.3, 10]),
    0.001,
  ],
  ["a square wave", onRod("wave", BLOCK, [0, 0], [0.75, 0.3]), 0.5],
  ["a struck string", onRod("wave", 0, [0, 0], [0.5, 0.37], { initial_velocity: BLOCK }), 0.1],
  ["a driven string", onRod("wave", 0, ["sin(5*t)", 0], [0.3, 0.9]), sin(3)],
  [
    "a free end",
    onRod("wave", "sin(pi*x/2)", [0, "free"], [1, 0.3], { coefficient: 4 }),
    cos(0.3 * PI),
  ],
  ["a hot edge", onPlate(0, [0, 0, 0, 100], [0.5, 0.75]), 54.052921826],
  ["a loaded membrane", onPlate(-1, [0, 0, 0, 0], [0.5, 0.5]), 0.0736713533],
  [
    "mixed sides",
    onPlate(
      0,
      ["u_x = cos(y)", "u_x + u = 2*exp(2)*cos(y)", "insulated", "exp(x)*cos(1)"],
      [0.7, 0.33],
      [2, 1],
    ),
    exp(0.7) * cos(0.33),
  ],
])("%s is right to within its error estimate", async (_name, args, expected) => {
  const { status, values } = await call("am_simulate", args);
  expect(status).toBe("solved");
  expect(values.error_estimate.value).toBeLessThan(1e-5 * Math.abs(expected));
  expect(Math.abs(values.u.value - expected)).toBeLessThan(1.1 * values.error_estimate.value);
});

it("takes quantities, and draws", async () => {
  const others = { coefficient: "1.11 cm^2/s", length: "0.5 m", plot: true };
  const args = onRod("heat", "100 degC", ["20 degC", "20 degC"], ["25 cm", "5 min"], others);
  const { values, picture } = await call("am_simulate", args);
  expect(values.u).toEqual({ value: expect.closeTo(273.15 + 47.35640752, 4), unit: "K" });
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
});

it.each([
  [onRod("heat", "100 degC", [20, 20], [0.5, 1]), /both have units/],
  [onRod("heat", "100 degC", ["insulated", "u_x = 20 - u"], [0.5, 1]), /would be in K/],
  [onRod("heat", "a*x", [0, 0], [0.5, 1]), /a has no value/],
  [onRod("heat", "sqrt(x - 0.5)", [0, 0], [0.5, 1]), /not real/],
  [onRod("heat", 1, [0, 0], [2, 1]), /between 0 and 1/],
  [onRod("heat", 1, [0, 0], [0.5, 1], { coefficient: -1 }), /positive/],
  [onRod("wave", 1, [0, 0], [0.5, 1], { length: "1 kg" }), /mass/],
  [onRod("wave", 1, [0], [0.5, 1]), /boundary.right is missing/],
  [onPlate(0, [...INSULATED, ...INSULATED], [0.5, 0.5]), /up to a constant/],
  [{ operation: "nbody", time: 1 }, /bodies is missing/],
])("refuses %j", async (args, cause) => {
  expect((await call("am_simulate", args)).error).toMatch(cause);
});

describe("nbody", () => {
  const pair = (speed, time) => ({
    operation: "nbody",
    G: 1,
    time,
    bodies: [1, -1].map((side) => ({ mass: 4, position: [side, 0], velocity: [0, side * speed] })),
  });

  it("carries a binary round its circle", async () => {
    const { status, values } = await call("am_simulate", pair(1, 10));
    expect(status).toBe("solved");
    expect(values.positions.value[0]).toEqual(
      [cos(10), sin(10), 0].map((x) => expect.closeTo(x, 8)),
    );
  });

  it("names a collision and its time", async () => {
    expect((await call("am_simulate", pair(0, 10))).note).toMatch(/1 and 2 collide at t = 1.1107/);
  });
});

describe("data finer than the grids", () => {
  it.each([
    ["a ripple just inside an edge", onPlate(0, [0, 0, "cos(1024*pi*x)", 0], [0.5, 1e-4])],
    [
      "a speck of source",
      onPlate(
        "piecewise(1e6 provided 0.3 < x < 0.3001 and 0.4 < y < 0.4001, 0)",
        [0, 0, 0, 0],
        [0.5, 0.5],
      ),
    ],
    ["a fast shake of a string", onRod("wave", 0, ["sin(65536*pi*t)", 0], [0.1, 0.25])],
  ])("%s is declined", async (_name, args) => {
    expect((await call("am_simulate", args)).note).toMatch(/too fine/);
  });

  it("a ripple that has died away is not mistaken for a constant", async () => {
    const reply = await call("am_simulate", onPlate(0, [0, 0, "cos(1024*pi*x)", 0], [0.5, 0.5]));
    expect(reply.values.u.value).toBeCloseTo(0, 4);
  });
});

it("does not step over a close pass of a small body", async () => {
  const bodies = [
    { mass: 1e-20, position: [0, 0], velocity: [0, 0] },
    { mass: 0, position: [-1, 1e-12], velocity: [1, 0] },
  ];
  const reply = await call("am_simulate", { operation: "nbody", bodies, time: 2, G: 1 });
  // The deflection is 2Gm/(bv²).
  expect(reply.values.velocities.value[1][1] / -2e-8).toBeCloseTo(1, 2);
});
