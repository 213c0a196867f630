// The way in for a caller's text, in any notation. Each text is parsed to a surface tree, a survey
// of them all decides what each name is, and then each is elaborated.

import { InputError, Unsupported } from "../base/errors.ts";
import { at, unique } from "../base/lists.ts";
import { type Expr, memberNode, setNode, sym, TRUE } from "../expr/tree.ts";
import { ParseError } from "./errors.ts";
import { Cursor } from "./grammar/cursor.ts";
import { parseWhole } from "./grammar/statements.ts";
import { bare, baseOf, type Surface, some, walk } from "./grammar/surface.ts";
import { isLatex } from "./latex/wrappers.ts";
import { settleApplied } from "./meaning/applied.ts";
import { isPercentage } from "./meaning/arithmetic.ts";
import { findCustoms } from "./meaning/customs.ts";
import { definitionsIn } from "./meaning/dependence.ts";
import { Elaborator } from "./meaning/elaborate.ts";
import { joinedNames, withLettersApart, withOwnSpellings } from "./meaning/joined.ts";
import { Kinds, type ReadOptions } from "./meaning/kinds.ts";
import { findProbabilities, withoutProbabilities } from "./meaning/probability.ts";
import { findAverages } from "./meaning/sequences.ts";
import { withShorthandSpelt } from "./meaning/shorthand.ts";
import { withNamesAlike } from "./meaning/spellings.ts";
import { eitherReading } from "./meaning/statements.ts";
import { survey } from "./meaning/survey.ts";
import { bothReadings } from "./raw.ts";
import { asMoments, withIndependenceAsCall } from "./tokens/assumptions.ts";
import { withCounting } from "./tokens/counting.ts";
import { asOneCondition } from "./tokens/lists.ts";
import { type Scanned, scan } from "./tokens/scan.ts";
import type { Token } from "./tokens/token.ts";
import { withoutKets, withoutWords } from "./tokens/words.ts";
import { warningsOf, withSympyConstants } from "./warnings.ts";

export type { ReadOptions };

export type Text =
  | string
  | {
      readonly text: string;
      /** Worked out from the text, unless given. */
      readonly latex?: boolean | undefined;
      /** It may define a function, which is then put in wherever it is called. */
      readonly isAssumed?: boolean | undefined;
      /** It is one of several that all hold, and may itself be a list of them. */
      readonly isCondition?: boolean | undefined;
    };

/** One text, as read. */
export interface Side {
  /** With the upper sign, if it has a `±` outside any statement. */
  readonly expr: Expr;
  /** With the upper and the lower sign. */
  readonly signs?: readonly Expr[] | undefined;
  /** The numbers with a point, as written. */
  readonly decimals: readonly string[];
  /** The units that were passed over. */
  readonly units: readonly string[];
  /** The other ways in which it might have been meant. */
  readonly doubts: readonly string[];
}

export interface Reading {
  readonly exprs: Expr[];
  /** What the notation takes for granted: that the names in a congruence are integers. */
  readonly implied: Expr[];
  /** Every name that is more than a scalar. */
  readonly kinds: Record<string, string>;
  /** Why a counterexample would mean nothing, as where a particular function may be meant. */
  readonly unfamiliar: string[];
  readonly warnings: string[];
}

interface Parsed {
  readonly scanned: Scanned;
  readonly tree: Surface;
  readonly cursor: Cursor;
  readonly isAssumed: boolean;
}

/** Functions that people define in more than one way. */
const REDEFINITION =
  /^\W*(?:\w+\{)?(sigmoid|softplus|relu|sinc|harmonic|norm|grad|mean)\}?\([a-z]\)\s*:?=/;

type Failure = InputError | Unsupported;

