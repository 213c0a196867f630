import { describe, expect, test } from "vitest";
import { CONSTANTS, constantNamed } from "../../../src/science/knowledge/constants.ts";
import { MATERIALS } from "../../../src/science/knowledge/materials.ts";
import { checkReadBack } from "../../../src/science/units/convert.ts";
import { dimensionFrom } from "../../../src/science/units/dimension.ts";
import { echoOf, readQuantity, readUnit } from "../../../src/science/units/read.ts";
import { MEASURES } from "../../../src/science/units/table.ts";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const convert = (quantity, unit) => call("am_units", { operation: "convert", quantity, unit });
const lookUp = (name, unit) => call("am_units", { operation: "lookup", name, unit });
const check = (equation, units) => call("am_units", { operation: "check", equation, units });

describe("convert", () => {
  test.each([
    ["10 J / 2 s", "W", 5],
    ["10 W * 2 degC/W", "degF", 36],
    ["5 degC/min * 10 min", "degC", 50],
    ["sqrt((3 delta_degC)^2 + (4 delta_degC)^2)", "degF", 9],
    ["3 m^2 * 10^3", "m^2", 3000],
    ["1 lb ft^2", "kg*m^2", 0.45359237 * 0.3048 ** 2],
    ["10 m / 2 m/s", "s", 5],
    ["-40 °F", "°C", -40],
    ["32 degF", "degC", 0],
    ["25 degrees Celsius", "fahrenheit", 77],
    ["30 degC - 20 degC", "degF", 18],
    ["20 degC + 5 K", "degC", 25],
    ["1 cal/(g*degC)", "J/(kg*K)", 4184],
    ["5 ft 11 in", "cm", 180.34],
    ["2 US gallons", "L", 7.570823568],
    ["8 US pints", "US gallons", 1],
    ["60 miles per hour", "km/h", 96.56064],
    ["2 square feet", "cm²", 1858.0608],
    ["1 g cm-3", "kg/m3", 1000],
    ["2.99792458 x 10^8 m/s", "c", 1],
    ["(250 lbf*ft) * (3000 rpm)", "kW", 106.485692652],
    ["1 pc", "ly", 3.26156377717],
    ["sqrt(2 * 10 m/s^2 * 20 m)", "m/s", 20],
    ["2 N * sin(30 deg)", "N", 1],
    ["[1, 2, 3] km + [1 m, 0 m, 0 m]", "m", [1001, 2000, 3000]],
    ["3 kNm²", "N*m^2", 3000],
    ["200 Nm^-1", "N/mm", 0.2],
    ["1000 kgm-3", "g/L", 1000],
    ["5 /s", "1/min", 300],
    ["15 %", "1", 0.15],
    [`5'11"`, "cm", 180.34],
    [`-12°34'48"`, "deg", -12.58],
    ["-1 1/2 ft", "in", -18],
    ["1/(20 km/L)", "L/100km", 5],
    ["1 MPa*m^0.5", "MPa*sqrt(cm)", 10],
    ["3/4 in", "mm", 19.05],
    ["1-1/2 in", "mm", 38.1],
    ["2½ ft", "in", 30],
    ["1/20 ms", "Hz", 50],
    ["1 m^2/4 s", "m^2/s", 0.25],
    ["1 barg", "kPa", 201.325],
    ["2 atm", "kPag", 101.325],
    ["30 psig - 10 psig", "psi", 20],
    ["30 psig - 10 psig", "psig", 20],
    ["5 lb + 3 N", "N", 25.2411080763],
    ["30 dBm", "W", 1],
    ["10 dBW", "dBm", 40],
    ["-174 dBm/Hz * 1 MHz", "dBm", -114],
    ["5 min/km", "km/h", 12],
    ["1 mpg", "L/100km", 378.5411784 / 1.609344],
    ["10 lb", "N", 44.482216152605],
    ["4.4482216152605 N", "lb", 1],
    ["144 lb/ft^2", "psi", 1],
    ["2 gal", "pt", 16],
    ["10 gal/min", "gpm", 10],
    ["8 imperial pints", "L", 4.54609],
    ["1 Btu/(lb*F)", "J/(kg*K)", 4186.8],
    ["4186 J/kg*K", "kJ/(kg*K)", 4.186],
    ["5 ms^-1", "1/s", 5000],
    ["5 ms^-1", "km/h", 18],
    ["9.8 ms-2", "m/s^2", 9.8],
    ["10 kt", "km/h", 18.52],
    ["10 kt", "kg", 1e7],
    ["2 C/W", "K/W", 2],
    ["8 F/m", "mF/mm", 8],
    ["5 J/C", "V", 5],
    ["2 Gy * 20 Sv/Gy", "Sv", 40],
    ["100 cd * 2 sr", "lm", 200],
    ["100 cd/(2 m)^2", "lx", 25],
    ["1 Qm", "Rm", 1000],
    ["1 GiB / (8 Mbps)", "s", 1073.741824],
  ])("%s in %s", async (quantity, unit, expected) => {
    const reply = await convert(quantity, unit);
    expect(reply.status).toBe("solved");
    expect(reply.warnings).toBeUndefined();
    expectNear(reply.values.value.value, expected, 1e-10);
  });

  test.each([
    ["9.81 ± 0.02 m/s^2", "cm/s^2", 2],
    ["20 degC +/- 0.5 degC", "degF", 0.9],
    ["100 ohm ± 5%", "ohm", 5],
    ["6.67430(15)e-11 m", "m", 1.5e-15],
    ["9.81(2) m", "cm", 2],
    ["(2 ± 0.1) m * (3 ± 0.2) m", "m^2", 0.5],
    ["(4 ± 0.4 m^2)^(1/2)", "m", 0.1],
  ])("the uncertainty of %s", async (quantity, unit, expected) => {
    expectNear((await convert(quantity, unit)).values.value.uncertainty, expected, 1e-6);
  });

  test.each([
    ["2*(20 degC)", "K", /delta_degC/],
    ["20 degC + 5 degC", "K", /difference/],
    ["-300 degC", "K", /absolute zero/],
    ["-5 K", "degC", /absolute zero/],
    ["5 kg + 3 m/s", "N", /cannot be added/],
    ["400", "m", /bare number/],
    ["2 * 25 C", "K", /degC/],
    ["5 mpa", "psi", /MPa or mPa/],
    ["5 mt", "kg", /not a known unit/],
    ["1,000 m", "km", /comma/],
    ["1 000 m", "km", /unexpected/],
    ["30 psig + 14.7 psi", "psia", /added already/],
    ["-20 psig", "Pa", /vacuum/],
    ["10 dBm + 10 dBm", "W", /do not add/],
    ["0 W", "dBm", /positive/],
    ["1 Gy", "Sv", /different kinds/],
    ["2 mSv/h * 3 h", "mGy", /different kinds/],
    ["1 Gy + 1 Sv", "J/kg", /different kinds/],
    ["100 cd", "lm", /different kinds/],
    ["100 lx", "cd/m^2", /different kinds/],
    ["1 Bq", "Hz", /different kinds/],
    ["1 sr", "deg", /different kinds/],
    ["10 kVA", "kW", /different kinds/],
    ["1 m / 0 s", "m/s", /division by zero/],
    ["[1 m, 2 s]", "m", /same dimension/],
    ["50 Hz", "s", /reciprocal/],
    ["1 m", "m^1e999", /too large/],
    ["1 m", "km^999", /too large/],
    ["1 constructor", "m", /not a known unit/],
  ])("%s to %s fails", async (quantity, unit, cause) => {
    expect(await convert(quantity, unit)).toMatchObject({
      status: "failed",
      error: expect.stringMatching(cause),
    });
  });

  test.each([
    ["1 month", "day", "ambiguous-unit", 30.4375],
    ["50 Hz", "rad/s", "hertz-radian", 100 * Math.PI],
    ["2*pi*50 Hz", "rad/s", "hertz-radian", 100 * Math.PI],
    ["3000 rpm", "Hz", "hertz-radian", 50],
    ["2 W/m·K", "W/(m*K)", "unit-grouping", 2],
  ])("%s to %s warns", async (quantity, unit, code, expected) => {
    const { warnings, values } = await convert(quantity, unit);
    expect(warnings).toEqual([expect.stringMatching(`^${code}`)]);
    expectNear(values.value.value, expected, 1e-10);
  });

  test.each([
    ["1 pint", "mL", [473.176473, 568.26125]],
    ["1 ton", "kg", [907.18474, 1000, 1016.0469088]],
    ["1 barg * 1 m^2", "kN", [201.325, 100]],
    ["log(100)", "1", [Math.log(100), 2]],
    ["1/50 Hz", undefined, [0.02, 0.02]],
  ])("%s has several readings", async (quantity, unit, expected) => {
    const { status, values, readings } = await convert(quantity, unit);
    expect([status, values]).toEqual(["suspect", undefined]);
    expectNear(
      readings.map((one) => one.values.value.value),
      expected,
      1e-10,
    );
  });

  test("the F of a hyphenated film coefficient is a degree", async () => {
    const { value, unit } = (await convert("25 Btu/hr-ft2-F")).values.value;
    expect(unit).toBe("W/(m^2*K)");
    expectNear(value, 141.9565835278, 1e-10);
  });

  test.each([
    ["35 psig", "kPa", "342.6 kPa"],
    ["1.234567 m", "ft", "4.050417 ft"],
    ["1.23456 ± 0.011 m", "cm", "123.5 ± 1.1 cm"],
  ])("the summary of %s has the digits that it deserves", async (quantity, unit, summary) => {
    expect((await convert(quantity, unit)).summary).toBe(summary);
  });

  test.each([
    ["30 psig * 2", "psig", 60],
    ["2 barg * 400 K / 200 K", "barg", 4],
    ["30 psig * 2", "psia", 60 + 14.6959487755],
  ])("as an excess over the atmosphere, %s in %s is %d", async (quantity, unit, expected) => {
    const { readings } = await convert(quantity, unit);
    expectNear(readings[1].values.value.value, expected, 1e-10);
  });

  test("a torque is not printed in joules", async () => {
    expect((await convert("10 N * 2 m")).values.value).toEqual({ value: 20, unit: "N*m" });
    expect((await convert("10 W * 2 s")).values.value).toEqual({ value: 20, unit: "J" });
  });

  test.each(["[1, 2 ± 0.5] km", "3 delta_degF", "5 /s", "2 m^0.5*A"])(
    "the echo of %s reads back",
    (text) => {
      const echo = echoOf(readQuantity(text));
      expect(echoOf(readQuantity(echo))).toBe(echo);
    },
  );

  test("a corrupted answer, and a speed above that of light, are caught", async () => {
    const { components } = readQuantity("1 mi");
    expect(checkReadBack(components, { value: 1.609344, unit: "km" }).verdict).toBe("pass");
    expect(checkReadBack(components, { value: 1.609345, unit: "km" }).verdict).toBe("fail");
    expect((await convert("4e8 m/s", "km/s")).checks.at(-1).verdict).toBe("warn");
  });

  test("each measure's SI unit has its dimension, and no spelling has two meanings", () => {
    for (const { si, exponents } of MEASURES) {
      expect(
        readUnit(si).dimension.map((x) => x + 0),
        si,
      ).toEqual(dimensionFrom(exponents));
      expect(readUnit(si).factor, si).toBe(1);
    }
    for (const column of [1, 2]) {
      const spellings = MEASURES.flatMap(({ units }) =>
        units.flatMap((row) => row[column].split(" ")),
      ).filter(Boolean);
      expect(spellings.filter((spelling, k) => spellings.indexOf(spelling) !== k)).toEqual([]);
    }
  });
});

