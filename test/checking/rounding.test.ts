import { expect, test } from "vitest";
import { FORMATS, rounded } from "../../src/checking/rounding/formats.ts";
import { inputsIn } from "../../src/checking/rounding/inputs.ts";
import { call } from "../support/call.ts";

const run = (approximation: string, from: string, to: string, precision: string, more = {}) =>
  call("am_compare_numeric", { approximation, from, to, precision, samples: 200, ...more });

test("single precision rounds as the hardware does", () => {
  const ties = [
    1 + 2 ** -24,
    1 + 3 * 2 ** -24,
    2 ** -150,
    3 * 2 ** -150,
    (2 - 2 ** -24) * 2 ** 127,
  ];
  const others = Array.from({ length: 600 }, (_, k) => Math.sin(k) * 2 ** (k / 2 - 160));
  for (const x of [...ties, ...others]) expect(rounded(x, FORMATS.single)).toBe(Math.fround(x));
});

test("a short range is run in full", () => {
  expect(inputsIn(1, 4, FORMATS.half, 2000).inputs).toHaveLength(2049);
  expect(inputsIn(-4, -1, FORMATS.bfloat16, 200).inputs).toHaveLength(257);
});

test("the reported error is the error at the reported input", async () => {
  const reply = await run("sqrt(x + 1) - sqrt(x)", "1e4", "1e6", "single");
  const [x, single] = [Number(reply.max_ulp_error_at), Math.fround];
  const computed = single(single(Math.sqrt(single(x + 1))) - single(Math.sqrt(x)));
  const exact = 1 / (Math.sqrt(x + 1) + Math.sqrt(x));
  const error = Math.abs(computed - exact) / 2 ** (Math.floor(Math.log2(exact)) - 23);
  expect(Number(reply.max_ulp_error) / error).toBeCloseTo(1, 1);
  expect(reply).toMatchObject({ evidence: "tested", note: expect.stringMatching(/not a bound/) });
});

test.each([
  ["(1 - cos(x))/x^2", "1e-9", "1e-7", "double", /^1 - cos\(x\) cancels/, /sin\(x\/2\)/],
  ["\\frac{e^x - 1}{x}", "-1", "1", "single", /^exp\(x\) - 1 cancels/, /expm1/],
  ["np.log(1 + x)", "1e-12", "1", "double", /^np.log/, /log1p/],
  ["sqrt(x^2 + 1) - x", "1", "1e6", "double", /cancels/, /^1\//],
  ["t = np.exp(x)\nreturn t/(1 + t)", "-100", "100", "single", /^np.exp\(x\) gives Inf/, /abs/],
])("%s is mended", async (code, from, to, precision, fault, form) => {
  const reply = await run(code, from, to, precision);
  expect(reply.operation_at_fault).toMatch(fault);
  expect(reply.stable_form).toMatch(form);
  const again = await run(`${reply.stable_form}`, from, to, precision);
  expect(again.max_ulp_error).toBeLessThan(8);
  expect(again.breaks_at).toBeUndefined();
});

test("an overflow is found where it starts, but only if the true value fits", async () => {
  expect((await run("sqrt(x*x + 1)", "1", "1000", "half")).breaks_at).toBe(256);
  expect((await run("x*x", "1", "1000", "half")).breaks_at).toBeUndefined();
});

test.each(["log1p(x)", "np.expm1(x)", "2*sin(x/2)^2/x^2"])("%s is not blamed", async (code) => {
  const reply = await run(code, "1e-12", "1e-3", "double");
  expect(reply.max_ulp_error).toBeLessThan(8);
  expect(reply.operation_at_fault).toBeUndefined();
});

test("a reply on rounding is tested, though it has the exact error too", async () => {
  const reply = await run("x - x^3/6", "0", "0.1", "single", { reference: "sin(x)" });
  expect(reply.max_absolute_error).toBeCloseTo(Math.sin(0.1) - 0.1 + 0.001 / 6, 12);
  expect(reply.evidence).toBe("tested");
});

test("without a precision, the reply says that rounding was ignored", async () => {
  const reply = await call("am_compare_numeric", {
    reference: "sin(x)",
    approximation: "x",
    from: "0",
    to: "1",
  });
  expect(reply.note).toMatch(/Rounding was ignored/);
});