/** Reads all the texts of one call. A `ParseError` carries the index of the one at fault. */
export function readTogether(texts: readonly Text[], options: ReadOptions = {}): Reading {
  const { sides, kinds, warnings } = readAll(texts, options, false);
  const read = sides.map((side, index) => {
    if (!(side instanceof Error)) return side;
    throw side instanceof ParseError ? new ParseError(side.text, side.fault, index) : side;
  });
  const units = new Set(read.flatMap((side) => side.units));
  if (units.size > 1 && !options.running) {
    throw new Unsupported(`the units differ (${[...units].join(", ")}); am_units works with units`);
  }
  const exprs = withSympyConstants(
    read.map(({ expr }) => expr),
    kinds,
  );
  const noticed = warnings.filter(
    (warning) => !(kinds.logBase && warning.includes("natural logarithm")),
  );
  const all = warningsOf(exprs, noticed, [...kinds.variables]);
  return {
    exprs,
    implied: impliedBy(kinds),
    kinds: kinds.list(),
    unfamiliar: [...kinds.unfamiliar.values()],
    warnings: all,
  };
}

/** Reads the formulas of a piece of working. One that cannot be read costs only itself. */
export function readEach(texts: readonly Text[], options: ReadOptions = {}) {
  const { sides, kinds } = readAll(texts, options, true);
  // An unfamiliar function puts only its own lines in doubt.
  const unfamiliar = [...kinds.unfamiliar].flatMap(([name, why]) =>
    kinds.functions.has(name) ? [] : why,
  );
  return { sides, implied: impliedBy(kinds), kinds: kinds.list(), unfamiliar };
}

function impliedBy({ integers, facts }: Kinds): Expr[] {
  const whole = [...integers].map((name) => memberNode(sym(name), "ZZ"));
  return unique([...whole, ...facts]);
}

function readAll(texts: readonly Text[], options: ReadOptions, allowsSigns: boolean) {
  const kinds = new Kinds(options, readName);
  const redefined = texts.flatMap(
    (text) =>
      (typeof text !== "string" && text.isAssumed && REDEFINITION.exec(text.text)?.[1]) || [],
  );
  const own = new Set([...redefined, ...kinds.functions.keys()]);
  const isOther = (written: string, meanings: readonly string[]) => {
    // One writer means all the exponents of a piece of working in one way.
    const about = allowsSigns && written.startsWith("the exponent") ? "e^2x" : written;
    return !options.keepsSlips && kinds.choose(about, about, meanings, "symbol") > 0;
  };
  const parse = (scanned: Scanned, isAssumed: boolean, factors: ReadonlySet<Token>): Parsed => {
    const cursor = new Cursor(
      scanned,
      { ...options, own, declared: [...kinds.variables], isOther },
      factors,
    );
    return { scanned, tree: parseWhole(cursor), cursor, isAssumed };
  };
  const whole = texts.map((text) => (typeof text === "string" ? text : text.text)).join(" ");
  let parts = texts.map((given) =>
    attempt((): Parsed => {
      const {
        text,
        latex,
        isAssumed = false,
        isCondition,
      } = typeof given === "string" ? ({ text: given } as Exclude<Text, string>) : given;
      const isLiteral = options.keepsSlips || options.strict || (latex ?? isLatex(text));
      const spelt = isLiteral
        ? text
        : withShorthandSpelt(withNamesAlike(text, whole, kinds), whole, kinds);
      const counted = withCounting(spelt, (written, name) =>
        isCounting(written, name, whole, kinds),
      );
      const moments = isAssumed ? asMoments(counted) : undefined;
      if (moments)
        kinds.unfamiliar.set(
          "∼",
          "it does not follow from the mean and the variance, which are all that is used of a distribution",
        );
      const said = moments ?? (isAssumed ? withIndependenceAsCall(counted) : counted);
      const written = options.running
        ? said
        : withoutKets(withoutWords(isCondition ? asOneCondition(said) : said));
      const hasKets = written.includes("\\vec") && !text.includes("\\vec");
      if (hasKets)
        kinds.unfamiliar.set(
          "⟩",
          "this fails for arbitrary states and operators, but they may be normalised or Hermitian; write it with vectors",
        );
      const scanned = scan(written, {
        ...options,
        latex: hasKets || (latex ?? (isGlued(text, kinds) || undefined)),
      });
      return parse(withOwnSpellings(scanned, whole, kinds), isAssumed, new Set());
    }),
  );
  const treesOf = (assumed = false) =>
    parts.flatMap((part) =>
      "tree" in part && (part.isAssumed || !assumed) ? withoutProbabilities(part.tree, kinds) : [],
    );
  // In working, a line such as P(A|B) = 0.2/0.5 puts in values that nothing gives.
  const isValue = ({ form, text }: Surface) => form === "number" && text !== "1";
  if (!allowsSigns || !treesOf().some((tree) => some(tree, isValue)))
    findProbabilities(treesOf(), kinds);
  const defined = () => {
    const all = [...definitionsIn(treesOf(true))];
    return new Set(all.flatMap(([name, { parameters }]) => (parameters.length > 0 ? name : [])));
  };
  findCustoms(treesOf(), kinds, defined());
  const joined = joinedNames(
    parts.filter((part) => "tree" in part),
    kinds,
    allowsSigns,
  );
  if (joined.size > 0) {
    parts = parts.map((part) =>
      "tree" in part
        ? attempt(() => parse(withLettersApart(part.scanned, joined), part.isAssumed, new Set()))
        : part,
    );
  }

  const factors = settleApplied(treesOf(), kinds, defined());
  if (factors.size > 0) {
    parts = parts.map((part) =>
      "tree" in part ? attempt(() => parse(part.scanned, part.isAssumed, factors)) : part,
    );
  }
  survey(treesOf(), treesOf(true), kinds);

  const exprs = parts.map((part) =>
    "tree" in part ? attempt(() => elaborate(part, kinds, allowsSigns)) : part,
  );
  if (kinds.sequences.size > 0)
    findAverages(
      exprs.flatMap((side) => ("expr" in side ? side.expr : [])),
      kinds,
    );
  const warnings = parts.flatMap((part) => ("tree" in part ? [...part.cursor.warnings] : []));
  return { sides: exprs, kinds, warnings };
}