describe("check", () => {
  test("takes a pound for a force where one is needed", async () => {
    const units = { F: "lb", m: "slug", a: "ft/s^2" };
    expect(await check("F = m*a", units)).toMatchObject({
      consistent: true,
      assumptions: [expect.stringMatching(/a force/)],
    });
    expect((await check("F = m*a^2", units)).consistent).toBe(false);
  });

  test("gives the dimension", async () => {
    const reply = await check("F = m*derivative(x, t, 2)", { F: "lbf", m: "g", x: "ft", t: "h" });
    expect(reply).toMatchObject({
      status: "solved",
      consistent: true,
      dimension: { m: 1, kg: 1, s: -2 },
    });
  });

  test.each([
    ["x = v*t + a*t", "a*t"],
    ["x = v*t*exp(-t)", "-t"],
    ["x = v*t*sin(v)", "v"],
  ])("names the term at fault in %s", async (equation, term) => {
    const reply = await check(equation, { x: "m", v: "m/s", a: "m/s^2", t: "s" });
    expect(reply).toMatchObject({ status: "solved", consistent: false, term });
  });

  test("follows a symbolic exponent, and lets zero have any dimension", async () => {
    const units = { p: "Pa", V: "L", W: "m^3", n: "1", k: "1" };
    expect((await check("p*V^n - p*W^n = 0", units)).consistent).toBe(true);
    expect((await check("p*V^n = p*W^k", units)).consistent).toBe(false);
  });

  test("needs every unit", async () => {
    expect((await check("F = m*a", { F: "N" })).error).toMatch(/lacks a, m/);
  });
});

