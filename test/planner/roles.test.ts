// The planner with a model that is honest, mistaken, lying, slow or absent.
import { expect, test } from "vitest";
import { z } from "zod";
import { connectModels } from "../../src/model/client.ts";
import { SILENCE, scriptedServer, status } from "../model/scripted-server.ts";
import { goal, plannerWith, realTools, scriptedTool } from "./support.ts";

const GAS = "What is the pressure in bar of 2 mol of ideal gas in 10 L at 25 degC?";
const GIVEN = { n: "2 mol", V: "10 L", T: "25 degC" };
/** 2 * 8.314462618 * 298.15 / 0.01 */
const PRESSURE = { value: expect.closeTo(495_791.4, 1), unit: "Pa", as_asked: "4.95791 bar" };
const SLOPE = "What is the derivative of x^3?";

const law = (given, others?) => ({ law: "ideal_gas", given, find: "p", ...others });
const planOf = (args, others?) => ({
  goals: [goal("gas", "am_physics", args)],
  answer: { path: "values.p", unit: "bar" },
  ...others,
});

const HONEST = {
  interpreter: {
    kind: "compute",
    restatement: "Find p.",
    tools: ["am_physics", "am_evaluate"],
    law_search: "ideal gas",
  },
  planner: planOf(law(GIVEN)),
  verifier: { verdict: "sound", reason: "" },
  explainer: { explanation: "By $pV = nRT$ the pressure is 4.96 bar." },
};

async function withModel(script = {}, means = {}, modelApi = "ollama") {
  const server = await scriptedServer({ ...HONEST, ...script });
  const { chat } = connectModels({ model: "m", modelUrl: server.url, modelApi });
  return { server, solve: plannerWith({ model: chat, ...means }) };
}

async function replyWith(script, args = {}, means = {}) {
  const { server, solve } = await withModel(script, means);
  return { server, reply: await solve({ problem: GAS, ...args }) };
}

test.each(["ollama", "openai"])("an honest model on %s plans and explains", async (api) => {
  const { server, solve } = await withModel({}, {}, api);
  const reply = await solve({ problem: GAS });

  expect(reply).toMatchObject({ status: "solved", planned_by: "model", answer: PRESSURE });
  expect(reply).toMatchObject({ confidence: 0.72, parsed: { problem: "Find p." } });
  expect(reply.explanation).toBe(`${HONEST.explainer.explanation}\n\nAnswer: 4.95791 bar`);
  expect(server.roles()).toEqual(["interpreter", "planner", "verifier", "explainer"]);
  expect(server.requests[1].material.laws[0].name).toBe("ideal_gas");
});

test("a server can hold each call to its tool's own arguments", async () => {
  const interpreter = {
    ...HONEST.interpreter,
    tools: ["am_physics", "am_evaluate", "am_check_text"],
  };
  const { server } = await replyWith({ interpreter });
  const [{ material }, { body }] = server.requests;
  expect(material.likely_tools).toContain("am_physics");

  const calls = z.fromJSONSchema(body.format.properties.goals.items);
  const fits = (tool, args) => calls.safeParse({ id: "a", tool, arguments: args }).success;
  expect(fits("am_physics", law(GIVEN))).toBe(true);
  expect(fits("am_physics", law("{{b.values}}"))).toBe(true);
  expect(fits("am_physics", law("2 mol"))).toBe(false);
  expect(fits("am_physics", { expression: "1" })).toBe(false);
  expect(fits("am_evaluate", { expression: { type: "string" } })).toBe(false);
  expect(fits("am_integrate", { expression: "x" })).toBe(false);
  expect(JSON.stringify(body.format)).not.toMatch(/"max(Length|Items)":\d{4}/);
});

test("a path to the bare figure keeps its unit", async () => {
  const planner = planOf(law(GIVEN, { unit: "kPa" }), {
    answer: { path: "values.p.value", unit: "bar" },
  });
  expect((await replyWith({ planner })).reply.answer).toEqual(PRESSURE);
});

test("a figure of the model's own is sent back, and never used", async () => {
  const forged = planOf(law({ ...GIVEN, T: "25 K" }));
  const repaired = await replyWith({ planner: [forged, HONEST.planner] });
  expect(repaired.reply.answer).toEqual(PRESSURE);

  const planner = { goals: [goal("a", "am_evaluate", { expression: "777" })] };
  const { reply } = await replyWith({ planner }, { problem: SLOPE });
  expect(reply).toMatchObject({ result: "3*x^2", planned_by: "strategies" });
  expect(reply.warnings[0]).toMatch(/^model-unavailable: .*figure that the problem does not give/);
  expect(JSON.stringify(reply)).not.toContain("777");
});

