// The grammar of arithmetic on quantities, evaluated as it is read. A number binds to the whole unit
// that follows it before any operator applies, so `10 J / 2 s` is 5 W.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sameDimension } from "./dimension.ts";
import { chooseAt } from "./meanings.ts";
import { adviceOnUnit, findUnit } from "./names.ts";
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
    const sign = cursor.take("*", "·", "x", "/");
    const { kind, text } = cursor.peek();
    if (!sign && kind !== "name" && text !== "(") return product;

    product = scaled(product, parseMeasurement(cursor), sign === "/" ? -1 : 1);
  }
}

/** A signed figure with its unit, and its `±`: the sign of `-40 degC` belongs to the 40. */
function parseMeasurement(cursor: Cursor): Operand {
  const sign = cursor.take("-", "+") === "-" ? -1 : 1;
  const figures = (parseFraction(cursor) ?? parsePower(cursor)).map((x) =>
    sign < 0 ? multiply(x, MINUS_ONE, 1) : x,
  );
  const measured = cursor.take("±") ? withError(cursor, figures) : withUnit(cursor, figures);
  if (measured === figures) return figures;

  if (cursor.take("±")) return withError(cursor, measured);
  return withSmallerUnits(cursor, measured, sign);
}

/** The 3/4 of `3/4 in`. In `1/50 Hz` the unit may as well belong to the 50. */
function parseFraction(cursor: Cursor): Operand | undefined {
  const [above, bar, below] = [cursor.peek(), cursor.peek(1), cursor.peek(2)];
  if (above.kind !== "number" || bar.text !== "/" || below.kind !== "number") return undefined;
  const name = cursor.peek(3);
  if (name.kind !== "name" && name.text !== "°") return undefined;
  if (cursor.peek(-1).text === "/" || name.text === "x" || name.text === "pi") return undefined;

  const isPeriodic = /^(time|frequency)$/.test(findUnit(name.text)?.measure.name ?? "");
  const isReciprocal = above.text === "1" && isPeriodic && !/^[2-4]$/.test(below.text);
  const isPlain = bar.tight && below.tight && !isReciprocal && !below.text.includes(".");
  const [fraction, quotient] = [
    `(${above.text}/${below.text}) ${name.text}`,
    `${above.text}/(${below.text} ${name.text})`,
  ];
  const meaning = chooseAt(cursor, {
    subject: `${above.text}/${below.text} ${name.text}`,
    meanings: [fraction, quotient],
    likely: isPlain ? 0 : undefined,
    remedy: `write ${fraction} or ${quotient}`,
  });
  if (meaning === 1) return undefined;
  cursor.position += 3;
  return [multiply(pureNumber(Number(above.text)), pureNumber(Number(below.text)), -1)];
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
  if (figures.some(({ written }) => written?.decibels)) {
    throw new InputError("put the uncertainty of a level before its unit: 20 ± 1 dBm");
  }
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
