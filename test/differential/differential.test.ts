// Random problems of every kind, judged in Python. `ASSAY_RUNS` and `ASSAY_SEED` choose them.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hasModules, hasSympy } from "../support/python.ts";
import { CLAIM_KINDS } from "./claims.ts";
import { KINDS } from "./problems.ts";
import { READING_KINDS } from "./reading.ts";
import { SCIENCE_KINDS } from "./science.ts";
import { startJudge, trials } from "./trials.ts";

const SEED = Number(process.env.ASSAY_SEED ?? 1);
const VERDICTS = ["agreed", "declined", "unjudged", "disagreed"];
const SPOILED_OF_EACH_KIND = 4;

function compare(kinds, modules, usualRuns) {
  const runs = Number(process.env.ASSAY_RUNS ?? usualRuns);
  const results = [];
  const resultsOf = (kind, verdict) =>
    results.filter((result) => result.kind === kind && result.verdict === verdict);
  let judge: ReturnType<typeof startJudge>;

  beforeAll(
    async () => {
      judge = startJudge(modules);
      for await (const result of trials(kinds, judge, SEED, runs)) results.push(result);
    },
    2_000 * runs + 30_000,
  );

  afterAll(() => {
    judge.stop();
    if (!process.env.ASSAY_RUNS) return;
    const counts = (kind) =>
      Object.fromEntries(VERDICTS.map((verdict) => [verdict, resultsOf(kind, verdict).length]));
    console.table(Object.fromEntries(Object.keys(kinds).map((kind) => [kind, counts(kind)])));
  });

  it("get no answer that the judge refutes", () => {
    expect(results.filter(({ verdict }) => verdict === "disagreed")).toEqual([]);
  });

  it.each(Object.keys(kinds))(
    "have a judge of %s that objects to spoiled answers",
    async (kind) => {
      const verdicts = [];
      for (const trial of resultsOf(kind, "agreed").slice(0, SPOILED_OF_EACH_KIND)) {
        const reply = kinds[kind].spoil(trial.reply);
        verdicts.push((await judge.verdictOn({ ...trial, reply })).verdict);
      }
      expect(verdicts).toContain("disagreed");
    },
  );
}

describe.skipIf(!hasSympy)("against SymPy and mpmath", () => {
  compare(KINDS, ["algebra", "calculus", "solving"], 190);
});

describe.skipIf(!hasSympy)("on claims and readings", () => {
  compare({ ...CLAIM_KINDS, ...READING_KINDS }, ["claims", "reading"], 52);
});

describe.skipIf(!hasModules("sympy", "scipy", "control"))(
  "against SciPy and python-control",
  () => {
    compare(SCIENCE_KINDS, ["science"], 60);
  },
);