/** `W_1x` and `x_iy_i` are names in plain text, but may be LaTeX that needed no backslash. */
function isGlued(text: string, kinds: Kinds): boolean {
  if (!/_(?:\d[A-Za-z]|[a-z][A-Za-z]_)/.test(text) || isLatex(text)) return false;
  return kinds.choose("_", "a subscript", ["a whole word", "one character"], "convention") > 0;
}

/** `5C2` counts choices, but `2C1` may be twice a constant. */
function isCounting(written: string, name: string, all: string, kinds: Kinds): boolean {
  const isName = [written, name].some((own) => kinds.variables.has(own));
  if (isName || new RegExp(String.raw`(?<!\w)${name.charAt(0)}_?\d`).test(all)) return false;
  const hasOthers = /[A-Za-z]/.test(all.replace(/\\[a-z]+|\d[CP]/g, ""));
  const doubt = hasOthers && /^[CP]_?[012]$/.test(name) ? "symbol" : "convention";
  return (
    kinds.choose(written, "C or P between numbers", ["a count of choices", "a name"], doubt) === 0
  );
}

function attempt<Result>(read: () => Result): Result | Failure {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError || error instanceof Unsupported) return error;
    throw error;
  }
}

function elaborate({ scanned, tree, cursor }: Parsed, kinds: Kinds, allowsSigns: boolean): Side {
  const reader = new Elaborator(scanned.text, kinds);
  const [defined] = [...kinds.definitions].find(([, { source }]) => source === bare(tree)) ?? [];
  const isSingleton = tree.text === "{}" && tree.args.length === 1 && scanned.latex;

  // A definition has been put in everywhere, except in a derivative by the name that it defines.
  let expr: Expr = TRUE;
  if (isSingleton) expr = setNode([reader.value(at(tree.args, 0))]);
  else if (!defined) expr = reader.read(tree);
  else if (kinds.differentiatedBy.has(defined))
    expr = reader.within([defined], () => reader.read(tree));

  let signs: Expr[] | undefined;
  const [token] = reader.openSigns;
  if (token && expr.sort === "statement") expr = eitherReading(expr);
  else if (token && expr.kind === "set") expr = setNode(expr.args.flatMap(bothReadings));
  else if (token && allowsSigns) signs = bothReadings(expr);
  else if (token) {
    const fix = "write a statement such as x = 1 ± 2, or ask once for each sign";
    reader.fail({ token }, `${token.text} outside a statement gives two values`, fix);
  }

  if (
    cursor.units.length > 1 &&
    !kinds.options.running &&
    some(tree, ({ form }) => form === "product" || form === "fraction")
  ) {
    throw new Unsupported("quantities with units are multiplied; am_units works with units");
  }
  const { tokens } = scanned;
  const decimals = tokens.flatMap(({ kind, text }) =>
    kind === "number" && text.includes(".") ? text : [],
  );
  const warnings = [...cursor.warnings].map((warning) =>
    reader.hasTriedDivisor && warning.includes("part of the divisor")
      ? "a/bc has two readings"
      : warning,
  );
  const doubts = allowsSigns ? [...warnings, ...doubtsIn(tree, tokens, kinds)] : [];
  return { expr: signs?.[0] ?? expr, signs, decimals, units: cursor.units, doubts };
}

