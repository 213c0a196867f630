// Slips that resemble a valid step, and valid steps that resemble a slip.
import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

it.each([
  ["cos(a ± b); = cos(a)*cos(b) ± sin(a)*sin(b)", "broken"],
  ["cos(a ± b); = cos(a)*cos(b) ∓ sin(a)*sin(b)", "equivalent"],
  ["(x + 0.2)/2; = 0.5*x", "broken"],
  ["sqrt(x^2)/3; = 0.333*x", "broken"],
  ["a/3 + b + c + 2*d; = 0.333*d + b + c + 2*a", "broken"],
  ["ln(x^2)/3; = 0.667*ln(x)", "rounded"],
  ["y' = y; y(0) = 2; y = 3*e^x", "given broken"],
  ["y' = y; y(1) = 2; y = 0.736*e^x", "given unknown"],
  ["y' = y; y(0) = 2; y = C*e^x; y = 2*e^x", "given given follows"],
  ["y' = y; y(0) = 2; y = C*e^x; C = 3", "given given broken"],
  ["f(2) = 5; f(x) = x^2", "conditional"],
  ["2*(x - 3) = 0; 2 = 0 or x - 3 = 0; x = 3", "equivalent equivalent"],
  ["C = 2*pi*r; r = 3*m; C = 2*pi*m", "given broken"],
  ["u = x^2; d/dx(u^3) = 0", "broken"],
  ["u = x^2; d/dx(u^3) = 6*x*u^2", "follows"],
  ["u^2 = x + 1; u du = dx", "unknown"],
  ["u^2 = x + 1; 2u du = dx", "follows"],
  ["x = sin(t); u = x^2; du = 3x dx", "given broken"],
  ["integral(a*x, x, 0, 2) = 2*a; integral(a*x, x, 0, 2) = 4; a = 2", "conditional equivalent"],
  ["a = 1; b = c + 1, c = b + 1", "broken"],
])("%s is %s", async (lines, verdicts) => {
  const { steps } = await call("am_check_steps", { steps: lines.split("; ") });
  expect(steps.map(({ verdict }) => verdict).join(" ")).toBe(verdicts);
});
