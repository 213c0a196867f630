// Whether two expressions are equal: proved, refuted at an exact point, tested, or left open.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { InputError, Unsupported, withinLimits } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { type Bindings, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Differ, Equal, ZeroGoal } from "../../kernel/index.ts";
import {
  byTest,
  conditionsOf,
  examine,
  Facts,
  isFormallyZero,
  type NormalForm,
  normalForm,
  normalFormUnder,
  PRECISIONS,
  prove,
  rawDifference,
  type Theorem,
  type Values,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { type Doubt, doubtAbout } from "../../numeric/samples/agreement.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import {
  genericPoints,
  type Space,
  searchingPoints,
  simplePoints,
} from "../../numeric/samples/points.ts";
import { unfolded } from "../derivatives/index.ts";
import { meets, type Pair, probe, searchingBits, valuedAt } from "./probe.ts";
import { isInterior, lacksInterior } from "./shared-points.ts";

export interface Setting {
  readonly assume?: readonly Expr[] | undefined;
  /** Over what the variables range. */
  readonly domain?: Values | undefined;
}

export type Comparison =
  | { readonly kind: "equal"; readonly evidence: Theorem<Equal>; readonly values: Values }
  | {
      readonly kind: "different";
      readonly evidence: Theorem<Differ>;
      readonly values: Values;
      readonly at: Bindings;
    }
  | { readonly kind: "unknown"; readonly doubt: Doubt; readonly values: Values };

export interface Vanishes {
  readonly kind: "vanishes";
  readonly goal: ZeroGoal;
}

/** A prover for what the kernel leaves open. */
export type Further = (goal: ZeroGoal) => Theorem<Vanishes> | undefined;

const { proved } = trust("equality");

const METHODS = {
  "normal form": "the difference reduces to zero in exact arithmetic",
  cases: "the difference reduces to zero in exact arithmetic, for every sign of its parts",
  witness: "at an exact point, a rigorous enclosure of the difference leaves out zero",
  infinite: "infinities are compared by their signs",
};

/** The longest that the search for a proof, or for a witness, may take. */
const STAGE_MILLISECONDS = 4000;
const DEEPER_MILLISECONDS = 1000;

/** After this many points at full precision, the rest are probed with fewer bits. */
const DEEP_POINTS = 10;
const SPARED_BITS = 176;

/** Fails if the assumptions are seen to leave no point. */
export function requireSomePoint({ assume = [], domain = "real" }: Setting, values = domain): void {
  const isEmpty = (own: Values) =>
    new Facts({ given: assume, variables: domain, values: own }).isEmpty;
  if (assume.length === 0 || !isEmpty(values)) return;
  if (assume.some(hasImaginaryUnit) && !isEmpty("complex"))
    throw new Unsupported("an assumption has i in it, and only real values are taken here");
  throw new InputError("the assumptions contradict one another: they leave no point");
}

/** Give it parsed trees, so that each side keeps its own domain. */
export function compareExpressions(
  left: Expr,
  right: Expr,
  setting: Setting = {},
  further?: Further,
): Comparison {
  if (infiniteSign(left) || infiniteSign(right)) return compareInfinities(left, right);
  return new Comparer(left, right, setting, valuesCompared(left, right, setting)).compare(
    true,
    further,
  );
}

/** As `compareExpressions`, for when only a proof is of use: it makes no long search for a witness. */
export function proveEqual(
  left: Expr,
  right: Expr,
  setting: Setting = {},
  values = valuesCompared(left, right, setting),
  further?: Further,
): Theorem<Equal> | undefined {
  const outcome = new Comparer(left, right, setting, values).compare(false, further);
  return outcome.kind === "equal" ? outcome.evidence : undefined;
}

function valuesCompared(left: Expr, right: Expr, { domain }: Setting): Values {
  const imaginary = [left, right].some(hasImaginaryUnit);
  return imaginary || domain === "complex" ? "complex" : "real";
}

