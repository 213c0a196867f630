import { describe, expect, test } from "vitest";
import { Residual } from "../../../src/science/physics/residual.ts";
import { checkSubstitution } from "../../../src/science/physics/solve.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const byLaw = (law, given, unit) => call("am_physics", { law, given, unit });
const byEquation = (equation, given, find, unit) =>
  call("am_physics", { equation, given, find, unit });
const answerOf = ({ values }) => Object.values(values)[0];

describe("a law", () => {
  // Textbook figures, and the tables of compressible flow for gamma = 1.4.
  test.each([
    ["ideal gas", { n: "1 mol", T: "0 degC", P: "1 atm" }, "L", 22.414],
    ["escape velocity", { M: "1 M_earth", r: "6371 km" }, "km/s", 11.186],
    ["Kepler's third law", { a: "1 au", M: "1 M_sun" }, "day", 365.26],
    ["pendulum", { length: "1 m" }, "s", 2.0064],
    ["projectile range", { R: "5 m", v: "10 m/s", g: "10 m/s^2" }, "deg", [15, 75]],
    ["Coulomb's law", { q1: "1 C", q2: "1 C", r: "1 m" }, "N", 8.9876e9],
    ["wire_field", { I: "1 A", r: "1 m" }, "T", 2e-7],
    ["skin depth", { rho: "1.68e-8 ohm*m", f: "1 MHz" }, "um", 65.23],
    ["lc_resonance", { L: "1 mH", C: "1 uF" }, "Hz", 5032.9],
    ["critical angle", { n_1: 1.5, n_2: 1 }, "deg", 41.81],
    ["specific heat", { m: "2 kg", c: "4186 J/(kg*K)", dT: "5 degC" }, "J", 41860],
    ["Wien's law", { T: "5772 K" }, "nm", 502.04],
    ["speed_of_sound", { gamma: 1.4, T: "288.15 K", M: "28.9647 g/mol" }, "m/s", 340.29],
    ["Colebrook", { Re: 1e5, epsilon: "0 m", D: "1 m" }, "", 0.01799],
    ["Colebrook", { Re: 1e5, relative_roughness: 0.001 }, "", 0.022175],
    ["isentropic_area", { ratio: 2 }, "", [0.3059, 2.1972]],
    ["isentropic_area", { ratio: 1 }, "", 1],
    ["isentropic_pressure", { M: 2, p: "1 bar" }, "bar", 7.8244],
    ["normal_shock_mach", { M_1: 2 }, "", 0.57735],
    ["normal_shock_pressure", { M_1: 2 }, "", 4.5],
    ["normal_shock_density", { M_1: 2 }, "", 2.6667],
    ["normal_shock_temperature", { M_1: 2 }, "", 1.6875],
    ["oblique shock", { M: 2, theta: "10 deg" }, "deg", [39.314, 83.7]],
    ["Prandtl-Meyer", { M: 2 }, "deg", 26.38],
    ["photon energy", { lambda: "1239.84 nm" }, "eV", 1],
    ["bohr_energy", { n: 1 }, "eV", -13.606],
    ["particle in a box", { n: 1, m: "1 m_e", L: "1 nm" }, "eV", 0.37603],
    ["compton_shift", { theta: "90 deg" }, "pm", 2.4263],
    ["time dilation", { t_0: "1 s", v: "0.6 c" }, "s", 1.25],
    ["Schwarzschild radius", { M: "1 M_sun" }, "km", 2.9533],
    ["Hawking temperature", { M: "1 M_sun" }, "nK", 61.7],
    ["plasma frequency", { n: "1 cm^-3" }, "kHz", 8.9787],
    ["Debye length", { T: "1 eV", n: "1 cm^-3" }, "cm", 743.39],
    ["cyclotron frequency", { q: "1 e", B: "1 T", m: "1 m_e" }, "GHz", 27.992],
  ])("%s", async (law, given, unit, expected) => {
    const reply = await byLaw(law, given, unit);
    expect(reply.status).toBe("solved");
    expectNear(answerOf(reply).value, expected, 1e-4);
  });

  test("cancellation in doubles does not reach the answer", async () => {
    const law = "relativistic_kinetic_energy";
    expectNear(answerOf(await byLaw(law, { m: "1 kg", v: "1 m/s" })).value, 0.5, 1e-11);
    expectNear(answerOf(await byLaw(law, { m: "1 kg", K: "5000 J" })).value, 100, 1e-11);
    expect(answerOf(await byLaw("work", { F: "10 N", d: "2 m", theta: "90 deg" })).value).toBe(0);
  });

  test("carries uncertainty to first order", async () => {
    const reply = await byLaw("kinetic energy", { m: "2 ± 0.06 kg", v: "10 ± 0.2 m/s" });
    expect(answerOf(reply)).toEqual({ value: 100, unit: "J", uncertainty: 5 });
  });

  test("declares what it filled in", async () => {
    const { assumptions } = await byLaw("weight", { m: "1 kg" });
    expect(assumptions.join()).toContain("9.80665 m/s^2");
  });

  test("is suspect outside its range of validity", async () => {
    expect((await byLaw("kinetic energy", { m: "1 kg", v: "0.5 c" })).status).toBe("suspect");
    expect((await byLaw("colebrook", { Re: 100, epsilon: "0 m", D: "1 m" })).status).toBe(
      "suspect",
    );
  });

  test.each([
    ["lorentz_factor", { v: "1.2 c" }, /impossible/],
    ["carnot_efficiency", { T_h: "20 degC", T_c: "500 degC" }, /between 0 and 1/],
    ["projectile_range", { R: "300 m", v: "20 m/s" }, /no real theta/],
    ["projectile_range", { theta: 30, v: "20 m/s" }, /deg or rad/],
    ["newton_second_law", { m: 3, a: "2 m/s^2" }, /bare number/],
    ["newton_second_law", { m: "-3 kg", a: "2 m/s^2" }, /greater than 0/],
    ["newton_second_law", { m: "3 kg" }, /lacks a/],
    ["centripetal_acceleration", { v: "3 m/s", diameter: "1 m" }, /not a variable/],
    ["levitation", { m: "3 kg" }, /no single law/],
  ])("%s refuses %j", async (law, given, cause) => {
    expect(await byLaw(law, given)).toMatchObject({
      status: "failed",
      error: expect.stringMatching(cause),
    });
  });
});

