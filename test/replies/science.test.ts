import { expect, test } from "vitest";
import { parseText } from "../../src/syntax/parse.ts";
import { TOOLS } from "../../src/tools/catalogue.ts";
import { call } from "../support/call.ts";

const swapped = (change) =>
  TOOLS.map((tool) => ({
    ...tool,
    run: (args, context) => tool.run({ ...args, ...change }, context),
  }));

test.each([
  ["am_assign", { costs: [[1, 2]] }, { maximize: true }],
  ["am_optimize", { operation: "minimize", objective: "x^2" }, { operation: "maximize" }],
  ["am_optimize", { operation: "minimize", objective: "x^2" }, { operation: "extrema" }],
  ["am_optimize", { operation: "extrema", objective: "x^2" }, { objective: parseText("x^3") }],
  ["am_stability", { polynomial: "s + 2" }, { discrete: true }],
  ["am_stability", { loop: "1/s" }, { loop: parseText("-1/s") }],
  ["am_tensor", { operation: "ricci_scalar", metric: "polar" }, { metric: "sphere" }],
  ["am_tensor", { operation: "contract", indices: "i->", tensors: [[1, 2]] }, { indices: "i->i" }],
])("%s does not state for %j the theorem of another question", async (name, args, change) => {
  expect((await call(name, args)).evidence).toBe("proved");
  await expect(call(name, args, { tools: swapped(change) })).rejects.toThrow(/does not answer/);
});
