// One link of a chain, `left = right` or `left ≤ right`, in the light of what was given.
import { ifSupported } from "../../../base/errors.ts";
import { at, uniqueBy } from "../../../base/lists.ts";
import { mul } from "../../../expr/arithmetic.ts";
import { integerValue, isDerivative, isRelation, same } from "../../../expr/inspect.ts";
import { and, relate } from "../../../expr/logic.ts";
import {
  type Bindings,
  collect,
  contains,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../../expr/traverse.ts";
import {
  binderNode,
  callNode,
  type Expr,
  num,
  ONE,
  relationNode,
  sym,
  TRUE,
  ZERO,
} from "../../../expr/tree.ts";
import { byTest, decideConstant, realConditions } from "../../../kernel/index.ts";
import { toText } from "../../../syntax/print-text.ts";
import type { Relation } from "../../../syntax/working.ts";
import { hasArrays, writtenOut } from "../../algebra/index.ts";
import type { Setting } from "../../equality/index.ts";
import { isIndefinite, isOperator, workOut } from "../../operators/index.ts";
import { implication } from "../../solutions/index.ts";
import { undecided } from "../claims.ts";
import { judgeLink } from "../link.ts";
import { fails, holds, type Means, type Step, standing } from "./claims.ts";
import { type Decimal, figuresOf, isLong, meet, shows, spanOf } from "./decimals.ts";
import { flattened, isTangled } from "./flatten.ts";
import { definitionIn, type Givens, withValuesPut } from "./givens.ts";

export interface Scene {
  readonly setting: Setting;
  readonly means: Means;
  readonly givens: Givens;
}

export interface Link extends Relation {
  /** The variables of indefinite integrals in the chain, which left a constant open. */
  readonly integratedBy?: readonly string[];
  /** Whether a decimal of many places may have been rounded out of sight, as in prose. */
  readonly mayHideRounding?: boolean;
}

interface Pair extends Link {
  readonly a: Expr;
  readonly b: Expr;
}

/** Each choice of a `±` must hold. An `=` may pair them in either order, but not in expanding `cos(a ± b)`. */
export function judgeChainLink(link: Link, scene: Scene): Step {
  const lefts = link.left.readings;
  // `6 ± 2 = (4, 8)` gives the ends of an interval.
  const [only] = link.right.readings;
  const isSpan = lefts.length === 2 && only?.args.length === 2 && /tuple|matrix/.test(only.kind);
  const rights = isSpan && at(lefts, 0).sort === "scalar" ? only.args : link.right.readings;
  const count = Math.max(lefts.length, rights.length);
  const paired = (order: readonly Expr[]): Step => {
    const steps = Array.from({ length: count }, (_, k) =>
      judgePair({ ...link, a: at(lefts, k % lefts.length), b: at(order, k % order.length) }, scene),
    );
    const among = (test: (step: Step) => boolean) => steps.find(test);
    return (
      among(({ judgement }) => fails(judgement)) ??
      among(({ judgement }) => !holds(judgement)) ??
      at(steps, 0)
    );
  };
  const step = paired(rights);
  const [a, b] = [at(lefts, 0), at(rights, 0)];
  const isExpansion = a.kind !== b.kind && [a, b].some(isFunctionOfNames);
  if (count === 1 || isExpansion || holds(step.judgement)) return step;
  const crossed = paired(rights.toReversed());
  return holds(crossed.judgement) ? crossed : step;
}

const isFunctionOfNames = (side: Expr): boolean =>
  !isConstant(side) &&
  (side.kind === "call" || (side.kind === "pow" && (integerValue(side.args[1]) ?? 0n) > 1n));

function judgePair(pair: Pair, scene: Scene): Step {
  const { givens } = scene;
  const unfolded = [pair.a, pair.b].map((side) => givens.unfolded(side));
  const values = givens.valuesIn(...unfolded);
  const [a = pair.a, b = pair.b] = unfolded.map(
    (side) => ifSupported(() => withValuesPut(side, values)) ?? side,
  );
  const statement = relationNode(pair.a, pair.sign === "≈" ? "=" : pair.sign, pair.b);
  const isChanged = a.key !== pair.a.key || b.key !== pair.b.key;
  const variesUnseen = contains(
    statement,
    (part) => isDerivative(part) && !same(givens.unfolded(part), part),
  );
  if (isChanged && pair.sign === "=" && !contains(statement, isIndefinite) && !variesUnseen) {
    const plain = ifSupported(() => compared(pair, scene, []));
    if (plain && holds(plain.judgement)) return plain;
  }

  const facts = givens
    .about(...unfolded)
    .filter((fact) => !values.has(definitionIn(fact)?.name ?? "") && !contains(fact, isOperator))
    .flatMap((fact) => ifSupported(() => withValuesPut(fact, givens.valuesIn(fact))) ?? [])
    .filter((fact) => !isConstant(fact));
  const step = compared({ ...pair, a, b }, scene, facts);
  const { judgement } = step;
  if ((judgement.kind === "agree" || judgement.kind === "identical") && isChanged)
    return { judgement: standing("follows", statement, [judgement]) };
  if (fails(judgement) && pair.integratedBy?.length && isChanged && agreeNearZero(a, b, scene))
    return { judgement: standing("conditional", statement) };
  return { ...step, values };
}

/** A substitution such as x = sin(t) is meant for a range of t, which is seldom said. */
function agreeNearZero(left: Expr, right: Expr, { setting, means }: Scene): boolean {
  const range = freeVariables(left, right).map((name) =>
    and(relate(ZERO, "<", sym(name)), relate(sym(name), "<", ONE)),
  );
  const assume = [...(setting.assume ?? []), ...range];
  return judgeLink({ left, right, assume }, means.find).kind === "agree";
}

function compared(pair: Pair, scene: Scene, facts: readonly Expr[]): Step {
  const { a: left, b: right, sign, integratedBy } = pair;
  const { setting, means } = scene;
  if (sign !== "=" && sign !== "≈") return entailed(relationNode(left, sign, right), scene, facts);

  const judgement = judgeLink({ ...setting, left, right }, means.find);
  if (holds(judgement)) return { judgement };
  const rounded = asRounded(pair, scene);
  if (rounded) return rounded;

  const statement = relationNode(left, "=", right);
  const names = freeVariables(statement);
  const by = integratedBy?.find((name) => names.includes(name));
  if (by && names.some((name) => CONSTANT.test(name))) {
    const slope = (side: Expr) => binderNode("derivative", by, [side]);
    const slopes = judgeLink({ ...setting, left: slope(left), right: slope(right) }, means.find);
    if (slopes.kind === "agree") return { judgement: standing("follows", statement, [slopes]) };
  }
  if (sign === "≈" && !isConstant(statement) && (names.length > 0 || !hasArrays(statement)))
    return { judgement: undecided("It is an approximation, and does not say how close.") };
  const isConstrained =
    facts.length > 0 && !contains(statement, isOperator) && left.sort === "scalar";
  return isConstrained ? entailed(statement, scene, facts) : { judgement };
}

/** The usual names for a constant of integration. */
const CONSTANT = /^[CcK](?:_\d|\d|')?$/;

function entailed(claim: Expr, { setting, means }: Scene, facts: readonly Expr[]): Step {
  const [to, from] = [flattened(claim), [...(setting.assume ?? []), ...facts].map(flattened)];
  const isPlain = isConstant(to) && !contains(to, isOperator);
  const [general, ...premises] = [to, ...from].map(withPowersNamed) as [Expr, ...Expr[]];
  const isAssumed = (power: Expr) =>
    from.some((fact) => contains(fact, ({ key }) => key === power.key));
  const first =
    isPlain || collect(to, isVaryingPower).some(isAssumed)
      ? implication(TRUE, general, { assume: premises })
      : undefined;
  const found =
    first?.kind === "implies" || isPlain ? first : means.decide(to, { ...setting, assume: from });

  if (found?.kind === "implies" || found?.kind === "holds")
    return { judgement: standing("follows", claim, [found]) };
  const isRefuted = found && !isTangled(and(claim, ...facts));
  return { judgement: isRefuted ? found : undecided("Neither proved nor refuted.") };
}

const isVaryingPower = (part: Expr) => part.kind === "pow" && !isConstant(part.args[1]);

/** What holds whatever `(1 + x)^n` is, holds for its true value: so goes a step of an induction. */
function withPowersNamed(expr: Expr): Expr {
  if (expr.kind === "binder") return expr;
  return isVaryingPower(expr) ? sym(toText(expr)) : mapArgs(expr, withPowersNamed);
}

const RECENT_ROUNDINGS = 30;
/** A term that was dropped shows where the others are small. */
const SAMPLES = [num(7, 5), num(31, 7), num(203, 3), num(1, 100_003), num(-17, 7)];

/** The decimals of each side that may stand for other numbers, and those that are new on the right. */
function movable(pair: Pair, roundings: readonly Decimal[]) {
  const { left, right, sign, mayHideRounding } = pair;
  const isLoose = sign === "≈";
  const distinct = (...decimals: Decimal[]) => uniqueBy(decimals, ({ value }) => value.toString());
  const earlier = (side: Expr) =>
    roundings.slice(-RECENT_ROUNDINGS).filter((decimal) => shows(side, decimal));
  const isOnLeft = ({ value }: Decimal) => left.decimals.some((one) => one.value.equals(value));
  const fresh = figuresOf(right, isLoose).filter((decimal) => !isOnLeft(decimal));

  // `3.14 = pi` is written both ways round.
  const isReversed = left.isNumeral && (!right.isNumeral || isLoose);
  const unseen = left.decimals.filter((one) =>
    isLoose ? isLong(one) : mayHideRounding && isFine(one),
  );
  const ofLeft = isReversed ? figuresOf(left, isLoose) : distinct(...earlier(pair.a), ...unseen);
  return { ofLeft, ofRight: distinct(...fresh, ...earlier(pair.b)), fresh };
}

function asRounded(pair: Pair, { givens, means, setting }: Scene): Step | undefined {
  const isLoose = pair.sign === "≈";
  const { ofLeft, ofRight, fresh } = movable(pair, givens.roundings);
  if (ofLeft.length + ofRight.length === 0) return undefined;

  const [lefts, rights] = [pair.a, pair.b].map((side) =>
    entriesOf(side, [pair.a, pair.b].some(hasImaginaryUnit), means),
  );
  if (!lefts || lefts.length !== rights?.length) return undefined;
  const names = freeVariables(...lefts, ...rights);
  const pointAt = (sample: Expr) =>
    new Map(names.map((name, k) => [name, mul(sample, num(2 * k + 11, 11))]));
  const needs = [
    ...(setting.assume ?? []),
    ...givens.about(pair.a, pair.b).filter((fact) => !isRelation(fact, "=")),
    ...[...lefts, ...rights].flatMap((side) => realConditions(side)),
  ];
  const isAllowed = (point: Bindings) =>
    needs.every((need) => decideConstant(replaceVariables(need, point)) !== false);
  const isRoundedAt = (point: Bindings): boolean => {
    const span = (entry: Expr, decimals: readonly Decimal[], isLoose: boolean) => {
      const own = decimals.filter((decimal) => lefts.length === 1 || shows(entry, decimal));
      return spanOf(replaceVariables(entry, point), own, isLoose);
    };
    return lefts.every((a, k) =>
      meet(span(a, ofLeft, false), span(at(rights, k), ofRight, isLoose)),
    );
  };
  const points = names.length === 0 ? [new Map()] : SAMPLES.map(pointAt);
  const isRounded = () => {
    const allowed = points.filter(isAllowed);
    return (allowed.length > 0 ? allowed : points.slice(0, 3)).every(isRoundedAt);
  };
  if (!ifSupported(isRounded)) return undefined;

  givens.roundings.push(...fresh);
  const statement = relationNode(pair.a, "=", pair.b);
  const method =
    "at exact points of several sizes, the value lies among those that round to the digits shown";
  return {
    judgement:
      names.length === 0
        ? standing("rounded", statement)
        : byTest({ kind: "rounded", statement }, { over: "real", method }),
  };
}

/** Where nothing says that the link is approximate, only one of three places or more is taken for a rounding. */
function isFine(decimal: Decimal): boolean {
  return decimal.unit.den > 100n && decimal.value.div(decimal.unit).num >= 1000n;
}

/** The parts of a number, or all those of a point, a vector or a matrix. */
function entriesOf(side: Expr, isComplex: boolean, means: Means): readonly Expr[] | undefined {
  const whole = hasArrays(side)
    ? ifSupported(() => writtenOut(side))?.claim.to
    : closedForm(side, means);
  if (whole?.sort === "scalar")
    return isComplex ? [callNode("re", [whole]), callNode("im", [whole])] : [whole];
  return whole?.kind === "tuple" || whole?.kind === "matrix" ? whole.args : undefined;
}

/** An operator with no closed form gives way to an end of its narrow enclosure. */
function closedForm(side: Expr, { find }: Means): Expr | undefined {
  if (!contains(side, isOperator)) return side;
  const worked = workOut(side, {}, find);
  if (worked.kind === "valueless" || collect(side, isIndefinite).length > 0) return undefined;
  const { to, enclosures } = worked.claim;
  const isNarrow = [...enclosures.values()].every(
    (ball) => ball.isReal && ball.re.width.top < ball.top - 40,
  );
  const ends = [...enclosures].map(([name, ball]) => [name, num(ball.re.lo.toRational())] as const);
  return isNarrow ? replaceVariables(to, new Map(ends)) : undefined;
}
