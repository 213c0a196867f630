import { expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const ode = (equation: string, conditions: string[], rest: object) =>
  call("am_ode", { equations: [equation], conditions, ...rest });

test("m is a metre beside a mass m", async () => {
  const parameters = { m: "2 kg", k: "8 N/m" };
  const { values } = await ode("m*x'' + k*x = 0", ["x(0) = 0.1 m", "x'(0) = 0"], {
    parameters,
    at: "500 ms",
  });
  expectNear(values.x.value, 0.1 * Math.cos(1), 1e-8);
  expect([values.t.unit, values.x.unit, values["x'"].unit]).toEqual(["s", "m", "m/s"]);
});

test("without units, 2 m is still a product", async () => {
  const { values } = await ode("x' = -x", ["x(0) = 2 m"], { parameters: { m: 3 }, at: 1 });
  expectNear(values.x.value, 6 / Math.E, 1e-8);
});

test("the variable in an event is no tonne, nor an unknown in a condition a tesla", async () => {
  const met = await ode("x' = 1", ["x(0) = 1"], { until: "x = 2 t" });
  expectNear(met.values.t.value, 1, 1e-8);
  const line = await ode("T'' = 0", ["T(0) = 1", "T(1) = 3 T(0)"], { at: 2 });
  expectNear(line.values.T.value, 5, 1e-8);
});

test("an angle comes back in radians", async () => {
  const { values } = await ode("theta' = -theta/tau", ["theta(0) = 90 deg"], {
    parameters: { tau: "1 min" },
    at: "60 s",
  });
  expectNear(values.theta.value, Math.PI / 2 / Math.E, 1e-8);
  expect(values.theta.unit).toBe("rad");
});

test("a sweep has an entry for each setting", async () => {
  const { values } = await ode("T' = (Ta - T)/tau", ["T(0) = 90 degC"], {
    parameters: { Ta: "20 degC" },
    sweep: { tau: ["1 min", "0.5 h"] },
    until: "T = 55 degC",
  });
  expectNear(values.t.value, [60 * Math.LN2, 1800 * Math.LN2], 1e-7);
});

test.each([
  ["T(0) = 90 degC", "1 min", /scale of degrees/],
  ["T(0) = 300 K", "2", /dimensions do not agree/],
])("%s at %s is refused", async (condition, at, reason) => {
  const { error } = await ode("T' = -T/tau", [condition], { parameters: { tau: "1 min" }, at });
  expect(error).toMatch(reason);
});
