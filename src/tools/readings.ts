// The rule for text with several meanings, for every tool. The call is run once for each reading.
// If they agree, that is the answer. If just one meaning of a symbol makes a claim hold, it holds.
// Otherwise the reply is `suspect` and shows them all.
import { Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { toPlain } from "../replies/render.ts";
import { type Answer, VERDICTS } from "../replies/reply.ts";
import { Choices } from "../syntax/meaning/choices.ts";
import { namesDefinedBy, shareAnObject } from "../syntax/meaning/definitions.ts";
import type { CallReader } from "./reading.ts";

export interface Run {
  readonly reader: CallReader;
  readonly answer: Answer;
}

const MOST_READINGS = 8;

const HOW_TO_CHOOSE = 'say which is meant in "declare", or write it so that only one is left';

/** The fields that hold an answer which is no verdict. */
const ANSWERS = ["result", "solutions", "values", "definite_value", "closed_form"];

function verdictOf({ answer }: Run): unknown {
  return VERDICTS.map((name) => answer[name]).find((verdict) => typeof verdict === "boolean");
}

function gistOf(run: Run): string {
  const { status, evidence: _evidence, picture: _picture, note: _note, ...all } = run.answer;
  const held = ANSWERS.some((name) => Object.keys(all[name] ?? {}).length > 0)
    ? [...ANSWERS, "conditions", "verdict"].map((name) => all[name])
    : all;
  return JSON.stringify([
    status === "unchanged" ? "solved" : status,
    verdictOf(run) ?? toPlain(held),
  ]);
}

/** `isExact`: a claim that holds does so with no tolerance. */
export async function underEveryReading(
  runWith: (choices: Choices) => Promise<Run>,
  isExact: boolean,
): Promise<Run> {
  const runs = [await runWith(new Choices())];
  for (const { reader } of runs) {
    for (const other of reader.choices.others("open", "symbol")) {
      if (runs.length >= MOST_READINGS)
        throw new Unsupported(`this has too many readings; ${HOW_TO_CHOOSE}`);
      runs.push(await runWith(other));
    }
  }
  const first = at(runs, 0);

  if (runs.length === 1 && isExact && VERDICTS.some((name) => first.answer[name] === null)) {
    // What is left open of an arbitrary function may be plain of the customary one.
    const { choices, parsed } = first.reader;
    for (const other of parsed.kinds ? choices.others("custom", "convention") : []) {
      const run = await runWith(other);
      if (verdictOf(run) === true) return saved(run);
    }
  }
  if (runs.every((run) => verdictOf(run) === false)) {
    // A refutation stands only if the claim fails under the other conventions too.
    const open: Run[] = [];
    const failing = [first];
    const singly = first.reader.choices.others("convention");
    const others = [...singly];
    for (const other of others) {
      const run = await runWith(other);
      if (verdictOf(run) === true) return isExact ? saved(run) : undecided([first, run]);
      if (run.answer.status === "declined" && singly.includes(other)) open.push(run);
      if (verdictOf(run) === false) failing.push(run);
      if (others.length < MOST_READINGS) others.push(...other.others("convention"));
    }
    for (const other of first.reader.choices.others("rarity")) {
      const run = await runWith(other);
      if (verdictOf(run) === true) open.push(run);
    }
    const [note] = runs.flatMap(({ reader }) => reader.unfamiliar);
    if (note) return { ...first, answer: { status: "declined", note } };
    if (open.length > 0) return undecided([first, ...open]);
    const furthest = failing.reduce((best, run) =>
      brokenStep(run) > brokenStep(best) ? run : best,
    );
    const names = definedIn(furthest);
    if (names.length > 0 && !failing.some(isSlip)) return asDefinition(furthest, names);
    if (furthest !== first) return saved(furthest, "The steps are read");
  }
  // A reading under which the text is bad input is no reading of it.
  const sound = runs.filter(({ answer }) => answer.status !== "failed");
  if (sound.length < 2 || new Set(sound.map(gistOf)).size < 2) return sound[0] ?? first;

  const holding = sound.filter((run) => verdictOf(run) === true);
  const isOfSymbols = sound.every(({ reader }) =>
    [...reader.choices.asked.values()].every(({ doubt }) => doubt !== "open"),
  );
  return isExact && isOfSymbols && holding.length === 1 ? saved(at(holding, 0)) : undecided(sound);
}

const brokenStep = ({ answer }: Run) => Number(answer.first_invalid_step ?? 0);

/** The two sides that were told apart. */
const sidesOf = (run: Run) => run.reader.sides.slice(Math.max(0, brokenStep(run) - 1));

function definedIn(run: Run): string[] {
  const [left, right] = sidesOf(run);
  return left && right ? namesDefinedBy(left, right, (name) => run.reader.isGiven(name)) : [];
}

function isSlip(run: Run): boolean {
  const [left, right] = sidesOf(run);
  return Boolean(left && right && shareAnObject(left, right)) && definedIn(run).length === 0;
}

function asDefinition({ reader, answer }: Run, names: readonly string[]): Run {
  const { picture: _picture, ...refutation } = answer;
  const all = names.join(", ");
  const readings = [
    { as: `${all} as arbitrary`, ...refutation, note: answer.note || undefined },
    { as: `${all} as defined elsewhere`, status: "declined" },
  ];
  const note = `only one side has ${all}, so this is a definition or rests on one; give that in "assume", or name ${all} in "declare" if any value is meant`;
  return { reader, answer: { status: "suspect", readings, note } };
}

function saved({ reader, answer }: Run, opening = "This holds"): Run {
  const note = [`${opening} with ${reader.choices.describe("symbol")}.`, answer.note]
    .join(" ")
    .trim();
  return { reader, answer: { ...answer, note } };
}

function undecided(runs: readonly Run[]): Run {
  const readings = runs.flatMap(
    ({ reader, answer: { picture: _picture, readings: inner, ...answer } }) => {
      const as =
        reader.choices.describe("open", "symbol") ||
        reader.choices.describe("convention", "rarity");
      const own = Array.isArray(inner)
        ? inner.map((each) => ({ ...each, as: `${as}, and ${each.as}` }))
        : undefined;
      const conditions = answer.conditions?.length ? answer.conditions : undefined;
      return own ?? { as, ...answer, conditions, note: answer.note || undefined };
    },
  );
  const note = `the answer depends on how this is read; ${HOW_TO_CHOOSE}`;
  return { reader: at(runs, 0).reader, answer: { status: "suspect", readings, note } };
}
