// Schemas for arguments. Text that is mathematics comes out of validation as `Unread`; the worker
// then reads all of a call's text together, echoes it, and hands the operation the values.
import { z } from "zod";
import type { Expr } from "../expr/tree.ts";
import type { Reading } from "../science/units/read.ts";

/** What each kind of text becomes. */
export interface Readings {
  /** A tree exactly as parsed. */
  expression: Expr;
  /** The name of a variable, which the call thereby declares: `e` is then no constant. */
  name: string;
  /** Whole numbers, with commas between them. */
  integers: Expr[];
  /** A number or a vector with its unit. */
  quantity: Reading;
}

export class Unread<Kind extends keyof Readings = keyof Readings> {
  readonly kind: Kind;
  readonly text: string;

  constructor(kind: Kind, text: string) {
    this.kind = kind;
    this.text = text;
  }
}

/** An object whose keys are names that the call declares. It is read into a map. */
export class UnreadBindings<Value = unknown> {
  readonly entries: readonly (readonly [string, Value])[];

  constructor(entries: readonly (readonly [string, Value])[]) {
    this.entries = entries;
  }
}

/** Validated arguments with all their text read. */
export type Read<T> =
  T extends Unread<infer Kind>
    ? Readings[Kind]
    : T extends UnreadBindings<infer Value>
      ? ReadonlyMap<string, Read<Value>>
      : T extends object
        ? { [Key in keyof T]: Read<T[Key]> }
        : T;

function text<Kind extends keyof Readings>(kind: Kind) {
  return z.string().transform((source) => new Unread(kind, source));
}

export const expression = text("expression");

const INTEGER = /^(?:0|-?[1-9]\d{0,999})$/;

/** A matrix, as its rows. One of plain integers has no need of the parser, which would take most of a call. */
export const rows = z.array(
  z
    .array(z.string())
    .transform((row) =>
      row.length > 0 && row.every((entry) => INTEGER.test(entry))
        ? new Unread("integers", row.join())
        : row.map((entry) => new Unread("expression", entry)),
    ),
);

export const variableName = text("name");

export const quantity = text("quantity");

export function bindings<Value extends z.ZodType>(value: Value) {
  return z
    .record(z.string(), value)
    .transform(
      (record) => new UnreadBindings(Object.entries(record) as [string, z.output<Value>][]),
    );
}

export const variable = variableName.optional().describe("May be left out if there is only one");

/** A statement, in which `x, y >= 0` is short for `x >= 0 and y >= 0`. */
export const condition = expression;

export const assume = z.array(condition).optional().describe('Such as ["x > 0", "n in ZZ"]');

export const domain = z.enum(["real", "complex"]).optional();
