// f = O(g) at infinity, by the limit of |f/g|.
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { add, div, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import {
  factorsOf,
  infiniteSign,
  integerValue,
  isCall,
  isSumOrProduct,
  isZero,
  termsOf,
} from "../../expr/inspect.ts";
import { member } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { contains, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, INFINITY, num, ONE, relationNode, sym } from "../../expr/tree.ts";
import { isUnknownCall } from "../../expr/unknowns.ts";
import { Facts, Ring, realConditions, signOfConstant, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { toText } from "../../syntax/print-text.ts";
import { groundsOf, plainly, type Question } from "../inequalities/index.ts";
import { provedLimit } from "../limits/index.ts";
import type { Finder } from "../operators/index.ts";
import { asRows } from "./bounds.ts";
import { closedForm, type Finding } from "./claims.ts";

const { proved } = trust("integers");

/** `Theta`, `Omega` and `o` are read as unknown functions. */
function nameOfOrder(part: Expr): string | undefined {
  if (isOperation(part, "O")) return "O";
  const isNamed = isUnknownCall(part) && part.args.length === 1 && !part.head.orders;
  return isNamed && ["Theta", "Omega", "o"].includes(part.head.name) ? part.head.name : undefined;
}

export const isOrder = (part: Expr): boolean => nameOfOrder(part) !== undefined;

export function byGrowth(question: Question, find: Finder): Finding | undefined {
  const { claim, given, needs, over } = plainly(question);
  if (claim.kind !== "relation" || claim.op !== "=" || over !== "real") return undefined;
  const [left, right] = claim.args;
  const order = termsOf(right).find(isOrder);
  const [name, another] = freeVariables(claim);
  const others = termsOf(right).filter((term) => term !== order);
  const assume = given.filter((part) => !needs.includes(part));
  if (!order || !name || another) return undefined;
  const parts = [left, ...others, at(order.args, 0)];
  if (parts.some((part) => hasObjects(part) || hasImaginaryUnit(part))) return undefined;

  const n = sym(name);
  const isFarOut = (part: Expr) =>
    part.kind === "member"
      ? part.args[0].key === n.key
      : asRows(part, new Ring([n]), 1)?.every(({ sign }) => sign > 0);
  if (!assume.every(isFarOut)) return undefined;

  const used: Theorem[] = [];
  const isWhole =
    parts.some((part) => contains(part, isSumOrProduct)) ||
    assume.some((part) => part.kind === "member" && part.set === "ZZ");
  const far = [relationNode(n, ">", num(1000)), ...(isWhole ? [member(n, "ZZ")] : [])];
  const closed = (part: Expr): Expr => {
    if (!contains(part, isSumOrProduct)) return canonical(part);
    const found = closedForm(part, far, find);
    const facts = new Facts({ given: far });
    if (!found?.provided.every((need) => facts.decide(need)))
      throw new Unsupported("a sum has no closed form");
    used.push(found);
    return canonical(found.claim.to);
  };
  const limit = (of: Expr) =>
    ifSupported(() => {
      const found = provedLimit(of, { variable: name, to: INFINITY, assume: far.slice(1) });
      if (found.claim.isComplex || found.claim.conditions.length > 0) return undefined;
      used.push(found);
      return found.claim.value;
    });

  const [f, g] = [sub(closed(left), add(...others.map(closed))), closed(at(order.args, 0))];
  const grounds = () => groundsOf(question, "the limit of the ratio at infinity", used);
  const holds = (line: string) => ({
    verdict: proved({ kind: "holds", question, hasPoint: true }, grounds()),
    lines: [line],
  });
  // Terms that the order would swallow at infinity mean a series about 0, as in sin(x) = x + O(x^3).
  const isSwallowed = (term: Expr) => isZero(limit(div(closed(term), g)) ?? ONE);
  if (name !== "n" && others.some(isSwallowed))
    throw new InputError(
      `claim: ${toText(order)} is taken at infinity, where it outgrows the terms beside it; for a series about 0, use am_series`,
    );

  const ratio = div(f, g);
  const value = limit(ratio) ?? limit(abs(ratio));
  const tends = `As ${name} grows, the ratio ${toText(ratio)}`;
  if (nameOfOrder(order) === "o")
    return value && isZero(value) ? holds(`${tends} tends to 0.`) : undefined;
  if (nameOfOrder(order) !== "O") {
    const grows = value && infiniteSign(value) !== 0;
    const isRight = grows ? nameOfOrder(order) === "Omega" : value && signOfConstant(value);
    return value && isRight
      ? holds(`${tends} tends to ${toText(value)}, which is not 0.`)
      : undefined;
  }
  if (value && !infiniteSign(value))
    return holds(`${tends} tends to ${toText(value)}, so it is bounded.`);
  // With other terms beside the O, a claim that fails at infinity may be a series about 0.
  if (value && (others.length === 0 || name === "n")) {
    const failure = { kind: "fails", question, at: new Map([[name, "inf"]]), sides: [] } as const;
    return { verdict: proved(failure, grounds()), lines: [`${tends} exceeds every bound.`] };
  }

  const isBounded = (factor: Expr) =>
    (isCall(factor, "sin", "cos") && realConditions(factor).length === 0) ||
    (isWhole &&
      factor.kind === "pow" &&
      integerValue(factor.args[0]) === -1n &&
      factor.args[1].key === n.key);
  const eachIsSmall = termsOf(f).every((term) => {
    const most = limit(div(mul(...factorsOf(term).filter((factor) => !isBounded(factor))), g));
    return most && !infiniteSign(most);
  });
  return eachIsSmall
    ? holds(
        `${tends} is a sum of terms, each with a finite limit but for a factor of size at most 1.`,
      )
    : undefined;
}
