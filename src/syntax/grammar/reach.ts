// How far an exponent, a root or a function reaches without brackets. Precedence ends each early, but
// the writer of `e^-kt`, `√2gh` or `sin π/6` meant more. What is plain is taken, and the rest is asked.
import { at } from "../../base/lists.ts";
import { OPEN_BAR, startsOperand, type Token } from "../tokens/token.ts";
import { seesDifferential } from "./calculus.ts";
import { seesCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { seesModulus } from "./statements.ts";
import { joined, namesIn, type Surface, some, surface } from "./surface.ts";
import { juxtapose, parseNestedFactor, parseProduct } from "./terms.ts";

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
  const own = namesIn(dividend).map(({ text }) => text);
  if (divisor.kind === "number") return !own.includes(after.text);
  const isLetter = divisor.kind === "name" && !/^[a-z]{2,}/.test(divisor.text.replace("tau", ""));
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
    const isCompound = base.form === "group" && some(base, ({ joins }) => joins?.[0] === "/");
    const isRaised = cursor.peek(1).text === "^";
    const isPlain = isExponential
      ? isDecay || (hasName && !/^[xyz]$/.test(first.text))
      : hasName && !isRaised && base.form !== "name";
    const mayBe = isExponential || (!isRaised && (hasName || base.form === "number" || isCompound));
    if (!isPlain && !(mayBe && asks("implicit-power"))) return first;
    exponent = withLetters(cursor, first);
  }
  const isInverse =
    first.text === "-" &&
    !hasName &&
    !isExponential &&
    base.text !== "10" &&
    /^\d+$/.test(cursor.peek(1).text);
  const isRoot = (first.text === "1" && !cursor.peek(1).text.includes(".")) || isInverse;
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
  const isSquare =
    first.form === "power"
      ? some(first, ({ text }) => text === "2")
      : Number.isInteger(Math.sqrt(Number(first.text))) &&
        [1, 2].some((k) => cursor.peek(k).kind === "name");
  if (isSquare && cursor.sees("+", "-") && asks())
    return surface("sum", sign, [first, nextTerm(cursor)]);
  const isProduct = seesLetter(cursor) && !/^[ij]$/.test(cursor.peek().text);
  const isQuotient = cursor.peek(1).kind === "name" && first.form === "name";
  if (!(isProduct || (isQuotient && seesDivisor(cursor, first))) || !asks()) return first;
  const above = withLetters(cursor, first);
  return seesDivisor(cursor, above) ? withDivisor(cursor, above) : above;
}

const CIRCULAR = /^(?:sin|cos|tan|cot|sec|csc)$/;

/** Whether the operand that comes next belongs to an argument that so far has these factors. */
function continuesArgument(cursor: Cursor, call: Token, factors: readonly Surface[]): boolean {
  const [last, next] = [at(factors, -1), cursor.peek()];
  const asks = () => cursor.reachesOn("implicit-argument", "the argument", at(factors, 0).token);
  const isOperator = cursor.sees(..."∫∑∏∇∂…", "\\lim", "d/d", "∂/∂") || seesModulus(cursor);
  if (!startsOperand(next) || isOperator || seesCall(cursor) || seesDifferential(cursor))
    return false;

  const isNumeral = factors.length === 1 && last.form === "number";
  const isAngle = CIRCULAR.test(call.text);
  const isRate = isAngle && /^(?:pi|omega(?:_\w)?|[kn])$/.test(last.text) && last.form === "name";
  if (cursor.sees("(", "[", "{", "⦃", OPEN_BAR, "\\frac")) {
    const isCounted = factors.some(({ text }) => /^[kmn]$/.test(text));
    return isNumeral || (isRate && (!isCounted || asks()));
  }
  const isSetApart = /\\[,; ]/.test(cursor.text.slice(cursor.peek(-1).end, next.start));
  const isAgain = factors.some(({ form, text }) => form === "name" && text === next.text);
  if (isAgain || (!isNumeral && next.text === "e" && cursor.peek(1).text === "^")) return false;
  return !isSetApart || isRate || (isAngle && isNumeral) || asks();
}

/** The factors side by side, up to a function or a bracket. `sin π/6` and `sin 1/x` take in their divisors. */
export function wholeArgument(cursor: Cursor, call: Token): Surface {
  const factors = [parseNestedFactor(cursor)];
  const joins: string[] = [];
  while (continuesArgument(cursor, call, factors)) {
    joins.push(juxtapose(cursor));
    factors.push(parseNestedFactor(cursor));
  }
  const first = at(factors, 0);
  const above = joins.length > 0 ? joined("product", first.token, factors, joins) : first;
  if (!seesDivisor(cursor, above)) return above;

  const isCircular = CIRCULAR.test(call.text);
  const isPlain = above.text === "1" || (isCircular && some(above, ({ text }) => text === "pi"));
  const divisor = cursor.peek(1);
  // Integrating cos 2x gives sin 2x/2, and a range is v^2 sin 2θ/g.
  const mayBe = divisor.kind === "number" ? divisor.text !== first.text : !isCircular;
  return isPlain || (mayBe && cursor.reachesOn("implicit-division", "the argument", first.token))
    ? withDivisor(cursor, above)
    : above;
}

function nextTerm(cursor: Cursor): Surface {
  const [sign, term] = [cursor.next(), parseProduct(cursor, true)];
  return sign.text === "-" ? surface("sign", sign, [term]) : term;
}
