// Random problems of every kind, judged by SymPy and mpmath. `ASSAY_RUNS` and `ASSAY_SEED` choose them.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hasSympy } from "../support/python.ts";
import { KINDS } from "./problems.ts";
import { startJudge, trials } from "./trials.ts";

const RUNS = Number(process.env.ASSAY_RUNS ?? 190);
const SEED = Number(process.env.ASSAY_SEED ?? 1);
const VERDICTS = ["agreed", "declined", "unjudged", "disagreed"];
const SPOILED_OF_EACH_KIND = 4;

describe.skipIf(!hasSympy)(`${RUNS} random problems from seed ${SEED}`, () => {
  const results = [];
  const resultsOf = (kind, verdict) =>
    results.filter((result) => result.kind === kind && result.verdict === verdict);
  let judge: ReturnType<typeof startJudge>;

  beforeAll(async () => {
    judge = startJudge();
    for await (const result of trials(judge, SEED, RUNS)) results.push(result);
  }, 2_000 * RUNS);

  afterAll(() => {
    judge.stop();
    if (!process.env.ASSAY_RUNS) return;
    const counts = (kind) =>
      Object.fromEntries(VERDICTS.map((verdict) => [verdict, resultsOf(kind, verdict).length]));
    console.table(Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, counts(kind)])));
  });

  it("get no answer that the judge refutes", () => {
    expect(results.filter(({ verdict }) => verdict === "disagreed")).toEqual([]);
  });

  it.each(Object.keys(KINDS))(
    "have a judge of %s that objects to spoiled answers",
    async (kind) => {
      const verdicts = [];
      for (const trial of resultsOf(kind, "agreed").slice(0, SPOILED_OF_EACH_KIND)) {
        const reply = KINDS[kind].spoil(trial.reply);
        verdicts.push((await judge.verdictOn({ ...trial, reply })).verdict);
      }
      expect(verdicts).toContain("disagreed");
    },
  );
});
