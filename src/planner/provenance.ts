// The rule that a model never supplies a figure, and its converse: every datum is to be used.
// A figure with a unit must be the same quantity as its source, so 400 km cannot become 400 m.
import { relativeDifference } from "../science/report.ts";
import { isDimensionless, sameDimension } from "../science/units/dimension.ts";
import { type Mention, mentionsIn, numberWordsIn } from "./figures.ts";
import type { Goal } from "./proposal.ts";
import { leavesOf, REFERENCE } from "./references.ts";

const EXACT = 1e-12;
/** Rounding to fewer than two digits would let almost any small number through. */
const COARSEST_ROUNDING = 0.05;

/** Arguments that say how to work or what to look up, and hold no datum. */
const SETTINGS = new Set(
  `digits tolerance samples order degree timeout_seconds limit guess from_base to_base precision
  unit units name law search query indices rows columns`.split(/\s+/),
);

/** Arguments in which letters after a number are a unit, and not variables. */
const QUANTITIES = new Set(["given", "quantity", "bodies", "length", "time", "coefficient"]);

/** What a formula may have of its own, as in `m*v^2/2` or `4*pi*r^3/3`. */
const SMALL_NUMBERS = new Set([0.5, 1, 2, 3, 4]);

/** Everything that a figure may be taken from. */
export function sourcesIn(texts: readonly string[]): Mention[] {
  return texts.flatMap((text) => [
    ...mentionsIn(text),
    // The commas of `f(100,200)` group no thousands.
    ...(/\d,\d{3}/.test(text) ? mentionsIn(text.replaceAll(",", ", ")) : []),
    ...numberWordsIn(text),
  ]);
}

function isSame(figure: Mention, source: Mention, tolerance = EXACT): boolean {
  const near = (a: number, b: number) => relativeDifference(Math.abs(a), Math.abs(b)) <= tolerance;

  if (figure.readings.length > 0 && source.readings.length > 0) {
    return figure.readings.some((a) =>
      source.readings.some(
        (b) => sameDimension(a.dimension, b.dimension) && near(a.value, b.value),
      ),
    );
  }
  // 5% is also 0.05.
  const ratios = source.readings.filter(({ dimension }) => isDimensionless(dimension));
  return [source.size, ...ratios.map(({ value }) => value)].some((x) => near(figure.size, x));
}

interface Use extends Mention {
  readonly isDatum: boolean;
}

function usesIn({ tool, arguments: args }: Goal): Use[] {
  return Object.entries(args).flatMap(([name, value]) => {
    const isSetting = SETTINGS.has(name) || (name === "start" && tool === "am_optimize");
    return leavesOf(value).flatMap((leaf) => usesInText(String(leaf), name, isSetting));
  });
}

function usesInText(written: string, argument: string, isSetting: boolean): Use[] {
  const text = written.replace(REFERENCE, "(§)").replaceAll(",", ", ");
  const hasUnits = QUANTITIES.has(argument);
  const isFormula = hasUnits ? text.includes("§") : /[\p{L}§]/u.test(text);
  const isDate = /^\d{4}-\d\d(-\d\d)?(T|$)/.test(text);

  return mentionsIn(text).map((mention, place) => {
    const readings = hasUnits && !isDate ? mention.readings.slice(-1) : [];
    const isZero = (readings[0]?.value ?? mention.size) === 0;
    const isOwn = readings.length === 0 && isPartOfFormula(mention, isFormula);
    // Months go by their names, so only the year of a date can be traced.
    const isFree = isSetting || isZero || isOwn || (isDate && place > 0);
    return { ...mention, readings, isDatum: !isFree };
  });
}

/** A small factor or exponent, or an added 1. Never a value that something is set to. */
function isPartOfFormula({ size, before, after }: Mention, isFormula: boolean): boolean {
  if (!SMALL_NUMBERS.has(size)) return false;
  if (/\^[-( ]*$/.test(before) && /\D/.test(before.replace(/\^.*/, ""))) return true;

  const isFactor = /[*/^][-( ]*$/.test(before) || /^(\s*[*/^]|[\p{L}(])/u.test(after);
  const isTerm = /[^=<>\s]\s*[-+]\s*$/.test(before) || /^\s*[-+]/.test(after);
  return isFormula && (isFactor || (size === 1 && isTerm));
}

/** The data in the goals' arguments that none of the sources has. */
export function inventedIn(goals: readonly Goal[], sources: readonly Mention[]): string[] {
  const uses = goals.flatMap(usesIn).filter(({ isDatum }) => isDatum);
  return textsOf(uses.filter((use) => !sources.some((source) => isSame(use, source))));
}

/** The figures of a problem that none of the goals has. */
export function unusedIn(problem: string, goals: readonly Goal[]): string[] {
  const uses = goals.flatMap(usesIn);
  const isUsed = (datum: Mention) => uses.some((use) => isSame(use, datum));
  const isUsedInParts = ({ text }: Mention) =>
    text.includes(",") && mentionsIn(text.replaceAll(",", ", ")).every(isUsed);

  const data = mentionsIn(problem).filter(({ size }) => size !== 0);
  return textsOf(data.filter((datum) => !isUsed(datum) && !isUsedInParts(datum)));
}

/** The numbers in a model's prose that are no source's, even rounded. */
export function unfoundedIn(prose: string, sources: readonly Mention[]): string[] {
  const text = prose.replace(/^\s*(step )?\d\d?[.):]\s/gim, "");
  const figures = [...mentionsIn(text), ...numberWordsIn(text).filter(({ size }) => size > 2)];

  const isFounded = (figure: Mention) => {
    const tolerance = figure.rounding <= COARSEST_ROUNDING ? figure.rounding + EXACT : EXACT;
    return sources.some((source) => isSame(figure, source, tolerance));
  };
  return textsOf(figures.filter((figure) => !isFounded(figure)));
}

function textsOf(mentions: readonly Mention[]): string[] {
  return [...new Set(mentions.map(({ text }) => text.trim()))];
}
