// Turns a call's text into values, in one place, and keeps the echo and the warnings.
import { InputError, Unsupported } from "../base/errors.ts";
import { at, unique } from "../base/lists.ts";
import { isRecord, mapValues } from "../base/records.ts";
import { isExpr, same } from "../expr/inspect.ts";
import { isObject } from "../expr/operations.ts";
import { type Bindings, collect, contains } from "../expr/traverse.ts";
import { type Expr, memberNode, num, sym, TRUE } from "../expr/tree.ts";
import { toPlain, type Understanding } from "../replies/render.ts";
import { shortenEcho } from "../replies/shorten.ts";
import { looksLikeCode } from "../syntax/code/detect.ts";
import { ParseError } from "../syntax/errors.ts";
import { Choices, type Doubt } from "../syntax/meaning/choices.ts";
import { toText } from "../syntax/print-text.ts";
import { asWritten } from "../syntax/raw.ts";
import { type ReadOptions, readEach, readName, readTogether, type Text } from "../syntax/read.ts";
import { TRIED } from "../syntax/sides.ts";
import type { Declaration, EachRead, PartOptions } from "./define.ts";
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
  integers(text) {
    const entries = text.split(",");
    return { value: entries.map((entry) => num(BigInt(entry))), echo: entries };
  },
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
  /** Why a counterexample would mean nothing. */
  readonly unfamiliar: string[] = [];
  readonly choices: Choices;
  /** The two sides of a claim, or the lines of working. */
  sides: readonly Expr[] = [];

  readonly #onParsed: (parsed: Record<string, unknown>) => void;
  readonly #declared: string[] = [];
  readonly #readings = new Map<Unread, Reading>();
  #options: ReadOptions;
  #assumed: Text[] = [];
  #implied: readonly Expr[] = [];
  /** The argument that takes what the notation implies. */
  readonly #conditions: string | undefined;
  readonly #evaluates: boolean;
  #hasCode = false;

  constructor(
    onParsed: (parsed: Record<string, unknown>) => void,
    tool?: Declaration,
    choices = new Choices(),
  ) {
    this.#onParsed = onParsed;
    this.choices = choices;
    this.#conditions = ["constraints", "equations", "assume"].find((name) => tool?.arguments[name]);
    this.#evaluates = Boolean(tool?.arguments.substitutions);
    const primesAreNames = tool?.takesObjects ? undefined : "if harmless";
    this.#options = { choices, primesAreNames, ...tool?.reads };
  }

  /** Names are read first: which of them the call declares decides what its expressions mean. */
  async readArguments({
    declare,
    ...args
  }: Record<string, unknown>): Promise<Record<string, unknown>> {
    const found: Found[] = [];
    for (const [name, value] of Object.entries(args)) this.#find(value, name, found);

    for (const { unread, path } of found) {
      if (unread.kind !== "expression") await this.#readAlone(unread, unread.kind, path);
    }
    const variable = this.#valueOf(args.variable);
    this.#options = {
      ...this.#options,
      declare: kindsIn(declare),
      strict: args.strict === true,
      variable: typeof variable === "string" ? variable : undefined,
      isTransfer: [args.loop, args.polynomial, args.system].some((one) => one instanceof Unread),
    };
    await this.#readExpressions(found.filter(({ unread }) => unread.kind === "expression"));

    const { kinds } = this.parsed;
    this.parsed = {};
    this.#extendEcho({ ...mapValues(args, (value) => this.#echoOf(value)), kinds });
    const values = mapValues(args, (value) => this.#valueOf(value));
    if (values.mode !== "answer") this.sides = [values.left, values.right].filter(isExpr);
    if (this.#evaluates && this.#hasCode && isExpr(values.expression)) {
      const { requireRealSteps } = await import("./code.ts");
      requireRealSteps(values.expression, (values.substitutions as Bindings) ?? new Map());
    }
    if (this.#implied.length === 0 || !this.#conditions) return values;
    const given = [values[this.#conditions] ?? []].flat().filter(isExpr);
    return {
      ...values,
      [this.#conditions]: unique([...given, ...this.#implied]),
    };
  }

  async parse(
    texts: readonly string[],
    { objects, ...own }: PartOptions & { objects?: boolean } = {},
  ) {
    if (objects)
      return (await this.#read([...texts, ...this.#assumed], own)).slice(0, texts.length);
    const exprs = await this.#read(texts, { ...own, primesAreNames: "always" });
    requireScalars(exprs);
    return exprs;
  }

  /** Second readings come back as each side's doubts. Only steps that fail are read again. */
  async readEach(texts: readonly Text[], own: PartOptions = {}): Promise<EachRead> {
    const given = [...texts, ...this.#assumed];
    const code = own.running ? undefined : await translated(given, new NoChoices(), this.#declared);
    const all = code?.texts.map((text) => (text instanceof Error ? "0" : text)) ?? given;
    const options = await this.#optionsFor(all, {
      ...own,
      declared: [...(own.declared ?? []), ...(code?.declared ?? [])],
      choices: own.running ? own.choices : new Customs(this.choices),
      primesAreNames: undefined,
    });
    const { sides: read, implied, kinds, unfamiliar } = readEach(all, options);
    this.unfamiliar.push(...unfamiliar);
    code?.check(kinds);
    const sides = read.map((side, k) => (code?.texts[k] instanceof Error ? code.texts[k] : side));
    this.#echoKinds(kinds);
    const assume = sides.slice(texts.length).map((side) => {
      if (side instanceof Error) throw side;
      return side.expr;
    });
    return { sides: sides.slice(0, texts.length), assume: [...assume, ...implied], kinds };
  }

  async #read(given: readonly Text[], own: ReadOptions): Promise<Expr[]> {
    const code = await translated(given, this.choices, [
      ...this.#declared,
      ...(own.declared ?? []),
    ]);
    const texts = (code?.texts ?? given).map((text, index) => {
      if (!(text instanceof Error)) return text;
      throw text instanceof ParseError ? new ParseError(text.text, text.fault, index) : text;
    });
    this.#hasCode ||= code !== undefined;
    const declared = [...(own.declared ?? []), ...(code?.declared ?? [])];
    const { exprs, implied, warnings, kinds, unfamiliar } = readTogether(
      texts,
      await this.#optionsFor(texts, { ...own, declared }),
    );
    code?.check(kinds);
    this.warnings.push(...warnings);
    this.unfamiliar.push(...unfamiliar);
    this.#implied = [
      ...implied,
      ...(code?.integers ?? []).map((name) => memberNode(sym(name), "ZZ")),
    ];
    this.#echoKinds(kinds);
    return exprs;
  }

  async #optionsFor(texts: readonly Text[], own: ReadOptions): Promise<ReadOptions> {
    const isDefining = texts.some(
      (text) => typeof text !== "string" && text.isAssumed && text.text.includes("("),
    );
    const differentiate = isDefining
      ? (await import("../kernel/index.ts")).differentiate
      : undefined;
    return {
      ...this.#options,
      differentiate,
      ...own,
      declared: [...this.#declared, ...(own.declared ?? [])],
    };
  }

  #echoKinds(kinds: Record<string, string>): void {
    if (Object.keys(kinds).length > 0) this.#extendEcho({ kinds });
  }

  /** Whether `declare` or `assume` speaks of it. */
  isGiven(name: string): boolean {
    const assumed = this.#assumed.map((each) => (typeof each === "string" ? each : each.text));
    const words: string[] = assumed.join(" ").match(/[A-Za-z]+/g) ?? [];
    return this.#options.declare?.has(name) || words.includes(name.replace(/_.*/, ""));
  }

  echo(name: string, understood: unknown): void {
    if (name === "steps" && Array.isArray(understood)) this.sides = understood;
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

  async #readExpressions(found: readonly Found[]): Promise<void> {
    const texts = found.map(({ unread: { text }, path }) => ({
      text,
      isCondition: /^(?:assume|constraints|equations)/.test(path),
      isAssumed: path.startsWith("assume"),
    }));
    this.#assumed = texts.filter(({ isAssumed }) => isAssumed);
    const exprs = await this.#read(texts, {}).catch((error: unknown) => {
      throw error instanceof ParseError ? located(error, at(found, error.index).path) : error;
    });
    for (const [index, expr] of exprs.entries()) {
      const isDefinition = same(expr, TRUE) && at(texts, index).isAssumed;
      this.#readings.set(at(found, index).unread, {
        value: expr,
        echo: isDefinition ? at(texts, index).text : asWritten(expr),
      });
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

