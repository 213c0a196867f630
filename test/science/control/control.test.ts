import { expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const control = (operation: string, given: object) => call("am_control", { operation, ...given });

test("a second-order step has the textbook peak", async () => {
  const { values } = await control("step", { system: "G(s) = -50/(s^2 + 4*s + 25)" });
  expect(values.final_value.value).toBe(-2);
  expectNear(values.peak_time.value, Math.PI / Math.sqrt(21), 1e-6);
  expectNear(values.overshoot.value, Math.exp((-2 * Math.PI) / Math.sqrt(21)), 1e-6);
});

test.each(["3/(2*s + 1)", "(s - 1)/((s - 1)*(2*s + 1))", "pi/(2*s + 1)"])(
  "%s is a lag",
  async (system) => {
    const { values } = await control("step", { system });
    expectNear(values.rise_time.value, 2 * Math.log(9), 1e-6);
    expectNear(values.settling_time.value, 2 * Math.log(50), 1e-6);
    expect(values.peak_time).toBeUndefined();
  },
);

test.each(["4/(s^2 - s + 4)", "1/s", "1/(s^2 + 1)", "1/((s^2 + pi)*(s + pi))"])(
  "%s never settles",
  async (system) => {
    const { status, values } = await control("step", { system });
    expect([status, values]).toEqual(["solved", undefined]);
  },
);

test("a held double integrator is T²(z + 1)/(2(z − 1)²)", async () => {
  const { result } = await control("discretize", { system: "1/s^2", period: "100 ms" });
  expect(result).toBe("(0.005*z + 0.005)/(z^2 - 2*z + 1)");
});

test("Tustin's integrator is the trapezium rule", async () => {
  const { result } = await control("discretize", { system: "1/s", period: 1, method: "tustin" });
  expect(result).toBe("(0.5*z + 0.5)/(z - 1)");
});

const cart = { A: "[[0, 1], [0, 0]]", B: "[[0], [1]]" };

test("a cart's gains", async () => {
  const best = await control("lqr", { ...cart, Q: "[[1, 0], [0, 1]]", R: [[1]] });
  expectNear(best.values.gain.value[0], [1, Math.sqrt(3)], 1e-10);
  const placed = await control("place", { ...cart, poles: ["-1 + 2j", "-1 - 2j"] });
  expect(placed.values.gain.value).toEqual([[5, 2]]);
});

test("two inputs place poles that neither could alone", async () => {
  const identity = "[[1, 0], [0, 1]]";
  const { values } = await control("place", { A: identity, B: identity, poles: [-1, -2] });
  const [[a, b], [c, d]] = values.gain.value;
  expectNear([2 - a - d, (1 - a) * (1 - d) - b * c], [-3, 2], 1e-12);
});

test.each([
  ["place", { A: "[[1, 0], [0, 2]]", B: "[[1], [0]]", poles: [-1, -2] }, /not controllable/],
  ["place", { ...cart, poles: ["i", -2] }, /conjugate/],
  ["lqr", { ...cart, Q: "[[0, 0], [0, 1]]", R: [[1]] }, /no stabilising/],
  ["lqr", { ...cart, Q: "[[1, 0], [0, 1]]", R: [[0]] }, /positive definite/],
  ["step", { system: "s + 1" }, /impulses/],
])("%s refuses %j", async (operation, given, reason) => {
  const { error, note } = await control(operation, given);
  expect(error ?? note).toMatch(reason);
});

test.each([
  [{ polynomial: "1 - 2.5*z^-1 + z^-2" }, "unstable"],
  [{ loop: "L(z) = 0.5*z^-1/(1 - z^-1)" }, "stable"],
  [{ loop: "G(s)H(s) = 7/(s*(s + 1)*(s + 2))" }, "unstable"],
])("%j is %s", async (given, verdict) => {
  expect((await call("am_stability", given)).verdict).toBe(verdict);
});
