// Two expressions with integrals, limits and sums in them, made ready for the kernel to compare.
import { ifSupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isDerivative } from "../../expr/inspect.ts";
import {
  collect,
  contains,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
} from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem, Valueless } from "../../kernel/index.ts";
import { breaksOf, differentiate, enclose, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { genericPoints, simplePoints } from "../../numeric/samples/points.ts";
import { constantAt, meets, valuedAt } from "../equality/index.ts";
import { slopeConditions } from "../integrals/index.ts";
import type { Worked, WorkedOut } from "../operators/index.ts";
import { exactValueOf, type Finder, isIndefinite, workOut } from "../operators/index.ts";
import { following, type Judgement, type Question, type Sides, undecided } from "./claims.ts";

export interface Comparable extends Sides {
  readonly kind: "comparable";
  /** The assumptions, and all that working them out needed. */
  readonly given: readonly Expr[];
  readonly grounds: readonly Theorem[];
  /** Set if they stand for the originals only where every part is real. */
  readonly isForReals: boolean;
  /** Why a difference between these two would not show that the originals differ. */
  readonly doubt: string | undefined;
}

export const LACKS = {
  diverges: "diverges",
  "no limit": "has no limit",
  undefined: "has no value",
};

const { proved } = trust("comparisons");

/** Where a side has no value there is nothing to compare, and that is the judgement. */
export function sidesOf(question: Question, find: Finder): Comparable | Judgement {
  const slopes = asDerivatives(question);
  const lines = slopes ?? question;
  const values = [lines.left, lines.right].some(hasImaginaryUnit) ? "complex" : undefined;
  const setting = { ...question, values } as const;
  const [a, b] = [workOut(lines.left, setting, find), workOut(lines.right, setting, find)];
  const [left, right] = [shownBy(a, b), shownBy(b, a)];
  if (left.kind === "valueless") return oneValueless(question, "left", left, [a, b], b);
  if (right.kind === "valueless") return oneValueless(question, "right", right, [a, b], a);

  const worked = [a.claim, b.claim].filter((claim) => claim.kind === "worked out");
  return {
    kind: "comparable",
    left: left.value,
    right: right.value,
    enclosures: new Map(worked.flatMap(({ enclosures }) => [...enclosures])),
    differentiatedBy: slopes?.variable,
    given: [...new Set([...a.provided, ...b.provided, ...(slopes?.conditions ?? [])])],
    grounds: [a, b],
    isForReals: worked.some((claim) => claim.values === "real"),
    doubt: worked.some(({ integratedBy }) => integratedBy.length > 0)
      ? "it depends on the constant of integration"
      : worked.flatMap(({ unresolved }) => unresolved)[0],
  };
}

/** What diverges to an infinity is that infinity, beside a constant. */
function shownBy(side: Worked, other: Worked): { kind: "value"; value: Expr } | Theorem<Valueless> {
  if (side.kind === "valueless") {
    const { to } = side.claim;
    const isComparable = other.kind === "valueless" || isConstant(other.claim.to);
    return to && isComparable ? { kind: "value", value: to } : side;
  }
  const exact = isConstant(side.claim.to) ? exactValueOf(side.claim.to) : undefined;
  return exact?.kind === "undefined" ? exact.evidence : { kind: "value", value: side.claim.to };
}

function oneValueless(
  question: Question,
  side: "left" | "right",
  lack: Theorem<Valueless>,
  both: readonly Worked[],
  other: Worked,
): Judgement {
  const { why } = lack.claim;
  const grounds = following(question, [lack, ...both]);
  const given = both.flatMap(({ provided }) => provided);
  return other.kind === "worked out" && hasSomeValue(other.claim, given)
    ? proved({ kind: "one valueless", question, side, why }, grounds)
    : undecided(`The ${side} side ${LACKS[why]}.`);
}

function hasSomeValue({ to, enclosures }: WorkedOut, given: readonly Expr[]): boolean {
  if (contains(to, (part) => infiniteSign(part) !== 0)) return false;
  const names = freeVariables(to, ...given).filter((name) => !enclosures.has(name));
  const space = { names, variables: "real", given } as const;
  return [...simplePoints(space), ...genericPoints(space)]
    .filter((at) => meets(space, at))
    .some((at) =>
      enclosures.size === 0
        ? valuedAt(to, at, "complex")
        : enclose(constantAt(to, at) ?? to, enclosures, 64).defined === "everywhere",
    );
}

/** Where differentiating removes every indefinite integral, their constants go with them. */
function asDerivatives({ left, right }: Question) {
  const variable = [left, right].flatMap((side) => collect(side, isIndefinite))[0]?.variable;
  const underDerivative = (part: Expr) => isDerivative(part) && contains(part, isIndefinite);
  if (variable === undefined || [left, right].some((side) => contains(side, underDerivative)))
    return undefined;

  const [a, b] = [left, right].map((side) => ifSupported(() => differentiate(side, variable)));
  if (!a || !b || contains(a, isIndefinite) || contains(b, isIndefinite)) return undefined;
  const conditions = [left, right].flatMap((side) => [
    ...realConditions(side),
    ...kinksOf(side, variable),
    ...slopeConditions(side, variable),
  ]);
  return { left: a, right: b, variable, conditions };
}

/** An integral has none, whatever its integrand has. */
function kinksOf(side: Expr, variable: string): Expr[] {
  if (!contains(side, isIndefinite))
    return breaksOf(canonical(side), variable, ["jump", "kink"]).map(({ off }) => off);
  return isIndefinite(side) ? [] : side.args.flatMap((arg) => kinksOf(arg, variable));
}
