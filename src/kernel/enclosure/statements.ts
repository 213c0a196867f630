// Where a statement holds, given enclosures of its sides.

import { at } from "../../base/lists.ts";
import { infiniteSign, isStatement } from "../../expr/inspect.ts";
import { SIGNS_OF } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import type { Expr, LogicOp, NumberSet, RelationExpr } from "../../expr/tree.ts";
import type { Enclosure } from "./enclosure.ts";
import { both, type Extent, either, extent, opposite, unequal, whole } from "./extent.ts";

type Evaluate = (expr: Expr) => Enclosure;

/** A relation is false wherever a side has no value, and an inequality wherever one is not real. */
export function whereTrue(statement: Expr, evaluate: Evaluate): Extent {
  if (!isStatement(statement)) return "perhaps";
  switch (statement.kind) {
    case "truth":
      return extent(statement.value, !statement.value);
    case "relation":
      return whereRelated(statement, evaluate);
    case "member":
      return whereMember(evaluate(statement.args[0]), statement.set);
    case "logic":
      return connect(
        statement.op,
        statement.args.map((part) => whereTrue(part, evaluate)),
      );
  }
}

function connect(op: LogicOp, parts: readonly Extent[]): Extent {
  const differ = (a: Extent, b: Extent): Extent => both(either(a, b), opposite(both(a, b)));
  switch (op) {
    case "and":
      return parts.reduce(both);
    case "or":
      return parts.reduce(either);
    case "not":
      return opposite(at(parts, 0));
    case "xor":
      return parts.reduce(differ);
    case "implies":
      return either(opposite(at(parts, 0)), at(parts, 1));
    case "iff":
      return opposite(parts.reduce(differ));
  }
}

function whereRealValued({ defined, ball }: Enclosure): Extent {
  return both(defined, extent(ball.isReal, !ball.im.hasZero));
}

function whereMember(value: Enclosure, set: NumberSet): Extent {
  const { exact, ball } = value;
  if (set === "CC") return value.defined;
  if (set === "RR") return whereRealValued(value);
  if (set === "QQ") return both(whereRealValued(value), extent(!!exact || ball.re.isPoint, false));
  return both(whereRealValued(value), exact ? extent(exact.isInteger, true) : whole(ball.re));
}

function whereRelated({ op, args }: RelationExpr, evaluate: Evaluate): Extent {
  const holdsFor = (signs: readonly Sign[]): Extent => {
    const allowed = signs.filter((sign) => SIGNS_OF[op].includes(sign));
    return extent(allowed.length === signs.length, allowed.length === 0);
  };

  const byInfinity = Math.sign(infiniteSign(args[0]) - infiniteSign(args[1])) as Sign;
  if (args.some(infiniteSign)) {
    const finite = args.filter((side) => !infiniteSign(side)).map(evaluate);
    return finite.map(whereRealValued).reduce(both, holdsFor([byInfinity]));
  }

  const [left, right] = [evaluate(args[0]), evaluate(args[1])];
  const onRealParts = holdsFor(possibleSigns(left, right));
  if (op !== "=" && op !== "!=") {
    return both(both(whereRealValued(left), whereRealValued(right)), onRealParts);
  }
  const differ = unequal(left.ball.im, right.ball.im);
  const holds = op === "=" ? both(onRealParts, opposite(differ)) : either(onRealParts, differ);
  return both(both(left.defined, right.defined), holds);
}

/** The signs that the real part of `left - right` may take. */
function possibleSigns(left: Enclosure, right: Enclosure): Sign[] {
  if (left.exact && right.exact) return [left.exact.compare(right.exact)];
  const { lo, hi } = left.ball.re.sub(right.ball.re, 8);
  return ([-1, 0, 1] as const).filter((sign) => lo.sign <= sign && sign <= hi.sign);
}
