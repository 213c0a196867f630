// Turns a call's text into values, in one place, and keeps the echo and the warnings.
import { InputError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { isRecord, mapValues } from "../base/records.ts";
import type { Expr } from "../expr/tree.ts";
import { toPlain, type Understanding } from "../replies/render.ts";
import { shortenEcho } from "../replies/shorten.ts";
import { ParseError } from "../syntax/errors.ts";
import { readName, readTogether } from "../syntax/read.ts";
import { type Readings, Unread, UnreadBindings } from "./fields.ts";

interface Reading {
  readonly value: unknown;
  /** How `parsed` shows it. Without one it is not shown. */
  readonly echo?: unknown;
  readonly warnings?: readonly string[];
}

type LoneKind = Exclude<keyof Readings, "expression">;

/** The kinds of text that mean the same whatever else the call says. */
const LONE_READERS: Record<LoneKind, (text: string) => Reading | Promise<Reading>> = {
  name: (text) => ({ value: readName(text) }),
  async quantity(text) {
    const { echoOf, readQuantity } = await import("../science/units/read.ts");
    const value = readQuantity(text);
    return { value, echo: echoOf(value), warnings: value.warnings };
  },
};

interface Found {
  readonly unread: Unread;
  readonly path: string;
}

export class CallReader implements Understanding {
  parsed: Record<string, unknown> = {};
  readonly warnings: string[] = [];

  readonly #onParsed: (parsed: Record<string, unknown>) => void;
  readonly #declared: string[] = [];
  readonly #readings = new Map<Unread, Reading>();

  constructor(onParsed: (parsed: Record<string, unknown>) => void) {
    this.#onParsed = onParsed;
  }

  /** Names are read first: which of them the call declares decides what its expressions mean. */
  async readArguments(args: Record<string, unknown>): Promise<Record<string, unknown>> {
    const found: Found[] = [];
    for (const [name, value] of Object.entries(args)) this.#find(value, name, found);

    for (const { unread, path } of found) {
      if (unread.kind !== "expression") await this.#readAlone(unread, unread.kind, path);
    }
    const expressions = found.filter(({ unread }) => unread.kind === "expression");
    await this.#readExpressions(expressions, args.strict === true);

    this.#extendEcho(mapValues(args, (value) => this.#echoOf(value)));
    return mapValues(args, (value) => this.#valueOf(value));
  }

  async parse(texts: readonly string[], declared: readonly string[] = [], strict = false) {
    const options = { declared: [...this.#declared, ...declared], strict };
    const { exprs, warnings } = await readTogether(texts, options);
    this.warnings.push(...warnings);
    return exprs;
  }

  echo(name: string, understood: unknown): void {
    this.#extendEcho({ [name]: understood });
  }

  #find(value: unknown, path: string, found: Found[]): void {
    if (value instanceof Unread) {
      found.push({ unread: value, path });
    } else if (value instanceof UnreadBindings) {
      this.#declared.push(...namesOf(value, path));
      for (const [key, item] of value.entries) this.#find(item, `${path}.${key.trim()}`, found);
    } else if (Array.isArray(value)) {
      if (isPlainList(value)) return;
      for (const [index, item] of value.entries()) this.#find(item, `${path}[${index + 1}]`, found);
    } else if (isRecord(value)) {
      for (const [key, item] of Object.entries(value)) this.#find(item, `${path}.${key}`, found);
    }
  }

  async #readAlone(unread: Unread, kind: LoneKind, path: string): Promise<void> {
    try {
      const reading = await LONE_READERS[kind](unread.text);
      this.#readings.set(unread, reading);
      this.warnings.push(...(reading.warnings ?? []));
      if (kind === "name") this.#declared.push(reading.value as string);
    } catch (error) {
      throw located(error, path);
    }
  }

  async #readExpressions(found: readonly Found[], strict: boolean): Promise<void> {
    const texts = found.map(({ unread }) => unread.text);
    const exprs: Expr[] = await this.parse(texts, [], strict).catch((error: unknown) => {
      throw error instanceof ParseError ? located(error, at(found, error.index).path) : error;
    });
    for (const [index, expr] of exprs.entries()) {
      this.#readings.set(at(found, index).unread, { value: expr, echo: expr });
    }
  }

  #valueOf(value: unknown): unknown {
    if (value instanceof Unread) return this.#readings.get(value)?.value;
    if (value instanceof UnreadBindings) {
      return new Map(value.entries.map(([key, item]) => [readName(key), this.#valueOf(item)]));
    }
    if (isPlainList(value)) return value;
    if (Array.isArray(value)) return value.map((item) => this.#valueOf(item));
    return isRecord(value) ? mapValues(value, (item) => this.#valueOf(item)) : value;
  }

  /** The value's shape with only what was read in it, or undefined if nothing was. */
  #echoOf(value: unknown): unknown {
    if (value instanceof Unread) return this.#readings.get(value)?.echo;
    if (isPlainList(value)) return undefined;

    let echo: object = {};
    if (value instanceof UnreadBindings) {
      const entries = value.entries.map(([key, item]) => [readName(key), this.#echoOf(item)]);
      echo = Object.fromEntries(entries);
    } else if (Array.isArray(value)) {
      echo = value.map((item) => this.#echoOf(item));
    } else if (isRecord(value)) {
      echo = mapValues(value, (item) => this.#echoOf(item));
    }
    return Object.values(echo).some((item) => item !== undefined) ? echo : undefined;
  }

  #extendEcho(understood: Record<string, unknown>): void {
    const plain = toPlain(understood) as Record<string, unknown>;
    if (Object.keys(plain).length === 0) return;
    this.parsed = shortenEcho({ ...this.parsed, ...plain });
    this.#onParsed(this.parsed);
  }
}

/** It holds nothing to read, so a table of a million numbers need not be walked. */
function isPlainList(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item !== "object");
}

function namesOf({ entries }: UnreadBindings, path: string): Set<string> {
  const names = new Set<string>();
  try {
    for (const [key] of entries) {
      const name = readName(key);
      if (names.has(name)) throw new InputError(`${name} is given twice`);
      names.add(name);
    }
  } catch (error) {
    throw located(error, path);
  }
  return names;
}

/** Says which argument bad input was in. */
function located(error: unknown, path: string): unknown {
  return error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
}
