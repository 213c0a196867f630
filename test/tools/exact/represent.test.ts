import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { num } from "../../../src/expr/tree.ts";
import { toFloat } from "../../../src/procedures/representation/floating-point.ts";
import { call } from "../../support/call.ts";

const ask = (operation, value, more = {}) => call("am_represent", { operation, value, ...more });

describe("base", () => {
  it.each([
    ["-255", 10, 16, "-FF"],
    ["0xdead_beef", undefined, 10, "3735928559"],
    ["0b1", 16, 10, "177"],
    ["zz", 36, 10, "1295"],
    ["0.1", 10, 2, "0.0(0011)"],
    ["-0.0(0011)", 2, 10, "-0.1"],
    ["1/6", 10, 10, "0.1(6)"],
    ["2^64 - 1", 10, 16, "FFFFFFFFFFFFFFFF"],
  ])("writes %s from base %s in base %i", async (value, from_base, to_base, result) => {
    expect((await ask("base", value, { from_base, to_base })).result).toBe(result);
  });

  it("cuts an irrational number short", async () => {
    const { result, evidence } = await ask("base", "pi", { to_base: 16 });
    expect(result).toMatch(/^3\.243F6A8885A308D313198A2E03707344\w+\.\.\.$/);
    expect(evidence).toBe("bounded");
  });

  it.each(["102", "1.0.1", ""])("refuses '%s' in binary", async (value) => {
    expect((await ask("base", value, { from_base: 2 })).status).toBe("failed");
  });
});

describe("fixed point", () => {
  it.each([
    ["-0.15625", { fraction_bits: 4 }, "-2", false],
    ["0.21875", { fraction_bits: 4 }, "4", false],
    ["1/sqrt(2)", { fraction_bits: 31, total_bits: 32 }, "1518500250", false],
    ["sqrt(2)^2/4", { fraction_bits: 0 }, "0", false],
    ["-1", { fraction_bits: 15 }, "-32768", false],
    ["0.99999", { fraction_bits: 15 }, "32767", true],
    ["-1", { fraction_bits: 8, signed: false }, "0", true],
    ["exp(10^9)", { fraction_bits: 8 }, "32767", true],
  ])("stores %s", async (value, format, raw, saturated) => {
    const status = saturated ? "suspect" : "solved";
    expect(await ask("fixed_point", value, format)).toMatchObject({ raw, saturated, status });
  });

  it("reads hex as two's complement, and doubts a decimal that does not fit", async () => {
    const format = { fraction_bits: 15 };
    expect((await ask("from_fixed_point", "0xC000", format)).result).toBe("-1/2");
    expect((await ask("from_fixed_point", "49152", format)).status).toBe("suspect");
  });
});

describe("ieee754", () => {
  it.each([
    ["pi", "double", "0x400921FB54442D18", "normal"],
    ["1.00000005960464477539062500001", "single", "0x3F800001", "normal"],
    ["1 + 2^-24", "single", "0x3F800000", "normal"],
    ["65519.999", "half", "0x7BFF", "normal"],
    ["65520", "half", "0x7C00", "infinity"],
    ["2^-25", "half", "0x0000", "zero"],
    ["2^-14 - 2^-25", "half", "0x0400", "normal"],
    ["5e-324", "double", "0x0000000000000001", "subnormal"],
    ["-exp(-10^9)", "single", "0x80000000", "zero"],
    ["-0.0", "single", "0x80000000", "zero"],
    ["-inf", "bfloat16", "0xFF80", "infinity"],
    ["NaN", "single", "0x7FC00000", "nan"],
  ])("stores %s as a %s", async (value, precision, hex, classification) => {
    expect(await ask("ieee754", value, { precision })).toMatchObject({ hex, classification });
  });

  it("gives every digit of what is stored", async () => {
    const reply = await ask("ieee754", "0.1", { precision: "single" });
    expect(reply.exact_value).toBe("0.100000001490116119384765625");
    expect((await ask("ieee754", "100")).exact_value).toBe("100");
  });

  it("rounds doubles to singles as the hardware does", () => {
    const agrees = (significand, exponent) => {
      const x = significand * 2 ** exponent;
      const view = new DataView(new ArrayBuffer(4));
      view.setFloat32(0, x);
      const stored = toFloat(num(Rational.fromDouble(x)), { exponentBits: 8, fractionBits: 23 });
      return stored.pattern === BigInt(view.getUint32(0));
    };
    const significands = fc.integer({ min: -(2 ** 26), max: 2 ** 26 });
    const exponents = fc.integer({ min: -185, max: 110 });
    fc.assert(fc.property(significands, exponents, agrees), { seed: 1, numRuns: 500 });
  });

  it.each(["sqrt(-1)", "1/0", "x"])("refuses %s", async (value) => {
    expect((await ask("ieee754", value)).status).toBe("failed");
  });
});

describe("polar and rectangular", () => {
  it.each([
    ["1 + sqrt(3)*i", "2", "pi/3"],
    ["-1 - i", "sqrt(2)", "-3*pi/4"],
    ["-2", "2", "pi"],
    ["-3*i", "3", "-pi/2"],
    ["(1 + i)^100", "1125899906842624", "pi"],
    ["(1 + 2*i)/(2 - i)", "1", "pi/2"],
    ["sqrt(6) + sqrt(2) + (sqrt(6) - sqrt(2))*i", "4", "pi/12"],
    ["2*exp(9*pi*i/5)", "2", "-pi/5"],
    ["(-8)^(1/3)", "2", "pi/3"],
    ["i^i", "exp(-pi/2)", "0"],
  ])("knows the angle of %s", async (value, magnitude, phase_radians) => {
    expect(await ask("polar", value)).toMatchObject({ magnitude, phase_radians });
  });

  it.each([
    ["-3 + 4*i", 5, Math.atan2(4, -3)],
    ["exp(7*i)", 1, 7 - 2 * Math.PI],
    ["1 + exp(i)", 2 * Math.cos(0.5), 0.5],
    ["sin(i)", Math.sinh(1), Math.PI / 2],
  ])("gives digits for %s", async (value, magnitude, phase) => {
    const { approximate } = await ask("polar", value);
    expect(Number(approximate.magnitude)).toBeCloseTo(magnitude, 12);
    expect(Number(approximate.phase_radians)).toBeCloseTo(phase, 12);
  });

  it("gives 0 no phase", async () => {
    const reply = await ask("polar", "0");
    expect([reply.magnitude, reply.phase_radians]).toEqual(["0", undefined]);
  });

  it("gives no phase to what may be 0", async () => {
    expect((await ask("polar", "sin(1)^2 + cos(1)^2 - 1")).phase_radians).toBeUndefined();
  });

  it("goes back, from a magnitude that is not negative", async () => {
    const back = (magnitude, phase) => ask("rectangular", undefined, { magnitude, phase });
    expect((await back("sqrt(2)", "135°")).result).toBe("-1 + i");
    expect((await back("-1", "0")).status).toBe("failed");
  });
});
