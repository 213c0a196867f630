// The rule of substitution for operators. Innermost first, each sum, product, limit and integral is
// replaced by what a theorem about that very node says it is. What the theorem needs becomes a
// condition on the whole, unless it is about a bound variable: then it must hold over the range.

import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { infiniteSign, isCall, isDerivative, isStatement, same } from "../../expr/inspect.ts";
import { member } from "../../expr/logic.ts";
import {
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
  withArgs,
} from "../../expr/traverse.ts";
import { type BinderExpr, dummy, type Expr, FALSE, sym } from "../../expr/tree.ts";
import type { Encloses, Rewrites, Theorem, Valueless } from "../../kernel/index.ts";
import {
  Ball,
  ComplexBall,
  Facts,
  Misfit,
  realConditions,
  type Values,
  variablesOf,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { isNowhereAnalytic } from "../derivatives/index.ts";
import type { Setting } from "../equality/index.ts";
import type { Antiderivative } from "../integrals/index.ts";
import { limitTheorem } from "../limits/index.ts";
import { leastSure, type Worked } from "./claims.ts";
import { continuesIn } from "./continuation.ts";
import { type Lack, lackOf } from "./divergence.ts";
import {
  holdThroughout,
  inside,
  isIndefinite,
  isOpen,
  isOperator,
  outside,
  withFirstTermsApart,
} from "./scope.ts";
import { writtenOut } from "./slopes.ts";

export type Finding =
  Theorem<Rewrites> | Theorem<Encloses> | Theorem<Valueless> | Theorem<Antiderivative>;

/** Searches for a theorem about a sum, a product or an integral. Throws `Unsupported` if it fails. */
export type Finder = (node: BinderExpr, assume: readonly Expr[]) => Finding;

interface Visited {
  readonly expr: Expr;
  readonly needs: readonly Expr[];
  /** Set if it has no value. */
  readonly lack?: Lack | undefined;
}

const MOST_SPLITS = 4;

const { proved } = trust("operators");

export interface Working extends Setting {
  /** Whether derivatives must be right where a part is not real. By default, if the tree asks for it. */
  readonly values?: Values | undefined;
}

export function workOut(parsed: Expr, setting: Working, find: Finder): Worked {
  const { assume = [], domain: over = "real" } = setting;
  const isComplex = over === "complex" || hasImaginaryUnit(parsed) || isConstant(parsed);
  const walk = new Substitution(find, over, setting.values ?? (isComplex ? "complex" : "real"));
  const written = walk.writeOut(parsed, assume);
  const { expr, needs, lack } = walk.visit(written.expr, assume);
  const { used, enclosures, integratedBy, unresolved, values } = walk;

  const method = leastSure(used)?.method ?? "exact arithmetic";
  const grounds = { over, method, provided: [...assume, ...written.needs, ...needs], using: used };
  if (lack) return proved({ kind: "valueless", of: parsed, ...lack }, grounds);
  if (unresolved.length === 0 && contains(expr, isDerivative))
    unresolved.push("a derivative in it could not be worked out");
  const parts = { enclosures, integratedBy, unresolved };
  return proved({ kind: "worked out", from: parsed, to: expr, values, ...parts }, grounds);
}

class Substitution {
  readonly used: Theorem[] = [];
  readonly integratedBy: string[] = [];
  readonly enclosures = new Map<string, ComplexBall>();
  readonly unresolved: string[] = [];

  /** Real once a rule has been used that needs every part real. */
  values: Values = "complex";

  #splits = 0;
  readonly #find: Finder;
  readonly #over: Values;
  readonly #valuesOfSlopes: Values;

  constructor(find: Finder, over: Values, valuesOfSlopes: Values) {
    this.#find = find;
    this.#over = over;
    this.#valuesOfSlopes = valuesOfSlopes;
  }

  writeOut(expr: Expr, assume: readonly Expr[]): Visited {
    const written = writtenOut(expr, assume, this.#valuesOfSlopes, this.#over);
    if (written.hasSlopes) this.values = this.#valuesOfSlopes;
    return written;
  }

  visit(expr: Expr, assume: readonly Expr[]): Visited {
    if (!contains(expr, isOperator) && !(this.#over === "complex" && contains(expr, isDerivative)))
      return { expr, needs: [] };
    try {
      return expr.kind === "binder" ? this.#binder(expr, assume) : this.#node(expr, assume);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      const name = expr.kind === "binder" ? expr.name : expr.kind;
      this.unresolved.push(`this ${name} was not found: ${error.message}`);
      return { expr, needs: [] };
    }
  }

  #node(expr: Expr, assume: readonly Expr[]): Visited {
    const parts = expr.args.map((arg) => this.visit(arg, assume));
    const needs = parts.flatMap((part) => part.needs);
    const lacks = parts.flatMap(({ lack }) => lack ?? []);
    const facts = () => new Facts({ given: [...assume, ...needs], variables: this.#over });
    const [infinite, finite] = partition(
      parts.map((part) => part.expr),
      (value) => infiniteSign(value) !== 0,
    );
    if (lacks.length === 0 && infinite.length > 0 && (expr.kind === "add" || expr.kind === "mul")) {
      // A limit that is infinite stays so when a number is added to it, or multiplies it.
      const { to } = lackOf(
        expr,
        infinite.map((to) => ({ why: "diverges", to })),
        finite,
        facts(),
      );
      if (to) return { expr: to, needs };
    }
    if (lacks.length === 0 || expr.kind === "piecewise")
      return { expr: withArgs(expr, parts.map(valued)), needs };
    if (isStatement(expr)) {
      // It is false where a side has no value, but a side may be said to be infinite.
      const sides = parts.flatMap(({ expr, lack }) => (lack ? (lack.to ?? []) : expr));
      return { expr: sides.length < parts.length ? FALSE : withArgs(expr, sides), needs };
    }
    const others = parts.filter(({ lack }) => !lack).map((part) => part.expr);
    return { expr, needs, lack: lackOf(expr, lacks, others, facts()) };
  }

  #binder(expr: BinderExpr, assume: readonly Expr[]): Visited {
    const ends = expr.args.slice(1).map((end) => this.visit(end, assume));
    const ranged = withArgs(expr, [expr.args[0], ...ends.map(valued)]) as BinderExpr;
    const body = this.visit(expr.args[0], inside(ranged, assume));
    const [own, outer] = partition(
      body.needs,
      (need) => !isIndefinite(expr) && dependsOn(need, expr.variable),
    );
    const needs = [...ends.flatMap((end) => end.needs), ...outer];
    const node = withArgs(ranged, [valued(body), ...ranged.args.slice(1)]) as BinderExpr;
    const premises = outside(node, [...assume, ...needs]);

    if (node.name === "derivative") {
      if (!own.every(isOpen)) throw new Unsupported(PARTLY);
      const isComplex = this.#over === "complex" && variablesOf(node).length > 0;
      if (isComplex && isNowhereAnalytic(node.args[0], node.variable))
        return { expr: node, needs: [...needs, ...own], lack: { why: "undefined" } };
      const slope = this.writeOut(node, premises);
      return { expr: slope.expr, needs: [...needs, ...own, ...slope.needs] };
    }
    // A limit sees to its own, unless its variable also names something outside it.
    const seesToOwn = node.name === "limit" && !dependsOn(node, node.variable);
    if (!seesToOwn && !holdThroughout(own, node, premises)) {
      const split = this.#splits++ < MOST_SPLITS && withFirstTermsApart(ranged, own, premises);
      if (!split) throw new Unsupported(PARTLY);
      const written = this.writeOut(split.expr, assume);
      const rest = this.visit(written.expr, [...assume, ...split.needs]);
      const all = [...ends, split, written, rest].flatMap((part) => part.needs);
      return { ...rest, needs: all };
    }
    // Its ends may only now be numbers.
    const written = this.writeOut(node, premises);
    if (!isOperator(written.expr)) return { ...written, needs: [...needs, ...written.needs] };
    if (freeVariables(node).some((name) => this.enclosures.has(name)))
      throw new Unsupported("a part of it has no closed form");

    const found =
      node.name === "limit" ? limitTheorem(node, premises, own) : this.#find(node, premises);
    const met = new Set([...premises, ...(node.name === "limit" ? own : [])].map(({ key }) => key));
    const added = found.provided.filter(({ key }) => !met.has(key));
    if (!isIndefinite(node) && added.some((need) => mentionsBound(need, node)))
      throw new Unsupported(PARTLY);
    return this.#replace(node, found, [...needs, ...added, ...this.#realness(node, found)]);
  }

  /** A theorem about real parameters says nothing of complex ones. */
  #realness(node: BinderExpr, { over, claim, provided }: Finding): Expr[] {
    if (over === "complex" || this.#over === "real") return [];
    const isRealRule = (part: Expr): boolean =>
      isCall(part, "abs", "sign", "re", "im", "conj", "arg") && !isConstant(part);
    const names = freeVariables(node);
    if (names.length > 0 && contains(node, isRealRule))
      throw new Unsupported("its closed form is for real parameters only");
    const carried =
      claim.kind === "rewrites" &&
      names.find((name) => continuesIn(name, node, claim.to, provided));
    return names.filter((name) => name !== carried).map((name) => member(sym(name), "RR"));
  }

  #replace(node: BinderExpr, found: Finding, needs: readonly Expr[]): Visited {
    const { claim } = found;
    const isAbout =
      claim.kind === "antiderivative"
        ? isIndefinite(node) && same(claim.of, node.args[0]) && claim.variable === node.variable
        : same(claim.kind === "rewrites" ? claim.from : claim.of, node);
    if (!isAbout) throw new Misfit(`the theorem is not about this ${node.name}`);
    this.used.push(found);

    switch (claim.kind) {
      case "rewrites":
        return {
          expr: claim.to,
          needs: claim.values === "real" ? [...needs, ...realConditions(node)] : needs,
        };
      case "valueless":
        return { expr: node, needs, lack: { why: claim.why, to: claim.to } };
      case "antiderivative":
        this.integratedBy.push(node.variable);
        return { expr: claim.is, needs };
      case "encloses": {
        if (!isConstant(node)) throw new Unsupported("it has no closed form");
        // Named after the node, so that the same operator is the same symbol in every tree.
        const symbol = dummy(node.name, node.key);
        this.enclosures.set(symbol.name, new ComplexBall(claim.ball, claim.imaginary ?? Ball.ZERO));
        return { expr: symbol, needs };
      }
    }
  }
}

const PARTLY = "the closed form of a part does not hold over the whole range";

/** A piece may not be chosen and a range may be empty, so the whole may have a value all the same. */
function valued({ expr, lack }: Visited): Expr {
  if (lack) throw new Unsupported("a part of it has no value");
  return expr;
}

function mentionsBound(need: Expr, node: BinderExpr): boolean {
  return dependsOn(need, node.variable) && !dependsOn(node, node.variable);
}
