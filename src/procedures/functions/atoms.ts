// Normal forms as expressions in numbers alone: each atom gets a symbol. What holds for all values
// of the symbols holds for the atoms. The converse is false, so no value for one is a witness.
import { Unsupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { add, div, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { type ApplicationExpr, dummy, type Expr, num, ONE, ZERO } from "../../expr/tree.ts";
import { conditionsOf, isFormallyZero, rawDifference } from "../../kernel/index.ts";
import { isUnknown } from "./laws.ts";
import { normal } from "./normal.ts";
import {
  isEndless,
  isRanged,
  lengthOf,
  offset,
  over,
  plain,
  put,
  type Range,
  type Ranged,
  rangeOf,
} from "./ranges.ts";
import { isAtom, outermost, type Scope } from "./scope.ts";

/**
 * How far sums of one body over different ranges are related. `near`: where their ends differ by a
 * few terms. `all`: always, but a symbol may then stand for a range that runs backwards.
 */
export type Joining = "none" | "near" | "all";

/** Running totals of one body from a common origin, up to each of some ends. */
interface Totals {
  readonly first: Range;
  readonly body: Expr;
  readonly marks: { readonly end: Expr; readonly total: Expr }[];
}

const MOST_TERMS_APART = 12n;

export class Atoms {
  /** What each symbol stands for. */
  readonly meanings = new Map<string, Expr>();
  readonly #symbols = new Map<string, Expr>();
  readonly #totals: Totals[] = [];
  readonly #scope: Scope;
  readonly #joining: Joining;

  constructor(scope: Scope, joining: Joining, ahead: readonly Expr[] = []) {
    this.#scope = scope;
    this.#joining = joining;
    // With the shortest range first, the others are that one and terms of their own.
    const excess = (node: Ranged): number => {
      const length = isEndless(rangeOf(node)) ? ZERO : plain(lengthOf(rangeOf(node)));
      const number = [length, ...(length.kind === "add" ? length.args : [])].find(
        ({ kind }) => kind === "number",
      );
      return number?.kind === "number" ? Number(number.value.floor()) : 0;
    };
    for (const node of ahead
      .flatMap(outermost)
      .filter(isRanged)
      .sort((a, b) => excess(a) - excess(b)))
      this.hide(node);
  }

  readonly hide = (expr: Expr): Expr => {
    if (!isAtom(expr)) return mapArgs(expr, this.hide);
    if (expr.sort !== "scalar") throw new Unsupported("there are no rules for a statement in it");
    const known = this.#symbols.get(expr.key);
    if (known) return known;
    const value =
      (isRanged(expr) && this.#ofRanged(expr)) ||
      (isUnknown(expr) && this.#twinOf(expr)) ||
      this.#symbolFor(expr);
    this.#symbols.set(expr.key, value);
    return value;
  };

  readonly show = (expr: Expr): Expr => replaceVariables(expr, this.meanings);

  #symbolFor(atom: Expr): Expr {
    const { key } = plain(atom);
    const symbol = this.#symbols.get(`${key} whole`) ?? this.#newSymbol(atom);
    this.#symbols.set(`${key} whole`, symbol);
    return symbol;
  }

  #newSymbol(atom: Expr): Expr {
    const symbol = dummy("atom", this.meanings.size);
    this.meanings.set(symbol.name, atom);
    return symbol;
  }

  /** The symbol of the same unknown at arguments that are equal, though spelt otherwise. */
  #twinOf({ head, args }: ApplicationExpr): Expr | undefined {
    const isTwin = (atom: Expr): boolean =>
      isUnknown(atom) &&
      `${atom.head.name} ${atom.head.written} ${atom.head.orders} ${atom.args.length}` ===
        `${head.name} ${head.written} ${head.orders} ${args.length}` &&
      args.every(
        (arg, k) =>
          same(arg, at(atom.args, k)) || isFormallyZero(rawDifference(arg, at(atom.args, k))),
      );
    const twin = [...this.meanings.values()].find(isTwin);
    return twin && this.#symbolFor(twin);
  }

  #ofRanged(node: Ranged): Expr | undefined {
    const [range, body] = [rangeOf(node), plain(node.args[0])];
    const isIntegral = range.kind === "integral";
    const runsUp =
      isIntegral || isEndless(range) || this.#scope.holds(relate(lengthOf(range), ">=", ZERO));
    if (this.#joining === "none" || !runsUp) return undefined;

    const isNear = ({ from, to }: Range): boolean =>
      areNear(from, range.from) && areNear(to, range.to);
    // Integrals that meet at their ends exist over the whole, and others may not, but any value will do for those.
    const totals = this.#totals.find(
      ({ first, body: own }) =>
        first.kind === range.kind &&
        first.variable === range.variable &&
        same(own, body) &&
        (this.#joining === "all" || (!isIntegral && isNear(first))),
    );
    const before =
      isIntegral || infiniteSign(range.from) ? range.from : plain(sub(range.from, ONE));
    if (!totals) {
      const total = this.#symbolFor(node);
      const marks = [
        { end: before, total: range.kind === "product" ? ONE : ZERO },
        { end: range.to, total },
      ];
      this.#totals.push({ first: range, body, marks });
      return total;
    }
    const [low, high] = [this.#totalTo(before, totals), this.#totalTo(range.to, totals)];
    if (range.kind !== "product") return sub(high, low);
    const whole = div(high, low);
    for (const need of conditionsOf(whole, "complex")) this.#scope.require(this.show(need));
    return whole;
  }

  #totalTo(end: Expr, { first, body, marks }: Totals): Expr {
    const mark = marks.find((one) =>
      first.kind === "integral" ? same(one.end, end) : areNear(one.end, end),
    );
    if (!mark) {
      // It may run backwards, so it shares no symbol with a sum that is written so.
      const total = this.#newSymbol(over({ ...first, to: end }, body));
      marks.push({ end, total });
      return total;
    }
    const steps = Number(offset(end, mark.end));
    const terms = upTo(Math.abs(steps)).map((k) => {
      const term = put(body, first.variable, add(steps > 0 ? mark.end : end, num(k + 1)));
      for (const need of conditionsOf(term, this.#scope.work.values)) this.#scope.require(need);
      return canonical(this.hide(normal(term, this.#scope)));
    });
    const join = first.kind === "sum" ? (steps > 0 ? add : sub) : steps > 0 ? mul : div;
    return terms.reduce((total, term) => join(total, term), mark.total);
  }
}

function areNear(a: Expr, b: Expr): boolean {
  const steps = offset(a, b);
  return steps !== undefined && steps <= MOST_TERMS_APART && -steps <= MOST_TERMS_APART;
}
