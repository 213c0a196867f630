// The exact value of a constant, or the truth of a statement about constants.
import { InputError, UndefinedValue } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isCall, isStatement, piecesOf } from "../../expr/inspect.ts";
import { modInt, powMod } from "../../expr/integers.ts";
import { isConstant, mapArgs } from "../../expr/traverse.ts";
import { type Expr, num, truth } from "../../expr/tree.ts";
import type { Rewrites, Theorem, Valueless } from "../../kernel/index.ts";
import { decideConstant, encloseReal, examine, NO_VARIABLES } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";

/** As well as being rewritten, the constant is seen to have a value. */
export interface Evaluates extends Rewrites {
  readonly hasValue: true;
}

export type ExactValue =
  | { readonly kind: "value"; readonly value: Expr; readonly evidence: Theorem<Evaluates> }
  /** It has a value, whose exact form is past the limit on integers. */
  | { readonly kind: "too large"; readonly reason: string }
  | { readonly kind: "undefined"; readonly evidence: Theorem<Valueless> }
  | { readonly kind: "unknown" };

const { proved } = trust("operators");

const EXACT = "exact arithmetic";

export function exactValueOf(constant: Expr): ExactValue {
  const valued = (value: Expr, method = EXACT): ExactValue => {
    const claim = {
      kind: "rewrites",
      from: constant,
      to: value,
      values: "complex",
      hasValue: true,
    } as const;
    return { kind: "value", value, evidence: proved(claim, { over: "complex", method }) };
  };
  if (isStatement(constant)) {
    // Its sides are compared as the numbers that they evaluate to, so sqrt(-1) = i holds.
    const holds = decideConstant(constant, "complex");
    return holds === undefined
      ? { kind: "unknown" }
      : valued(truth(holds), "exact arithmetic and rigorous enclosures of both sides");
  }
  if (infiniteSign(constant)) return valued(constant);

  const noValue = {
    kind: "undefined",
    evidence: proved(
      { kind: "valueless", of: constant, why: "undefined" },
      { over: "complex", method: "a part of it lies exactly on a pole" },
    ),
  } as const;
  const { value, defined } = examine(withWholeParts(constant));
  if (defined === "nowhere") return noValue;
  try {
    const tidy = canonical(value);
    return defined === "everywhere" ? valued(tidy) : { kind: "unknown" };
  } catch (error) {
    if (error instanceof InputError) return { kind: "too large", reason: error.message };
    if (error instanceof UndefinedValue && defined === "perhaps") return { kind: "unknown" };
    throw error;
  }
}

/**
 * Works out the piece that applies, the floors that a ball settles, and `a mod m` without writing a,
 * which may be huge.
 */
function withWholeParts(expr: Expr): Expr {
  if (expr.kind === "piecewise" && isConstant(expr)) {
    const piece = piecesOf(expr).find(
      ({ condition }) => decideConstant(condition, "complex") !== false,
    );
    if (piece && decideConstant(piece.condition, "complex")) return withWholeParts(piece.value);
  }
  const node = mapArgs(expr, withWholeParts);
  if (isCall(node, "floor", "ceil", "round") && isConstant(node)) {
    const { real, ball } = encloseReal(node, NO_VARIABLES, 64);
    const whole = real === "everywhere" && ball.top < 64 ? ball.toBigInt() : undefined;
    return whole === undefined ? node : num(whole);
  }
  if (!isCall(node, "mod")) return node;
  const modulus = wholeValue(at(node.args, 1));
  const residue =
    modulus !== undefined && modulus > 0n ? residueOf(node.args[0], modulus) : undefined;
  return residue === undefined ? node : num(residue);
}

function residueOf(expr: Expr, modulus: bigint): bigint | undefined {
  if (expr.kind === "pow") {
    const [base, exponent] = [residueOf(expr.args[0], modulus), wholeValue(expr.args[1])];
    return base === undefined || exponent === undefined || exponent < 0n
      ? undefined
      : powMod(base, exponent, modulus);
  }
  if (expr.kind !== "add" && expr.kind !== "mul") {
    const whole = wholeValue(expr);
    return whole === undefined ? undefined : modInt(whole, modulus);
  }
  const parts = expr.args.map((arg) => residueOf(arg, modulus));
  if (!parts.every((part) => part !== undefined)) return undefined;
  return parts.reduce((a, b) => (expr.kind === "add" ? a + b : a * b) % modulus);
}

function wholeValue(expr: Expr): bigint | undefined {
  const { value, defined } = examine(expr);
  return defined === "everywhere" ? integerValue(canonical(value)) : undefined;
}