describe("an equation", () => {
  const throwUp = { v: "20 m/s", g: "10 m/s^2" };

  test.each([
    ["y = v*t - g*t^2/2", { ...throwUp, y: "15 m" }, "t", [1, 3], "s"],
    ["y = v*t - g*t^2/2", { ...throwUp, y: "19.9995 m" }, "t", [1.99, 2.01], "s"],
    ["y = v*t - g*t^2/2", { ...throwUp, y: "20 m" }, "t", 2, "s"],
    ["0 = v*t - g*t^2/2", throwUp, "t", [0, 4], "s"],
    ["v^2 = 2*g*h", { g: "10 m/s^2", h: "20 m" }, "v", [-20, 20], "m/s"],
    ["v^2 = 2*g*h and v > 0", { g: "10 m/s^2", h: "20 m" }, "v", 20, "m/s"],
    ["j = s*T^4", { j: "16 W", s: "1 W/K^4" }, "T", 2, "K"],
    ["p*V^n = q*W^n", { p: "1 bar", V: "4 L", q: "8 bar", W: "1 L" }, "n", 1.5, ""],
    ["M = E - e*sin(E)", { M: "235.4 deg", e: 0.4 }, "E", 3.8486617451, "rad"],
    ["Q = m*c*ΔT", { m: "2 kg", c: "4 J/(kg*K)", ΔT: "5 degC" }, "Q", 40, "J"],
  ])("%s with %j", async (equation, given, find, expected, unit) => {
    const reply = await byEquation(equation, given, find);
    expect(reply).toMatchObject({ status: "solved", values: { [find]: { unit } } });
    expectNear(reply.values[find].value, expected, 1e-7);
  });

  test.each([
    ["E = m*c^2", { m: "1 g" }, "E", /lacks c.*299792458/],
    ["F = e*E", { E: "5 V/m" }, "F", /lacks e/],
    ["x = v*t + a*t", { v: "1 m/s", a: "1 m/s^2", t: "1 s" }, "x", /dimensions do not agree/],
    ["T = 2*pi*sqrt(L/g)", { L: 2, g: "10 m/s^2" }, "T", /give L its unit/],
    ["T = U - W", { U: "5 K", W: "7 K" }, "T", /absolute zero/],
  ])("%s refuses %j", async (equation, given, find, cause) => {
    expect((await byEquation(equation, given, find)).error).toMatch(cause);
  });

  test.each(["x/x = 1", "floor(x) = 1/2", "x/(x^2 - 2) = x^2/(x^2 - 2)^2 + 1"])(
    "%s has no isolated root",
    async (equation) => {
      expect((await byEquation(equation, {}, "x")).status).toBe("declined");
    },
  );

  test("a mistyped constant, and Hz for rad/s, are noticed", async () => {
    const { checks } = await byEquation("E = h*f", { h: "6.6e-33 J*s", f: "1 Hz" }, "E");
    expect(checks).toContainEqual(
      expect.objectContaining({ name: "reference value", verdict: "warn" }),
    );

    expect((await byEquation("v = omega*r", { omega: "5 Hz", r: "1 m" }, "v")).warnings[0]).toMatch(
      /^hertz/,
    );
    expect(
      (await byEquation("omega = 2*pi*f", { f: "5 Hz" }, "omega", "rad/s")).warnings,
    ).toBeUndefined();
  });
});

