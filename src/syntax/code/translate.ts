// Code becomes plain notation, which is then read with the rest of its call. Nothing is executed.
import { InputError, Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { at } from "../../base/lists.ts";
import { ParseError } from "../errors.ts";
import { Choices } from "../meaning/choices.ts";
import { plainName } from "../names.ts";
import type { Text } from "../read.ts";
import { asMatrices, asSequences, hasAlgebra, reduces, requireLinear } from "./arrays.ts";
import { isOnlyCode, looksLikeCode } from "./detect.ts";
import { Dialect } from "./dialect.ts";
import { Interpreter } from "./program.ts";
import { ProgramParser } from "./statements.ts";
import { Foreign, type Term, term } from "./terms.ts";
import { Tokens } from "./tokens.ts";
import { type Context, pathOf } from "./values.ts";

export interface Translation {
  /** In their order. One that cannot be read is its error. */
  readonly texts: (Text | Error)[];
  /** Throws if the code means something else, now that its names are known to be of these kinds. */
  check(kinds: Readonly<Record<string, string>>): void;
  /** Those that mathematics would take for something else: `i`, or `xy` for a product. */
  readonly declared: string[];
  /** The inputs whose type is an integer. */
  readonly integers: string[];
}

/** What the plain grammar would give another meaning. */
const DIFFERENT =
  /\.(?:sinc|sum|dot|remainder|round|max|min|heaviside)\b|\b(?:np|Math)\.log\([^()]*,|\bMath\..*(?:%|\/\/)|%.*\bMath\./s;

function parsed(text: string, context: Context) {
  const { isFormula = false } = context;
  const dialect = new Dialect(text, context.choices, isFormula ? "Python" : undefined);
  const program = new ProgramParser(new Tokens(text, dialect), isFormula).program();
  return { program, interpreter: new Interpreter(text, dialect, context) };
}

export function translate(
  given: readonly Text[],
  choices: Choices,
  variables: readonly string[],
): Translation {
  const all = given.map((text) => (typeof text === "string" ? { text, isAssumed: false } : text));
  const wordsOf = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];
  const whole = all.filter(
    ({ text, isAssumed }) => isAssumed && /ZZ|NN|[ℤℕ]|mathbb\W*[ZN]|integer/.test(text),
  );
  const doubled = all.flatMap(({ text }) => {
    const bare = wordsOf(text, /(?<![.\w])\w+/g);
    return wordsOf(text, /(?<=\b(?:self|this)\.)\w+/g).filter((name) => bare.includes(name));
  });
  const context = {
    choices,
    integers: new Set(whole.flatMap(({ text }) => wordsOf(text, /\w+/g))),
    doubled: new Set(doubled),
    declared: variables,
    axes: new Set<string>(),
  };

  const [inputs, integers]: [string[], string[]] = [[], []];
  const meanings = new Map<number, Term>();
  const texts = all.map((each, place): Text | Error => {
    const { text, isAssumed } = each;
    if (text.length > LIMITS.expressionLength || !looksLikeCode(text)) return each;
    const others = all.flatMap((other) => (other === each ? [] : other.text)).join(" ");
    // Beside a variable f, `0.5f` is a product.
    const hasF = variables.includes("f") || /(?<![\w.])\d*f\b/.test(`${text} ${others}`);
    if (hasF && !looksLikeCode(text.replace(/(?<=\d\.\d*)f\b/g, ""))) return each;
    const mentioned = new Set(wordsOf(others, /\p{L}[\p{L}\d_]*/gu).map(plainName));
    try {
      if (isAssumed && /^\s*\w+\s*(?:<<|>>)\s*\w+\s*$/.test(text))
        throw new Unsupported("much greater and much less are no conditions; give a bound");
      const { result, interpreter } = meaningOf(text, { ...context, mentioned });
      const [quotient] = (!isOnlyCode(text) && /\bd\w\s*\/\s*d\w\b/.exec(text)) || [];
      if (quotient && choices.choose(quotient, ["a quotient", "a derivative"]) === 1) return each;
      inputs.push(...interpreter.inputs);
      integers.push(...interpreter.integers);
      meanings.set(place, result);
      return each;
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Unsupported)) throw error;
      const isMixed = error instanceof Foreign || error instanceof ParseError;
      return isMixed && !isOnlyCode(text) && !DIFFERENT.test(text) ? each : error;
    }
  });
  const declared = inputs.filter((name) => /^(?:[ei]|[^d]\w+)$/.test(name));
  const terms = withArrays(
    meanings,
    all.map(({ text }) => text),
    { ...context, mentioned: new Set() },
  );
  for (const [place, { text }] of terms) texts[place] = { ...at(all, place), text, latex: false };

  const check: Translation["check"] = (kinds) => {
    for (const each of terms.values()) requireLinear(each, kinds);
    const step = inputs.find(
      (name) => name.startsWith("d") && kinds[name.slice(1)]?.startsWith("function"),
    );
    if (step)
      throw new Unsupported(
        `${step} is a variable in the code, but part of a derivative beside it`,
      );
  };
  return { texts, check, declared, integers };
}

