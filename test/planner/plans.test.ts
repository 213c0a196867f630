// A caller's plans, over the real tools.
import { expect, test } from "vitest";
import { goal, plannerWith, realTools, solve } from "./support.ts";

const evaluate = (id, expression, substitutions?) =>
  goal(id, "am_evaluate", { expression, substitutions });
const convert = (id, quantity, unit?) =>
  goal(id, "am_units", { operation: "convert", quantity, unit });
const orbit = (id, operation, given) => goal(id, "am_orbit", { operation, given });

const TRANSFER = [
  orbit("h", "hohmann", { from_altitude: "400 km", to: "GEO" }),
  orbit("r", "rocket", {
    isp: "320 s",
    dry_mass: "1500 kg",
    delta_v: "{{h.values.delta_v_total}}",
  }),
];

test("a quantity passes with its unit, and the goals replay", async () => {
  const reply = await solve({ plan: TRANSFER });
  expect(reply).toMatchObject({ status: "solved", planned_by: "caller", confidence: 0.9 });
  // 1500 * (exp(3853.96 / (320 * 9.80665)) - 1)
  expect(reply.values.propellant_mass.value).toBeCloseTo(3622.14, 0);
  expect(reply.checks.map(({ name }) => name)).toContain("h: flight");
  expect(await solve({ plan: reply.goals })).toEqual(reply);
});

const ROOTS = goal("s", "am_solve", { constraints: ["x^2 = 9"] });
const INVERSE = goal("m", "am_matrix", { operation: "inverse", matrix: "[[2, 0], [0, 4]]" });

test.each([
  [[evaluate("a", "1 - 4"), evaluate("b", "{{a.result}}^2")], { result: "9" }],
  [[evaluate("a", "5"), evaluate("b", "2{{ a.result }}")], { answer: { value: 10, unit: "" } }],
  [[evaluate("a", "\\frac{{1}}{{2.5}}")], { result: "2/5" }],
  [[ROOTS, evaluate("b", "{{s.solutions.1}} - {{s.solutions[0]}}")], { result: "6" }],
  [
    [INVERSE, goal("d", "am_matrix", { operation: "determinant", matrix: "{{m.result}}" })],
    { result: "1/8" },
  ],
  [[evaluate("a", "5/2"), convert("b", "{{a.result}} km")], { answer: { value: 2500, unit: "m" } }],
  [
    [convert("a", "2 ± 0.1 m"), convert("b", "3*{{a.values.value}}", "cm")],
    { answer: { value: 6, unit: "m", uncertainty: 0.3, as_asked: "600 ± 30 cm" } },
  ],
  [
    [convert("t", "77 degF", "degC")],
    { answer: { value: 298.15, unit: "K", as_asked: "25 degC" } },
  ],
  [
    [convert("v", "[1, 2] km"), convert("y", "{{v.values.value.1}}")],
    { answer: { value: 2000, as_asked: "2 km" } },
  ],
  [[evaluate("__proto__", "2"), evaluate("b", "{{__proto__.result}} + 1")], { result: "3" }],
])("%j gives %j", async (plan, expected) => {
  expect(await solve({ plan })).toMatchObject({ status: "solved", ...expected });
});

test.each(["10^-400", "10^400", "2 + 3*i", "x + 1"])("%s is no plain number", async (text) => {
  expect(await solve({ plan: [evaluate("a", text)] })).not.toHaveProperty("answer");
});

test.each([
  [{}, /a problem in words, or a plan/],
  [{ plan: [] }, /at least one goal/],
  [{ plan: [evaluate("a", "1"), evaluate("a", "2")] }, /two goals have the id "a"/],
  [{ plan: [evaluate("a b", "1")] }, /is no id/],
  [{ plan: [evaluate("a", "{{b.result}}"), evaluate("b", "{{a.result}}")] }, /a needs b needs a/],
  [{ plan: [evaluate("a", "{{z.result}}")] }, /no goal has the id "z"/],
  [{ plan: [evaluate("a", "1"), evaluate("b", "{{a}}")] }, /needs a path/],
  [{ plan: [evaluate("a", "1"), evaluate("b", "{{a.reslt}}")] }, /no reslt; there is .*result/],
  [{ plan: [evaluate("a", "1"), evaluate("b", "{{a.constructor}}")] }, /no constructor/],
  [{ plan: [goal("a", "am_evalute", {})] }, /nearest is am_evaluate/],
  [{ plan: [goal("a", "am_solve_problem", {})] }, /no plan can use/],
  [{ plan: [{ ...evaluate("a", "1"), aftr: [] }] }, /nearest is after/],
  [{ plan: [evaluate("a", "1 +"), evaluate("b", "{{a.result}}")] }, /^goal a: expression/],
  [{ problem: "x", max_tool_calls: 0 }, /max_tool_calls/],
])("%j fails", async (args, error) => {
  expect(await solve(args)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(error),
  });
});

