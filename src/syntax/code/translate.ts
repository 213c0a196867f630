// Code becomes plain notation, which is then read with the rest of its call. Nothing is executed.
import { InputError, Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { ParseError } from "../errors.ts";
import { Choices } from "../meaning/choices.ts";
import { plainName } from "../names.ts";
import type { Text } from "../read.ts";
import { isOnlyCode, looksLikeCode } from "./detect.ts";
import { Dialect } from "./dialect.ts";
import { Interpreter } from "./program.ts";
import { ProgramParser } from "./statements.ts";
import { Foreign, type Term } from "./terms.ts";
import { Tokens } from "./tokens.ts";
import { type Context, pathOf } from "./values.ts";

export interface Translation {
  /** In their order. One that cannot be read is its error. */
  readonly texts: (Text | Error)[];
  /** The names that the code leaves free. */
  readonly inputs: string[];
  /** Those that mathematics would take for something else: `i`, or `xy` for a product. */
  readonly declared: string[];
  /** The inputs whose type is an integer. */
  readonly integers: string[];
}

/** What the plain grammar would give another meaning. */
const DIFFERENT =
  /\.(?:sinc|sum|remainder|round|max|min|heaviside)\b|\b(?:np|Math)\.log\([^()]*,|\bMath\..*(?:%|\/\/)|%.*\bMath\./s;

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
  };

  const [inputs, integers]: [string[], string[]] = [[], []];
  const texts = all.map((each) => {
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
      const { text: plain, interpreter } = meaningOf(text, { ...context, mentioned });
      const [quotient] = (!isOnlyCode(text) && /\bd\w\s*\/\s*d\w\b/.exec(text)) || [];
      if (quotient && choices.choose(quotient, ["a quotient", "a derivative"]) === 1) return each;
      inputs.push(...interpreter.inputs);
      integers.push(...interpreter.integers);
      return { text: plain, latex: false, isAssumed };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Unsupported)) throw error;
      const isMixed = error instanceof Foreign || error instanceof ParseError;
      return isMixed && !isOnlyCode(text) && !DIFFERENT.test(text) ? each : error;
    }
  });
  const declared = inputs.filter((name) => /^(?:[ei]|[^d]\w+)$/.test(name));
  return { texts, inputs, declared, integers };
}

/** A lone `a = b` is an equation, as it is in mathematics. */
function meaningOf(text: string, context: Context) {
  const { program, interpreter } = parsed(text, context);
  const [only, second] = program;
  if (only?.form !== "assign" || second || only.declared || !/^[^=]*[^-+*/%=]=/.test(text))
    return { text: interpreter.result(program).text, interpreter };

  if (!pathOf(only.target)) throw new Foreign("an equation in code is written with ==");
  const [left, right] = [only.target, only.value].map(
    (side) => interpreter.value(side, new Map()).text,
  );
  return { text: `${left} = ${right}`, interpreter };
}

/** The operations of code or of a plain formula, as they are written. */
export function operationsOf(text: string, declared: readonly string[] = []): Term {
  const context = {
    choices: new Choices(),
    integers: new Set<string>(),
    doubled: new Set<string>(),
    mentioned: new Set<string>(),
    declared,
  };
  const { program, interpreter } = parsed(text, { ...context, isFormula: !looksLikeCode(text) });
  const result = interpreter.result(program);
  if (interpreter.integers.size > 0)
    throw new Unsupported("the input is an integer, which is not rounded");
  if ([...context.choices.asked.values()].some(({ doubt }) => doubt === "open"))
    throw new Unsupported(
      "languages differ on this code, and its own cannot be told; give the whole function",
    );
  return result;
}
