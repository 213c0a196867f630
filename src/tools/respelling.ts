// Arguments as they are copied from a problem: a formula with its name, an integrand with its dx, a
// limit with its side. Each becomes the plain text that its tool takes, before any is read.

import { splitOutside } from "../base/brackets.ts";
import { InputError } from "../base/errors.ts";
import { withLinesApart } from "../syntax/lines.ts";
import type { Choices } from "../syntax/meaning/choices.ts";
import { Unread } from "./fields.ts";

type Formula = Unread<"expression">;

const formula = (text: string): Formula => new Unread("expression", text);
const variableNamed = (text: string | undefined) => (text ? new Unread("name", text) : undefined);

const NAME = String.raw`\\?\p{L}[\p{L}\w{}]*`;
const LABEL = new RegExp(
  String.raw`^\s*(${NAME})(?:\(\s*(${NAME})(?:\s*,\s*${NAME})*\s*\))?\s*:?=(?![=<>]|\s*0\s*$)([^=<>]+)$`,
  "u",
);

const mentions = (text: string, name: string) =>
  text.match(/\p{L}[\p{L}\w]*/gu)?.includes(name.replace("\\", "")) ?? false;

/** `y = x^2` or `f(x) = x^2` without its name, unless that is a constant or stands anywhere else. */
export function unlabelled(given: Formula, ...others: readonly (Unread | undefined)[]): Formula {
  const [, name, , body] = LABEL.exec(given.text) ?? [];
  if (!name || !body || /^(?:\\?pi|π|e|i|sin|cos|tan|ln|log|exp|sqrt|abs)$/.test(name))
    return given;
  if (!/[\p{L}(*/^+]/u.test(body)) return given;
  const texts = [body, ...others.map((other) => other?.text ?? "")];
  return texts.some((text) => mentions(text, name)) ? given : formula(body);
}

interface OfVariable {
  readonly expression: Formula;
  readonly variable?: Unread<"name"> | undefined;
}

/** The x of `f(x) = a*x` is its variable. */
export function asFunction({ expression: given, variable }: OfVariable): OfVariable {
  const expression = unlabelled(given, variable);
  const own = expression !== given && !/^[^=]*,/.test(given.text) && LABEL.exec(given.text)?.[2];
  return { expression, variable: variable ?? variableNamed(own || undefined) };
}

/** `d/dx x^3` may be what is asked, or what is to be differentiated once more. */
export function asDerivative(given: OfVariable, choices: Choices): OfVariable {
  const { expression, variable } = asFunction(given);
  const [sign, first, second] =
    /^\s*(?:d\/d([a-z])|\\frac\{d\}\{d([a-z])\})/.exec(expression.text) ?? [];
  const [, letter] = /^d([a-z])$/.exec(variable?.text ?? "") ?? [];
  if (letter && !expression.text.includes(`d${letter}`))
    return { expression, variable: variableNamed(letter) };
  const own = first ?? second;
  const meanings = ["part of the expression", "the derivative that is asked for"];
  return sign && own === (variable?.text ?? own) && choices.choose(`d/d${own}`, meanings) > 0
    ? { expression: formula(expression.text.slice(sign.length)), variable: variableNamed(own) }
    : { expression, variable };
}

/** `max z = 3x + 2y`. */
export function asObjective(given: Formula, operation: string, constraints: readonly Formula[]) {
  const [opening = "", sense] = /^\s*(max|min)(?:imi[sz]e)?:?\s+(?!\()/i.exec(given.text) ?? [];
  if (sense && !operation.startsWith(sense.toLowerCase()))
    throw new InputError(`the objective says ${sense}, but the operation is ${operation}`);
  return unlabelled(formula(given.text.slice(opening.length)), ...constraints);
}

/** A sum as it is put to a calculator: `=2+2`, `2+2 = ?`. */
export function asQuestion(given: Formula, known: readonly string[]): Formula {
  const bare = formula(given.text.replace(/^\s*=(?!=)|(?<![<>=!])=\s*\??\s*$/g, ""));
  const isNamed = /^\s*\w+\s*=[^=]*[-+*/^(]/.test(bare.text);
  return isNamed ? unlabelled(bare, ...known.map(formula)) : bare;
}

const BOUND = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}|\([^()]*\)|-?(?:\\[a-z]+|[\d.]+|inf|pi|\S)`;
const INTEGRAL_SIGN = new RegExp(
  String.raw`^[\s$]*(?:∫|\\int(?![a-z])(?:\\limits)?)(?:_(${BOUND})\^(${BOUND}))?(?![_^₀-₉ₐ])(.*?)[\s$]*$`,
  "s",
);
const DIFFERENTIAL = String.raw`(?:\\[,; ] ?)?(?<![A-Za-z]{2}|[\\_/a-su-w])(?:d|\\mathrm\{d\}) ?(theta|phi|[a-zα-ω]|\\[a-z]+)`;
/** It ends the integrand or its first numerator, and is not the last term of `c + dx`. */
const LAST_FACTOR = new RegExp(
  String.raw`^(?:(\\d?frac\{[^{}]*?(?:\{[^{}]*\}[^{}]*?)*)(?<![-+] ?)${DIFFERENTIAL}(?= ?\})|([^/]*?)(?<![-+] ?)${DIFFERENTIAL}(?= ?\/(?! ?d))|(.*?)(?<![-+] ?)${DIFFERENTIAL}$)`,
  "su",
);
const INTEGRAL = /∫|\\int|^\s*[Ii]ntegra(?:l|te)\(/;

interface Integral extends OfVariable {
  readonly from?: Formula | undefined;
  readonly to?: Formula | undefined;
}

/** The integrand without its differential, and the variable of that. */
function withoutDifferential(text: string, variable: string | undefined) {
  if (text.length > 1000 || INTEGRAL.test(text) || /\}\{ ?d|\/ ?d[a-z]\b/.test(text))
    return undefined;
  const [found, ...groups] = LAST_FACTOR.exec(text) ?? [];
  const [before = "", name = ""] = groups.filter((group) => group !== undefined);
  if (!found) return undefined;
  if (new RegExp(`(?<![-+] ?)${DIFFERENTIAL}\\s*$`, "u").test(before))
    throw new InputError(
      "the integrand has two differentials: write the inner one as integral(f, x, a, b)",
    );
  const factors = before.replace(/[*\s]+$/, "");
  const rest = `${factors}${/(?:^|\{)$/.test(factors) ? "1" : ""}${text.slice(found.length)}`;
  const isOwn = variable
    ? variable.replace("\\", "") === name.replace("\\", "") || /[α-ω]/.test(name)
    : rest.includes(name) || /^[xt]$/.test(name);
  const isSpaced = found.endsWith(`d ${name}`) && !text.includes("\\");
  return isOwn && !isSpaced ? { rest, name } : undefined;
}

/** An integrand that was copied with its sign, its bounds or its `dx`. */
export function asIntegral(given: Integral): Integral {
  const { expression, variable } = asFunction(given);
  const [from, to] = [given.from, given.to].map((end) => end && pointOf(end));
  const [, lower, upper, inside] = INTEGRAL_SIGN.exec(expression.text) ?? [];
  // With bounds of its own as well, an integral is the inner one of two.
  const isInner = lower && (from || to);
  const found = isInner
    ? undefined
    : withoutDifferential((inside ?? expression.text).trim(), variable?.text);
  if (!found && !variable && !from && INTEGRAL.test(expression.text)) {
    throw new InputError(
      "the expression is an integral already: am_evaluate works it out; to integrate it again, name the variable",
    );
  }
  const bound = (end: string | undefined) => end && formula(end.replace(/^\{(.*)\}$/s, "$1"));
  return {
    expression: formula(
      (found?.rest ?? expression.text).replace(/(?<=[a-z\d] ?[-+] ?)dx\b(?! ?\/)/g, "d x"),
    ),
    variable: variable ?? variableNamed(found?.name),
    from: (found && bound(lower)) || from,
    to: (found && bound(upper)) || to,
  };
}

const APPROACH = new RegExp(String.raw`^\s*(${NAME})\s*(?:=|->|→|\\to\b)`, "u");

const pointOf = ({ text }: Formula) => formula(text.replace(APPROACH, ""));

const SIDE = /\^?\s*[({]?([-+−⁺⁻])[)}]?\s*$/;

/** `x -> 0+`. */
export function asApproach(
  given: OfVariable & {
    readonly to: Formula;
    readonly side?: "both" | "left" | "right" | undefined;
  },
) {
  const [, named] = APPROACH.exec(given.to.text) ?? [];
  const { expression, variable = variableNamed(named) } = asFunction(given);
  const { text } = named === variable?.text ? pointOf(given.to) : given.to;
  const [, sign] = SIDE.exec(text) ?? [];
  const side = sign ? (/[+⁺]/.test(sign) ? "right" : "left") : given.side;
  if (given.side && given.side !== side)
    throw new InputError(`to is approached from the ${side}, but side is ${given.side}`);
  return { expression, variable, to: formula(text.replace(SIDE, "")), side };
}

/** A plain number of radians is seldom more than a turn. */
export function asAngle(given: Formula, choices: Choices): Formula {
  const isLarge = Math.abs(Number(given.text)) > 2 * Math.PI;
  const isDegrees = isLarge && choices.choose(given.text, ["radians", "degrees"]) > 0;
  return isDegrees ? formula(`${given.text}°`) : given;
}

const WIDTHS = { half: [5, 10], bfloat16: [8, 7], single: [8, 23], double: [11, 52] } as const;

/** Hex of just the format's width may be its bits. */
export function asFloat(text: string, precision: keyof typeof WIDTHS, choices: Choices): string {
  const [exponent, fraction] = WIDTHS[precision].map(BigInt) as [bigint, bigint];
  const isFull = new RegExp(`^0x[\\da-f]{${(exponent + fraction + 1n) / 4n}}$`, "i").test(text);
  if (!isFull || choices.choose(text, ["a whole number", "the bits of the format"]) === 0)
    return text;
  const [bits, highest] = [BigInt(text), (1n << exponent) - 1n];
  const [power, digits] = [(bits >> fraction) & highest, bits % (1n << fraction)];
  const sign = bits >> (exponent + fraction) ? "-" : "";
  if (power === highest) return digits ? "nan" : `${sign}inf`;
  const whole = power ? digits + (1n << fraction) : digits;
  return `${sign}${whole}*2^(${(power || 1n) - (highest >> 1n) - fraction})`;
}

/** `[-1 ± 2j, -5]`. */
export function asPoles(given: readonly Formula[]): Formula[] {
  return given
    .flatMap(({ text }) => splitOutside(text.replace(/^\s*\[(.*)\]\s*$/s, "$1"), /,/))
    .flatMap((text) => [...new Set([..."+-"].map((sign) => text.replace(/±|\+\/?-|\\pm/, sign)))])
    .map(formula);
}

/** `y(0) = y'(0) = 0`. */
const SHARED_VALUE = /^([\w']+\([^()=]*\)) ?= ?([\w']+\([^()=]*\)) ?=([^=]+)$/;

/** Equations that come several to a text. */
export function asList(given: readonly string[]): string[] {
  return given.flatMap((text) => {
    const parts = splitOutside(
      withLinesApart(text).replace(SHARED_VALUE, "$1 = $3, $2 = $3"),
      /(?<!\\)[,;]/,
    );
    return parts.length > 1 && parts.every((part) => part.includes("=")) ? parts : text;
  });
}

/** `100 km/h to mph`. On the way to miles or knots, `nm` may be nautical. */
export function asConversion(
  { text }: Unread<"quantity">,
  given: string | undefined,
  choices: Choices,
) {
  const [, from, to] = /^(.+?) (?:to|into|->|→) (.+)$/.exec(text) ?? [];
  const [quantity, unit] = from && (given ?? to) === to ? [from, to] : [text, given];
  const isAtSea =
    /\bnm\b/.test(quantity) && /^(?:km|mi(?:les?)?|kn(?:ots?)?|kts?|mph)\b/.test(unit ?? "");
  const isNautical = isAtSea && choices.choose("nm", ["the nanometre", "the nautical mile"]) > 0;
  return {
    quantity: new Unread("quantity", isNautical ? quantity.replace(/\bnm\b/g, "NM") : quantity),
    unit,
  };
}

const RATE = /^\s*(?:(\w+)'|d(\w+)\/dt|\\dot\{(\w+)\}|(\w+)_?dot)\s*=(.*)$/s;

/** `x' = y` names its state. */
export function asRates(system: readonly Formula[], named: readonly Unread<"name">[] | undefined) {
  const rates = system.map(({ text }) => RATE.exec(text)?.slice(1).filter(Boolean) ?? []);
  const isAsNamed = named?.every(({ text }, k) => text === rates[k]?.[0]) ?? true;
  if (!isAsNamed || rates.some(({ length }) => length < 2)) return undefined;
  return {
    system: rates.map(([, rate = ""]) => formula(rate)),
    variables: rates.map(([state = ""]) => new Unread("name", state)),
  };
}

/** The sums, products and primes of switching algebra: `AB' + C`. */
export function asLogic(given: Formula, choices: Choices): Formula {
  let { text } = given;
  if (/[\w)] v [\w(~¬!]/.test(text)) text = text.replaceAll(" v ", " or ").replaceAll("^", " and ");
  const mayBeValues = /\b[TF]\b/.test(text) && !/\b(?![TF])[A-Z]\b/.test(text);
  if (mayBeValues && choices.choose("T and F", ["names", "true and false"]))
    text = text.replace(/\b[TF]\b/g, (letter) => `${letter === "T"}`);
  if (!/[+'’·*]/.test(text) || /[^\w\s+'’·*.()!~¬⊕=]|\b(?:and|or|not|iff|implies)\b/.test(text))
    return formula(text);
  const names = [...new Set(text.match(/(?!xor)\b[A-Za-z]{2,}/g))];
  const isOfLetters =
    names.every((name) => /^(?:[a-e]+|[p-s]+|[w-z]+)$/i.test(name)) ||
    (!/[*·.]/.test(text) && choices.choose(names.join(", "), ["names", "products"]) > 0);
  const tokens = text.match(isOfLetters ? /xor|[A-Za-z]_?\d*|=+|\S/g : /\w+|=+|\S/g) ?? [];
  const words: Record<string, string> = { "+": "or", "1": "true", "0": "false" };
  const written: string[] = [];
  const openings: number[] = [];
  let operand: number | undefined;
  for (const token of tokens) {
    if (/['’]/.test(token) && operand !== undefined) {
      written.splice(operand, 0, "(not");
      written.push(")");
      continue;
    }
    const isName = /^\w/.test(token) && token !== "xor";
    if (operand !== undefined && (isName || /[(!~¬]/.test(token))) written.push("and");
    if (token === "(") openings.push(written.length);
    operand = isName ? written.length : token === ")" ? openings.pop() : undefined;
    written.push(/[·*.]/.test(token) ? "and" : token[0] === "=" ? "iff" : (words[token] ?? token));
  }
  return formula(written.join(" "));
}