test.each([
  ["F = G*m^2/r^2", { G: 6.67e-11, m: "5 kg", r: "1 m" }, /G is a bare number/],
  ["y = r*sin(a)", { r: "1 m", a: 30 }, /add deg or rad/],
  ["y = r*sin(2*theta)", { r: "1 m", theta: 30 }, /add deg or rad/],
  ["G = P - Q", { P: "20 dBm", Q: "10 dBm" }, /level in a sum/],
])("%s gives no plausible number for %j", async (equation, given, cause) => {
  expect((await byEquation(equation, given)).error).toMatch(cause);
});

test.each([
  ["y = r*sin(theta*pi/180)", { r: "1 m", theta: 30 }, 0.5],
  ["y = r*cos(theta)", { r: "1 m", theta: "pi/3" }, 0.5],
  ["W = m*g", { m: 2, g: 9.81 }, 19.62],
  ["Q = c*(T2 - T1)", { c: "2 J/degC", T1: "10 degC", T2: "15 degC" }, 10],
])("%s is plain enough with %j", async (equation, given, expected) => {
  expectNear(answerOf(await byEquation(equation, given)).value, expected, 1e-10);
});

describe("a speed in rpm", () => {
  const [n, T] = ["3000 rpm", "100 N*m"];

  test.each([
    ["P = omega*T", { omega: n, T }, "P", "W", 1e4 * Math.PI],
    ["P = 2*pi*n*T", { n, T }, "P", "W", 1e4 * Math.PI],
    ["P = 2*pi*n*T", { P: "10*pi kW", T }, "n", "rpm", 3000],
    ["v = pi*D*N", { N: n, D: "1 m" }, "v", "m/s", 50 * Math.PI],
    ["t = 1/f", { f: n }, "t", "s", 0.02],
    ["N = 2*f/p", { f: "50 Hz", p: 4 }, "N", "rpm", 1500],
    ["N2 = N1/3", { N1: n }, "N2", "rpm", 1000],
    ["Q = pi*r^3*omega", { omega: n, r: "1 m" }, "Q", "m^3/s", 100 * Math.PI ** 2],
  ])("counts turns or radians as %s needs", async (equation, given, find, unit, expected) => {
    expectNear(answerOf(await byEquation(equation, given, find, unit)).value, expected, 1e-10);
  });

  test("is read both ways where the equation does not say which", async () => {
    const { readings } = await byEquation("Q = D*n", { n: "1500 rpm", D: "10 mL" }, "Q", "L/min");
    expectNear(answerOf(readings[0]).value, 30 * Math.PI, 1e-9);
    expectNear(answerOf(readings[1]).value, 15, 1e-9);
  });
});