/** Beside code on arrays, a text such as `x > 0` or `A * B` may be more of it. */
function withArrays(code: ReadonlyMap<number, Term>, texts: readonly string[], context: Context) {
  const isReduced = [...code.values()].some(reduces);
  if (!isReduced && ![...code.values()].some(hasAlgebra)) return code;
  const all = texts.flatMap((text, place) => {
    const given = code.get(place) ?? (/[\\^]/.test(text) ? undefined : ifCode(text, context));
    return given ? { place, given } : [];
  });
  const given = all.map((each) => each.given);
  const { terms, arrays = [] } = isReduced
    ? asSequences(given, texts.join(" "), context)
    : { terms: asMatrices(given) };

  const result = new Map<number, Term>();
  for (const [k, { place, given }] of all.entries()) {
    const isEntrywise = () =>
      isReduced ||
      context.choices.choose("* between arrays", ["entry by entry", "their product"]) === 0;
    if (code.has(place) || (at(terms, k).text !== given.text && isEntrywise()))
      result.set(place, at(terms, k));
  }
  const rest = texts.filter((_, place) => !result.has(place)).join(" ");
  const bare = [...arrays].find((name) => new RegExp(`\\b${name}\\b(?!\\[)`).test(rest));
  if (bare) throw new Unsupported(`${bare} is an array in the code: give it an index beside it`);
  return result;
}

function ifCode(text: string, context: Context): Term | undefined {
  try {
    return meaningOf(text, context).result;
  } catch (error) {
    if (error instanceof InputError || error instanceof Unsupported) return undefined;
    throw error;
  }
}

/** A lone `a = b` is an equation, as it is in mathematics. */
function meaningOf(text: string, context: Context) {
  const { program, interpreter } = parsed(text, context);
  const [only, second] = program;
  if (only?.form !== "assign" || second || only.declared || !/^[^=]*[^-+*/%=]=/.test(text))
    return { result: interpreter.result(program), interpreter };

  if (!pathOf(only.target)) throw new Foreign("an equation in code is written with ==");
  const sides = [only.target, only.value].map((side) => interpreter.value(side, new Map()));
  return { result: term("compare", "#0 = #1", sides, "bool"), interpreter };
}

/** The operations of code or of a plain formula, as they are written. */
export function operationsOf(text: string, declared: readonly string[] = []): Term {
  const context = {
    choices: new Choices(),
    integers: new Set<string>(),
    doubled: new Set<string>(),
    mentioned: new Set<string>(),
    axes: new Set<string>(),
    declared,
  };
  const { program, interpreter } = parsed(text, { ...context, isFormula: !looksLikeCode(text) });
  const result = interpreter.result(program);
  if (reduces(result) || hasAlgebra(result))
    throw new Unsupported("rounding is followed in code on scalars, and this has arrays");
  if (interpreter.integers.size > 0)
    throw new Unsupported("the input is an integer, which is not rounded");
  if ([...context.choices.asked.values()].some(({ doubt }) => doubt === "open"))
    throw new Unsupported(
      "languages differ on this code, and its own cannot be told; give the whole function",
    );
  return result;
}
