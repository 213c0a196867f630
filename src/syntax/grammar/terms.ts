// The middle of the grammar: sums, products, signs and powers.

import { at } from "../../base/lists.ts";
import { isClosing, startsOperand, type Token } from "../tokens/token.ts";
import { parseAtom, parseScript } from "./atoms.ts";
import { integralHasEnded, seesDifferential } from "./calculus.ts";
import type { Cursor } from "./cursor.ts";
import { wholeExponent } from "./reach.ts";
import { withRemainder, withScopes } from "./scope.ts";
import { seesModulus } from "./statements.ts";
import { joined, type Surface, surface } from "./surface.ts";

const SIGNS = ["+", "-", "±", "∓"];
const OPERATORS = ["*", "×", "·", "/", "//", "%", "mod", "@", "⊙", "⊗"];

function signed(sign: Token, operand: Surface): Surface {
  return sign.text === "+" ? operand : surface("sign", sign, [operand]);
}

export function parseSum(cursor: Cursor): Surface {
  const first = cursor.peek();
  const terms = [parseProduct(cursor)];
  while (cursor.sees(...SIGNS) && !integralHasEnded(cursor)) {
    terms.push(signed(cursor.next(), parseProduct(cursor)));
  }
  const scoped = withScopes(cursor, terms);
  const sum =
    scoped.length > 1 ? withRemainder(cursor, surface("sum", first, scoped)) : at(scoped, 0);
  if (!cursor.take("|at")) return sum;

  // The bar of `F|_a^b` takes all that stands before it, unless `\\left.` has said how much.
  const evaluated = surface("scripts", first, [sum, ...parseLimits(cursor)], "|");
  const rest = [evaluated];
  while (cursor.sees(...SIGNS)) rest.push(signed(cursor.next(), parseProduct(cursor)));
  return rest.length > 1 ? surface("sum", first, rest) : evaluated;
}

/** `isBody`: it is what an operator such as ∑ acts on, and so leaves a differential to its integral. */
export function parseProduct(cursor: Cursor, isBody = false): Surface {
  const first = cursor.peek();
  const factors = [parseFactor(cursor)];
  const joins: string[] = [];
  const continues = () =>
    (cursor.sees(...OPERATORS) || startsOperand(cursor.peek())) &&
    !seesModulus(cursor) &&
    !(isBody && seesDifferential(cursor)) &&
    (cursor.sees("/") || !integralHasEnded(cursor, true));

  let levels = 0;
  while (continues()) {
    const sign = cursor.take(...OPERATORS);
    const join = sign?.text ?? juxtapose(cursor);
    joins.push(join === "%" ? "mod" : join);
    factors.push(sign && isObelus(cursor, sign) ? parseDivisor(cursor) : parseFactor(cursor));
    if (!["/", "//", "%", "mod"].includes(join)) continue;
    if (join !== "/") {
      cursor.enter();
      levels++;
    }
    const isFollowed =
      startsOperand(cursor.peek()) && !seesDifferential(cursor) && !seesModulus(cursor);
    if (isFollowed) warnOfDivisor(cursor, first);
  }
  cursor.leave(levels);
  return joins.length > 0 ? joined("product", first, factors, joins) : at(factors, 0);
}

const isObelus = (cursor: Cursor, { text, start }: Token) =>
  text === "/" && /^[÷\\]/.test(cursor.text.charAt(start));

/** `1/2 ÷ 3/4` divides by the whole fraction. */
function parseDivisor(cursor: Cursor): Surface {
  const above = parseFactor(cursor);
  if (!cursor.sees("/") || isObelus(cursor, cursor.peek())) return above;
  return surface("fraction", cursor.next(), [above, parseFactor(cursor)]);
}

function warnOfDivisor(cursor: Cursor, first: Token): void {
  const read = cursor.written(first, cursor.peek(-1));
  cursor.warnings.add(
    `implicit-division: what follows ${read} could multiply it or be part of the divisor; write a/(b*c) or (a/b)*c`,
  );
}

/** Accepts a product written without its operator. */
export function juxtapose(cursor: Cursor): "" {
  const [before, after] = [cursor.peek(-1), cursor.peek()];
  if (cursor.options.strict && !seesDifferential(cursor)) {
    cursor.fail(after, "a product without an operator", "write the *");
  }

  const isWhole = after.kind === "number" && /^\d+$/.test(after.text);
  const isBase = cursor.peek(1).text === "^";
  if (isWhole && !isBase && (before.kind === "name" || isClosing(before))) {
    cursor.warnings.add(
      `implicit-power: the ${after.text} in "${cursor.written(before, after)}" was read as a factor; write ^${after.text} for a power, or *${after.text}`,
    );
  }
  return "";
}

/** A signed power. */
export function parseFactor(cursor: Cursor): Surface {
  const sign = cursor.take(...SIGNS);
  if (sign) return signed(sign, parseNestedFactor(cursor));

  const first = cursor.peek();
  let factor = parseAtom(cursor);
  let levels = 0;
  for (
    let next = parseSuffix(cursor, factor, first);
    next;
    next = parseSuffix(cursor, factor, first)
  ) {
    if (levels++ > 0) cursor.enter();
    factor = next;
  }
  cursor.leave(Math.max(0, levels - 1));
  while (cursor.peek().kind === "unit") cursor.units.push(cursor.next().text);
  return factor;
}

export function parseNestedFactor(cursor: Cursor): Surface {
  cursor.enter();
  const factor = parseFactor(cursor);
  cursor.leave();
  return factor;
}

function parseSuffix(cursor: Cursor, operand: Surface, first: Token): Surface | undefined {
  const mark = cursor.take("!", "°", "percent", "'", "⊤", "†");
  if (mark?.text === "!" && cursor.sees("!")) {
    const fix = "write (n!)! for a factorial of a factorial, or a product(...) for a double one";
    cursor.fail(cursor.peek(), "a double factorial", fix);
  }
  if (mark) return surface("postfix", first, [operand], mark.text);

  if (operand.form === "group" && cursor.peek(-1).end > cursor.peek().start && cursor.take("|at")) {
    return surface("scripts", first, [operand, ...parseLimits(cursor)], "|");
  }
  const isAboveFirst =
    cursor.sees("^") && cursor.peek(cursor.past(1)).text === "_" && operand.form === "group";
  if (cursor.sees("_") || isAboveFirst)
    return surface("scripts", first, [operand, ...parseLimits(cursor)], "_");
  if (!cursor.take("^")) return undefined;

  // TeX's braces end an exponent, so that the `!` of `2^{n}!` is not the exponent's.
  const isClosed = cursor.sees("⦃") && cursor.peek(cursor.past(0)).text !== "^";
  const exponent = isClosed
    ? parseAtom(cursor)
    : wholeExponent(cursor, operand, parseNestedFactor(cursor));
  return surface("power", first, [operand, exponent], "^");
}

/** A subscript and a superscript in either order, as [below, above]. */
export function parseLimits(cursor: Cursor): Surface[] {
  const first = cursor.peek();
  const early = cursor.take("^") && parseScript(cursor);
  const below = cursor.take("_") && parseScript(cursor);
  const above = early ?? (cursor.take("^") && parseScript(cursor));
  if (above && !below) cursor.fail(first, "an upper limit without a lower one", "give both");
  return [below, above].filter((limit) => limit !== undefined);
}
