// Proof that an expression is zero: by its normal form, and where that hangs on the sign of some
// quantity, by the three cases of that sign.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, UndefinedValue } from "../../base/errors.ts";
import { add, mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isCall, isZero, piecesOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import {
  collect,
  contains,
  freeVariables,
  freshName,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, I, sym, ZERO } from "../../expr/tree.ts";
import { conditionsOf } from "../domain.ts";
import { type NormalForm, normalForm } from "../normal/normal-form.ts";
import type { Poly } from "../poly/poly.ts";
import { pseudoRemainder } from "../poly/remainders.ts";
import { differenceOf, Facts } from "../signs/facts.ts";
import { allowedBy, isSettled } from "../signs/sign-set.ts";
import { assuming, byResidues, onSolutions, type ZeroGoal } from "./claim.ts";
import { hasIsolatedZeros } from "./isolated.ts";
import { vanishesByExponential } from "./logarithmic.ts";

/** How a claim was proved. */
export type Proof = "normal form" | "cases";

const MOST_CASES = 400;

/** Zero at every complex point where the tree has a value. Quick, and needs no premises. */
export function isFormallyZero(expr: Expr): boolean {
  const tidy = ifSupported(() => canonical(expr));
  if (!tidy || isZero(tidy)) return !!tidy;
  const form = ifSupported(() => normalForm(tidy));
  return !!form && form.tower.takenNonZero.length === 0 && form.tower.isZero(form.value.num);
}

/** Undefined says only that no proof was found. A claim about no points at all is true. */
export function prove(claim: ZeroGoal): Proof | undefined {
  if (calculatesWithInfinity(claim.expr)) return undefined;
  const proof = new ZeroProof();
  if (!ifSupported(() => proof.holds(inRealVariables(claim), new Set()))) return undefined;
  return proof.cases === 1 ? "normal form" : "cases";
}

/** The normal form under a claim's premises. Its tower lists the signs on which it hangs. */
export function normalFormUnder(claim: ZeroGoal): NormalForm | undefined {
  return ifSupported(() =>
    normalForm(canonical(claim.expr), factsOf(claim).knowledge(claim.values === "real")),
  );
}

function calculatesWithInfinity(expr: Expr): boolean {
  if (expr.kind === "binder") return calculatesWithInfinity(expr.args[0]);
  return (
    expr.kind !== "relation" && (infiniteSign(expr) !== 0 || expr.args.some(calculatesWithInfinity))
  );
}

/** Conjugates and moduli of z are algebra in its real and imaginary parts. */
function inRealVariables(claim: ZeroGoal): ZeroGoal {
  const needsParts = contains(claim.expr, (part) => isCall(part, "re", "im", "conj", "abs"));
  if (claim.variables === "real" || claim.given.length > 0 || !needsParts) return claim;

  const part = (name: string, which: string): Expr =>
    sym(freshName(`${name}_${which}`, claim.expr));
  const values = freeVariables(claim.expr).map(
    (name) => [name, add(part(name, "re"), mul(I, part(name, "im")))] as const,
  );
  return { ...claim, variables: "real", expr: replaceVariables(claim.expr, new Map(values)) };
}

class ZeroProof {
  cases = 0;

  /** `tried` holds the splits made on the way here, so that none is made twice. */
  holds(claim: ZeroGoal, tried: ReadonlySet<string>): boolean {
    checkDeadline();
    if (++this.cases > MOST_CASES) return false;
    const facts = factsOf(claim);
    if (facts.isEmpty) return true;

    const solved = onSolutions(claim, facts);
    if (solved) return solved.every((part) => this.holds(part, new Set()));

    const undecided: Expr[] = [];
    const chosen = choosePieces(claim.expr, facts, undecided);
    if (chosen.key !== claim.expr.key) return this.holds({ ...claim, expr: chosen }, tried);
    if (this.#holdsAtOnce(claim, facts, undecided)) return true;

    const quantity = undecided.find(
      (part) =>
        !tried.has(part.key) &&
        !isConstant(part) &&
        facts.isReal(part) &&
        !isSettled(facts.signsOf(part)),
    );
    return quantity
      ? this.#holdsForEachSign(claim, facts, quantity, tried)
      : this.#holdsByResidues(claim, facts, tried);
  }

  #holdsAtOnce(claim: ZeroGoal, facts: Facts, undecided: Expr[]): boolean {
    try {
      const tidy = canonical(claim.expr);
      if (isZero(tidy)) return true;
      const offZero = (part: Expr): boolean => facts.isNonZero(part) || mayIgnoreZeros(claim, part);

      // Splitting radicands can hide what holds without it, so try both ways.
      for (const knowledge of [undefined, facts.knowledge(claim.values === "real")]) {
        const form = normalForm(tidy, knowledge);
        const open = form.tower.takenNonZero.filter((part) => !offZero(part));
        undecided.push(...form.tower.undecided, ...open);
        if (open.length > 0) continue;
        if (vanishes(form, facts)) return true;
        if (knowledge && this.#vanishesByExponential(claim, form, facts, undecided)) return true;
      }
      return false;
    } catch (error) {
      if (error instanceof UndefinedValue) return true;
      throw error;
    }
  }

  #vanishesByExponential(
    claim: ZeroGoal,
    { tower, value }: NormalForm,
    facts: Facts,
    undecided: Expr[],
  ): boolean {
    const knowledge = facts.knowledge(claim.values === "real");
    return vanishesByExponential(value.num, tower, facts, (expr) => {
      const form = normalForm(expr, knowledge);
      undecided.push(...form.tower.undecided);
      return form.tower.takenNonZero.length === 0 && vanishes(form, facts);
    });
  }

  #holdsForEachSign(
    claim: ZeroGoal,
    facts: Facts,
    quantity: Expr,
    tried: ReadonlySet<string>,
  ): boolean {
    const signs = facts.signsOf(quantity);
    const ops = mayIgnoreZeros(claim, quantity)
      ? (["<", ">"] as const)
      : (["<", ">", "="] as const);
    const real = [...(claim.real ?? []), quantity];
    return ops
      .filter((op) => signs & allowedBy(op))
      .every((op) =>
        this.holds(
          assuming({ ...claim, real }, relate(quantity, op, ZERO)),
          new Set(tried).add(quantity.key),
        ),
      );
  }

  #holdsByResidues(claim: ZeroGoal, facts: Facts, tried: ReadonlySet<string>): boolean {
    for (const variable of freeVariables(claim.expr)) {
      const mark = `residues of ${variable.replace(/_whole.*/, "")}`;
      const parts = tried.has(mark) ? undefined : byResidues(claim, facts, variable);
      if (parts)
        return parts.every((part) =>
          this.holds(part, new Set([...tried].filter(isMark)).add(mark)),
        );
    }
    return false;
  }
}