test("a rate that already holds its 2π is not divided again", async () => {
  const reply = await byEquation("w = 1/(2*pi*t)", { t: "1 s" }, "w", "Hz");
  expectNear(reply.values.w.value, 1 / (2 * Math.PI), 1e-10);
});

test("substitution rejects a corrupted root and a pole", () => {
  const verdict = (text, value) =>
    checkSubstitution(new Residual(parseText(text), "x", new Map()), [{ value, digits: 12 }])
      .verdict;
  expect(verdict("x^2 = 2", Math.SQRT2)).toBe("pass");
  expect(verdict("x^2 = 2", Math.SQRT2 + 1e-9)).toBe("fail");
  expect(verdict("1/(x^2 - 2) = 0", Math.SQRT2)).toBe("fail");
});

test("search puts the law of that name first", async () => {
  const first = async (search) => (await call("am_physics", { search })).laws?.[0].name;
  expect(await first("kinetic energy")).toBe("kinetic_energy");
  expect(await first("pressure drop in a pipe")).toBe("darcy_weisbach");
  expect(await first("sourdough")).toBeUndefined();
});

describe("two readings", () => {
  const film = { h: "25 W/(m^2*K)", A: "2 m^2" };
  const R = "8.314 J/(mol*K)";

  test.each([
    ["q = h*A*theta", { ...film, theta: "40 degC" }, "W", [15657.5, 2000]],
    ["q = h*A*theta", { ...film, q: "2 kW" }, "degC", [-233.15, 40]],
    ["R = R0*(1 + a*T)", { R0: "100 ohm", a: "0.004 1/degC", T: "50 degC" }, "ohm", [229.26, 120]],
    ["q = k*T/L", { k: "1 W/(m*K)", L: "1 m", T: "25 degC" }, "W/m^2", [298.15, 25]],
    ["F = p*A", { p: "1 barg", A: "1 m^2" }, "kN", [201.325, 100]],
  ])("%s with %j has both", async (equation, given, unit, expected) => {
    const { status, values, readings } = await byEquation(equation, given, undefined, unit);
    expect([status, values]).toEqual(["suspect", undefined]);
    expectNear(
      readings.map((one) => answerOf(one).value),
      expected,
      1e-10,
    );
  });

  test.each([
    ["q = h*A*(T - Ta)", { ...film, q: "2 kW", Ta: "68 degF" }, "degC", 60],
    ["x = T - Ta", { T: "50 degC", Ta: "20 degC" }, "degF", 54],
    ["T = (a*U + b*V)/(a + b)", { a: 1, b: 3, U: "20 degC", V: "60 degC" }, "degC", 50],
    ["p = n*R*T", { n: "1 mol/m^3", R, T: "25 degC" }, "Pa", 8.314 * 298.15],
    ["j = s*T^4", { s: "1 W/K^4", T: "-271.15 degC" }, "W", 16],
    ["S = C*ln(T2/T1)", { C: "1 J/K", T1: "0 degC", T2: "273.15 degC" }, "J/K", Math.LN2],
    ["d = p - q", { p: "3 barg", q: "1 barg" }, "bar", 2],
    ["s = P/A", { P: "500 lb", A: "2 in^2" }, "psi", 250],
    ["F = m*a", { m: "10 lb", a: "1 g0" }, "lb", 10],
    ["v = omega*r", { omega: "5 Hz", r: "1 m" }, "m/s", 10 * Math.PI],
  ])("%s with %j has one", async (equation, given, unit, expected) => {
    expectNear(answerOf(await byEquation(equation, given, undefined, unit)).value, expected, 1e-9);
  });

  test.each([
    ["hoop_stress", { p: "100 psig", r: "10 in", t: "1/4 in" }, "psi", 4000],
    ["hoop_stress", { sigma: "40 bar", r: "10 in", t: "1 in" }, "barg", 4],
    ["hoop_stress", { sigma: "40 bar", r: "10 in", t: "1 in" }, "bara", 5.01325],
    ["boyle_law", { p_1: "0 psig", V_1: "2 L", V_2: "1 L" }, "kPag", 101.325],
    ["hooke_law", { k: "50 lb/in", F: "100 lb" }, "in", 2],
  ])("%s says what its pressures and pounds are", async (law, given, unit, expected) => {
    expectNear(answerOf(await byLaw(law, given, unit)).value, expected, 1e-10);
  });
});