test("prose with a number that no tool gave is replaced", async () => {
  const { reply } = await replyWith({
    interpreter: { ...HONEST.interpreter, restatement: "It is 777 bar." },
    planner: planOf({}, { goals: [{ ...HONEST.planner.goals[0], purpose: "Get 777 bar" }] }),
    explainer: { explanation: "The pressure is 777 bar." },
  });
  expect(reply).toMatchObject({ status: "solved", answer: PRESSURE, parsed: { problem: GAS } });
  expect(reply.explanation).toContain("1. am_physics: p = ");
  expect(JSON.stringify(reply)).not.toContain("777");
});

test("a plan that uses every figure in the wrong way is overruled", async () => {
  const planner = { goals: [goal("a", "am_integrate", { expression: "x^3" })] };
  const interpreter = { ...HONEST.interpreter, tools: ["am_integrate"] };
  const { reply } = await replyWith({ interpreter, planner }, { problem: SLOPE });
  expect(reply).toMatchObject({ status: "solved", result: "3*x^2", planned_by: "strategies" });
  expect(reply.warnings).toEqual([expect.stringMatching(/^model-overruled: /)]);
});

/** Doubts a plan whose amount is not the problem's. */
const alertVerifier = ({ material }) => ({
  reason: "",
  verdict: material.goals.at(-1).arguments.includes("2 mol") ? "sound" : "doubtful",
});

const GIZMO = "My gizmo traps 2 mol in 10 L at 25 degC. How hard does that push, in bar?";

test("beyond the strategies, a plan stands if the verifier is alert", async () => {
  const { reply } = await replyWith({ verifier: alertVerifier }, { problem: GIZMO });
  expect(reply).toMatchObject({ status: "solved", planned_by: "model", answer: PRESSURE });
});

test.each([
  ["approves anything", HONEST.verifier],
  ["gives no usable reply", "?"],
])("and is declined if it %s", async (_how, verifier) => {
  const { reply } = await replyWith({ verifier }, { problem: GIZMO });
  expect(reply).toMatchObject({ status: "declined", goals: [{ id: "gas", status: "solved" }] });
  expect(reply.note).toMatch(/nothing has checked/);
  expect(reply).not.toHaveProperty("answer");
  expect(reply.explanation).not.toContain("Answer:");
});

test("the verifier lowers a verdict, and cannot raise one", async () => {
  const verifier = { verdict: "doubtful", reason: "The gas is not dilute" };
  const { reply } = await replyWith({ verifier });
  expect(reply).toMatchObject({ status: "suspect", note: "review: The gas is not dilute" });
  expect(reply).not.toHaveProperty("evidence");

  const planner = { goals: [goal("a", "am_evaluate", { expression: "std([1, 2, 4])" })] };
  const approved = await replyWith({ planner }, { problem: "Work out std([1, 2, 4])" });
  expect(approved.server.roles()).toContain("verifier");
  expect(approved.reply.status).toBe("suspect");
});

test.each([
  [{}, `${GAS} Half is lost, and 3 mol are added.`, /^unused-data: .* 3 mol/],
  [{ planner: planOf(law(GIVEN), { unused: ["the leak"] }) }, GAS, /the leak/],
  [{ verifier: { ...HONEST.verifier, unused: ["it is not ideal"] } }, GAS, /it is not ideal/],
])("what no goal used is flagged", async (script, problem, warning) => {
  const { reply } = await replyWith(script, { problem });
  expect(reply).toMatchObject({ status: "suspect", warnings: [expect.stringMatching(warning)] });
});

test("an answer in the wrong dimension is suspect", async () => {
  const planner = planOf(law(GIVEN), { answer: { path: "values.p", unit: "kg" } });
  const { reply, server } = await replyWith({ planner }, { verification_level: "minimal" });
  expect(reply).toMatchObject({ status: "suspect", note: expect.stringMatching(/^units: /) });
  expect(server.roles()).toEqual(["interpreter", "planner"]);
});

test("the executor mends a goal, and what was finished is not run again", async () => {
  const volume = goal("v", "am_units", { operation: "convert", quantity: "10 L" });
  const gas = (path) => law({ ...GIVEN, V: `{{v.${path}}}` });
  const { reply, server } = await replyWith(
    {
      planner: planOf({}, { goals: [volume, goal("gas", "am_physics", gas("result"))] }),
      executor: { call: { tool: "am_physics", arguments: gas("values.value") } },
      verifier: alertVerifier,
    },
    { max_tool_calls: 2 },
  );
  expect(reply).toMatchObject({ status: "solved", answer: PRESSURE });
  expect(server.requests[2].material.error).toMatch(/the reply of v has no result/);
});

const MISNAMED = planOf(law(GIVEN, { law: "no_such_thing" }));

