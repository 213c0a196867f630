// Finds the numbers in a text, each with as much of what follows it as is a unit.
import { InputError } from "../../../base/errors.ts";
import { sameDimension } from "../../../science/units/dimension.ts";
import { findUnit } from "../../../science/units/names.ts";
import { readQuantity, readUnit, type UnitReading } from "../../../science/units/read.ts";
import { COUNT, numberNamed, withoutSeparators } from "./normalise.ts";
import { tableOf } from "./words.ts";

export interface Measure {
  /** As a tool takes it. */
  readonly text: string;
  /** The first or only number, in the unit that was written. */
  readonly number: number;
  readonly unitText: string;
  readonly unit: UnitReading;
  readonly isVector: boolean;
}

export function unitNamed(text: string): UnitReading | undefined {
  // A word that is no unit is told apart here, since the reader would spend long on its advice.
  if (/^\p{L}+$/u.test(text) && !findUnit(text) && text.length > 4) return undefined;
  try {
    return readUnit(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const SCALES = tableOf("hundred:2, thousand:3, million:6, billion:9, trillion:12");
const GREEK = tableOf(
  "ω:omega, ζ:zeta, θ:theta, λ:lambda, ρ:rho, τ:tau, γ:gamma, η:eta, α:alpha, σ:sigma, ν:nu",
);

function withoutLatex(text: string): string {
  return text
    .replace(/\^\{?\\circ\}? ?/g, "°")
    .replace(/\\(?:text|mathrm|rm|operatorname) ?\{([^{}]*)\}/g, " $1")
    .replace(/\\mu(?! ?[=_]) */g, "μ")
    .replace(/\\Omega/g, "Ω")
    .replace(/\\times/g, "×")
    .replace(/ ?\\cdot */g, "·")
    .replace(/\{,\}/g, ",")
    .replace(/\\[,;! ]|~/g, " ")
    .replace(/([_^])\{([^{}]*)\}/g, "$1$2")
    .replace(/[$\\]/g, "")
    .replace(/ +/g, " ");
}

/** Every way of writing a number, as a plain decimal. */
export function withPlainNumbers(problem: string): string {
  const isElectric = /charge|coulomb|capacit|electric|farad|current|circuit/i.test(problem);
  return withoutSeparators(withoutLatex(problem))
    .replace(/[ωζθλρτγηασν]/g, (letter) => GREEK.get(letter) ?? letter)
    .replace(/(?<![\d.^])\d{1,3}(?: \d{3})+(?!\d)/g, (digits) => digits.replaceAll(" ", ""))
    .replace(/(\d) ?[x×*·] ?10 ?(?:\^|\*\*) ?\(?([-+]?\d+)\)?/g, "$1e$2")
    .replace(/(?<![\d.])10\^([-+]?\d+)/g, "1e$1")
    .replace(/\bhalf an? (?=(\p{L}+))/giu, (whole, next) =>
      findUnit(next) || /^(cubic|square)$/.test(next) ? "0.5 " : whole,
    )
    .replace(
      new RegExp(
        `(?<![\\w.-]|(?:ty|hundred|thousand|and a) )(${COUNT})[- ](?=(\\p{L}{3,}))`,
        "giu",
      ),
      (whole, count, next) =>
        /^\D/.test(count) && (SCALES.has(next) || unitAt(next)) ? `${numberNamed(count)} ` : whole,
    )
    .replace(
      /(?<![\w.])([\d.]+) (hundred|thousand|million|billion|trillion)\b/g,
      (_, digits, scale) => `${digits}e${SCALES.get(scale)}`,
    )
    .replace(/\b(minus|negative) (?=\d)/g, (whole, _, place, text) =>
      /(^|\b(at|of|is|to|from|and|convert)) ?$/i.test(text.slice(0, place)) ? "-" : whole,
    )
    .replace(/[°º] ?([CF])\b/g, " deg$1")
    .replace(/\bkilos\b/g, "kg")
    .replace(/\b(celsius|centigrade|fahrenheit) degrees?\b/gi, (_, scale) =>
      /^f/i.test(scale) ? "delta_degF" : "delta_degC",
    )
    .replace(
      /(?<![\w./])(\d+)[ -](\d+)\/(\d+)\b/g,
      (_, whole, top, bottom) => `${whole * bottom + Number(top)}/${bottom}`,
    )
    .replace(/(?<=\d \S+) of (\p{L}+) (?:per|each|every) (second|minute|hour)\b/gu, " per $2 of $1")
    .replace(/(\d) (?:lines|slits|rulings)(?: per |\/)(?=[mc]?m\b|\w*met(?:re|er))/g, "$1 /")
    .replace(/\b([kM]?J|W)\/(kg|g|mol|m\^?2|(?<=W\/)m)[ ·]?(K|degC)\b/g, "$1/($2*$3)")
    .replace(
      /\bp\.d\.(?=( [A-Z]|$)?)/g,
      (_, end) => `potential difference${end === undefined ? "" : "."}`,
    )
    .replace(/\be\.m\.f\.(?=( [A-Z]|$)?)/g, (_, end) => `emf${end === undefined ? "" : "."}`)
    .replace(
      /(\d)([kM]) (?=(?:and [\d.]+[kM] )?resistor)|(\d)([kM])(?= resistor)/g,
      "$1$3 $2$4ohm ",
    )
    .replace(/(\d) ?([kM]) (?=ohm|Ω)/g, "$1 $2")
    .replace(/(?:\bdelta|[Δ∆])[- _]?v\b|\bdv\b/gi, "deltav")
    .replace(/(?:\bdelta|[Δ∆])[- _]?T\b/g, "dT")
    .replace(/ ?(?:-+>|→) ?/g, " to ")
    .replace(/\b(?:as a percent(?:age)?|in per ?cent)\b/gi, "in %")
    .replace(/\b((?:from|between) -?[\d.]+)(?= (?:to|and) -?[\d.]+ ?(.*))/gi, (first, _, rest) =>
      `${first} ${unitAt(rest)?.text ?? ""}`.trim(),
    )
    .replace(/℃/g, " degC")
    .replace(/℉/g, " degF")
    .replace(/([/(·*]) deg/g, "$1deg")
    .replace(/(\d) ?([CF])(?![\w/])/g, (whole, digit, scale) =>
      isElectric ? whole : `${digit} deg${scale}`,
    )
    .replace(/([\d.]+) ?(?:%|percent|per cent) (?:of )?the speed of light/g, "$1e-2 c")
    .replace(/([\d.]+) (?:times|of) the speed of light/g, "$1 c")
    .replace(/(?<=feet|met(?:re|er)s|km) a second/g, " per second")
    .replace(/\bin terms of\b/g, "in")
    .replace(/(?<=miles|met(?:re|er)s|km) an hour/g, " per hour")
    .replace(/ +/g, " ");
}

/** English words that happen to spell a unit. */
const NO_UNITS = /^(a|am|as|at|dam|us|pm|per|turns?|none|mil|has|Pa?s\.|I)$/;
/** A name that may follow another unit, as in "newton metres". */
const SECOND_NAMES =
  /^(met(re|er)s?|hours?|seconds?|kelvins?|moles?|squared|cubed|per|degrees?|celsius)$/i;
const INCHES = /^in(?:$|[.,;?^)]| (?:to|in|into|long|wide|tall|high|thick|deep|and|of|from)\b)/;

function continues(words: readonly string[], next: string): boolean {
  const last = words.at(-1) ?? "";
  if (/^(per|square|cubic|sq|[/*·])$/.test(last) || /^[/*·]$/.test(next)) return true;
  if (SECOND_NAMES.test(next) || findUnit(`${last}_${next}`)) return true;
  if (next === "of" || last === "of") return /^(mm|millimet|inch|ton)/.test(words[0] ?? "");
  return (
    /^\P{Ll}*(\p{L}{1,2}|mol|deg[CF])(?!\p{L})/u.test(next) && !/^(in|a|A|am|as|at|us)$/.test(next)
  );
}

function isBalanced(text: string): boolean {
  return text.split("(").length === text.split(")").length;
}

/** The longest unit that the text opens with. */
export function unitAt(text: string): { text: string; unit: UnitReading } | undefined {
  const run = /^(?:1?\/|[\p{L}°%Ω])(?:[\p{L}\d°%^*/·()_ -]|\.(?=\p{Ll}|K))*/u.exec(text)?.[0] ?? "";
  const [first = "", ...others] = run.split(" ");
  if (
    (NO_UNITS.test(first) && first !== "per" && first !== "pm") ||
    (first === "in" && !INCHES.test(text))
  )
    return undefined;

  const words = [first];
  for (const next of others.slice(0, 7)) {
    if (!continues(words, next)) break;
    words.push(next);
  }
  for (; words.length > 0; words.pop()) {
    let candidate = words
      .join(" ")
      .replace(/-(long|high|tall|wide|thick|deep|radius|diameter|altitude)$/, "");
    if (!isBalanced(candidate)) candidate = candidate.replace(/\)$/, "");
    const unit =
      candidate && !/^(-|1)$/.test(candidate)
        ? unitNamed(candidate.replaceAll(".", "·"))
        : undefined;
    if (unit) return { text: candidate, unit };
  }
  return undefined;
}

const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?`;
const FIGURES = new RegExp(
  String.raw`^(?:[[(<] ?(${NUMBER}(?: ?, ?${NUMBER})+) ?[\])>]|(${NUMBER})(?:/(\d+)(?![\d.]))?( ?(?:±|\+/-) ?${NUMBER})?(?!\d|st\b|nd\b|rd\b|th\b))`,
);

/** The measure that the text opens with, and the number of characters that it takes. */
export function measureAt(text: string): { measure: Measure; length: number } | undefined {
  const [figures, list, single = "", divisor, spread = ""] = FIGURES.exec(text) ?? [];
  if (!figures) return undefined;

  const gap = /^[- ]?/.exec(text.slice(figures.length))?.[0] ?? "";
  const found = unitAt(text.slice(figures.length + gap.length));
  const unitText = found?.text.replaceAll(".", "·") ?? "";
  const digits = list ? `[${list}]` : divisor ? `(${single}/${divisor})` : single + spread;
  const measure = {
    text: `${digits} ${unitText}`.trim(),
    number: Number.parseFloat(list ?? single) / Number(divisor ?? 1),
    unitText,
    unit: found?.unit ?? readUnit(""),
    isVector: list !== undefined,
  };
  return { measure, length: figures.length + (found ? gap.length + found.text.length : 0) };
}

/** Whether it is one quantity, of the dimension of this unit. */
export function isIn(
  unit: string,
  of?: { unit: UnitReading | undefined; isVector: boolean },
): boolean {
  return !!of?.unit && !of.isVector && sameDimension(of.unit.dimension, readUnit(unit).dimension);
}

type Kind = Pick<UnitReading, "dimension" | "angle">;

/** An angle is no pure number, though it has the dimension of one. */
export function sameKind(a: Kind, b: Kind): boolean {
  const isPure = a.dimension.every((exponent) => exponent === 0);
  return sameDimension(a.dimension, b.dimension) && (!isPure || a.angle === b.angle);
}

/** Only to compare sizes: every figure in an answer comes from a tool. */
export function sizeOf({ number, unit }: Measure): number {
  return number * unit.factor + (unit.zero ?? 0);
}

export function sizeOfText(text: string): number {
  return readQuantity(text).components[0]?.value ?? Number.NaN;
}