test("a frequency is in Hz unless an angular one is asked for", async () => {
  const spring = { law: "natural_frequency", given: { k: "100 N/m", m: "1 kg" } };
  const asked = async (find) => (await call("am_physics", { ...spring, find })).values;
  expect(await asked("omega")).toEqual({ omega: { value: 10, unit: "rad/s" } });
  expect((await asked("natural_frequency")).natural_frequency.unit).toBe("Hz");
  expectNear((await asked("f")).f.value, 5 / Math.PI, 1e-10);
  expect(Object.keys(await asked(undefined))).toEqual(["omega_n", "f_n"]);
});

test.each([
  ["uniform_motion", { d: "1 ly", t: "1 s" }],
  ["bohr_energy", { n: 1.5 }],
  ["bohr_energy", { E: "-5 eV" }],
  ["hoop_stress", { p: "1 MPa", r: "90 mm", t: "10 mm" }],
  ["free_fall", { t: "1000 s" }],
  ["projectile_range", { v: "5 km/s", theta: "45 deg" }],
  ["bernoulli", { p_1: "1 atm", v_1: "2 m/s", v_2: "30 m/s", rho: "1000 kg/m^3" }],
  ["surface_gravity", { M: "1 M_sun", r: "4 km" }],
  ["elastic_collision", { m_1: "1 kg", m_2: "2 kg", v_1: "0.9 c", v_2: "0 m/s" }],
  ["ideal_gas", { n: "100 mol", V: "1 L", T: "300 K" }],
  ["boyle_law", { p_1: "1 atm", V_1: "10 m^3", V_2: "1 L" }],
  ["isentropic_pressure", { p: "1 atm", gamma: 14, M: 2 }],
  ["euler_buckling", { E: "200 GPa", I: "1e-4 m^4", L: "20 cm" }],
  ["bending_stress", { M: "5 kN*m", y: "5 cm", I: "800 mm^4" }],
])("%s is outside its range at %j", async (law, given) => {
  const { status, error, note } = await byLaw(law, given);
  expect(status).not.toBe("solved");
  expect(error ?? note).toMatch(/range of validity|whole number/);
});

test("a log mean of equal ends is that end", async () => {
  const reply = await byLaw("log_mean_temperature", { dT_1: "20 K", dT_2: "36 delta_degF" });
  expectNear(answerOf(reply).value, 20, 1e-10);
});

test("roots between the samples are found", async () => {
  const half = 0.001 * Math.sqrt(-Math.log(0.5 - 0.00501));
  const spike = await byEquation("exp(-((x - 5.01)/0.001)^2) + x/1000 = 0.5", {}, "x");
  expectNear(spike.values.x.value, [5.01 - half, 5.01 + half, 500], 1e-8);
  const close = await byEquation("(x - 1)*(x - 1.001)*(x - 1.002) = 0", {}, "x");
  expect(close).toMatchObject({
    values: { x: { value: [1, 1.001, 1.002] } },
    note: "3 roots are admissible.",
  });
});

