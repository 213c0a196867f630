// The shape of a law, and the vocabulary that the tables of laws are written in. Plain data.
import { constantNamed } from "../knowledge/constants.ts";
import type { Fact } from "../knowledge/fact.ts";

export interface Range {
  readonly low: number;
  readonly high: number;
  /** Whether `low` itself is left out. */
  readonly open?: boolean;
}

export interface Variable {
  /** Its SI unit. `delta_K` marks a difference of temperatures. */
  readonly unit: string;
  /** What it is, and then the other words that people use for it. */
  readonly words: readonly [meaning: string, ...string[]];
  /** The values that are physically possible. */
  readonly range: Range;
  /** It counts something, as a quantum number does. */
  readonly whole?: true;
  /** What a pressure is counted from, unless that is vacuum. */
  readonly datum?: "atmosphere" | "another pressure";
  /** Filled in, and declared, when the caller gives none. */
  readonly usual?: Fact;
}

export interface Law {
  readonly name: string;
  /** Its title, and then the other names that it goes by. */
  readonly titles: readonly [title: string, ...string[]];
  readonly field: string;
  readonly equation: string;
  readonly variables: Readonly<Record<string, Variable>>;
  /** The model, in words. */
  readonly validity: string;
  /** A statement that anything possible satisfies. */
  readonly requires?: string;
  /** A statement, in SI, outside which the model does not hold. */
  readonly holdsFor?: string;
  /** Why it has no `holdsFor`. Every law in the table has one or the other. */
  readonly unbounded?: "exact" | "limited only by what is not among its variables";
  /** The equation's limit where the given values are all equal, and make it 0/0. */
  readonly whenAllEqual?: string;
}

type Limits = Pick<Law, "requires" | "holdsFor" | "unbounded" | "whenAllEqual">;

function listed(text: string): [string, ...string[]] {
  const [first = "", ...others] = text.split(", ");
  return [first, ...others];
}

export function lawsOf(field: string) {
  return (
    name: string,
    titles: string,
    equation: string,
    variables: Law["variables"],
    validity: string,
    limits: Limits = {},
  ): Law => ({ name, titles: listed(titles), field, equation, variables, validity, ...limits });
}

export function within(low: number, high: number, unit: string, words: string): Variable {
  return { unit, words: listed(words), range: { low, high } };
}

export function signed(unit: string, words: string): Variable {
  return within(-Infinity, Infinity, unit, words);
}

export function magnitude(unit: string, words: string): Variable {
  return within(0, Infinity, unit, words);
}

export function positive(unit: string, words: string): Variable {
  return above(0, unit, words);
}

export function above(low: number, unit: string, words: string): Variable {
  return { unit, words: listed(words), range: { low, high: Infinity, open: true } };
}

export function fraction(words: string): Variable {
  return within(0, 1, "", words);
}

export function acuteAngle(words: string): Variable {
  return within(0, Math.PI / 2, "rad", words);
}

export function whole(variable: Variable): Variable {
  return { ...variable, whole: true };
}

export function gauge(variable: Variable): Variable {
  return { ...variable, datum: "atmosphere" };
}

/** A stress, or a difference of pressures. */
export function relative(variable: Variable): Variable {
  return { ...variable, datum: "another pressure" };
}

export function usually(value: number, variable: Variable): Variable {
  const usual = { name: variable.words[0], value, unit: variable.unit, source: "none was given" };
  return { ...variable, usual };
}

export function constant(name: string): Variable {
  const usual = constantNamed(name);
  return { ...positive(usual.unit, usual.names.join(", ")), usual };
}
