import { expect, test } from "vitest";
import { ask } from "./support.ts";

test.each([
  ["number", "What is the period of a 2 m pendulum at 300 K?", "300 K"],
  [
    "negation",
    "Find the delta-v from a 400 km orbit to GEO, not by a Hohmann transfer.",
    "not by Hohmann transfer",
  ],
  ["clause", "Integrate x^2 from 0 to 1 by the trapezoid rule.", "trapezoid"],
  ["body", "What current flows through 220 ohm at 12 V on Mars?", "Mars"],
  ["rule", "Assign A, B to X, Y. A: 1, 2; B: 3, 5. A likes Y. Least cost?", "A likes Y"],
])("an unused %s is named", async (_kind, problem, part) => {
  expect(await ask(problem)).toMatchObject({
    status: "declined",
    unused: expect.arrayContaining([part]),
    confidence: 0,
  });
});

test.each([
  ["How much propellant gives 2 km/s at an Isp of 300 s?", "mass"],
  ["What is the pressure of 2 mol of an ideal gas at 300 K?", "volume"],
  ["Given y' = -y, what is y at t = 2?", "initial conditions"],
])("what %s lacks is named", async (problem, datum) => {
  const { status, missing } = await ask(problem);
  expect(status).toBe("declined");
  expect(missing.join()).toContain(datum);
});

test("an orbit that may be an altitude or a radius is not guessed at", async () => {
  const { unused } = await ask(
    "What is the speed of a satellite in an 8000 km orbit of the Earth?",
  );
  expect(unused.join()).toContain("8000 km");
});

test.each([
  [
    "My landlord says 2 mol of nitrogen fill an 8 L vessel. What is the pressure?",
    {
      tool: "am_physics",
      arguments: { law: "ideal_gas", given: { V: "8 L", n: "2 mol" }, find: "p" },
      needs: ["given.T"],
    },
  ],
  [
    "Integrate x^2 from 0 to 1 by the trapezoid rule.",
    { tool: "am_integrate", arguments: { expression: "x^2", from: "0", to: "1" }, needs: [] },
  ],
  [
    "A theatre sold 200 tickets for 1900 dollars. Set up the simultaneous equations.",
    { tool: "am_solve_system", arguments: {}, needs: expect.arrayContaining(["equations"]) },
  ],
  [
    "Find my mistake: 17 * 3 = 54.",
    { tool: "am_check_text", arguments: { text: "Find my mistake: 17 * 3 = 54." }, needs: [] },
  ],
  [
    "Is it always true that a^3 >= a^2 when it is a length?",
    { tool: "am_prove", arguments: { claim: "a^3 >= a^2" }, needs: [] },
  ],
  [
    "Design an LQR regulator for A = [[0]], B = [[1]] and Q = [[2]].",
    {
      tool: "am_control",
      arguments: { operation: "lqr", A: [["0"]], B: [["1"]], Q: [["2"]] },
      needs: ["R"],
    },
  ],
])("a call is suggested for %s", async (problem, suggestion) => {
  expect((await ask(problem)).suggestions).toContainEqual(suggestion);
});

test("nothing is suggested for what no tool does", async () => {
  expect(await ask("Who wrote Middlemarch?")).not.toHaveProperty("suggestions");
});

test("a problem of too many words is not read", async () => {
  const { status, note } = await ask(`Solve ${"x = 1 and ".repeat(100)}x > 0`);
  expect(status).toBe("declined");
  expect(note).toContain("200 words");
});
