// What has been made of a story so far, as one scene: its things, its figures and its question.
import { at } from "../../../base/lists.ts";
import { findFact } from "../../../science/knowledge/lookup.ts";
import { readUnit } from "../../../science/units/read.ts";
import { type Measure, sameKind } from "../reading/measures.ts";
import type { Attempt, Place } from "../reading/phrases.ts";
import type { Story } from "../reading/story.ts";
import type { Scene, Variable } from "./scenes.ts";

/** A figure or a name from the story, or the name of a figure to look up. */
export interface Datum {
  readonly text: string;
  readonly isFact?: boolean;
  /** The words imply it, as "from rest" does. */
  readonly isImplied?: boolean;
  /** It stands in a question, after the words that ask. */
  readonly isSupposed?: boolean | undefined;
  /** It replaces an earlier turn's figure. */
  readonly isRevised?: boolean;
  readonly turn?: number;
}

export interface Reading extends Place {
  readonly attempt: Omit<Attempt, "tokens"> & { readonly tokens: Story; readonly scene: Scene };
  readonly data: Readonly<Record<string, Datum>>;
  /** What its words say of its figures, as "compressed" does of two volumes. */
  readonly conditions: readonly string[];
  /** For each role that is filled, the words of its first mention. */
  readonly cast: Readonly<Record<string, { words: readonly string[]; isPerson: boolean }>>;
  /** The role that "it" stands for, and the place where the latest thing's noun ends. */
  readonly topic?: string | undefined;
  readonly nounEnd?: number | undefined;
  /** The question, and whether it is this sentence that asks it. */
  readonly asked?: { variable: string; turn: number; isCurrent: boolean } | undefined;
  /** What earlier turns asked for. */
  readonly answered: readonly string[];
  /** The place of the unit that the answer is wanted in. */
  readonly wanted?: number | undefined;
  /** The variable that the coming verb must concern, as a distance does in "how far does it go". */
  readonly gap?: string | undefined;
  /** What leads up to the coming verb: the latest auxiliary, and a "then" or a "when". */
  readonly auxiliary?: string | undefined;
  readonly joint?: string | undefined;
  /** The verb that each event was told with, and the events that this sentence's "when" has named. */
  readonly verbs: Readonly<Record<string, string>>;
  readonly moments: readonly number[];
  /** How far the story has come, and whether it has been told in the present tense. */
  readonly stage: number;
  readonly isPresent?: boolean | undefined;
}

/** A reading that asks for something. */
export interface Question extends Reading {
  readonly asked: NonNullable<Reading["asked"]>;
}

export const next = ({ attempt, at }: Reading): Story[number] | undefined => attempt.tokens[at];
export const previous = (reading: Reading) => at(reading.attempt.tokens, reading.at - 1);
const turnOf = (reading: Reading) => (next(reading) ?? previous(reading)).turn;

/** A variable has one figure, which only a later turn may replace. One that is stated outranks a look-up. */
export function bind(reading: Reading, symbol: string, given: Datum, isAgain = false): Reading[] {
  const [old, datum] = [reading.data[symbol], { ...given, turn: turnOf(reading) }];
  if (old && old.turn === datum.turn) {
    const isEqual = old.text === datum.text || Number(old.text) === Number(datum.text);
    const isRepeated = isEqual && (isAgain || old.isImplied || datum.isImplied || datum.isFact);
    if (isRepeated || (datum.isFact && !old.isFact)) return [reading];
    if (!old.isFact || datum.isFact) return [];
  }
  const isRevised = old && !old.isFact && old.text !== datum.text;
  const kept = isRevised ? { ...datum, isRevised } : datum;
  return [{ ...reading, data: { ...reading.data, [symbol]: kept } }];
}

/** Hertz count cycles, and so are neither radians in a second nor decays. Joules are no torque. */
export function fits(measure: Measure, { unit, isVector, isTorque }: Variable): boolean {
  if (!unit || !sameKind(measure.unit, unit) || measure.isVector !== isVector) return false;
  if (isTorque && /J|joule/.test(measure.unitText)) return false;
  return !(measure.unit.cycles && !unit.cycles) && !(measure.unit.angle && unit.cycles);
}

/** The next token as a variable's figure. A minus sign tells of a direction, unless the scene reads it. */
export function number(reading: Reading, symbol: string, template: string): Reading[] {
  const { attempt, data, at } = reading;
  const { measure, article, isIntroduced } = next(reading) ?? {};
  const variable = attempt.scene.variable(symbol);
  if (!measure || !fits(measure, variable)) return [];

  const size = variable.isSize ? measure.text.replace(/^-/, "") : measure.text;
  const isSigned = variable.isSigned || (measure.unit.zero !== undefined && !variable.isChange);
  // "What about a 3 kg one?" replaces a figure, where "add a 3 kg mass" brings a second.
  const isSecond =
    isIntroduced &&
    data[symbol] &&
    !data[symbol].isFact &&
    !/^(about|for|if)$/.test(previous(reading).stem);
  // "1 s later" counts from the time that was given, and does not replace it.
  const isFurther = data[symbol] && attempt.tokens[at + 1]?.written === "later";
  if ((size.startsWith("-") && !isSigned) || isSecond || isFurther) return [];

  attempt.furthest = Math.max(attempt.furthest, at + 1);
  const text = template ? template.replaceAll("#", `(${size})`) : size;
  return bind(
    { ...reading, at: at + 1 },
    symbol,
    { text, isSupposed: reading.asked?.isCurrent },
    article === "the",
  );
}

/** A property of what was just named, or (`=`) the figure of that name. With no unit, the name itself. */
export function lookUp(reading: Reading, symbol: string, property: string): Reading[] {
  const { unit } = reading.attempt.scene.variable(symbol);
  const { written, name = written.toLowerCase(), last = name } = previous(reading);
  if (!unit) return bind(reading, symbol, { text: property === "last" ? last : name }, true);

  const text = property.startsWith("=") ? property.slice(1) : `${name} ${property}`;
  const found = findFact(text)?.unit;
  // A variable is of one substance or world, whether or not its figure is known for that.
  const isVague = /^(metal|material|substance|liquid|fluid) /.test(text);
  const named = isVague ? [reading] : bind(reading, `${symbol} of`, { text, isFact: true });
  const isKnown = found !== undefined && sameKind(readUnit(found), unit);
  return isKnown ? named.flatMap((one) => bind(one, symbol, { text, isFact: true })) : named;
}

/** A turn asks one thing, and a later turn's question replaces it. */
export function ask(reading: Reading, variable: string): Reading[] {
  const [{ asked, wanted, attempt }, turn] = [reading, turnOf(reading)];
  if (asked?.turn === turn) return asked.variable === variable ? [reading] : [];
  const kept = attempt.tokens[wanted ?? -1]?.turn === turn ? wanted : undefined;
  const answered = asked ? [...reading.answered, asked.variable] : [];
  return [{ ...reading, asked: { variable, turn, isCurrent: true }, answered, wanted: kept }];
}