function doubtsIn(tree: Surface, tokens: readonly Token[], kinds: Kinds): Set<string> {
  const doubts = new Set(tokens.flatMap((token) => kinds.doubts.get(baseOf(token)) ?? []));
  walk(tree, ({ form, text, args, joins, token }) => {
    const [first, second] = args.map(bare);
    if (form === "call" && text === "log" && !second && !kinds.logBase)
      doubts.add("log may have another base");
    const isCircular = form === "call" && /^(?:sin|cos|tan|cot|sec|csc)$/.test(text);
    if (isCircular && first?.form === "number" && Number(first.text) > 6)
      doubts.add("the angle may be in degrees");
    if (form === "scripts" && args[0]?.form === "sum")
      doubts.add("the bar may be of the last term only");
    if (isPercentage(args[1]) && form === "sum")
      doubts.add("the percentage may be of what it is added to");
    if (form === "apply" && kinds.unfamiliar.has(token.text))
      doubts.add(`${token.text} may be a particular function`);
    const isCapital = (part: Surface | undefined) =>
      part?.form === "name" && /^[A-Z]$/.test(part.text) && !kinds.sorts.has(part.text);
    if (joins?.some((join, k) => join === "" && isCapital(args[k]) && isCapital(args[k + 1]))) {
      doubts.add("capitals side by side may name a segment or a figure");
    }
  });
  return doubts;
}

/** The name of a variable as trees spell it: `θ` and `\theta` are `theta`, `x_{1}` is `x_1`. */
export function readName(text: string): string {
  if (/^[A-Za-z]$/.test(text)) return text;
  const tokens = attempt(() => scan(text, {}).tokens);
  const [name, ...rest] = tokens instanceof Error ? [] : tokens;
  const index = rest.map((token) => token.text).join("");
  const [, order, of] = (name?.text === "d/d" && /^⦃\w+,⦃?(\d)⦄?⦄of⦃(\w+)⦄$/.exec(index)) || [];
  if (of) return of + "'".repeat(Number(order));
  const isName = name?.kind === "name" && !/^(?:[tT]rue|[fF]alse)$/.test(name.text);
  if (isName && /^(?:\[\d+\])?$/.test(index)) return name.text + index.replace(/\[(\d+)\]/, "_$1");

  const cause = `${JSON.stringify(text.slice(0, 40))} is not the name of a variable`;
  throw new ParseError(text, { cause, fix: "write one name, such as x, x_1 or theta" });
}
