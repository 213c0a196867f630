import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const classify = (expression) => call("am_classify", { expression });

test.each([
  ["1/sqrt(1 - u^2/w^2)", "Lorentz factor", "relativity"],
  ["exp(-(t - m)^2/(2*s^2))/sqrt(2*pi*s^2)", "normal density", "statistics and probability"],
  ["P = n*R*T/V", "Ideal gas law", "thermodynamics"],
  ["m*v^2/2", "Kinetic energy", "mechanics"],
  ["0.5*k*x^2", "Elastic potential energy", "solid mechanics"],
  ["k*q1*q2/r^2", "Coulomb's law with its constant", "electromagnetism"],
  ["e^z/(1 + e^z)", "logistic sigmoid", "machine learning"],
  ["a*(1 + b/c)^(c*d)", "compound interest", "finance and economics"],
  ["3 + m*c^2/sqrt(1 - v^2/c^2)", "Lorentz factor", "relativity"],
  ["derivative(x, t, 2) + w^2*x = 0", "harmonic oscillator equation", "waves and oscillations"],
])("%s is %s", async (expression, name, field) => {
  const reply = await classify(expression);
  expect(reply.recognised_forms[0].name).toBe(name);
  expect(reply.likely_fields[0].field).toBe(field);
  expect(reply.evidence).toBeUndefined();
});

test("the renaming is given", async () => {
  const { recognised_forms } = await classify("1/sqrt(1 - u^2/w^2)");
  expect(recognised_forms[0].renaming).toEqual({ v: "u", c: "w" });
});

test.each(["a*b", "x^2 - 5*x + 6", "1/0", "1/sqrt(1 + u^3/w^2)"])(
  "%s is no known form",
  async (text) => {
    expect((await classify(text)).recognised_forms).toEqual([]);
  },
);