function compareInfinities(left: Expr, right: Expr): Comparison {
  const [values, at] = ["real", new Map()] as const;
  const grounds = { over: "complex", method: METHODS.infinite } as const;
  if (same(left, right))
    return {
      kind: "equal",
      evidence: proved({ kind: "equal", left, right, values }, grounds),
      values,
    };
  const hasValue = (side: Expr): boolean =>
    infiniteSign(side) !== 0 || examine(side).defined === "everywhere";
  if (hasValue(left) && hasValue(right))
    return {
      kind: "different",
      evidence: proved({ kind: "differ", left, right, values, at }, grounds),
      values,
      at,
    };
  return { kind: "unknown", doubt: "few points", values };
}

class Comparer {
  readonly #asked: { readonly left: Expr; readonly right: Expr };
  readonly #left: Expr;
  readonly #right: Expr;
  readonly #values: Values;
  readonly #setting: Setting;
  /** Where these fail, a derivative may have a value that was not compared. */
  readonly #doubtful: readonly Expr[];
  readonly #space: Space;
  readonly #claim: ZeroGoal;

  constructor(left: Expr, right: Expr, setting: Setting, values: Values) {
    const { assume = [], domain = "real" } = setting;
    this.#asked = { left, right };
    const first = unfolded(left, { values, over: domain });
    const second = unfolded(right, { values, over: domain });
    this.#left = first.expr;
    this.#right = second.expr;
    this.#values = values;
    this.#setting = setting;

    const names = freeVariables(left, right, ...assume);
    this.#doubtful = [...first.slopes, ...second.slopes]
      .flatMap(({ doubtful }) => doubtful)
      .filter((condition) => freeVariables(condition).every((name) => names.includes(name)));
    this.#space = { names, variables: domain, given: assume };
    this.#claim = {
      expr: rawDifference(this.#left, this.#right),
      given: assume,
      variables: domain,
      values,
    };
  }

