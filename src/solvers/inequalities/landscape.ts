// A claim in doubles: by how much it holds at a point, and points that meet its assumptions.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { isNamed } from "../../expr/inspect.ts";
import { conjunctsOf, OPPOSITE } from "../../expr/logic.ts";
import { freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, type RelationExpr, relationNode } from "../../expr/tree.ts";
import { type Compiled, compile, compileStatement, toDouble } from "../../numeric/compile.ts";
import { descend } from "./simplex-search.ts";

export type Doubles = readonly number[];

export interface Constraint {
  readonly statement: RelationExpr;
  /** Relative to its sides: not negative where it is met, and zero on an equation. */
  readonly slack: Compiled;
}

/** What rounding may leave of a difference that is zero. */
export const ROUNDING = 1e-12;

const SPREADS = [0.3, 1, 0.03, 1, 2, 4, 0.6];
const NEWTON_STEPS = 25;

export class Landscape {
  readonly names: readonly string[];
  readonly constraints: readonly Constraint[];
  /** Relative to the sides of the claim, and negative where it fails. */
  readonly margin: Compiled;
  readonly #others: readonly ((point: Doubles) => boolean)[];
  /** Each variable's bounds. The search moves in coordinates that have none. */
  readonly bounds: readonly [low: number, high: number][];
  readonly isWhole: readonly boolean[];

  readonly #farthest: number;

  /** Sizes stay within e^±farthest. Throws `Unsupported` if the claim cannot be compiled. */
  constructor(claim: Expr, given: readonly Expr[], farthest = 60) {
    this.#farthest = farthest;
    const parts = given.flatMap(conjunctsOf);
    const names = freeVariables(claim, ...parts);
    this.names = names;
    this.margin = marginOf(claim, names);
    this.constraints = parts.flatMap((statement) =>
      statement.kind === "relation" && statement.op !== "!="
        ? (ifSupported(() => ({ statement, slack: slackOf(statement, names) })) ?? [])
        : [],
    );
    this.#others = parts
      .filter((part) => part.kind !== "relation" || part.op === "!=")
      .flatMap((part) => ifSupported(() => compileStatement(part, names)) ?? []);
    this.bounds = names.map((name) => boundsOf(name, parts));
    this.isWhole = names.map((name) =>
      parts.some(
        (part) => part.kind === "member" && part.set === "ZZ" && isNamed(part.args[0], name),
      ),
    );
  }

  /** As far as rounding can tell. */
  allows(point: Doubles): boolean {
    const isMet = ({ statement: { op }, slack }: Constraint): boolean => {
      const value = slack(point);
      if (op === "=") return Math.abs(value) < ROUNDING;
      return op === "<" || op === ">" ? value > 0 : value > -ROUNDING;
    };
    return this.constraints.every(isMet) && this.#others.every((holds) => holds(point));
  }

  /** Allowed points of many sizes, the same on every call. */
  samples(count: number): Doubles[] {
    return this.#starts(count).map((start) => this.#pointAt(start));
  }

