// Calls of known functions: `sin(x)`, `sin 2x`, `sin^2(x)`, `sin^-1(x)`, `log_2(x)`, `det A`.
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { operationNamed, PREFIX_OPERATIONS } from "../meaning/operations.ts";
import { GREEK_NAMES } from "../names.ts";
import { OPEN_BAR, startsOperand, type Token } from "../tokens/token.ts";
import { CALLABLES, functionNamed, INVERTIBLE, isForm, PREFIX_FUNCTIONS } from "../vocabulary.ts";
import { parseGroup, parseScript } from "./atoms.ts";
import type { Cursor } from "./cursor.ts";
import { parseForm } from "./forms.ts";
import { wholeArgument } from "./reach.ts";
import { bare, nameNode, type Surface, some, surface } from "./surface.ts";

const BASED_LOGARITHM = /^log_(\w+)$/;

/** A function with a Greek name may be a variable too, so it is read as any other name is. */
export function seesCall(cursor: Cursor): boolean {
  const [token, after] = [cursor.peek(), cursor.peek(1)];
  if ((token.kind !== "name" && token.text !== "mod") || GREEK_NAMES.has(token.text)) return false;
  if (BASED_LOGARITHM.test(token.text)) return startsOperand(after);

  const name = functionNamed(token.text) ?? operationNamed(token.text);
  if (!name || cursor.options.own?.has(token.text)) return false;
  if (after.text === "(" || name === "Expectation") return true;
  if (token.isLabel || cursor.options.declared?.includes(token.text)) return false;
  if (PREFIX_FUNCTIONS.has(name)) return true;
  return (
    startsOperand(after) &&
    (PREFIX_OPERATIONS.has(name) ||
      (functionNamed(token.text) !== undefined && !CALLABLES.get(name)?.takesList))
  );
}

export function parseCall(cursor: Cursor): Surface {
  const token = cursor.next();
  const name = functionNamed(token.text) ?? operationNamed(token.text) ?? "log";
  return isForm(name) ? parseForm(cursor, token, name) : parseFunction(cursor, token, name);
}

function parseFunction(cursor: Cursor, token: Token, written: string): Surface {
  const early = cursor.take("^") && parseScript(cursor);
  const below = parseBase(cursor, token);
  const power = early ?? (cursor.take("^") && parseScript(cursor));
  const exponent = power && bare(power);
  const inverted = exponent?.text === "-" && exponent.args[0]?.text === "1";
  if (inverted && !INVERTIBLE.includes(written)) {
    const fix = `name the inverse, or write 1/${written}(x)`;
    cursor.fail(token, `${token.text}^-1 is ambiguous`, fix);
  }
  if (below && written !== "log" && written !== "Expectation") {
    cursor.fail(token, `${token.text} takes no subscript`, `write ${token.text}(x)`);
  }

  const name = inverted ? `arc${written}` : written;
  // Mathematica puts the base first.
  const isBaseFirst = token.text === "Log" && cursor.sees("[");
  const given = parseArguments(cursor, token, name);
  const args = isBaseFirst ? given.toReversed() : given;
  const callable = CALLABLES.get(name);
  const [fewest, most] = below
    ? [1, 1]
    : callable && !callable.takesList
      ? callable.arity
      : [1, args.length];
  if (args.length < fewest || args.length > most) {
    const range =
      most > fewest + 1 ? `at least ${fewest}` : [...new Set([fewest, most])].join(" or ");
    const cause = `${token.text} takes ${range} argument${most > 1 ? "s" : ""}, not ${args.length}`;
    cursor.fail(
      token,
      cause,
      "see assay://syntax; a comma separates arguments, and is no part of a number",
    );
  }
  if (name === "log" && !below && !isBaseFirst) warnOfBase(cursor, token, args);
  if (!inverted && !cursor.sees("°") && mayBeDegrees(token, at(args, 0))) {
    const angle = at(args, 0).text;
    cursor.warnings.add(
      `radians: ${name}(${angle}) is of ${angle} radians; write ${name}(${angle}°) for degrees`,
    );
  }

  const call = surface("call", token, below ? [...args, below] : args, name);
  return power && !inverted ? surface("power", token, [call, power], "^") : call;
}

function parseBase(cursor: Cursor, token: Token): Surface | undefined {
  const base = BASED_LOGARITHM.exec(token.text)?.[1];
  if (base === undefined) return cursor.take("_") && parseScript(cursor);
  if (!/^\d/.test(base)) return nameNode(token, base);
  if (/\D/.test(base)) cursor.fail(token, "the base runs into the argument", "write log_2(x)");
  return surface("number", {
    ...token,
    kind: "number",
    text: base,
    value: Rational.of(BigInt(base)),
  });
}

function parseArguments(cursor: Cursor, token: Token, name: string): readonly Surface[] {
  const isPrefix = PREFIX_FUNCTIONS.has(name) || PREFIX_OPERATIONS.has(name);
  const isFraction = cursor.sees("⦃") && cursor.peek(cursor.past(0)).text === "°";
  if (cursor.sees("(", "[", "{", "⦃") && !isFraction) {
    const group = parseGroup(cursor);
    const [only] = group.args;
    const inner =
      group.text === "⦃⦄" && only?.text === "()" && group.args.length === 1 ? only : group;
    return inner.form === "group" ? inner.args : [inner];
  }
  if (!(isPrefix || cursor.latex) || !(startsOperand(cursor.peek()) || cursor.sees("-"))) {
    cursor.fail(token, `${token.text} is a function`, `write ${token.text}(x)`);
  }
  return [cursor.sees(OPEN_BAR) ? parseGroup(cursor) : parseBareArgument(cursor, token)];
}

function parseBareArgument(cursor: Cursor, token: Token): Surface {
  const first = cursor.peek();
  const argument = wholeArgument(cursor, token);
  const meanings = ["radians", "degrees"];
  const isDegrees =
    mayBeDegrees(token, argument) &&
    cursor.options.isOther?.("the angle without brackets", meanings);
  return isDegrees ? surface("postfix", first, [argument], "°") : argument;
}

function mayBeDegrees(call: Token, angle: Surface): boolean {
  const size = angle.form === "number" ? Number(angle.text) : 0;
  return /^(?:sin|cos|tan|cot|sec|csc)$/.test(call.text) && size >= 10 && size <= 360;
}

function warnOfBase(cursor: Cursor, token: Token, args: readonly Surface[]): void {
  const call = cursor.written(token, cursor.peek(-1));
  if (args.length === 2) {
    cursor.warnings.add(
      `log-base: in ${call} the base is the last argument; log_2(x) leaves no doubt`,
    );
  } else if (!some(at(args, 0), ({ form }) => form === "name" || form === "constant")) {
    cursor.warnings.add(`log-base: ${call} was read as the natural logarithm; write ln or log10`);
  }
}
