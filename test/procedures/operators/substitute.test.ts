import { describe, expect, it } from "vitest";
import { Misfit } from "../../../src/kernel/rules.ts";
import { byTest } from "../../../src/kernel/theorem.ts";
import { asRewrites } from "../../../src/procedures/operators/claims.ts";
import { workOut } from "../../../src/procedures/operators/substitute.ts";
import { workedOut } from "../../../src/solvers/operators/resolve.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";
import { call } from "../../support/call.ts";

const read = (text) => parseText(text);

/** Says that `from` is `to`, where `needs` hold. */
const saying = (from, to, needs = [], over = "real") =>
  byTest(
    { kind: "rewrites", from, to: read(to), values: "complex" },
    { over, method: "said", provided: needs.map(read) },
  );

describe("the rule of substitution", () => {
  it("refuses a theorem about another node", () => {
    const other = saying(read("sum(k^2, k, 1, n)"), "n");
    expect(() => workOut(read("sum(k, k, 1, n)"), {}, () => other)).toThrow(Misfit);
  });

  it.each([
    ["integral(x, x)", "x^2", "x"],
    ["integral(x, x)", "x", "y"],
    ["integral(x, x, 0, 1)", "x", "x"],
  ])("refuses for %s an antiderivative of %s in %s", (node, of, variable) => {
    const claim = { kind: "antiderivative", of: read(of), variable, is: read("x") };
    const theorem = byTest(claim, { over: "real", method: "said" });
    expect(() => workOut(read(node), {}, () => theorem)).toThrow(Misfit);
  });

  it("is no surer than its parts, and keeps what they need", () => {
    const worked = workOut(read("1 + sum(k, k, 1, n)"), {}, (node) => saying(node, "n", ["n > 7"]));
    expect([worked.level, worked.provided.map(toText)]).toEqual(["tested", ["n > 7"]]);
  });

  it("takes a theorem about real parameters for real ones only", () => {
    const worked = workOut(read("sum(z + k, k, 1, inf)"), { domain: "complex" }, (n) =>
      saying(n, "z"),
    );
    expect(worked.provided.map(toText)).toEqual(["z in RR"]);
  });

  it.each([
    ["j >= 1", true],
    ["j != 9", false],
  ])("asks that the need %s hold over the whole outer range", (need, holds) => {
    const find = (node) => saying(node, "j", node.variable === "k" ? [need] : []);
    const worked = workOut(read("sum(sum(1, k, 1, j), j, 1, inf)"), {}, find);
    expect(asRewrites(worked) !== undefined).toBe(holds);
  });

  it.each([
    ["sum(sum(binomial(n - 1, k - 1), k, 1, n)/3^n, n, 0, inf)", "1"],
    ["sum(sum(k, k, 1, n)/2^n, n, -2, inf)", "4"],
  ])(
    "takes apart the first terms of %s, where the inner formula fails",
    async (expression, result) => {
      expect((await call("am_evaluate", { expression })).result).toBe(result);
    },
  );

  it("lets no condition on a bound variable out", () => {
    const worked = workOut(read("sum(k, k, 1, n)"), {}, (node) => saying(node, "n", ["k > 0"]));
    expect(worked.claim.unresolved).toHaveLength(1);
  });

  it("hides what is assumed of a name from a bound variable of that name", () => {
    const seen = [];
    workOut(read("sum(k, k, 1, n)"), { assume: [read("k = 0"), read("n > 0")] }, (node, assume) => {
      seen.push(...assume.map(toText));
      return saying(node, "n");
    });
    expect(seen).toEqual(["n > 0"]);
  });

  it("takes no slope of a closed form that holds only at whole numbers", () => {
    expect(asRewrites(workedOut(read("derivative(sum(k, k, 1, n), n)")))).toBeUndefined();
  });
});

describe("a part with no value", () => {
  const harmonic = "sum(1/k, k, 1, inf)";
  const evaluate = (text) => call("am_evaluate", { expression: text.replaceAll("H", harmonic) });

  it.each([
    ["-H", "-inf"],
    ["3 - 2*H/pi", "-inf"],
    ["H + H", "inf"],
    ["H*(-H)", "-inf"],
    ["(1 - sqrt(2))*integral(1/x, x, 1, inf)", "-inf"],
  ])("takes %s to %s", async (text, result) => {
    expect(await evaluate(text)).toMatchObject({ converges: false, result });
  });

  it.each(["1/H", "H - H", "0*H", "x*H", "exp(-H)", "H + 1/0"])(
    "gives %s no result",
    async (text) => {
      const reply = await evaluate(text);
      expect([reply.defined, reply.result]).toEqual([false, undefined]);
    },
  );

  it.each([
    ["H = inf", "true"],
    ["H = 1", "false"],
    ["sum((-1)^k, k, 0, inf) = 1/2", "false"],
  ])("makes %s %s", async (text, result) => {
    expect((await evaluate(text)).result).toBe(result);
  });
});

describe("a derivative at a point", () => {
  const slope = (f, x) =>
    call("am_evaluate", { expression: `derivative(${f}, x)`, substitutions: { x } });

  it.each([
    ["x*abs(x)", "0", { result: "0" }],
    ["abs(x)", "0", { defined: false }],
    ["x^3", "i", { result: "-3" }],
    ["x*floor(x^2)", "0", { result: "0" }],
    ["conj(x)", "i", { status: "declined" }],
    ["ln(-1 + i*x)", "0", { defined: false }],
    ["integral(1/(t - 1)^2, t, 0, x)", "2", { status: "declined" }],
  ])("of %s at %s gives %j", async (f, x, reply) => {
    expect(await slope(f, x)).toMatchObject(reply);
  });
});