test("a figure of the problem that the plan leaves out is flagged", async () => {
  const problem = "From 400 km to GEO at 320 s with 1.5 t, and a plane change of 28.5 deg";
  const { warnings } = await solve({ problem, plan: TRANSFER });
  expect(warnings).toEqual(["unused-data: no goal uses 28.5 deg"]);
});

test("a later turn refers to an earlier one, and replays without it", async () => {
  await solve({ plan: [evaluate("a", "6"), evaluate("b", "7*{{a.result}}")], conversation: "c" });
  const plan = [evaluate("c", "{{b.result}} + 1")];

  const reply = await solve({ plan, conversation: "c", max_tool_calls: 1 });
  expect(reply.result).toBe("43");
  expect((await solve({ plan: reply.goals })).result).toBe("43");
  expect((await solve({ plan, conversation: "other" })).status).toBe("failed");
  expect((await solve({ plan })).status).toBe("failed");
});

test("explanations grow with their depth", async () => {
  const plan = [goal("d", "am_differentiate", { expression: "x^3" }), convert("c", "3 km")];
  const at = async (explanation_detail) => (await solve({ plan, explanation_detail })).explanation;

  expect(await at("brief")).toBe("Answer: 3 km");
  expect(await at("standard")).toMatch(/^1\. am_differentiate: \$3 x\^\{2\}\$\n2\. .*\n\nAnswer/);
  expect(await at("verbose")).toContain("$\\mathrm{value} = 3000\\ \\mathrm{m}$");
  expect(await at("verbose")).toMatch(/proved: the rules.*round trip \(pass\)/s);
});

test("bounds are checked from the standard level up", async () => {
  const plan = [convert("m", "2 kg - 5 kg")];
  const { checks, confidence } = await solve({ plan });
  expect(checks.at(-1)).toMatchObject({ name: "bounds", verdict: "warn" });
  expect(confidence).toBe(0.81);
  expect(await solve({ plan, verification_level: "minimal" })).not.toHaveProperty("checks");
});

/** A call, and a corruption of its reply. */
const SECOND_METHODS = [
  ["am_expand", { expression: "(x + 1)^2" }, { result: "x^2 + 1" }],
  ["am_differentiate", { expression: "x*sin(x)" }, { result: "x*cos(x)" }],
  ["am_integrate", { expression: "x*ln(x)" }, { result: "x^2*ln(x)/2" }],
  ["am_limit", { expression: "(1 - cos(x))/x^2", to: "0" }, { result: "1" }],
  ["am_solve", { constraints: ["x^2 = 2"] }, { solutions: ["sqrt(2)", "1"] }],
  ["am_solve_system", { equations: ["x + y = 3", "x - y - 1"] }, { solutions: [["1", "2"]] }],
  ["am_eigenvalues", { matrix: "[[4, 1], [2, 3]]" }, { eigenvalue_list: ["2", "6"] }],
];

test.each(SECOND_METHODS)("a second method confirms %s, or not", async (tool, args, wrong) => {
  const request = { plan: [goal("g", tool, args)], verification_level: "thorough" };
  const reply = await solve(request);
  expect(reply.checks).toMatchObject([{ name: "g: second method", verdict: "pass" }]);

  const tools = realTools.map((real) => {
    if (real.declaration.name !== tool) return real;
    return {
      ...real,
      call: async (given) => ({ reply: { ...(await real.call(given)).reply, ...wrong } }),
    };
  });
  const lie = await plannerWith({ tools })(request);
  expect(lie).toMatchObject({ status: "conflict", confidence: 0.1 });
  expect(lie.note).toMatch(/ gives .* against /);
  expect(lie).not.toHaveProperty("evidence");
});

test.each([
  [TRANSFER, /rocket equation/],
  [
    [
      goal("g", "am_physics", {
        law: "ideal_gas",
        given: { V: "10 L", n: "2 mol", T: "300 K" },
        find: "p",
      }),
    ],
    /solving back for V/,
  ],
])("a second method confirms quantities", async (plan, method) => {
  const { checks } = await solve({ plan, verification_level: "thorough" });
  expect(checks.at(-1)).toMatchObject({ verdict: "pass", detail: expect.stringMatching(method) });
});