test("where it cannot, the planner hears the error and tries again", async () => {
  const script = { planner: [MISNAMED, HONEST.planner], executor: { call: null } };
  const { reply, server } = await replyWith(script);
  expect(reply).toMatchObject({ status: "solved", planned_by: "model", answer: PRESSURE });
  expect(server.requests[3].material.failed_plan[0].found).toMatch(/no_such_thing/);
});

test("replanning is bounded", async () => {
  const script = { planner: MISNAMED, executor: { call: null } };
  const { reply, server } = await replyWith(script, { problem: "Frobnicate 2 mol, 10 L, 25 degC" });
  expect(reply).toMatchObject({ status: "declined", planned_by: "model", goals: [{ id: "gas" }] });
  expect(server.roles().filter((role) => role === "planner")).toHaveLength(3);
});

test.each([
  ["malformed", "}{"],
  ["failing", status(500, { error: "out of memory" })],
  ["slow", SILENCE],
  ["evasive", { kind: "set-up", restatement: "Noted." }],
])("the strategies take over from a model that is %s", async (_how, interpreter) => {
  const timeout_seconds = interpreter === SILENCE ? 4 : undefined;
  const { reply } = await replyWith({ interpreter }, { problem: SLOPE, timeout_seconds });
  expect(reply).toMatchObject({ status: "solved", result: "3*x^2", planned_by: "strategies" });
  expect(reply.warnings).toEqual([expect.stringMatching(/^model-unavailable: /)]);
});

test("and from one that is absent", async () => {
  const { server, solve } = await withModel();
  server.close();
  const { result, warnings } = await solve({ problem: SLOPE });
  expect([result, warnings[0]]).toEqual(["3*x^2", expect.stringMatching(/ECONNREFUSED/)]);
});

test("an answer in hand outlives the model", async () => {
  const { reply } = await replyWith({ verifier: "?", explainer: status(503, {}) });
  expect(reply).toMatchObject({ status: "solved", planned_by: "model", answer: PRESSURE });
  expect(reply.warnings).toHaveLength(2);
});

test("a model says what is missing, and earlier turns supply figures", async () => {
  const lacking = { kind: "decline", restatement: "Find p.", missing: ["the temperature"] };
  const { solve } = await withModel({
    interpreter: [lacking, HONEST.interpreter],
    verifier: alertVerifier,
  });

  const first = await solve({ problem: "Pressure of 2 mol in 10 L?", conversation: "c" });
  expect(first).toMatchObject({ status: "declined", missing: ["the temperature"] });
  expect((await solve({ problem: "Say 25 degC", conversation: "c" })).answer).toEqual(PRESSURE);
});

const FACT = "The Kestrel tank holds 10 L.";
const PASSAGE = {
  text: `# Kestrel\n\nIt flew twice. ${FACT} Paint is blue.`,
  source: "k.pdf",
  page: 4,
};
const CITATION = { ...PASSAGE, text: FACT };
const search = scriptedTool("am_search", () => ({ status: "solved", passages: [PASSAGE] }));
const LIBRARY = { hasLibrary: true, tools: [...realTools, search] };
const PAPERS = { kind: "papers", restatement: "Find the tank's size." };

test.each([
  [
    { answer: "It holds 10 L.", quotes: [{ passage: 0, text: FACT }] },
    { summary: "It holds 10 L." },
  ],
  [
    { answer: "It holds 99 L.", quotes: [{ passage: 0, text: FACT }] },
    { summary: `"${FACT}" (k.pdf, page 4)` },
  ],
  [
    { answer: "No.", quotes: [{ passage: 0, text: "The Kestrel tank holds 1" }] },
    { planned_by: "strategies" },
  ],
])("papers are quoted truly", async (reader, expected) => {
  const problem = "What do my papers say the Kestrel tank holds?";
  const { reply } = await replyWith({ interpreter: PAPERS, reader }, { problem }, LIBRARY);
  expect(reply).toMatchObject({ status: "solved", citations: [CITATION], ...expected });
  expect(reply).not.toHaveProperty("evidence");
});

test("or are said to be silent", async () => {
  const args = { problem: "What is the Kestrel tank made of?" };
  const script = { interpreter: PAPERS, reader: { answer: "Steel.", quotes: [] } };
  const silent = { status: "declined", note: expect.stringMatching(/papers do not say/) };
  expect((await replyWith(script, args, LIBRARY)).reply).toMatchObject(silent);
  expect(await plannerWith(LIBRARY)(args)).toMatchObject(silent);
});

test("a figure from a paper can be computed with, and is cited", async () => {
  const interpreter = { ...HONEST.interpreter, library_search: "Kestrel tank" };
  const problem = "What is the pressure of 2 mol in the Kestrel tank at 25 degC?";
  const { reply } = await replyWith({ interpreter, verifier: alertVerifier }, { problem }, LIBRARY);
  expect(reply).toMatchObject({ status: "solved", answer: PRESSURE, citations: [PASSAGE] });
});
