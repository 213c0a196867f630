// Tables of problems. Each is a text, or the turns of a conversation, with a figure in SI or some
// fields of the reply. The wordings and their answers are model-labelled.
import fc from "fast-check";
import { expect, test } from "vitest";
import { plannerWith } from "../support.ts";

/** Wide enough for figures that are looked up, such as a planet's gravity. */
const TOLERANCE = 3e-3;

export const { abs, asin, cos, E, exp, log, log10, PI, sin, sqrt } = Math;

export async function ask(problem) {
  const solve = plannerWith();
  const turns = [problem].flat();
  const conversation = turns.length > 1 ? "only" : undefined;
  for (const turn of turns.slice(0, -1)) await solve({ problem: turn, conversation });
  return solve({ problem: turns.at(-1), conversation });
}

function expectAnswer(reply, expected) {
  expect(reply.status, reply.note).toBe("solved");
  if (typeof expected !== "number") return expect(reply).toMatchObject(expected);
  expect(abs(reply.answer.value - expected)).toBeLessThanOrEqual(TOLERANCE * abs(expected));
}

/** Each would change the meaning of a problem, or has none. */
const INTRUDERS =
  `not never twice half double another extra less almost except opposite backwards hollow
  tilted leaking unequal underwater reversed zorbly flumped wug`.split(/\s+/);

/** The problem, with one such word at a place in its last turn. */
function intruded(problem) {
  const turns = [problem].flat();
  const parts = turns.at(-1).split(" ");
  const seed = turns.join().length;
  const insertion = fc.tuple(fc.nat(parts.length - 1), fc.constantFrom(...INTRUDERS));
  const [[place, word]] = fc.sample(insertion, { seed, numRuns: 1, unbiased: true });
  return turns.with(-1, parts.toSpliced(place, 0, word).join(" "));
}

/** Each is answered. It is then given a further word, and must be answered no longer. */
export function answers(rows) {
  test.each(rows)("answers %s", async (problem, expected) => {
    expectAnswer(await ask(problem), expected);

    const changed = intruded(problem);
    const { status, goals = [] } = await ask(changed);
    // A turn that only sets something up is solved, and answers nothing.
    expect(status === "solved" && goals.length > 0, changed.at(-1)).toBe(false);
  });
}

/** Each invites a wrong answer. It may be given the right one, if it has one, or none. */
export function isNotMisledBy(rows) {
  test.each(rows)("is not misled by %s", async (problem, expected?) => {
    const reply = await ask(problem);
    if (reply.status === "solved" && expected !== undefined) expectAnswer(reply, expected);
    else expect(["declined", "failed", "suspect"]).toContain(reply.status);
  });
}
