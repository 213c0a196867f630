// The conversions. What `value` may be depends on which: digits in some base, or an expression.
import { InputError } from "../../base/errors.ts";
import { type Expr, num } from "../../expr/tree.ts";
import type { FixedFormat } from "../../procedures/representation/fixed-point.ts";
import { toPolar, toRectangular } from "../../procedures/representation/polar.ts";
import { integerArgument } from "../number-theory/integer-value.ts";
import { inBase, numeralValue, withoutPrefix } from "./bases.ts";
import { digitsOf } from "./digits.ts";
import { describeFixedPoint, describeFloat, describeRaw, specialFloat } from "./formats.ts";

interface Request {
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
  parse(text: string): Promise<Expr>;
  /** Tells the caller how `value` was understood. */
  echo(understood: Expr | string): void;
}

type Converted = { readonly status: "solved" | "suspect"; readonly [field: string]: unknown };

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
  const value = numeral ? num(numeral) : await reader.parse(text);
  if (!numeral) reader.echo(value);
  else reader.echo(base === 10 ? digits : `${digits} in base ${base}`);
  return { value, base };
}

function formatOf(request: Request): FixedFormat {
  const fractionBits = needed(request, "fraction_bits");
  return { totalBits: request.total_bits, fractionBits, signed: request.signed };
}

async function base(request: Request, reader: Reader): Promise<Converted> {
  const { value, base: from } = await readValue(request, reader);
  const to = from === 10 ? needed(request, "to_base") : (request.to_base ?? 10);
  return { status: "solved", ...inBase(value, to) };
}

async function fixedPoint(request: Request, reader: Reader): Promise<Converted> {
  const { value } = await readValue(request, reader);
  const stored = describeFixedPoint(value, formatOf(request));
  return { status: stored.saturated ? "suspect" : "solved", ...stored };
}

async function fromFixedPoint(request: Request, reader: Reader): Promise<Converted> {
  const { value, base: from } = await readValue(request, reader);
  const raw = integerArgument("value", value);
  const { fits, ...fields } = describeRaw(raw, from !== 10, formatOf(request));
  return { status: fits ? "solved" : "suspect", ...fields };
}

async function ieee754(request: Request, reader: Reader): Promise<Converted> {
  const special = specialFloat(needed(request, "value"));
  if (special) reader.echo(special);
  const value = special ?? (await readValue(request, reader)).value;
  return { status: "solved", ...describeFloat(value, request.precision) };
}

async function polar(request: Request, reader: Reader): Promise<Converted> {
  const { magnitude, phase, evidence } = toPolar((await readValue(request, reader)).value);
  return {
    status: "solved",
    magnitude,
    phase_radians: phase,
    approximate: { magnitude: digitsOf(magnitude), phase_radians: digitsOf(phase) },
    note: phase ? undefined : "0 has no phase.",
    evidence,
  };
}

async function rectangular(request: Request): Promise<Converted> {
  const { result, evidence } = toRectangular(
    needed(request, "magnitude"),
    needed(request, "phase"),
  );
  return { status: "solved", result, approximate: digitsOf(result), evidence };
}

const CONVERSIONS = {
  base,
  fixed_point: fixedPoint,
  from_fixed_point: fromFixedPoint,
  ieee754,
  polar,
  rectangular,
};

export function convert(request: Request, reader: Reader): Promise<Converted> {
  return CONVERSIONS[request.operation](request, reader);
}
