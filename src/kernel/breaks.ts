// Where an expression may stop following one smooth formula as a variable moves. Off its edges and
// jumps it is continuous, or else real nowhere; off its kinks too, it keeps to one formula.
import { ifDefined, Unsupported } from "../base/errors.ts";
import { uniqueBy } from "../base/lists.ts";
import { apply, sin } from "../expr/apply.ts";
import { mul } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { same } from "../expr/inspect.ts";
import { member, not, or, relate } from "../expr/logic.ts";
import { dependsOn, isConstant, replaceVariables } from "../expr/traverse.ts";
import { type BinderExpr, type Expr, FALSE, PI, TRUE, ZERO } from "../expr/tree.ts";
import { ownRealConditions } from "./domain.ts";
import { decide, NO_VARIABLES } from "./enclosure/enclose.ts";
import { differenceOf } from "./signs/facts.ts";
import { ownBreaksOf, type Switch } from "./singularities.ts";

export interface Break {
  /**
   * An `edge` is a pole or an end of the real domain. A condition that changes is a `jump`. A
   * branch `cut` matters only to a quantity that is not real.
   */
  readonly kind: "edge" | "jump" | "kink" | "cut";
  /** The call, power or condition that it comes from. */
  readonly part: Expr;
  /** Tidy. The break can only be where this is zero, whole, or real and not positive. */
  readonly quantity: Expr;
  readonly at: "zero" | "integers" | "negatives";
  /** Holds away from the break. */
  readonly off: Expr;
}

/**
 * The breaks of an expression or a statement, innermost first, read off the tree as it is given.
 * Throws `Unsupported` where they cannot be listed, as those of floor(k·x) summed over k cannot.
 */
export function breaksOf(
  expr: Expr,
  variable: string,
  kinds: readonly Break["kind"][] = ["edge", "jump", "kink"],
): Break[] {
  const seen = new Set<string>();
  const visit = (part: Expr): Break[] => {
    if (seen.has(part.key) || !dependsOn(part, variable)) return [];
    seen.add(part.key);
    if (part.kind === "binder") return inBinder(part, variable, kinds);
    const edges = kinds.includes("edge") ? ownRealConditions(part).flatMap(changesOf) : [];
    return [
      ...part.args.flatMap(visit),
      ...edges.flatMap((edge) => described(part, { ...edge, kind: "edge" })),
      ...(part.kind === "logic" ? [] : [...changesOf(part), ...ownBreaksOf(part)])
        .filter(({ kind }) => kinds.includes(kind))
        .flatMap((own) => described(part, own)),
    ];
  };
  const moving = visit(expr).filter(({ quantity }) => dependsOn(quantity, variable));
  return uniqueBy(moving, ({ kind, part, off }) => kind + part.key + off.key);
}

/** A quantity whose zeros include the break. */
export function vanishingAt({ quantity, at }: Break): Expr {
  if (at === "zero") return quantity;
  return at === "integers" ? sin(mul(PI, quantity)) : apply("im", quantity);
}

/** Where a statement may change, so long as its sides stay real. */
function changesOf(statement: Expr): Switch[] {
  if (statement.kind === "logic") return statement.args.flatMap(changesOf);
  if (statement.kind === "member") {
    if (statement.set === "QQ") throw new Unsupported("a piece on the rationals jumps everywhere");
    const [quantity] = statement.args;
    return statement.set === "ZZ" ? [{ kind: "jump", quantity, at: "integers" }] : [];
  }
  const quantity = statement.kind === "relation" && differenceOf(statement);
  return quantity ? [{ kind: "jump", quantity, at: "zero" }] : [];
}

type Own = Pick<Break, "kind" | "quantity"> & Partial<Pick<Switch, "at" | "unless">>;

function described(part: Expr, { kind, quantity: written, at, unless = FALSE }: Own): Break[] {
  const quantity = ifDefined(() => canonical(written));
  if (!quantity || same(unless, TRUE)) return [];
  if (isConstant(unless) && !same(unless, FALSE) && decide(unless, NO_VARIABLES, 64, "complex"))
    return [];
  if (!at) {
    const off = or(
      relate(apply("im", quantity), "!=", ZERO),
      relate(apply("re", quantity), ">", ZERO),
    );
    return [{ kind, part, quantity, at: "negatives", off }];
  }
  const clear = at === "zero" ? relate(quantity, "!=", ZERO) : not(member(quantity, "ZZ"));
  return [{ kind, part, quantity, at, off: or(clear, unless) }];
}

/** An integral breaks where a moving end meets a break of its integrand. */
function inBinder(binder: BinderExpr, variable: string, kinds: readonly Break["kind"][]): Break[] {
  const [body, ...ends] = binder.args;
  const within = (part: Expr): Break[] => breaksOf(part, variable, kinds);
  if (binder.scope === "open") return binder.args.flatMap(within);

  const inBody = binder.variable === variable ? [] : within(body);
  const moving = ends.filter((end) => dependsOn(end, variable));
  if (inBody.some(({ off }) => dependsOn(off, binder.variable)))
    throw new Unsupported(`the breaks in ${variable} move along this ${binder.name}`);
  if (binder.name !== "integral" && moving.length > 0)
    throw new Unsupported(`the range of this ${binder.name} moves with ${variable}`);
  const atEnds = moving.map((end) => replaceVariables(body, new Map([[binder.variable, end]])));
  return [...inBody, ...[...moving, ...atEnds].flatMap(within)];
}

/** Whether the node itself is given by cases. With `jump`, whether those may fail to meet. */
export function hasCases(part: Expr, kind?: "jump"): boolean {
  const counts = (own: { kind: string }) => own.kind === "jump" || (!kind && own.kind === "kink");
  return part.kind === "piecewise" || (part.kind === "call" && ownBreaksOf(part).some(counts));
}
