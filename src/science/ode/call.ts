// A call to am_ode, read. Each quantity with a unit is set aside under a name of its own, so that the
// rest is mathematics.
import { InputError, ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Notated } from "../../procedures/ode/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { asWritten } from "../../syntax/raw.ts";
import { echoOf, type Reading, readQuantity } from "../units/read.ts";
import { type Parse, readNotation } from "./notation.ts";

/** Text is what may hold a unit, and so has not been parsed yet. */
type Part = Expr | string;

export interface Written {
  readonly equations: readonly string[];
  readonly variable?: string | undefined;
  readonly conditions?: readonly string[] | undefined;
  readonly parameters?: ReadonlyMap<string, Part> | undefined;
  readonly sweep?: ReadonlyMap<string, readonly Part[]> | undefined;
  readonly at?: readonly Part[] | undefined;
  readonly until?: Part | undefined;
  readonly plot?: boolean | undefined;
}

export interface Measure {
  readonly text: string;
  /** Its other reading, where its unit is also a parameter, as in `0.1 m` beside a mass m. */
  readonly product: Expr | undefined;
}

export interface Call {
  readonly notated: Notated;
  readonly parameters: ReadonlyMap<string, Expr>;
  readonly sweep: ReadonlyMap<string, readonly Expr[]>;
  readonly at: readonly Expr[];
  readonly until: Expr | undefined;
  /** By the names that stand for them. */
  readonly measures: ReadonlyMap<string, Measure>;
}

/** A side of a relation, or the point in `x(2 s)`. */
const SIDE = /[^=<>≤≥]+/g;
const POINT = /(?<=[\p{L}\d']\()[-\d.][^()]*(?=\))/gu;
const VALUE_AT_POINT = /\p{L}['(]/u;
const WORD = /(?!(?<=[\d.])e[-+]?\d)[\p{L}°%][\p{L}\w]*/giu;
const SPACED = /[\w)]\s+[\p{L}°%]/u;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

function quantityIn(text: string): Reading | undefined {
  if (
    !/^\s*[-+−(]*(?:[\d.]|pi\b)/.test(text) ||
    !(SPACED.test(text) || /\d\s*\/?\s*[\p{L}°%]/u.test(text))
  )
    return undefined;
  try {
    const reading = ifSupported(() => readQuantity(text));
    return reading?.components.length === 1 && (reading.si || at(reading.components, 0).written)
      ? reading
      : undefined;
  } catch (error) {
    if (error instanceof InputError && /absolute zero|vacuum/.test(error.message)) throw error;
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function partsOf({ parameters, sweep, at = [], until }: Written): Part[] {
  const swept = [...(sweep?.values() ?? [])].flat();
  return [...(parameters?.values() ?? []), ...swept, ...at, ...(until ? [until] : [])];
}

function eachPiece(text: string, change: (piece: string) => string): string {
  return text.replace(POINT, change).replace(SIDE, change);
}

/** The quantities of a call. It has none unless one of them can be nothing else. */
function quantitiesOf(written: Written, texts: readonly string[]) {
  const defined = written.equations.flatMap((text) => /^\s*(\w+)\s*=/.exec(text)?.[1] ?? []);
  const given = new Set([
    "pi",
    ...defined,
    ...(written.parameters?.keys() ?? []),
    ...(written.sweep?.keys() ?? []),
  ]);
  const letters = new Set(written.equations.flatMap(wordsOf));
  const found = new Map<string, { name: string; reading: Reading; strangers: string[] }>();
  for (const text of texts) {
    eachPiece(text, (piece) => {
      const reading = VALUE_AT_POINT.test(piece) ? undefined : quantityIn(piece.trim());
      // An event may speak of the variable and the unknowns, as x = 2 t does.
      const varies = (word: string) =>
        text === written.until && (word === "t" || letters.has(word));
      const strangers = wordsOf(piece).filter((word) => !given.has(word) && !varies(word));
      if (reading && !found.has(reading.text) && (strangers.length > 0 || SPACED.test(piece)))
        found.set(reading.text, { name: `quantity_${found.size}`, reading, strangers });
      return piece;
    });
  }

  // A closed form may be wanted in letters, as from x(0) = 2 A.
  const isNumeric = Boolean(written.at?.length || written.until || written.plot);
  const isPlainlyUnit = ({ text }: Reading, word: string) =>
    isNumeric ||
    (![...word].every((letter) => letters.has(letter)) &&
      !letters.has(word) &&
      (word.length > 1 || (word === "s" && /\s/.test(text))));
  const hasUnits = [...found.values()].some(({ reading, strangers }) =>
    strangers.some((word) => isPlainlyUnit(reading, word)),
  );
  if (!hasUnits) found.clear();
  return found;
}

export async function readCall(
  written: Written,
  { parse, echo }: { parse: Parse; echo(name: string, understood: unknown): void },
): Promise<Call> {
  const { equations, conditions = [], variable } = written;
  const unread = [...new Set(partsOf(written).filter((part) => typeof part === "string"))];
  const quantities = quantitiesOf(written, [...conditions, ...unread]);
  const marked = (text: string) =>
    eachPiece(text, (piece) => quantities.get(piece.trim())?.name ?? piece);
  const names = [...quantities.values()].map(({ name }) => name);
  const read: Parse = (texts, options) => parse(texts, { ...options, declared: names });

  const notated = await readNotation(
    { equations, conditions: conditions.map(marked) },
    variable,
    read,
  );
  const products = [...quantities].flatMap(([text, { strangers }]) =>
    strangers.length > 0 ? [] : text,
  );
  const texts = [...unread.map(marked), ...products];
  const trees = texts.length > 0 ? await read(texts, {}) : [];
  const treeOf = (part: Part) =>
    typeof part === "string" ? at(trees, unread.indexOf(part)) : part;

  const inSi = new Map(
    [...quantities.values()].map(({ name, reading }) => [name, sym(echoOf(reading))]),
  );
  const shown = (part: Part) => replaceVariables(asWritten(treeOf(part)), inSi);
  const lists = <T>(change: (part: Part) => T) => ({
    parameters: new Map(
      [...(written.parameters ?? [])].map(([name, part]) => [name, change(part)]),
    ),
    sweep: new Map([...(written.sweep ?? [])].map(([name, list]) => [name, list.map(change)])),
    at: (written.at ?? []).map(change),
    until: written.until === undefined ? undefined : change(written.until),
  });
  echo("equations", notated.equations);
  const points = notated.references.map(
    ({ symbol, state, point }) =>
      [symbol, sym(`${state}(${toText(replaceVariables(point, inSi))})`)] as const,
  );
  if (conditions.length > 0)
    echo(
      "conditions",
      notated.conditions.map((tree) => replaceVariables(tree, new Map([...inSi, ...points]))),
    );
  for (const [name, value] of Object.entries(unread.length > 0 ? lists(shown) : {})) {
    if (name in written) echo(name, value);
  }

  const measures = [...quantities].map(([text, { name }]) => {
    const product = products.includes(text)
      ? at(trees, unread.length + products.indexOf(text))
      : undefined;
    return [name, { text, product }] as const;
  });
  return { notated, ...lists(treeOf), measures: new Map(measures) };
}