  /** Where the margin is least, from the best of many starts and from a few others. */
  *minima(count: number): Generator<Doubles> {
    const height = (coordinates: Doubles): number => {
      const met = this.#projected(coordinates);
      const value = met ? this.margin(this.#pointAt(met)) : Number.NaN;
      return Number.isNaN(value) ? Number.POSITIVE_INFINITY : value;
    };
    const starts = this.#starts(25 * count).map((start) => ({ start, value: height(start) }));
    const best = [...starts].sort((a, b) => a.value - b.value);
    for (let k = 0; k < Math.min(count, starts.length); k++) {
      const { start } = at(k % 2 === 0 ? best : starts, k);
      const end = this.#projected(descend(height, start, 120 * this.names.length));
      if (end) yield this.#pointAt(end);
    }
  }

  #starts(count: number): Doubles[] {
    const random = seededRandom(1);
    const found: Doubles[] = [];
    for (let k = 0; k < 4 * count && found.length < count; k++) {
      checkDeadline();
      const spread = at(SPREADS, k % SPREADS.length);
      const size = k % 4 === 3 ? 6 * (random() - 0.5) : 0;
      const start = this.names.map(() => size + 2 * spread * (random() - random()));
      // Symmetric claims are often tightest where two variables agree.
      if (k % 3 === 2 && start.length > 2)
        start[k % start.length] = at(start, (k % start.length) - 1);
      const met = this.#projected(start);
      if (met && Number.isFinite(this.margin(this.#pointAt(met)))) found.push(met);
    }
    return found;
  }

  #pointAt(coordinates: Doubles): number[] {
    return coordinates.map((y, k) => {
      const value = within(
        at(this.bounds, k),
        Math.max(-this.#farthest, Math.min(this.#farthest, y)),
      );
      return this.isWhole[k] ? Math.round(value) : value;
    });
  }

  /** Newton's steps onto whichever constraint is broken, each in turn. */
  #projected(start: Doubles): Doubles | undefined {
    let y = start;
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const point = this.#pointAt(y);
      const broken = this.constraints.find(({ statement, slack }) =>
        statement.op === "=" ? !(Math.abs(slack(point)) < 1e-14) : !(slack(point) >= 0),
      );
      if (!broken) return this.allows(point) ? y : undefined;
      const value = broken.slack(point);
      const from = y;
      const slopes = range(y.length).map((k) => {
        const moved = from.map((entry, j) => (j === k ? entry + 1e-7 : entry));
        return (broken.slack(this.#pointAt(moved)) - value) / 1e-7;
      });
      const size = Math.hypot(...slopes);
      if (!(size > 0)) return undefined;
      const aim = broken.statement.op === "=" ? 0 : 1e-14;
      const length = Math.max(-2, Math.min(2, (aim - value) / size));
      y = y.map((entry, k) => entry + (length * at(slopes, k)) / size);
    }
    return undefined;
  }
}

function within([low, high]: readonly [number, number], y: number): number {
  if (Number.isFinite(low) && Number.isFinite(high)) return low + (high - low) / (1 + Math.exp(-y));
  if (Number.isFinite(low)) return low + Math.exp(y);
  return Number.isFinite(high) ? high - Math.exp(y) : Math.sinh(y);
}

function boundsOf(name: string, given: readonly Expr[]): [number, number] {
  let [low, high] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const statement of given) {
    if (statement.kind !== "relation" || statement.op === "!=") continue;
    const [small, large] = ordered(statement);
    const value = (side: Expr) =>
      isConstant(side) ? ifSupported(() => toDouble(side)) : undefined;
    const isEquation = statement.op === "=";
    const other = isNamed(small, name)
      ? value(large)
      : isNamed(large, name)
        ? value(small)
        : undefined;
    if (other === undefined) continue;
    if (isEquation || isNamed(large, name)) low = Math.max(low, other);
    if (isEquation || isNamed(small, name)) high = Math.min(high, other);
  }
  return [low, high];
}

function ordered({ op, args: [left, right] }: RelationExpr): [small: Expr, large: Expr] {
  return op === ">" || op === ">=" ? [right, left] : [left, right];
}

function slackOf(relation: RelationExpr, names: readonly string[]): Compiled {
  const [small, large] = ordered(relation).map((side) => compile(side, names)) as [
    Compiled,
    Compiled,
  ];
  return (point) => {
    const [a, b] = [small(point), large(point)];
    // Against zero there is no size to go by, and a ratio would hide every slope.
    return (b - a) / (a === 0 || b === 0 ? 1 + Math.abs(a + b) : Math.abs(a) + Math.abs(b));
  };
}

function marginOf(claim: Expr, names: readonly string[], isNegated = false): Compiled {
  if (claim.kind === "relation") {
    const op = isNegated ? OPPOSITE[claim.op] : claim.op;
    const slack = slackOf(relationNode(claim.args[0], op, claim.args[1]), names);
    if (op === "=") return (point) => -Math.abs(slack(point));
    return op === "!=" ? (point) => Math.abs(slack(point)) : slack;
  }
  if (claim.kind === "logic" && claim.op === "not")
    return marginOf(claim.args[0], names, !isNegated);
  if (claim.kind === "logic" && ["and", "or", "implies"].includes(claim.op)) {
    const parts = claim.args.map((part, k) =>
      marginOf(part, names, isNegated !== (claim.op === "implies" && k === 0)),
    );
    const pick = (claim.op === "and") !== isNegated ? Math.min : Math.max;
    return (point) => pick(...parts.map((part) => part(point)));
  }
  const holds = compileStatement(claim, names);
  return (point) => (holds(point) !== isNegated ? 1 : -1);
}
