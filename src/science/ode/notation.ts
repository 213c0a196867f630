// The notation of differential equations, which the parser does not know: `dy/dx`, `ẏ` and `y(x)` become
// `y'` and `y`, and each `y'(0)` in a condition becomes a name of its own.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { baseName, type Notated } from "../../procedures/ode/index.ts";
import { NAME_PATTERN, plainName } from "../../syntax/names.ts";
import { toText } from "../../syntax/print-text.ts";

export type Parse = (texts: readonly string[], options: { declared: string[] }) => Promise<Expr[]>;

const NAME = `(${NAME_PATTERN})`;
const POWER = String.raw`(?:\^\{?(\d)\}?)?`;
const ARGUMENT = String.raw`(?:\(\s*\w+\s*\))?`;
const LEIBNIZ = new RegExp(
  String.raw`(?<![A-Za-z_])d${POWER}\s*${NAME}${ARGUMENT}\s*/\s*d${NAME}${POWER}`,
  "g",
);
const LATEX_FRACTION = /\\frac\s*\{(d(?:\^\{\d\})?[^{}]+)\}\s*\{(d[^{}]+(?:\{\d\})?)\}/g;
const LATEX_DOTS = /\\(d{1,4})ot\s*\{\s*(\\?[A-Za-z]+)\s*\}/g;
const OPERATOR = new RegExp(
  String.raw`(?:diff|[dD]erivative)\(\s*${NAME}${ARGUMENT}\s*,\s*${NAME}\s*(?:,\s*(\d)\s*)?\)`,
  "g",
);
const ORDER_IN_BRACKETS = new RegExp(String.raw`${NAME}\^\((\d)\)(?=\()`, "g");

export async function readNotation(
  texts: { readonly equations: readonly string[]; readonly conditions: readonly string[] },
  named: string | undefined,
  parse: Parse,
): Promise<Notated> {
  const variables = new Set(named === undefined ? [] : [named]);
  const primed = texts.equations.map((text) => withPrimes(text, variables));
  const names = primed.flatMap((text) => text.match(new RegExp(NAME, "g")) ?? []).map(plainName);
  const unknowns = new Set(names.filter((name) => name.endsWith("'")).map(baseName));
  const equations = primed.map((text) => withoutArguments(text, unknowns, variables));
  if (variables.size > 1) {
    throw new InputError(
      `there must be one independent variable, not ${[...variables].join(", ")}`,
    );
  }

  const found: { placeholder: string; state: string; point: string }[] = [];
  const conditions = texts.conditions.map((text) =>
    replaceCalls(withPrimes(text, variables), unknowns, (state, point) => {
      const placeholder = `valueAt_${found.length}`;
      found.push({ placeholder, state, point });
      return ` ${placeholder} `;
    }),
  );

  const declared = [...unknowns, ...variables, ...found.map(({ placeholder }) => placeholder)];
  const points = found.map(({ point }) => point);
  const trees = await parse([...equations, ...conditions, ...points], { declared });
  const references = found.map(({ state }, k) => {
    const point = at(trees, k - found.length);
    return { symbol: `${state}(${toText(point)})`, state, point };
  });
  const symbols = new Map(found.map((one, k) => [one.placeholder, sym(at(references, k).symbol)]));
  return {
    equations: trees.slice(0, equations.length),
    conditions: conditions.map((_, k) =>
      replaceVariables(at(trees, equations.length + k), symbols),
    ),
    references,
    variable: [...variables][0],
  };
}

function withPrimes(text: string, variables: Set<string>): string {
  const derivative = (name: string, variable: string, order = "1"): string => {
    variables.add(plainName(variable));
    return name + "'".repeat(Number(order));
  };
  return text
    .replace(LATEX_DOTS, (_, dots, name) => ` ${name}${"'".repeat(dots.length)}`)
    .normalize("NFD")
    .replace(/(?<=\p{L})[\u0307\u0308]/gu, (dots) => (dots === "\u0307" ? "'" : "''"))
    .normalize("NFC")
    .replace(LATEX_FRACTION, " $1/$2 ")
    .replace(/(?<=d\w*)[²³⁴]/g, (digit) => `^${digit.normalize("NFKC")}`)
    .replace(LEIBNIZ, (_, order, name, variable, power) =>
      order === power ? derivative(name, variable, order) : refuse(_, "its orders differ"),
    )
    .replace(OPERATOR, (_, name, variable, order) => derivative(name, variable, order))
    .replace(ORDER_IN_BRACKETS, (_, name, order) => name + "'".repeat(Number(order)));
}

function refuse(written: string, cause: string): never {
  throw new InputError(`cannot read ${written}: ${cause}`);
}

/** `y(1 - y)` is a product, but `y(0)` and the delay `y(t - 1)` must not be read as one. */
function withoutArguments(text: string, unknowns: Set<string>, variables: Set<string>): string {
  return replaceCalls(text, unknowns, (state, argument, written) => {
    const name = plainName(argument.trim());
    const isVariable = variables.size > 0 ? variables.has(name) : /^[a-z]$/.test(name);
    if (isVariable && !unknowns.has(name)) {
      variables.add(name);
      return `${written.slice(0, written.indexOf("("))} `;
    }

    const parts = argument.match(new RegExp(NAME, "g"))?.map(plainName) ?? [];
    const mentionsVariable = parts.some((part) => part === "t" || variables.has(part));
    const mentionsUnknown = parts.some((part) => unknowns.has(baseName(part)));
    if (mentionsUnknown || (parts.length > 0 && !mentionsVariable)) return written;
    const advice = `write ${state}*(${argument}) for a product, and put values in conditions`;
    return refuse(written, `delays are not supported; ${advice}`);
  });
}

/** Rewrites each unknown, or derivative of one, that is followed at once by a bracket. */
function replaceCalls(
  text: string,
  unknowns: ReadonlySet<string>,
  replace: (state: string, argument: string, written: string) => string,
): string {
  let [result, done] = ["", 0];
  for (const match of text.matchAll(new RegExp(String.raw`\\?${NAME}`, "g"))) {
    const state = plainName(at(match, 1));
    const open = match.index + match[0].length;
    if (match.index < done || text[open] !== "(" || !unknowns.has(baseName(state))) continue;

    const close = closingBracket(text, open);
    if (close === undefined) break;
    result += text.slice(done, match.index);
    result += replace(state, text.slice(open + 1, close), text.slice(match.index, close + 1));
    done = close + 1;
  }
  return result + text.slice(done);
}

function closingBracket(text: string, open: number): number | undefined {
  for (let [index, depth] = [open, 0]; index < text.length; index++) {
    if (text[index] === "(") depth++;
    if (text[index] === ")" && --depth === 0) return index;
  }
  return undefined;
}