describe("a sweep", () => {
  const swept = (sweep, given = {}) => call("am_physics", { law: "kinetic_energy", given, sweep });

  test("gives an entry for each setting", async () => {
    expect((await swept({ v: ["1 m/s", "7.2 km/h"] }, { m: "2 kg" })).values.E.value).toEqual([
      1, 4,
    ]);
    expect((await swept({ v: "[1, 2] m/s", m: ["2 kg", "4 kg"] })).values.E.value).toEqual([1, 8]);
  });

  test("names the setting at fault", async () => {
    const { status, checks } = await swept({ v: ["1 m/s", "0.5 c"] }, { m: "2 kg" });
    expect([status, checks[0].detail]).toEqual(["suspect", expect.stringMatching(/setting 2/)]);
    expect((await swept({ m: ["1 kg", "-1 kg"] }, { v: "1 m/s" })).error).toMatch(/setting 2/);
    expect((await swept({ m: ["1 kg"], v: "[1, 2] m/s" })).error).toMatch(/equally long/);
  });
});

describe("a number that converts units in the equation", () => {
  test.each([
    ["A = theta/360*pi*r^2", { r: "2 cm", theta: "90 deg" }, undefined, 360],
    ["y = h*sin(theta*pi/180)", { h: "2 m", theta: "30 deg" }, undefined, 180],
    ["p = 100*part/whole", { part: "2 g", whole: "8 g" }, "%", 100],
    ["A = P*(1 + r/100)^n", { P: "200", r: "5 %", n: "2" }, undefined, 100],
    ["P = T*n/9550", { T: "100 N*m", n: "1500 rpm" }, undefined, 9550],
    ["P = T*n/9550", { P: "10 kW", n: "1500 rpm" }, undefined, 9550],
    ["P = T*N/5252", { T: "300 lbf*ft", N: "4000 rpm" }, undefined, 5252],
    ["P = 2*pi*N*T/60", { T: "300 N*m", N: "4000 rpm" }, undefined, 60],
    ["P = 2*pi*N*T/60000", { T: "300 N*m", N: "4000 rpm" }, "kW", 60000],
    ["v = pi*D*N/1000", { D: "50 mm", N: "400 rpm" }, "m/min", 1000],
    ["N = 120*f/p", { f: "50 Hz", p: "4" }, "rpm", 120],
    ["V = m/rho*1000", { m: "2 kg", rho: "1000 kg/m^3" }, "L", 1000],
    ["v = 3.6*d/t", { d: "100 m", t: "10 s" }, "km/h", 3.6],
  ])("is refused in %s", async (equation, given, unit, number) => {
    const { error } = await byEquation(equation, given, undefined, unit);
    expect(error).toContain(`the ${number} in the equation converts units`);
  });

  test.each([
    ["y = h*sin(theta*pi/180)", { h: "2 m", theta: "30" }, undefined, 1],
    ["y = h*sin(30°)", { h: "2 m" }, undefined, 1],
    ["p = 100*part/whole", { part: "2 cm", whole: "8 cm" }, undefined, 25],
    ["M = w*L^2/12", { w: "100 lbf/ft", L: "10 ft" }, "lbf*in", 10_000],
    ["I = b*h^3/12", { b: "1 ft", h: "10 in" }, "in^4", 1000],
    ["d = L/360", { L: "30 ft" }, "in", 1],
    ["a = L/1000", { L: "3000 mm" }, "mm", 3],
  ])("is not seen in %s", async (equation, given, unit, value) => {
    expectNear(answerOf(await byEquation(equation, given, undefined, unit)).value, value, 1e-9);
  });
});

test("an angle too large for radians is not taken in them", async () => {
  expect((await byEquation("y = h*sin(30)", { h: "2 m" })).error).toMatch(/30 is an angle/);
});

test("a bare number is not added to degrees", async () => {
  const given = { A: "60 deg", B: "50 deg" };
  expect((await byEquation("C = 180 - A - B", given)).error).toMatch(/180 in the equation needs/);
  expect(answerOf(await byEquation("C = 180° - A - B", given, "C", "deg")).value).toBe(70);
});