  compare(searches: boolean, further?: Further): Comparison {
    const values = this.#values;
    const formal = stage(() => isFormallyZero(this.#claim.expr));
    if (formal && this.#somePoint((point) => this.#bothValued(point, "complex"))) {
      return this.#equal(proved, METHODS["normal form"]);
    }

    const quick = { left: this.#left, right: this.#right, values, residuals: [] };
    for (const at of simplePoints(this.#space)) {
      if (probe(quick, at, 64).kind === "different" && meets(this.#space, at))
        return this.#different(at);
    }
    if (values === "real" && !this.#hasInterior())
      return this.#compareComplexValues(searches, further);

    const proof = stage(() => prove(this.#claim));
    const hasPoint = () =>
      values === "real" || this.#somePoint((point) => this.#bothValued(point, values));
    if (proof && hasPoint()) return this.#equal(proved, METHODS[proof]);
    const differs = (at: Bindings) => probe(quick, at, 64).kind === "different";
    const mayHold = () => ![...genericPoints(this.#space)].some(differs);
    const lemma = !proof && further && stage(() => (mayHold() ? further(this.#claim) : undefined));
    if (lemma && lemma.claim.goal === this.#claim && hasPoint())
      return this.#equal(proved, lemma.method, [lemma]);
    return (
      (searches ? stage(() => this.#search()) : undefined) ?? {
        kind: "unknown",
        doubt: "few points",
        values,
      }
    );
  }

  #different(at: Bindings): Comparison {
    const values = this.#values;
    const claim = { kind: "differ", ...this.#asked, values, at } as const;
    return {
      kind: "different",
      evidence: proved(claim, this.#grounds(METHODS.witness)),
      values,
      at,
    };
  }

  #equal(make: typeof proved, method: string, from: readonly Theorem[] = []): Comparison {
    const values = this.#values;
    return {
      kind: "equal",
      evidence: make(
        { kind: "equal", ...this.#asked, values },
        { ...this.#grounds(method, this.#doubtful), from },
      ),
      values,
    };
  }

  #grounds(method: string, needed: readonly Expr[] = []) {
    const { variables, given } = this.#space;
    return { over: variables, provided: [...given, ...needed], method };
  }

  #bothValued(point: Bindings, values: Values): boolean {
    return [this.#left, this.#right].every((side) => valuedAt(side, point, values));
  }

  #guards(...more: readonly Expr[]): Expr[] {
    const { expr, given, values } = this.#claim;
    return [...guardsOf([expr, ...given, ...conditionsOf(expr, values)]), ...more];
  }

  #somePoint(test: (point: Bindings) => boolean): boolean {
    const serves = (point: Bindings) => test(point) && meets(this.#space, point);
    for (const point of genericPoints(this.#space)) if (serves(point)) return true;
    for (const point of searchingPoints(this.#space, this.#guards()))
      if (serves(point)) return true;
    return false;
  }

  #hasInterior(): boolean {
    const assumed = new Facts({ given: this.#space.given });
    const fixed = (name: string): boolean =>
      assumed.zeros.length > 0 || assumed.isInteger(sym(name));
    return this.#somePoint((point) => isInterior([this.#left, this.#right], point, fixed));
  }

  /** Equal complex values settle it either way; different ones only if the real points are too few. */
  #compareComplexValues(searches: boolean, further?: Further): Comparison {
    const outcome = new Comparer(
      this.#asked.left,
      this.#asked.right,
      this.#setting,
      "complex",
    ).compare(searches, further);
    if (outcome.kind !== "different" || this.#space.names.length === 0) return outcome;
    const counts =
      this.#bothValued(outcome.at, "real") ||
      lacksInterior([this.#left, this.#right], this.#space.given);
    return counts ? outcome : { kind: "unknown", doubt: "few points", values: "real" };
  }

  #search(): Comparison {
    const { expr, values } = this.#claim;
    const tidy = withinLimits(() => canonical(expr));
    const forms = [
      tidy && stage(() => normalForm(tidy)),
      stage(() => normalFormUnder(this.#claim)),
    ];
    const residuals = [...(tidy ? [tidy] : []), ...forms.flatMap(numeratorOf)];
    const pair: Pair = { left: this.#left, right: this.#right, values, residuals };
    const bits = searchingBits(expr);

    const agreeing: Bindings[] = [];
    const guards = this.#guards(...(forms[1]?.tower.undecided ?? []));
    for (const points of [genericPoints(this.#space), searchingPoints(this.#space, guards)]) {
      for (const at of points) {
        const deep = agreeing.length < DEEP_POINTS;
        const finding = probe(pair, at, deep ? bits : bits - SPARED_BITS);
        if (finding.kind === "different" && meets(this.#space, at)) return this.#different(at);
        if (deep && finding.kind === "close" && finding.ball.isFinite) agreeing.push(at);
      }
    }

    const [first] = agreeing;
    const precisions = PRECISIONS.filter((more) => more > bits);
    const differsDeeper = (at: Bindings) =>
      precisions.some((more) => probe(pair, at, more).kind === "different");
    if (
      first &&
      attempt(
        timeSlice(DEEPER_MILLISECONDS),
        () => differsDeeper(first) && meets(this.#space, first),
      )
    )
      return this.#different(first);
    const doubt = doubtAbout(this.#claim, forms[1], agreeing, bits);
    if (doubt) return { kind: "unknown", doubt, values };
    const method = `no proof was found, but enclosures of ${bits} bits agree at ${agreeing.length} exact points, and coarser ones at points of all sizes`;
    return this.#equal(byTest, method);
  }
}

function numeratorOf(form: NormalForm | undefined): Expr[] {
  return form && form.tower.takenNonZero.length === 0 ? [form.tower.toExpr(form.value.num)] : [];
}

/** One stage that overruns, or meets an integer too large to write, must not cost the others their turn. */
export function stage<T>(work: () => T): T | undefined {
  return attempt(timeSlice(STAGE_MILLISECONDS, 1 / 2), () => withinLimits(work));
}
