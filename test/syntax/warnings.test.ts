import { expect, test } from "vitest";
import { readTogether } from "../../src/syntax/read.ts";

function codesOf(texts, declared = []) {
  const { warnings } = readTogether(texts, { declared, keepsSlips: true });
  return [...new Set(warnings.map((warning) => warning.split(":")[0]))];
}

const CASES = {
  "implicit-power": {
    fires: ["x2 + 2x + 1", "x2 + 1", "x3 + x2 + x", "2(g+e)3", "e^2x"],
    silent: ["x1 + x2", "x - x0", "x_2", "log2(8)", "1.5e3", "x^2y", "(x + 1)2^n", "e^(2x)"],
  },
  "joined-name": {
    fires: ["xy + x + y", "sinx", "cos2t", "ax^2 + x", "2xy"],
    silent: ["mass*g", "cost*n", "mu*m*u", "dx + x", "x*y", "$xy + x + y$"],
  },
  "implicit-division": {
    fires: ["1/2x", "h/2pi", "a/b(c + d)", "x^1/2", "sin x/2"],
    silent: ["1/(2x)", "x/2*y", "(1/2)x", "x^2/2", "sin x/x", "\\frac{1}{2}x"],
  },
  "sympy-name": {
    fires: ["exp(I*pi)", "E**x", "3 + 4*I", "cos(x) + I*sin(x)"],
    silent: ["E*I", "I^2*R", "E^2", "pi^2*E*I/L^2", "I*exp(-t)", "sympy.I*pi"],
  },
  "log-base": {
    fires: ["log(100)", "log(8, 2)", "\\log 100"],
    silent: ["log(x)", "ln(100)", "log10(100)", "\\log_{10} 100"],
  },
};

for (const [code, { fires, silent }] of Object.entries(CASES)) {
  test.each(fires)(`${code} fires on %s`, (text) => {
    expect(codesOf([text])).toEqual([code]);
  });

  test.each(silent)(`${code} is silent on %s`, (text) => {
    expect(codesOf([text])).toEqual([]);
  });
}

test("the texts and names of a call are judged together", () => {
  expect(codesOf(["x2", "x1"])).toEqual([]);
  expect(codesOf(["x2"], ["x2"])).toEqual([]);
  expect(codesOf(["ab", "a*b"])).toEqual(["joined-name"]);
  expect(codesOf(["g(x + 1)", "g*x + g"])).toEqual([]);
});
