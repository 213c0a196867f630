// Signs during the search. The form of an answer often turns on the sign of a constant. Where that
// is not known it is presumed, as a table of integrals would, and the answer carries the condition.
import { mul, neg, pow, scale } from "../../expr/arithmetic.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import type { Sign } from "../../expr/rational.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import { type Expr, I, num, ONE, type SymbolExpr, sym, ZERO } from "../../expr/tree.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { NON_NEGATIVE, NON_POSITIVE, within } from "../../kernel/signs/sign-set.ts";
import { AtomField } from "./field/atom-field.ts";
import { denestedRoot, splitPower, written } from "./field/forms.ts";

/** value = sign·root^index. The sign is 0 only for zero. */
export interface SignedRoot {
  readonly sign: Sign;
  readonly root: Expr;
}

/** What the caller assumed of the parameters, and what the search has added. */
export class Presumptions {
  readonly assumed: readonly Expr[];
  readonly added: Expr[] = [];

  constructor(assumed: readonly Expr[]) {
    this.assumed = assumed;
  }

  /** Gives a function that forgets whatever is added from now on. */
  mark(): () => void {
    const count = this.added.length;
    return () => void this.added.splice(count);
  }
}

export class Signs {
  readonly #x: SymbolExpr;
  readonly #given: readonly Expr[];
  readonly #presumptions: Presumptions;
  #cache: { readonly label: string; readonly facts: Facts } | undefined;

  constructor(x: SymbolExpr, given: readonly Expr[], presumptions: Presumptions) {
    this.#x = x;
    this.#given = given;
    this.#presumptions = presumptions;
  }

  /** 1 for what is never negative, -1 for what is never positive, and otherwise 0. */
  known(expr: Expr): Sign {
    if (expr.kind === "number") return expr.value.sign;
    const label = this.#presumptions.added.map(({ key }) => key).join();
    if (this.#cache?.label !== label) this.#cache = { label, facts: this.#factsWith([]) };
    return signUnder(this.#cache.facts, expr);
  }

  /** The sign of a constant. If it is open: the one it has for positive parameters, or else 1. */
  presumed(constant: Expr): Sign {
    if (contains(constant, (part) => same(part, I))) return 1;
    const known = this.known(constant);
    if (known !== 0 || isZero(constant)) return known;

    const positives = freeVariables(constant).map((name) => relate(sym(name), ">", ZERO));
    const sign = signUnder(this.#factsWith(positives), constant) || 1;
    const flipped = leadsWithMinus(constant);
    const op = sign > 0 === flipped ? "<" : ">";
    this.#presumptions.added.push(relate(flipped ? neg(constant) : constant, op, ZERO));
    return sign;
  }

  /** A real root of a constant or of its negative, itself of either sign: that of -4a² is 2a. */
  root(constant: Expr, index = 2): SignedRoot {
    const { sign, outside, radical } = this.#partsOfRoot(constant, index);
    return { sign, root: mul(outside, radical) };
  }

  /** As `root`, where it matters that the root is positive. */
  positiveRoot(constant: Expr): SignedRoot {
    const { sign, outside, radical } = this.#partsOfRoot(constant, 2);
    return { sign, root: scale(this.presumed(outside), mul(outside, radical)) };
  }

  #partsOfRoot(constant: Expr, index: number) {
    const field = new AtomField(this.#x, constant);
    const value = field.normal(field.read(constant));
    if (value.isZero) return { sign: 0 as Sign, outside: ZERO, radical: ONE };

    const { outside, inside } = splitPower(value, index);
    const sign = (inside.sign * this.presumed(field.write(inside.primitive()))) as Sign;
    const size = sign < 0 ? inside.neg() : inside;
    const radical = index === 2 ? denestedRoot(field, size) : pow(field.write(size), num(1, index));
    return { sign, outside: written(field, outside), radical };
  }

  #factsWith(more: readonly Expr[]): Facts {
    const { assumed, added } = this.#presumptions;
    return new Facts({ given: [...assumed, ...added, ...this.#given, ...more] });
  }
}

function signUnder(facts: Facts, expr: Expr): Sign {
  if (facts.isEmpty) return 0;
  const signs = facts.signsOf(expr);
  if (within(signs, NON_NEGATIVE)) return 1;
  return within(signs, NON_POSITIVE) ? -1 : 0;
}
