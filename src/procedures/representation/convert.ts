// The conversions. What `value` may be depends on which: digits in some base, or an expression.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { type Expr, num } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { inBase, numeralValue, withoutPrefix } from "./bases.ts";
import { digitsOf } from "./digits.ts";
import type { FixedFormat } from "./fixed-point.ts";
import { describeFixedPoint, describeFloat, describeRaw, specialFloat } from "./formats.ts";
import { integerArgument } from "./integer-value.ts";
import { toPolar, toRectangular } from "./polar.ts";

export interface Request {
  readonly operation: keyof typeof CONVERSIONS;
  readonly value?: string | undefined;
  readonly from_base?: number | undefined;
  readonly to_base?: number | undefined;
  readonly total_bits: number;
  readonly fraction_bits?: number | undefined;
  readonly signed: boolean;
  readonly precision: Parameters<typeof describeFloat>[1];
  readonly magnitude?: Expr | undefined;
  readonly phase?: Expr | undefined;
}

interface Reader {
  parse(texts: readonly string[]): Promise<Expr[]>;
  /** Tells the caller how `value` was understood. */
  echo(name: "value", understood: Expr | string): void;
}

interface Form {
  /** False where the format cannot hold the value. */
  readonly fits?: boolean;
  readonly [field: string]: unknown;
}

/** The value that the request names has this form. */
export interface Represents {
  readonly kind: "represents";
  readonly request: Request;
  readonly form: Form;
}

type Converted = Form & { readonly method: string; readonly isCutShort?: boolean };

const { proved, bounded } = trust("representation");

function needed<Name extends keyof Request>(request: Request, name: Name) {
  const value = request[name];
  if (value === undefined) throw new InputError(`${request.operation} needs ${name}`);
  return value as NonNullable<Request[Name]>;
}

async function readValue(request: Request, reader: Reader): Promise<{ value: Expr; base: number }> {
  const text = needed(request, "value");
  const written = withoutPrefix(text, request.from_base);
  const { digits, base } = written;

  const numeral = numeralValue(written);
  const value = numeral ? num(numeral) : at(await reader.parse([text]), 0);
  if (!numeral) reader.echo("value", value);
  else reader.echo("value", base === 10 ? digits : `${digits} in base ${base}`);
  return { value, base };
}

function formatOf(request: Request): FixedFormat {
  const fractionBits = needed(request, "fraction_bits");
  return { totalBits: request.total_bits, fractionBits, signed: request.signed };
}

async function base(request: Request, reader: Reader): Promise<Converted> {
  const { value, base: from } = await readValue(request, reader);
  const to = from === 10 ? needed(request, "to_base") : (request.to_base ?? 10);
  return inBase(value, to);
}

async function fixedPoint(request: Request, reader: Reader): Promise<Converted> {
  const { value } = await readValue(request, reader);
  return describeFixedPoint(value, formatOf(request));
}

async function fromFixedPoint(request: Request, reader: Reader): Promise<Converted> {
  const { value, base: from } = await readValue(request, reader);
  const raw = integerArgument("value", value);
  return describeRaw(raw, from !== 10, formatOf(request));
}

async function ieee754(request: Request, reader: Reader): Promise<Converted> {
  const special = specialFloat(needed(request, "value"));
  if (special) reader.echo("value", special);
  const value = special ?? (await readValue(request, reader)).value;
  return describeFloat(value, request.precision);
}

async function polar(request: Request, reader: Reader): Promise<Converted> {
  const { magnitude, phase } = toPolar((await readValue(request, reader)).value);
  return {
    magnitude,
    phase_radians: phase,
    approximate: { magnitude: digitsOf(magnitude), phase_radians: digitsOf(phase) },
    note: phase ? undefined : "0 has no phase.",
    method: "exact identities, with the quadrant settled by certified signs",
  };
}

async function rectangular(request: Request): Promise<Converted> {
  const result = toRectangular(needed(request, "magnitude"), needed(request, "phase"));
  return {
    result,
    approximate: digitsOf(result),
    method: "Euler's formula, r*cos(phase) + r*sin(phase)*i",
  };
}

const CONVERSIONS = {
  base,
  fixed_point: fixedPoint,
  from_fixed_point: fromFixedPoint,
  ieee754,
  polar,
  rectangular,
};

export async function convert(request: Request, reader: Reader): Promise<Theorem<Represents>> {
  const { method, isCutShort, ...form } = await CONVERSIONS[request.operation](request, reader);
  return (isCutShort ? bounded : proved)(
    { kind: "represents", request, form },
    { over: "real", method },
  );
}
