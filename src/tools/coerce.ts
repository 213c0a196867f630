// Clients send a number for a string, a string for a number and JSON text for a list. This walks
// the schema and gives each value the declared type where that loses nothing; zod then judges it.
import type { z } from "zod";
import { InputError } from "../base/errors.ts";
import { parseExactJson } from "../base/json.ts";
import { isRecord, setOwn } from "../base/records.ts";
import { nearestWord } from "../base/spelling.ts";
import { gridOf } from "../syntax/grids.ts";

type Schema = z.core.$ZodType;

const DECIMAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;
const DIGITS_IN_A_DOUBLE = 15;

/** `path` names the value in messages, and is empty for the arguments as a whole. */
export function coerce(schema: Schema, value: unknown, path: string): unknown {
  const def = definitionOf(schema);
  switch (def.type) {
    case "string":
    case "enum":
      return asString(value, path);
    case "number":
      return asNumber(value, path);
    case "boolean":
      return value === "true" || value === "false" ? value === "true" : value;
    case "array":
      return asArray(def.element, fromJson(value), path);
    case "record":
      return asRecord(def.valueType, fromJson(value), path);
    case "object":
      return asObject(def, fromJson(value), path);
    case "union":
      return asOneOf(def.options, value, path);
    default:
      return value;
  }
}

/** What a schema takes in, beneath its defaults and transforms. */
function definitionOf(schema: Schema): z.core.$ZodTypes["_zod"]["def"] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return definitionOf(def.innerType);
  return def.type === "pipe" ? definitionOf(def.in) : def;
}

function asString(value: unknown, path: string): unknown {
  if (typeof value === "boolean") return String(value);
  if (typeof value !== "number" || !Number.isFinite(value)) return value;

  const digits = value.toExponential().replace(/e.*|\D/g, "").length;
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER && digits > DIGITS_IN_A_DOUBLE) {
    throw new InputError(`${path}: a JSON number this large has lost digits; pass it as a string`);
  }
  return String(value);
}

function asNumber(value: unknown, path: string): unknown {
  const number = typeof value === "string" && DECIMAL.test(value) ? Number(value) : value;
  if (number === Infinity || number === -Infinity) throw new InputError(`${path} is too large`);
  return number;
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return parseExactJson(value);
  } catch {
    return value;
  }
}

function asArray(element: Schema, value: unknown, path: string): unknown {
  if (Array.isArray(value)) {
    if (definitionOf(element).type === "number" && !value.some(isText)) return value;
    return value.map((item, index) => coerce(element, item, `${path}[${index + 1}]`));
  }
  const grid = definitionOf(element).type === "array" && typeof value === "string" && gridOf(value);
  if (grid) return asArray(element, grid, path);
  // One item stands for a list of one, but no other text stands for a grid.
  const isItem =
    typeof value === "number" ||
    (typeof value === "string" && definitionOf(element).type !== "array");
  return isItem ? [coerce(element, value, path)] : value;
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function asRecord(valueType: Schema, value: unknown, path: string): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      // zod drops this one key. Names are trimmed when they are read.
      key === "__proto__" ? `${key} ` : key,
      coerce(valueType, item, `${path}.${key}`),
    ]),
  );
}

function asObject({ shape, catchall }: z.core.$ZodObjectDef, value: unknown, path: string) {
  if (!isRecord(value)) return value;
  const takesOthers = catchall && definitionOf(catchall).type !== "never";

  const coerced: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const item = value[key];
    const field = Object.hasOwn(shape, key) ? shape[key] : takesOthers && catchall;
    if (!field) throw unknownArgument(key, Object.keys(shape), path);
    const isLeftOut = item === null && field._zod.optin === "optional";
    if (!isLeftOut) setOwn(coerced, key, coerce(field, item, path ? `${path}.${key}` : key));
  }
  return coerced;
}

function unknownArgument(key: string, known: readonly string[], path: string): InputError {
  return new InputError(
    `unknown argument "${key.slice(0, 80)}"${path && ` in ${path}`}; ` +
      `the nearest is "${nearestWord(key, known)}". Known: ${known.join(", ")}`,
  );
}

/** Prefers the options that take the value's own type, reading JSON text as what it encodes. */
function asOneOf(options: readonly Schema[], value: unknown, path: string): unknown {
  for (const reading of [fromJson(value), value]) {
    const option = options.find((candidate) => takesTypeOf(candidate, reading));
    if (option) return coerce(option, reading, path);
  }
  for (const option of options) {
    const coerced = coerce(option, value, path);
    if (takesTypeOf(option, coerced)) return coerced;
  }
  // Where no list is taken, text may still hold one.
  const isNumbers = Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);
  const takesText = options.some((option) => takesTypeOf(option, ""));
  return isNumbers && takesText ? `[${value.map((x) => asString(x, path)).join(", ")}]` : value;
}

function takesTypeOf(schema: Schema, value: unknown): boolean {
  const def = definitionOf(schema);
  switch (def.type) {
    case "array":
      return Array.isArray(value) && takesFirstItem(def.element, value[0]);
    case "object":
    case "record":
      return isRecord(value);
    case "enum":
      return Object.values(def.entries).some((entry) => entry === value);
    case "union":
      return def.options.some((option) => takesTypeOf(option, value));
    default:
      return def.type === (value === null ? "null" : typeof value);
  }
}

/** Tells a list of rows from a list of items. */
function takesFirstItem(element: Schema, item: unknown): boolean {
  if (Array.isArray(item)) return takesTypeOf(element, item);
  return item === undefined || definitionOf(element).type !== "array";
}
