// The grammar of arithmetic on quantities, evaluated as it is read. A number binds to the whole unit
// that follows it before any operator applies, so `10 J / 2 s` is 5 W.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isDimensionless, sameDimension } from "./dimension.ts";
import { adviceOnUnit } from "./names.ts";
import { parseUnit } from "./parse-unit.ts";
import {
  addQuantities,
  inUnit,
  multiply,
  pureNumber,
  QUANTITY_FUNCTIONS,
  type Quantity,
  toPower,
} from "./quantity.ts";
import type { Cursor } from "./tokens.ts";

/** One quantity, or the components of a vector. */
type Operand = readonly Quantity[];

const MINUS_ONE = pureNumber(-1);

function scaled(a: Operand, b: Operand, power: 1 | -1): Operand {
  if (b.length === 1) return a.map((component) => multiply(component, at(b, 0), power));
  if (a.length === 1 && power > 0) return scaled(b, a, 1);
  throw new InputError("a vector can only be multiplied or divided by a scalar");
}

function summed(a: Operand, b: Operand, sign: 1 | -1): Operand {
  if (a.length !== b.length) throw new InputError("only vectors of one length can be added");
  return a.map((component, k) => addQuantities(component, at(b, k), sign));
}

function scalar(operand: Operand): Quantity {
  if (operand.length > 1) throw new InputError("a vector stands where a scalar is needed");
  return at(operand, 0);
}

export function parseSum(cursor: Cursor): Operand {
  let sum = parseProduct(cursor);
  for (let sign = cursor.take("+", "-"); sign; sign = cursor.take("+", "-")) {
    sum = summed(sum, parseProduct(cursor), sign === "+" ? 1 : -1);
  }
  return sum;
}

function parseProduct(cursor: Cursor): Operand {
  let product = parseMeasurement(cursor);
  for (;;) {
    const [before, after] = [cursor.peek(-1), cursor.peek(1)];
    const sign = cursor.take("*", "·", "x", "/");
    const { kind, text } = cursor.peek();
    if (!sign && kind !== "name" && text !== "(") return product;

    const factor = parseMeasurement(cursor);
    const isTightFraction = sign === "/" && before.kind === "number" && after.kind === "number";
    if (isTightFraction && after.tight && !isDimensionless(at(factor, 0).dimension)) {
      cursor.warnings.add("implicit-division: 1/2 m is 1/(2 m); write (1/2) m for half a metre");
    }
    product = scaled(product, factor, sign === "/" ? -1 : 1);
  }
}

/** A signed figure with its unit, and its `±`: the sign of `-40 degC` belongs to the 40. */
function parseMeasurement(cursor: Cursor): Operand {
  const sign = cursor.take("-", "+") === "-" ? -1 : 1;
  const figures = parsePower(cursor).map((x) => (sign < 0 ? multiply(x, MINUS_ONE, 1) : x));
  const measured = cursor.take("±") ? withError(cursor, figures) : withUnit(cursor, figures);
  if (measured === figures) return figures;

  if (cursor.take("±")) return withError(cursor, measured);
  return withSmallerUnits(cursor, measured, sign);
}

function withUnit(cursor: Cursor, figures: Operand): Operand {
  const opensWithOne = cursor.peek().kind === "number";
  const unit = opensWithOne && cursor.peek(1).text !== "/" ? undefined : parseUnit(cursor);
  return unit ? figures.map((figure) => inUnit(figure, unit)) : figures;
}

/** `5 ft 11 in`, `1 h 30 min`. */
function withSmallerUnits(cursor: Cursor, whole: Operand, sign: 1 | -1): Operand {
  if (cursor.peek().kind !== "number") return whole;

  const part = parseMeasurement(cursor);
  const [large, small] = [scalar(whole), scalar(part)];
  if (
    !sameDimension(large.dimension, small.dimension) ||
    !(small.value < (large.written?.factor ?? 0))
  ) {
    throw new InputError("two quantities stand side by side: put an operator between them");
  }
  return summed(whole, part, sign);
}

/** `9.81 ± 0.02 m/s^2`, `5 m ± 2 cm`, `100 ohm ± 5%`. */
function withError(cursor: Cursor, figures: Operand): Operand {
  const hasUnit = figures.some(({ written }) => written);
  const error = parsePower(cursor);
  const isRelative = cursor.take("%") !== undefined;
  const errors = hasUnit && !isRelative ? withUnit(cursor, error) : error;
  if (errors.length > 1 && errors.length !== figures.length) throw cursor.unexpected();

  const uncertain = figures.map((figure, k) => {
    const spread = errors[k] ?? at(errors, 0);
    if (!isRelative && !sameDimension(spread.dimension, figure.dimension)) {
      throw new InputError("an uncertainty needs the unit of its quantity: write 9.81 ± 0.02 m");
    }
    const size = fromOwnZero(spread) * (isRelative ? fromOwnZero(figure) / 100 : 1);
    return { ...figure, uncertainty: Math.abs(size) };
  });
  return hasUnit ? uncertain : withUnit(cursor, uncertain);
}

function fromOwnZero({ value, written }: Quantity): number {
  return value - (written?.zero ?? 0);
}

function parsePower(cursor: Cursor): Operand {
  const base = parseAtom(cursor);
  if (!cursor.take("^")) return base;

  const sign = cursor.take("-", "+") === "-" ? -1 : 1;
  const exponent = multiply(scalar(parsePower(cursor)), pureNumber(sign), 1);
  return [toPower(scalar(base), exponent)];
}

function parseAtom(cursor: Cursor): Operand {
  const { kind, text } = cursor.peek();
  if (kind === "number") return [pureNumber(Number(cursor.next().text))];
  if (cursor.take("pi")) return [pureNumber(Math.PI)];
  if (cursor.take("(")) return parseList(cursor, ")");
  if (cursor.take("[")) return parseList(cursor, "]");

  const apply = QUANTITY_FUNCTIONS.get(text);
  if (apply) {
    cursor.next();
    cursor.expect("(");
    return [apply(scalar(parseList(cursor, ")")))];
  }
  if (kind !== "name") throw cursor.unexpected();

  const unit = parseUnit(cursor);
  if (!unit) throw unknownUnit(text);
  return [inUnit(pureNumber(1), unit)];
}

export function unknownUnit(name: string): InputError {
  return new InputError(`"${name}" is not a known unit; ${adviceOnUnit(name)}`);
}

function parseList(cursor: Cursor, closing: string): Operand {
  const items = [parseSum(cursor)];
  while (cursor.take(",")) items.push(parseSum(cursor));
  cursor.expect(closing);
  return items.length === 1 ? at(items, 0) : items.map(scalar);
}