/** Undefined unless some text is code, so that mathematics loads none of its reader. */
async function translated(texts: readonly Text[], choices: Choices, declared: readonly string[]) {
  if (!texts.some((text) => looksLikeCode(typeof text === "string" ? text : text.text)))
    return undefined;
  return (await import("../syntax/code/translate.ts")).translate(texts, choices, declared);
}

/** For a line of working, which is read only once. */
class NoChoices extends Choices {
  override choose(about: string, meanings: readonly string[], doubt: Doubt = "open"): number {
    if (doubt === "open") throw new Unsupported(`${about} may be ${meanings.join(" or ")}`);
    return 0;
  }
}

/** For steps: a convention is questioned if they fail. */
class Customs extends Choices {
  readonly #ofCall: Choices;

  constructor(ofCall: Choices) {
    super();
    this.#ofCall = ofCall;
  }

  override choose(about: string, meanings: readonly string[], doubt: Doubt = "open"): number {
    return doubt === "convention" || doubt === "custom" || TRIED.includes(about)
      ? this.#ofCall.choose(about, meanings, doubt)
      : 0;
  }
}

/** The door of the tools that know only numbers: nothing else is bent into one. */
export function requireScalars(value: unknown): void {
  const object = objectIn(value);
  if (!object) return;
  const what =
    object.kind !== "application" ? `a ${object.sort}` : KINDS_OF_APPLICATION[object.head.written];
  throw new Unsupported(
    `${toText(object).slice(0, 80)} was read as ${what}, which this tool cannot work with; for a product write the *, and see assay://syntax`,
  );
}

const KINDS_OF_APPLICATION = {
  "f(x)": "an unknown function",
  x_i: "a member of a sequence",
  X: "a random variable",
  operation: "more than a number",
};

/** The first part of the arguments that is no scalar and no statement about scalars. */
export function objectIn(value: unknown, test = isObject): Expr | undefined {
  if (isExpr(value)) return contains(value, test) ? collect(value, test)[0] : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const item of value instanceof Map ? value.values() : Object.values(value)) {
    const found = objectIn(item, test);
    if (found) return found;
  }
  return undefined;
}

function kindsIn(declare: unknown): Map<string, string> {
  try {
    const entries = Object.entries(isRecord(declare) ? declare : {});
    return new Map(
      entries.flatMap(([names, kind]) =>
        names.split(",").map((name) => [readName(name), `${kind}`] as const),
      ),
    );
  } catch (error) {
    throw located(error, "declare");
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
