// How far an exponent, a root or a function reaches without brackets. Precedence ends each early, but
// the writer of `e^-kt`, `√2gh` or `sin π/6` meant more. What is plain is taken, and the rest is asked.
import type { Token } from "../tokens/token.ts";
import { seesDifferential } from "./calculus.ts";
import { seesCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { joined, namesIn, type Surface, some, surface } from "./surface.ts";
import { parseNestedFactor, parseProduct } from "./terms.ts";

const touches = (cursor: Cursor) => cursor.peek(-1).end === cursor.peek().start;

const seesLetter = (cursor: Cursor) =>
  cursor.peek().kind === "name" &&
  touches(cursor) &&
  !seesCall(cursor) &&
  !seesDifferential(cursor) &&
  cursor.peek().text !== "e";

/** A tight `/2` or `/L`, in which nothing of the dividend comes again as it does in `sin x/x`. */
function seesDivisor(cursor: Cursor, dividend: Surface): boolean {
  const [slash, divisor, after] = [cursor.peek(), cursor.peek(1), cursor.peek(2)];
  if (!cursor.sees("/") || !touches(cursor) || slash.end !== divisor.start) return false;
  if (after.text === "!" || some(dividend, ({ text }) => text === "°")) return false;
  if (divisor.kind === "number") return true;
  const isLetter = divisor.kind === "name" && !/^[a-z]{2,}/.test(divisor.text.replace("tau", ""));
  const own = namesIn(dividend).map(({ text }) => text);
  return isLetter && after.text !== "(" && !["pi", "e", ...own].includes(divisor.text);
}

const isEnclosed = ({ form, args }: Surface): boolean =>
  form === "sign" ? args.every(isEnclosed) : ["group", "call", "apply"].includes(form);

function withLetters(cursor: Cursor, first: Surface): Surface {
  const factors = [first];
  while (seesLetter(cursor)) factors.push(parseNestedFactor(cursor));
  const joins = factors.slice(1).map(() => "");
  return joins.length > 0 ? joined("product", first.token, factors, joins) : first;
}

function withDivisor(cursor: Cursor, above: Surface): Surface {
  return surface("fraction", cursor.next(), [
    above,
    withLetters(cursor, parseNestedFactor(cursor)),
  ]);
}

/** In TeX an exponent has its own rule. */
export function wholeExponent(cursor: Cursor, base: Surface, first: Surface): Surface {
  if (cursor.latex || isEnclosed(first)) return first;
  const isExponential = base.form === "name" && base.text === "e";
  const isDecay = isExponential && first.text === "-";
  const hasName = namesIn(first).length > 0;
  const asks = (code: string) => cursor.reachesOn(code, "the exponent", first.token);

  let exponent = first;
  if (seesLetter(cursor)) {
    const isRaised = cursor.peek(1).text === "^";
    const isPlain = isExponential
      ? isDecay || (hasName && !/^[xyz]$/.test(first.text))
      : hasName && !isRaised && base.form !== "name";
    const mayBe = isExponential || (!isRaised && (hasName || base.form === "number"));
    if (!isPlain && !(mayBe && asks("implicit-power"))) return first;
    exponent = withLetters(cursor, first);
  }
  const isRoot =
    (first.text === "-" ? first.args[0] : first)?.text === "1" && cursor.peek(1).kind === "number";
  const mayDivide = isRoot || (isExponential && (exponent !== first || (isDecay && hasName)));
  return mayDivide && seesDivisor(cursor, exponent) && asks("implicit-division")
    ? withDivisor(cursor, exponent)
    : exponent;
}

/** A root sign that has lost its bar. */
export function wholeRadicand(cursor: Cursor): Surface {
  const [sign, first] = [cursor.peek(-1), parseNestedFactor(cursor)];
  if (cursor.latex || isEnclosed(first)) return first;
  const asks = () => cursor.reachesOn("implicit-root", "the radicand", first.token);
  const isSquare = first.form === "power" && some(first, ({ text }) => text === "2");
  if (isSquare && cursor.sees("+", "-") && asks()) {
    const next = cursor.next();
    const term = parseProduct(cursor);
    return surface("sum", sign, [first, next.text === "-" ? surface("sign", next, [term]) : term]);
  }
  const isProduct = seesLetter(cursor) && !/^[ij]$/.test(cursor.peek().text);
  const isQuotient = cursor.peek(1).kind === "name" && first.form === "name";
  if (!(isProduct || (isQuotient && seesDivisor(cursor, first))) || !asks()) return first;
  const above = withLetters(cursor, first);
  return seesDivisor(cursor, above) ? withDivisor(cursor, above) : above;
}

/** `sin π/6` is a half. `start` is the name of the function. */
export function wholeArgument(cursor: Cursor, start: Token, first: Surface): Surface {
  if (!seesDivisor(cursor, first)) return first;
  const names = namesIn(first).map(({ text }) => text);
  const isAngle = names.includes("pi") && /^(?:sin|cos|tan|cot|sec|csc)$/.test(start.text);
  const divisor = cursor.peek(1);
  // Integrating cos 2x gives sin 2x/2.
  const mayBe = divisor.kind === "number" && divisor.text !== first.token.text;
  return isAngle || (mayBe && cursor.reachesOn("implicit-division", "the argument", first.token))
    ? withDivisor(cursor, first)
    : first;
}
