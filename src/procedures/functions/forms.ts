// Trees with unknowns in them, restated in numbers alone, so that the tools for numbers can go on.

import { InputError, Unsupported } from "../../base/errors.ts";
import { add, mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { asPower, factorsOf, integerValue, isStatement, same } from "../../expr/inspect.ts";
import { isOperation } from "../../expr/operations.ts";
import {
  type Bindings,
  contains,
  freeVariables,
  mapArgs,
  nodeCount,
  replaceVariables,
} from "../../expr/traverse.ts";
import { binderNode, type Expr, ONE, sym } from "../../expr/tree.ts";
import { covariance, expectation, isIndexed, variance } from "../../expr/unknowns.ts";
import type { Theorem } from "../../kernel/index.ts";
import { conditionsBeyond, isFormallyZero, rawDifference } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Setting } from "../equality/index.ts";
import { type Derivative, type Finder, isIndefinite } from "../operators/index.ts";
import { Atoms } from "./atoms.ts";
import { hasOnlyUnknowns } from "./judge.ts";
import { normal } from "./normal.ts";
import { premisesOf } from "./premises.ts";
import { knownOfAtoms } from "./prove.ts";
import { isRanged, named } from "./ranges.ts";
import { mapAtoms, type Scope } from "./scope.ts";
import { writtenOut } from "./written.ts";

export interface Asked extends Setting {
  readonly trees: readonly Expr[];

  /** Values for names, and for members such as `x_1`. */
  readonly at?: Bindings | undefined;
}

/** Wherever a tree has a value, that of `as` is the same, once each symbol has its meaning. */
export interface InAtoms {
  readonly kind: "in atoms";
  readonly asked: Asked;
  readonly as: readonly Expr[];
  /** These hold of the symbols. */
  readonly given: readonly Expr[];
  readonly meanings: Bindings;
}

const METHOD = "functions, sums and means are brought to a normal form, and then stand as numbers";

const { proved } = trust("functions");

/** With `asWritten`, only derivatives and definitions are worked out. */
export function inAtoms(asked: Asked, find: Finder, asWritten = false): Theorem<InAtoms> {
  const { trees, assume = [], at: values = new Map<string, Expr>() } = asked;
  const scope = scopeFor(asked, find);
  const written = trees.map((tree) => writtenOut(tree, scope));
  if (written.some((tree) => contains(tree, isIndefinite)))
    throw new Unsupported("an indefinite integral in it is fixed only up to a constant");
  withValues(scope, values);

  const hasSpread = trees.some((tree) => contains(tree, (part) => isOperation(part, "Var", "Cov")));
  const forms = written.map((tree) => {
    const filled = replaceVariables(tree, values);
    const form = asWritten
      ? mapAtoms(filled, canonical)
      : withMembers(normal(filled, scope), values);
    return hasSpread && !asWritten ? mapAtoms(form, centred) : form;
  });
  const atoms = new Atoms(scope, asWritten ? "none" : "near", forms);
  const as = forms.map(atoms.hide);
  const meanings = new Map([...atoms.meanings].map(([name, atom]) => [name, named(atom, trees)]));
  const given = asWritten
    ? []
    : knownOfAtoms(atoms, scope).filter((one) =>
        freeVariables(one).every((name) => meanings.has(name) || !sym(name).role),
      );
  const provided = [...assume, ...conditionsIn(scope, trees)];
  return proved(
    { kind: "in atoms", asked, as, given, meanings },
    { over: asked.domain ?? "real", method: METHOD, provided },
  );
}

/** By each of the names in turn, which may be those of members. A form that `propose` offers is checked. */
export function totalDerivative(
  of: Expr,
  by: readonly string[],
  find: Finder,
  propose: (slope: Expr) => Expr,
): Theorem<Derivative> {
  if (isStatement(of))
    throw new InputError("a statement has no derivative: give one side, or left - right");
  const scope = scopeFor({ trees: [of] }, find);
  const [body, { values }] = [writtenOut(of, scope), scope.work];
  // The logarithm of a product is a sum, whose slope is far plainer.
  const hasProduct = contains(body, (part) => isRanged(part) && part.name === "product");
  const whole = by.reduce(
    (f, name) => binderNode("derivative", name, [f, ONE]),
    hasProduct ? named(normal(body, scope), [of]) : body,
  );
  const written = canonical(writtenOut(whole, scope));
  const form = named(canonical(normal(written, scope)), [of]);
  const hasDelta = contains(written, (part) => isOperation(part, "delta"));
  const exact = hasDelta || nodeCount(form) <= nodeCount(written) ? form : written;

  const atoms = new Atoms(scope, "none");
  const hidden = atoms.hide(exact);
  const short = propose(canonical(hidden));
  const holds =
    isFormallyZero(rawDifference(short, hidden)) &&
    conditionsBeyond(short, hidden, []).length === 0;
  const is = holds ? atoms.show(short) : exact;
  return proved(
    { kind: "derivative", of, by: [...by], is, body: is, values },
    {
      over: "real",
      provided: conditionsIn(scope, [of]),
      method: "the rules of differentiation, applied exactly",
    },
  );
}

function scopeFor({ trees, assume = [], domain }: Asked, find: Finder): Scope {
  if (![...trees, ...assume].every(hasOnlyUnknowns))
    throw new Unsupported("there are no rules for what is in it");
  return premisesOf(trees, { assume, domain }, find).scope;
}

function conditionsIn({ work }: Scope, model: readonly Expr[]): Expr[] {
  return [...work.conventions, ...work.needs].map((need) => named(need, model));
}

/** What was taken for granted of a name is now asked of its value. */
function withValues(scope: Scope, values: Bindings): void {
  if (values.size === 0) return;
  const { conventions, needs } = scope.work;
  const asked = needs.splice(0);
  conventions.length = 0;
  for (const need of asked) scope.require(withMembers(replaceVariables(need, values), values));
}

function withMembers(expr: Expr, values: Bindings): Expr {
  const indices = isIndexed(expr) ? expr.args.map(integerValue) : [];
  const value = isIndexed(expr) && values.get(`${expr.head.name}_${indices.join("")}`);
  return value && !indices.includes(undefined)
    ? value
    : mapArgs(expr, (arg) => withMembers(arg, values));
}

/** A second moment, by a variance or a covariance. */
function centred(atom: Expr): Expr {
  if (!isOperation(atom, "E")) return atom;
  const factors = factorsOf(atom.args[0]).flatMap((factor) => {
    const [base, exponent] = asPower(factor);
    return integerValue(exponent) === 2n ? [base, base] : factor;
  });
  const [first, second, third] = factors;
  if (!first || !second || third || !factors.every(({ kind }) => kind === "application"))
    return atom;
  const spread = same(first, second) ? variance(first) : covariance(first, second);
  return add(spread, mul(expectation(first), expectation(second)));
}
