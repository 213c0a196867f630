// Tables of problems. Each is a text, or the turns of a conversation, with a figure in SI or some
// fields of the reply. The wordings and their answers are model-labelled.
import { expect, test } from "vitest";
import { plannerWith } from "../support.ts";

/** Wide enough for figures that are looked up, such as a planet's gravity. */
const TOLERANCE = 3e-3;

export const { abs, cos, E, exp, log, PI, sin, sqrt } = Math;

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

export function answers(rows) {
  test.each(rows)("answers %s", async (problem, expected) => {
    expectAnswer(await ask(problem), expected);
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
