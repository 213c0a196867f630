// Text with several meanings. Whatever meets such text calls `choose`, and `underEachReading` runs
// the whole question once for every combination of meanings. A reading that is refused drops out,
// which is how the dimensions of the rest of the call settle a pound as a force.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { type Figures, relativeDifference, type ScienceAnswer } from "../report.ts";

export interface Question {
  /** What is in doubt. One subject has one meaning throughout a reading. */
  readonly subject: string;
  readonly meanings: readonly string[];
  /** The ordinary meaning, which holds unless the call makes no sense with it. */
  readonly likely?: number | undefined;
  /** The likely meaning is so plain that it goes unsaid. */
  readonly isRare?: boolean;
  /** What to write to settle it. */
  readonly remedy: string;
}

interface Choice {
  readonly question: Question;
  readonly meaning: number;
}

interface Attempt<T> {
  readonly choices: readonly Choice[];
  readonly answer: T;
}

const MOST_READINGS = 64;

/** The reading under way. Questions are answered without a pause, so there is at most one. */
let current: { readonly choices: Choice[]; readonly leanings: Map<string, number> } | undefined;

export function isTryingReadings(): boolean {
  return current !== undefined;
}

/** The index of the meaning that holds in this reading. Outside one, the likely or the first. */
export function choose(question: Question): number {
  const made = current?.choices.find((choice) => choice.question.subject === question.subject);
  if (made) return made.meaning;

  const meaning = question.likely ?? 0;
  current?.choices.push({ question, meaning });
  return meaning;
}

/** Makes a meaning the likely one, on grounds that were unknown where the question arose. */
export function lean(subject: string, meaning: number): void {
  current?.leanings.set(subject, meaning);
}

function under<T>(choices: Choice[], leanings: Map<string, number>, work: () => T): T {
  current = { choices, leanings };
  try {
    return work();
  } finally {
    current = undefined;
  }
}

/** The readings that make sense, less those that stray further than others from what is likely. */
function plausibleAttempts<T>(answer: () => T): Attempt<T>[] {
  const leanings = new Map<string, number>();
  const attempts: Attempt<T>[] = [];
  const refusals: Error[] = [];
  const pending: Choice[][] = [[]];

  for (const [count, start] of pending.entries()) {
    if (count >= MOST_READINGS) {
      const remedies = new Set(pending.flat().map(({ question }) => question.remedy));
      throw new InputError(`this has too many readings: ${[...remedies].join("; ")}`);
    }
    const choices = [...start];
    try {
      attempts.push({ choices, answer: under(choices, leanings, answer) });
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Unsupported)) throw error;
      refusals.push(error);
    }
    for (const [k, { question, meaning: taken }] of choices.entries()) {
      const others = k < start.length ? [] : range(question.meanings.length);
      for (const meaning of others.filter((other) => other !== taken)) {
        pending.push([...choices.slice(0, k), { question, meaning }]);
      }
    }
  }
  if (attempts.length === 0) throw at(refusals, 0);

  const strayings = attempts.map(
    ({ choices }) =>
      choices.filter(
        ({ question, meaning }) =>
          meaning !== (leanings.get(question.subject) ?? question.likely ?? meaning),
      ).length,
  );
  return attempts.filter((_, k) => strayings[k] === Math.min(...strayings));
}

/** For text that its usual meanings make no sense of, as `5 lb + 3 N`. */
export function underFirstReading<T>(read: () => T): T {
  return at(plausibleAttempts(read), 0).answer;
}

function sameFigures(a: Figures, b: Figures | undefined): boolean {
  if (typeof a === "number") return typeof b === "number" && relativeDifference(a, b) < 1e-10;
  return Array.isArray(b) && a.length === b.length && a.every((x, k) => sameFigures(x, b[k]));
}

function agree(a: ScienceAnswer, b: ScienceAnswer): boolean {
  const isShared = Object.entries(a.values ?? {}).every(
    ([name, { value, unit }]) =>
      unit === b.values?.[name]?.unit && sameFigures(value, b.values[name].value),
  );
  return isShared && a.status === b.status;
}

function described({ question, meaning }: Choice): string {
  return `${question.subject} as ${at(question.meanings, meaning)}`;
}

/** The answer if all readings that make sense give the same, and otherwise each of them. */
export function underEachReading(answer: () => ScienceAnswer): ScienceAnswer {
  const attempts = plausibleAttempts(answer);
  const first = at(attempts, 0);
  if (first.choices.length === 0) return first.answer;

  // Once more, so that whatever the question echoes is of the reading that is shown first.
  under([...first.choices], new Map(), answer);
  const isCommon = (choice: Choice) =>
    attempts.every(({ choices }) => choices.map(described).includes(described(choice)));
  if (attempts.every((other) => agree(first.answer, other.answer))) {
    const settled = first.choices
      .filter(isCommon)
      .filter(({ question, meaning }) => !question.isRare || meaning !== question.likely)
      .map(described);
    const assumptions = [...(first.answer.assumptions ?? []), ...settled];
    return assumptions.length > 0 ? { ...first.answer, assumptions } : first.answer;
  }

  const open = attempts.map(({ choices }) => choices.filter((choice) => !isCommon(choice)));
  const remedies = new Set(open.flat().map(({ question }) => question.remedy));
  return {
    status: "suspect",
    readings: attempts.map(({ answer: { status, values, summary, note } }, k) => ({
      as: at(open, k).map(described).join(", "),
      status,
      values,
      summary,
      note: note || undefined,
    })),
    note: `The answer depends on the reading. To choose, ${[...remedies].join("; ")}.`,
  };
}