const isMark = (entry: string): boolean => entry.startsWith("residues");

function factsOf(claim: ZeroGoal): Facts {
  const { expr, given, real = [], values } = claim;
  return values === "real"
    ? new Facts({ ...claim, real: [...real, expr] })
    : new Facts({ ...claim, given: [...given, ...conditionsOf(expr, "complex")] });
}

function mayIgnoreZeros({ exceptIsolated }: ZeroGoal, quantity: Expr): boolean {
  return exceptIsolated !== undefined && hasIsolatedZeros(quantity, exceptIsolated);
}

/** The numerator is zero, or is so once the equations among the premises are used. */
function vanishes({ tower, value }: NormalForm, facts: Facts): boolean {
  if (tower.isZero(value.num)) return true;

  const taken = tower.takenNonZero.length;
  const equations = facts.zeros.flatMap((zero) => {
    const { num } = tower.convert(zero);
    return [
      num,
      ...num.variables.map((variable) => tower.reducePoly(num.mul(conjugateIn(num, variable)))),
    ];
  });
  if (tower.takenNonZero.length > taken) return false;
  return tower.isZero(
    equations.reduce((rest, equation) => tower.reducePoly(remainder(rest, equation)), value.num),
  );
}

function conjugateIn(poly: Poly, variable: number): Poly {
  return poly.coefficient(variable, 0).scale(2n).sub(poly);
}

/** A non-zero number times `poly`, less a multiple of `equation`. */
function remainder(poly: Poly, equation: Poly): Poly {
  if (poly.divide(equation.isZero ? equation : equation.primitive()) && !equation.isConstant)
    return poly.scale(0n);
  const variable = equation.variables.findLast((k) => equation.coefficient(k).isConstant);
  return variable === undefined ? poly : pseudoRemainder(poly, equation, variable);
}

/** Replaces each piecewise whose piece the facts decide, and notes what would decide the others. */
function choosePieces(expr: Expr, facts: Facts, undecided: Expr[]): Expr {
  if (expr.kind === "binder") return expr;
  if (expr.kind !== "piecewise") return mapArgs(expr, (arg) => choosePieces(arg, facts, undecided));

  const piece = piecesOf(expr).find(({ condition }) => facts.decide(condition) !== false);
  if (!piece) return expr;
  if (facts.decide(piece.condition)) return piece.value;
  const relations = collect(piece.condition, (part) => part.kind === "relation");
  undecided.push(...relations.flatMap((relation) => differenceOf(relation) ?? []));
  return expr;
}
