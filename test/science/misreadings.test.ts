// Inputs that have a plausible answer to another question than the one that was meant.
import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const christoffel = (metric, ...coordinates) => ({ operation: "christoffel", metric, coordinates });

test.each([
  [
    "am_orbit",
    { operation: "hohmann", given: { from_altitude: "300 km", to: "Mars" } },
    /which body/,
  ],
  ["am_tensor", christoffel("Minkowski", "t", "r", "theta", "phi"), /r has another meaning/],
  ["am_tensor", christoffel("Schwarzschild", "v", "r", "theta", "phi"), /v has another meaning/],
  ["am_plot", { expressions: ["y = x^2", "x = 3"], from: "0", to: "4" }, /no function of x/],
])("%s refuses %j", async (tool, args, cause) => {
  expect((await call(tool, args)).error).toMatch(cause);
});
