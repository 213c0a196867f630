// Science as it is written on a data sheet or copied from a textbook.
import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const near = (value: number) => ({ value: expect.closeTo(value, 3) });

test.each([
  ["0.6 W/mK", "W/(cm*K)", 0.006],
  ["10 W/m2K", "W/(m^2*K)", 10],
  ["0.001 kg/ms", "cP", 1],
  ["2 kg/cm2", "bar", 1.96133],
  ["3 g", "m/s^2", 29.41995],
  ["20 C", "F", 68],
  ["1500 1/min", "rad/s", 50 * Math.PI],
  ["3 × 10-4 m", "mm", 0.3],
  ["h * c / 500 nm", "eV", 2.47968],
  ["2 Kohm * 3 mA", "V", 6],
  ["80 mbps", "MB/s", 10],
  ["1 MB / 2 Mb/s", "s", 4],
  ["10 in H2O", "kPa", 2.4909],
  ["5 million m", "km", 5000],
  ["36 km/h to m/s", undefined, 10],
])("%s in %s", async (quantity, unit, value) => {
  const { values } = await call("am_units", { operation: "convert", quantity, unit });
  expect(values.value).toMatchObject(near(value));
});

test.each(["2 kg * g", "2.4 mhz", "100 nm to km"])("%s has two readings", async (quantity) => {
  expect((await call("am_units", { operation: "convert", quantity })).readings).toHaveLength(2);
});

test("a slope is no angle", async () => {
  const reply = await call("am_units", { operation: "convert", quantity: "100 %", unit: "deg" });
  expect(reply.error).toMatch(/atan/);
});

test.each([
  ["y = m*a", { m: "10 kg", a: "2 g" }, 196.133],
  ["y = k*T", { k: "1 J/K", T: "25 C" }, 298.15],
  ["y = 0.5*m*v2", { m: "2 kg", v: "3 m/s" }, 9],
  ["P1V1 = P2y", { P1: "2 Pa", V1: "3 m^3", P2: "1 Pa" }, 6],
  ["y = V(1 - e^-t/RC)", { V: "1 V", R: "1 ohm", C: "2 F", t: "2 s" }, 1 - 1 / Math.E],
])("%s with %j", async (equation, given, value) => {
  const { values } = await call("am_physics", { equation, given, find: "y" });
  expect(values.y).toMatchObject(near(value));
});

// The figures are SciPy's.
test.each([
  ["t_test", { group: [0, 0, 0, 1, 1, 1], value: [1, 2, 3, 4, 6, 7] }, "statistic", -3.47851],
  ["t_test", "treatment,control\n4,2\n5,3\n4,3\n5,2\n4,1\n5,4", "difference", 2],
  ["t_test", { mean: [10, 12], sd: [2, 2.5], n: [30, 30] }, "statistic", -3.4216],
  ["chi_square", { observed: [315, 108, 101, 32], ratio: [9, 3, 3, 1] }, "statistic", 0.47002],
  ["describe", "score,frequency\n1,5\n2,10\n3,5\n4,1", "mean", 44 / 21],
])("%s of %j", async (operation, data, name, value) => {
  expect((await call("am_statistics", { operation, data })).values[name]).toMatchObject(
    near(value),
  );
});

test("codes of groups are no sample", async () => {
  const data = { treated: [0, 0, 0, 1, 1, 1], y: [11, 12, 13, 14, 16, 17] };
  expect((await call("am_statistics", { operation: "t_test", data })).error).toMatch(/"group"/);
});

test.each([
  ["-dt^2 + e^(2Ht)(dx^2 + dy^2 + dz^2)", undefined, "12*H^2"],
  ["diag(1/(1 - kr^2), r^2)", ["r", "phi"], "2*k"],
])("a coordinate is found in the metric %s", async (metric, coordinates, scalar) => {
  const reply = await call("am_tensor", { operation: "ricci_scalar", metric, coordinates });
  expect(reply.result).toBe(scalar);
});

test.each(["mx'' + cx' + kx = 0", 'mx" + kx + c = 0'])("%s is a spring", async (equation) => {
  const { values } = await call("am_ode", {
    equations: [equation],
    conditions: ["x(0) = 1, x'(0) = 0"],
    parameters: { m: 1, c: 0, k: 4 },
    at: [1],
  });
  expect(values.x).toMatchObject(near(Math.cos(2)));
});

test("an impulse is no product", async () => {
  const reply = await call("am_ode", {
    equations: ["y' + y = δ(t - 1)"],
    conditions: ["y(0) = 0"],
  });
  expect(reply.status).toBe("declined");
});

test("a formula does not count in the unit of the length", async () => {
  const { error } = await call("am_simulate", {
    operation: "heat",
    coefficient: "1 cm^2/s",
    length: "10 cm",
    initial: "sin(pi*x/10)",
    boundary: { left: "0", right: "0" },
    at: { x: "5 cm", t: "1 s" },
  });
  expect(error).toMatch(/write 0.1/);
});

test.each([
  [["y' = -ky"], ["y(0) = 1"], { y: "exp(-k*t)" }],
  [["dv/dt = at"], ["v(0) = 0"], { v: "a*t^2/2" }],
  [["d2y/dx2 = 2"], ["y(0) = y'(0) = 0"], { y: "x^2" }],
  [["x_1' = x2", "x_2' = -x1"], ["x_1(0) = 1", "x_2(0) = 0"], { x_1: "cos(t)", x_2: "-sin(t)" }],
  [["v' = Kt*u"], ["v(0) = 0"], { v: "Kt*t*u" }],
])("%j has its unknowns and its variable in its words", async (equations, conditions, forms) => {
  expect((await call("am_ode", { equations, conditions })).closed_form).toEqual(forms);
});

test.each(["-dt^2 + a^2(dx^2 + dy^2)", "-f dt^2 + dr^2/f"])(
  "%s may hold a function",
  async (metric) => {
    const { readings } = await call("am_tensor", { operation: "ricci_scalar", metric });
    expect(readings.map(({ result }) => result === "0")).toEqual([true, false]);
  },
);
