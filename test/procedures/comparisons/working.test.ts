import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const r = String.raw;
const check = (steps, more = {}) => call("am_check_steps", { steps, ...more });

it.each([
  ["x > 2; ⇒ x^2 > 4", "follows"],
  ["d/dx e^2x; 2e^2x", "equivalent"],
  ["d/dx e^2x; 3e^2x", "broken"],
  ["x^1/2 * x^1/2; 2x", "broken"],
  ["1/2x + 1/2x; 3x", "broken"],
  ["2x + 3 = 11; 2x = 14 (subtract 3 from both sides); x = 7 (divide by 2)", "broken equivalent"],
  ["2x + 3 = 11 | -3; 2x = 8 | :2; x = 4", "equivalent equivalent"],
  ["(x + 1)^2 - 1; = x^2 + 2x + 1 - 1 [expand]; = x^2 + 2x # cancel", "equivalent equivalent"],
  ["A = P(1 + r)^t; A = 1000(1.05)^3; A ≈ 1157.63", "conditional rounded"],
  ["E = m*c^2; E = 2*(3*10^8)^2; E = 1.2×10^17 J", "conditional broken"],
  ["3t = 12; t = 5 seconds", "broken"],
  ["cos C = 0.25; C = 75.5°", "conditional"],
  ["cos C = 0.25; C = 14.5°", "broken"],
  ["c^2 = 25; c = 5", "conditional"],
  ["x^2 = 49; x = 7 (since x > 0)", "equivalent"],
  ["x = 0.333...; 10x = 3.333...; 9x = 3", "equivalent equivalent"],
  ["Subtract 5: 2x = 8; Divide by 2: x = 6", "broken"],
  [r`2(x + 3) &= 14 && \text{given} \\ 2x + 3 &= 14 && \text{distribute}`, "broken"],
  ["y = 2x + 1; x = 2y + 1; y = (x - 1)/2", "conditional equivalent"],
  ["(-8)^(1/3); -2", "unknown"],
  ["r^2 = 15.92; r = 3.99", "conditional"],
  ["45/60 × 100; = 75%", "equivalent"],
  ["T = 101325*0.0224/8.314; T = 273 K", "rounded"],
  ["v = 100 m / 20 s; v = 4 m/s", "broken"],
  ["Solve 2x + 6 = 10; Subtract 6 from both sides; which gives 2x = 16", "broken"],
  ["72 km/h; 72 m/s", "unknown"],
  ["t = 30 min; v = 60 km/h; d = v*t; d = 30 km", "given given unknown"],
  ["m = 2 kg; a = 3 m/s^2; F = m*a; F = 5 N", "given given broken"],
  ["x/100 × 80 = 12; x = 12/80 × 100; x = 15%", "equivalent equivalent"],
  ["x^2 = 169; x = 13 (x > 0)", "equivalent"],
  ["x^2 > 4; ⇒ x > 2", "loses"],
  ["sqrt(x + 6) = x; ⇒ x + 6 = x^2; x = 3 or x = -2; x = 3", "follows equivalent follows"],
  ["a^2 + b^2 = (a - b)^2 + 2*a*b; >= 2*a*b", "equivalent follows"],
  ["(a + b)^2; >= 2*a^2 + 2*b^2", "broken"],
  ["y = x^2 sin(x); dy/dx = 2x sin(x) + x^2 cos(x)", "follows"],
  ["f(x) = sin(x^2); f'(x) = cos(x^2); f'(x) = cos(x*x)", "broken equivalent"],
  ["f(x) = x^3 - 3x; f'(x) = 3x^2 - 3; f'(x) = 0; x = ±1", "follows given equivalent"],
  ["f(x) = x^2 + 1; f(3) = 7", "broken"],
  ["x*y = 6; y + x*y' = 0", "follows"],
  ["x*y = 6; x*y' = 0", "broken"],
  ["y' = 2y; y = C*exp(2x)", "given"],
  ["y' = 2y; y = C*exp(3x)", "broken"],
  ["2x + y = 7, x - y = 2; 3x = 9; x = 3; y = 1", "follows equivalent follows"],
  ["x + y = 10; x - y = 4; 2x = 14; x = 7; y = 4", "given follows equivalent broken"],
  ["x + y = 3; x - y = 3; 2x = 6", "given follows"],
  ["x + y = 5; x*y = 6; x*(5 - x) = 6", "given follows"],
  ["2x + y = 7; 2x + y = 8", "broken"],
  ["p + q + r = 12, r = p + 2; 3*(q + 1) = p + 5", "conditional"],
  ["p + q + r = 12, r = p + 2; 2p + q = 14", "broken"],
  ["x^2 = 9 ⇒ x = ±3; x^2 = 3x ⇒ x = 0 or x = 3", "equivalent conditional equivalent"],
  ["x^2 = 9 ⇒ x = ±3; x^2 = 3x ⇒ x = 0 or x = 2", "equivalent conditional broken"],
  ["2x + y = 7; y = 7 + 2x", "broken"],
  ["v = u + a*t; u = v + a*t", "broken"],
  ["1/f = 1/u + 1/v; f = u + v", "broken"],
  ["a^2 + b^2 = c^2; a + b = c", "broken"],
  ["m*x = 2*m; x = 3", "broken"],
  ["m*g*h = m*v^2/2; g*h = v^2", "broken"],
  ["m = 4; v = 3; K = m*v^2/2; K = 18", "given given follows"],
  ["V = pi*r^2*h; r = 3; h = 5; V = 30*pi", "given given broken"],
  ["x = 3; x^2 + 1; = 10", "given follows"],
  ["x^4 - 5x^2 + 4 = 0; u = x^2; u^2 - 5u + 6 = 0", "given broken"],
  ["∫ 2x cos(x^2) dx; u = x^2, du = 2x dx; = ∫ cos(u) du; = sin(u) + C", "given follows follows"],
  ["∫ 2x cos(x^2) dx; u = x^2, du = x dx; = ∫ cos(u) du", "broken follows"],
  ["∫ x exp(x^2) dx; u = x^2; = ∫ exp(u) du", "given broken"],
  [
    "∫ x cos(x) dx; u = x, dv = cos(x) dx; du = dx, v = sin(x); = x sin(x) - ∫ sin(x) dx; = x sin(x) + cos(x) + C",
    "given given equivalent equivalent",
  ],
  ["∫ x dx; = (x^2 + C)/2; = x^2/2 + C", "equivalent follows"],
  [r`\text{Area} = \frac12 \cdot 4 \cdot 3 = 6`, "equivalent"],
  ["V = l*w*h = 2*4*3 = 25", "conditional broken"],
  ["2(x + 3) = 2x + 6 = 14", "equivalent conditional"],
  ["(a + b)^2 = a^2 + b^2", "broken"],
  ["(x + 1)^2 - x^2; = 1", "broken"],
  ["3x = 10; x = 3.33", "rounded"],
  ["3x = 10; x = 3.35", "broken"],
  ["x^2 = 2; x ≈ ±1.414", "rounded"],
  ["x^2 = 2; x ≈ 1.414", "broken"],
  ["sqrt(2) + sqrt(3); ≈ 1.41 + 1.73; = 3.14", "rounded equivalent"],
  ["0.1 + 0.2; = 0.2", "broken"],
  ["7/2; = 3", "broken"],
  ["(a + b)^2; = a^2 + 2ab + b^2", "equivalent"],
  ["1/a + 1/b = 2/(a + b)", "broken"],
  ["x^2 + y^2 = 25; x + y = 5", "broken"],
  ["y = 5x^2; dy/dx = 10", "broken"],
  ["n = 2k + 1; n^2 = (2k + 1)^2", "follows"],
  ["x^2 - 2x - 1 = 0; x_{1,2} = 1 ± sqrt(3)", "broken"],
  ["2x + 3y = 12 (1); x - y = 1 (2); y = 2", "given follows"],
  ["∫ (2x + 1)^5 dx; Let u = 2x + 1; dx = du/2; = ∫ u^5/2 du", "given follows follows"],
  ["log(x) = 2; x = 100", "equivalent"],
  ["a = 2*3 = 7, b = 2; a + b = 8", "broken"],
  ["x^2 - 5x + 6 = 0; x_1 = 2, x_2 = 3", "equivalent"],
  ["x^2 - 5x + 6 = 0; x_1 = 2; x_2 = 4", "follows broken"],
  [
    "x^2 - 5x + 6 = 0; a = 1, b = -5, c = 6; x = (-b ± sqrt(b^2 - 4*a*c))/(2*a); x = (5 ± 1)/2",
    "given follows follows",
  ],
  ["F = ma; a = F/m", "equivalent"],
  ["F = ma; a = m/F", "broken"],
  ["PV = nRT; T = nR/(PV)", "broken"],
  ["1/R = 1/a + 1/b; R = a*b/(a + b)", "equivalent"],
  ["a*b = 0; b/a = 0", "conditional"],
  ["(x^2 - a^2)/(x - a) = 2*a; x = a", "gains"],
  ["T = sqrt(L/g); T^2 = L/g", "follows"],
  ["sqrt(x + a) = x; x + a = x^2", "gains"],
  ["v^2 = 2*g*h; v = sqrt(2*g*h)", "conditional"],
  ["v^2 = 2*g*h; v = sqrt(g*h)", "broken"],
  ["a^2 = b^2; a = b", "loses"],
  ["N = M*2^(-t); M/2 = M*2^(-t)", "conditional"],
  ["E = p^2/2m; 2*m*E = p^2", "equivalent"],
  ["E = p^2/2m; m*E = p^2", "broken"],
  ["exp(0.03t) = 2.5; 0.916 = 0.03t", "rounded"],
  ["exp(0.03t) = 2.5; 0.961 = 0.03t", "broken"],
  ["ln(2)/ln(1.05); ≈ 14.2", "rounded"],
  ["ln(2)/ln(1.05); ≈ 12.4", "broken"],
  [r`\ell(p) = \ln p; \ell'(p) = 1/p`, "follows"],
  ["3/4 ÷ 3/8; = 2", "equivalent"],
  ["d = 60*2.5; d = 140 km", "broken"],
  ["2.5 km; = 2500 m", "unknown"],
  ["sin(t)^2 + cos(t)^2 = 1; tan(t)^2 + 1 = sec(t)^2", "follows"],
  ["u = x^2; y = u^3; dy/du = 3u^2; dy/dx = 6x^5", "given follows follows"],
  ["z = w*x; L = z^2; dL/dw = 2*z*x", "given follows"],
  ["z = w*x; L = z^2; dL/dw = 2*z", "given broken"],
  ["x = 2t, y = t^2; dy/dx = t", "unknown"],
  ["y = C*exp(t); ln(y) = ln(C) + t", "equivalent"],
  ["y = C*exp(t); ln(y) = C + t", "broken"],
  ["1.2 × 10^24/6 × 10^23; = 2", "equivalent"],
  ["1/2.5 × 10^6; = 400000", "equivalent"],
  ["1. 2x + 6 = 14\n2. 2x = 8   (2)", "equivalent"],
])("%s", async (working, verdicts) => {
  const reply = await check(working.split("; "));
  expect(reply.steps?.map(({ verdict }) => verdict).join(" ") ?? reply).toBe(verdicts);
});

it("gives a counterexample that meets what was given", async () => {
  const { steps } = await check(["u = 2*x", "(u + 1)^2", "= 4*x^2 + 1"]);
  const { u, x } = steps[1].counterexample.at;
  expect(Number(u)).toBe(2 * Number(x));
});

it("leaves values that are put in undecided, and says what they need", async () => {
  expect(await check(["F = m*a = 12*2.5 = 30"])).toMatchObject({
    all_steps_valid: null,
    steps: [{ verdict: "conditional", holds_if: expect.stringContaining("m*a") }, {}],
  });
});

it("says what a rearranged formula divides by", async () => {
  const reply = await call("am_verify_equal", { left: "λ = h/p", right: "p = h/λ" });
  expect(reply.equal).toBe(true);
  expect(reply.conditions.toSorted()).toEqual(["lambda != 0", "p != 0"]);
});

it("says which steps it only took as given", async () => {
  expect((await check(["m = 4", "v = 3", "m*v = 12"])).note).toBe("Taken as given: step 1.");
});

it("names the line that it cannot read", async () => {
  expect((await check(["x = 1", "x + = 2)"])).error).toMatch(/^line 2: /);
});