describe("lookup", () => {
  test.each([
    ["Planck's constant", "eV*s", 4.135667696e-15, 1e-9],
    ["mass of the Earth", "kg", 5.9722e24, 1e-4],
    ["Moon orbital period", "day", 27.3217, 1e-3],
    ["Jupiter orbital period", "yr", 11.862, 1e-3],
    ["Earth escape velocity", "km/s", 11.186, 1e-4],
    ["geostationary radius", "km", 42164.17, 1e-6],
    ["Young's modulus of steel", "GPa", 200, 0.05],
    ["water boiling point", "degC", 99.97, 1e-3],
    ["mercury density", "g/cm^3", 13.55, 1e-3],
    ["Mercury density", "g/cm^3", 5.43, 1e-3],
  ])("%s", async (name, unit, expected, tolerance) => {
    const { values, assumptions } = await lookUp(name, unit);
    expectNear(values.value.value, expected, tolerance);
    expect(assumptions[0]).toMatch(/\(.+\)$/);
  });

  test("a word that is not understood is not ignored", async () => {
    expect(await lookUp("water density at 80 degC")).toMatchObject({ status: "declined" });
  });

  test("the constants obey the relations between them", () => {
    const [c, h, e, mu, epsilon, alpha] = [
      "speed of light",
      "Planck constant",
      "elementary charge",
      "vacuum permeability",
      "vacuum permittivity",
      "fine-structure constant",
    ].map((name) => constantNamed(name).value);
    expectNear(mu * epsilon * c * c, 1, 1e-10);
    expectNear(e ** 2 / (2 * epsilon * h * c), alpha, 1e-10);
    expectNear(1 / (4 * Math.PI * epsilon), constantNamed("Coulomb constant").value, 1e-10);
  });

  test("every constant and material can be found by each of its names", async () => {
    for (const { name, names, symbols } of CONSTANTS) {
      for (const text of [...names, ...symbols]) expect((await lookUp(text)).name, text).toBe(name);
    }
    for (const { names } of MATERIALS) {
      for (const text of names)
        expect((await lookUp(`${text} density`)).name).toBe(`${names[0]} density`);
    }
  });
});

