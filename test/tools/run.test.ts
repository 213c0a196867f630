import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { InputError, OutOfTime, Unsupported } from "../../src/base/errors.ts";
import { tested } from "../../src/base/evidence.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { Rational } from "../../src/expr/rational.ts";
import { defineTool } from "../../src/tools/define.ts";
import { bindings, expression, variable } from "../../src/tools/fields.ts";
import { runTool } from "../../src/tools/run.ts";
import { call, noServices } from "../support/call.ts";

const ARGUMENTS = {
  expression: expression.optional(),
  variable,
  steps: z.array(expression).optional(),
  matrix: z.array(z.array(expression)).optional(),
  either: z.union([expression, z.array(expression)]).optional(),
  at: bindings(expression).optional(),
  pairs: z.array(z.object({ row: z.number(), cost: z.number().nullable() })).optional(),
  operation: z.enum(["inverse", "rank"]).optional(),
  order: z.number().int().max(9).optional(),
  strict: z.boolean().optional(),
};

const probe = (run) =>
  defineTool({ name: "am_probe", description: "", arguments: ARGUMENTS, example: {}, run });
const callWith = (run, args = {}) => call("am_probe", args, { tools: [probe(run)] });
const received = (args) => callWith(async (got) => ({ status: "solved", got }), args);
const rendered = (answer) => callWith(async () => ({ status: "solved", ...answer }));

describe("arguments", () => {
  test.each([
    [
      { expression: 0.25, order: "2", strict: "false" },
      { order: 2, strict: false },
    ],
    [{ steps: '["x", 2]' }, { steps: ["x", "2"] }],
    [{ steps: "x" }, { steps: ["x"] }],
    [{ matrix: "[[1, 9007199254740993]]" }, { matrix: [["1", "9007199254740993"]] }],
    [{ either: '["x", "y"]' }, { either: ["x", "y"] }],
    [{ either: 3 }, { either: "3" }],
    [{ at: '{"θ": 1}' }, { at: { theta: "1" } }],
    [{ pairs: [{ row: "1", cost: null }] }, { pairs: [{ row: 1, cost: null }] }],
  ])("%j is coerced", async (args, got) => {
    expect((await received(args)).got).toMatchObject(got);
  });

  test("null leaves an optional argument out", async () => {
    expect((await received({ order: null })).got).toEqual({});
  });

  test.each([
    [{ ordr: 2 }, /unknown argument "ordr"; the nearest is "order"/],
    [{ pairs: [{ row: 1, cots: 2 }] }, /"cots" in pairs\[1\]; the nearest is "cost"/],
    [{ pairs: [{ cost: 2 }] }, /^pairs\[1\].row is required$/],
    [{ operation: "invert" }, /one of inverse, rank \(the nearest is inverse\)/],
    [{ order: 10 }, /^order: .*9/],
    [{ order: "" }, /^order: expected number/],
    [{ matrix: "1 2 3 4" }, /^matrix: expected array/],
    [{ expression: 2 ** 61 }, /lost digits/],
    [{ steps: ["x", "x +"] }, /^steps\[2\]: .*position/],
    [{ variable: "x + y" }, /^variable: /],
    [{ at: { θ: "1", theta: "2" } }, /theta is given twice/],
    [{ expression: "2x", strict: true }, /^expression: /],
    [JSON.parse('{"__proto__": 1}'), /unknown argument "__proto__"/],
    [[], /^arguments: expected object/],
  ])("%j fails with the cause", async (args, error) => {
    expect(await received(args)).toEqual({ status: "failed", error: expect.stringMatching(error) });
  });

  test("a declared name is no constant, in the arguments or in what a tool parses later", async () => {
    const kinds = async ({ steps }, { parse }) => ({
      status: "solved",
      result: [...steps, ...(await parse(["e"]))].map(({ kind }) => kind),
    });
    const reply = await callWith(kinds, { steps: ["e", "i", "pi"], variable: "e", at: { i: 1 } });
    expect(reply.result).toEqual(["symbol", "symbol", "constant", "symbol"]);
  });

  test("__proto__ is an ordinary name", async () => {
    const { got } = await received({ at: '{"__proto__": 1}' });
    expect(JSON.stringify(got)).toBe('{"at":{"__proto__":"1"}}');
  });

  test("the echo has what was read, in its shape", async () => {
    const { parsed } = await received({ matrix: [["2x"]], at: { y: "a b" }, order: 1 });
    expect(parsed).toEqual({ matrix: [["2*x"]], at: { y: "a*b" } });
  });

  test("a tool for numbers declines an unknown function", async () => {
    const answer = async () => ({ status: "solved", evidence: tested("samples") });
    const reply = await callWith(answer, { expression: "f(x + y)" });

    expect(reply.status).toBe("declined");
    expect(reply).not.toHaveProperty("evidence");
    expect(reply.note).toMatch(/unknown function/);
  });
});

describe("replies", () => {
  test("values become JSON, and only what is empty and optional is left out", async () => {
    const reply = await rendered({
      evidence: tested("samples"),
      solutions: [],
      conditions: [],
      warnings: [],
      equal: null,
      absent: undefined,
      nested: new Map([["a", [Rational.HALF, 10n ** 20n, Float64Array.of(-Infinity)]]]),
    });
    expect(reply).toStrictEqual({
      status: "solved",
      evidence: "tested",
      method: "samples",
      solutions: [],
      equal: null,
      nested: { a: ["1/2", "100000000000000000000", ["-inf"]] },
    });
  });

  test("NaN is never an answer", async () => {
    const reply = await rendered({ values: [1, Number.NaN], evidence: tested("samples") });
    expect(reply).toEqual({ status: "suspect", values: [1, null], note: expect.any(String) });
  });

  test("a long answer is whole up to the limit, and past it is cut and says so", async () => {
    expect((await rendered({ result: "7".repeat(150_000) })).result).toHaveLength(150_000);

    const rows = Array.from({ length: 2_000 }, () => Array(200).fill("12345"));
    const reply = await rendered({ result: "7".repeat(1e6), rows, rank: 1 });
    expect(JSON.stringify(reply).length).toBeLessThanOrEqual(LIMITS.replyLength);
    expect(reply.result).toMatch(/7… \[cut: 1000000 characters in all\]$/);
    expect(reply.rows.at(-1)).toBe("… [cut: 2000 items in all]");
    expect(reply.rank).toBe(1);
    expect(reply.warnings).toEqual([expect.stringMatching(/^truncated: .* result, rows is/)]);
  });

  test.each([
    [new InputError("why"), { status: "failed", error: "why" }],
    [new Unsupported("why"), { status: "declined", note: "why" }],
    [new OutOfTime(), { status: "timeout" }],
    [new RangeError("Maximum BigInt size exceeded"), { status: "timeout" }],
  ])("%s becomes a status beside the echo", async (error, expected) => {
    const reply = await callWith(() => Promise.reject(error), { expression: "x" });
    expect(reply).toMatchObject({ ...expected, parsed: { expression: "x" } });
  });

  test("a bug is logged, and its message stays out of the reply", async () => {
    const bug = new TypeError("secret");
    const onFault = vi.fn();
    const around = {
      services: noServices,
      defaultSeconds: 1,
      progress() {},
      onParsed() {},
      onFault,
    };
    const tools = [probe(() => Promise.reject(bug))];
    const { reply } = await runTool("am_probe", {}, { ...around, tools });

    expect(reply.status).toBe("declined");
    expect(JSON.stringify(reply)).not.toContain("secret");
    expect(onFault).toHaveBeenCalledWith(bug);
  });
});
