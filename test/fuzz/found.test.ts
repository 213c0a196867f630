// Calls that the fuzzer once found a fault with.
import { expect, test } from "vitest";
import { call } from "../support/call.ts";
import { faultIn } from "./faults.ts";

const ROD = { coefficient: 1, length: 1, initial: 1, boundary: { left: 0, right: 0 } };

test.each([
  ["am_stability", { loop: "K/(s*(s + 1e308)*(s + 5))" }],
  ["am_stability", { loop: "2*exp(-s/1e308)/(s + 1)" }],
  ["am_simulate", { operation: "heat", ...ROD, at: { x: 0.25, t: 1e308 } }],
  ["am_compare_numeric", { reference: "exp(x)", approximation: "x", from: -1, to: "1e999" }],
  [
    "am_orbit",
    {
      operation: "propagate",
      given: { r: "[7000, 0, 1] km", v: "[1, 9e15, 2] km/s", time: "1e30 min" },
    },
  ],
  [
    "am_orbit",
    { operation: "rocket", given: { isp: "1e308 s", delta_v: "1 km/s", dry_mass: "1 t" } },
  ],
  ["am_integrate", { expression: "max(x) - x" }],
  ["am_units", { operation: "convert", quantity: "1 A + (1 kg)^1e999", unit: "A" }],
  [
    "am_eigenvalues",
    {
      matrix: [
        ["sqrt(e*pi/180 - 3)", 1],
        [2, "arccosh(x)^gcd(pi, x)"],
      ],
      vectors: true,
    },
  ],
  ["am_parse", { expression: "f'(y')" }],
  ["am_parse", { expression: "integral|(sin(1), x)" }],
  ["am_series", { expression: "exp(x)", degree: "1e999" }],
  ["am_plot", { expressions: ["1e308"], from: -2, to: 2 }],
])("%s %j gets a clean reply", async (tool, args) => {
  expect(faultIn(await call(tool, args))).toBeUndefined();
});