test("a misfit that depends on an exponent says so", async () => {
  const reply = await check("p*V^n = C", { p: "Pa", V: "m^3", n: "1", C: "J" });
  expect(reply).toMatchObject({ consistent: false, summary: expect.stringMatching(/exponent/) });
});

test("a second 2π on a speed in rpm is warned of", async () => {
  const { warnings } = await convert("2*pi*3000 rpm * 100 N*m", "kW");
  expect(warnings).toEqual([expect.stringMatching(/^hertz-radian: rpm holds/)]);
});

describe("a molar mass", () => {
  test.each([
    ["H2SO4", 98.08],
    ["Ca3(PO4)2", 310.18],
    ["K4[Fe(CN)6]", 368.35],
    ["CuSO4·5H2O", 249.69],
    ["CuSO4.5H2O", 249.69],
    ["C₆H₁₂O₆", 180.16],
    ["CO", 28.01],
    ["Co", 58.933],
    ["sodium", 22.99],
  ])("of %s", async (formula, grams) => {
    const { values } = await lookUp(`molar mass of ${formula}`, "g/mol");
    expectNear(values.value.value, grams, 2e-4);
  });

  test.each(["Xx2", "Ca(OH", "H20)", "h2so4", "C02", "2H2O", "chlorine"])(
    "of %s is declined",
    async (formula) => {
      expect((await lookUp(`molar mass of ${formula}`)).status).toBe("declined");
    },
  );
});

test.each([
  ["10 W * 2 K/W", "degC", "suspect"],
  ["1/(20 ms)", "rpm", "suspect"],
  ["1/(60 rpm)", "s", "suspect"],
  ["60 rpm + 1 Hz", "Hz", "failed"],
  ["120 * 50 Hz / 4", "rpm", "failed"],
  ["abs(-5 degC)", "degC", "failed"],
  ["5 km in miles", undefined, "failed"],
])("%s has no one value in %s", async (quantity, unit, status) => {
  expect((await convert(quantity, unit)).status).toBe(status);
});

test("a full stop in a formula joins water, and may join anything else", async () => {
  for (const plaster of ["CaSO4.0.5H2O", "CaSO4·0.5H2O"])
    expectNear(
      (await lookUp(`molar mass of ${plaster}`, "g/mol")).values.value.value,
      145.14,
      1e-4,
    );
  expect((await lookUp("molar mass of Al2O3.2SiO2.2H2O")).status).toBe("declined");
});

test.each([
  ["2 * 60 rpm", "Hz", 2],
  ["3 rev / 2 s", "Hz", 1.5],
  ["2 * 50 Hz", "rpm", 6000],
  ["60 Hz * 2 s", "rev", 120],
])("the cycles of %s are counted in %s", async (quantity, unit, value) => {
  expectNear((await convert(quantity, unit)).values.value.value, value, 1e-10);
});
