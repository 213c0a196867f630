// Relations, connectives, conditions and quantifiers. Whatever can be said with plain relations is.
import { Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { at } from "../../base/lists.ts";
import { isInequation, isZero, piecesOf, same } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import { operation } from "../../expr/operations.ts";
import { asSet, membership, quantified, setWhere } from "../../expr/sets.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import {
  addNode,
  callNode,
  type Expr,
  type LogicOp,
  logicNode,
  memberNode,
  piecewiseNode,
  type RelationOp,
  relationNode,
  sym,
  symbolOf,
  TRUE,
  ZERO,
} from "../../expr/tree.ts";
import { bare, type Surface } from "../grammar/surface.ts";
import { bothReadings, negated } from "../raw.ts";
import type { Elaborator } from "./elaborate.ts";
import { namedSet } from "./names.ts";

/** Chains and `±` repeat their parts, so nesting them could double a tree at every level. */
const LONGEST_REPEATED_KEY = 40 * LIMITS.expressionLength;

export function joined(op: LogicOp, parts: readonly Expr[]): Expr {
  return parts.length === 1 ? at(parts, 0) : logicNode(op, parts);
}

/** `x = ±2` allows either sign, and `x != ±2` forbids both. */
export function eitherReading(statement: Expr): Expr {
  const forbids = isInequation(statement);
  return logicNode(forbids ? "and" : "or", bothReadings(statement));
}

export function chain(node: Surface, reader: Elaborator, modulus?: Expr): Expr {
  const { args, joins = [] } = node;
  const signsBefore = reader.openSigns.length;
  if (joins.join() === "≡" && !modulus) {
    const sides = args.map(reader.read);
    if (sides.some(({ sort }) => sort === "statement")) return logicNode("iff", sides);
    if (reader.kinds.options.running) throw new Unsupported("a congruence without its modulus");
  }
  const space =
    joins.join() === "in" && at(args, 1).form === "power" && bare(at(at(args, 1).args, 1));
  const point = space && space.form !== "constant" && reader.value(at(args, 0));
  if (point && point.sort !== "scalar") return inPower(point, at(at(args, 1).args, 0), reader);

  const sides = args.map((side, k) =>
    joins[k - 1] === "in" || joins[k - 1] === "∉"
      ? setIn(side, reader)
      : /[⊆⊂⊇⊃]/.test(`${joins[k - 1]}${joins[k]}`)
        ? reader.set(side)
        : reader.value(side),
  );
  let statement = joined(
    "and",
    joins.map((join, k) => link(at(sides, k), join, at(sides, k + 1), modulus, reader)),
  );

  // A `∓` ties the signs of the whole text together, so they are chosen at the end.
  if (reader.openSigns.length > signsBefore && !/∓|-\/\+|\\mp/.test(reader.text)) {
    reader.openSigns.length = signsBefore;
    statement = eitherReading(statement);
  }
  if (statement.kind === "logic" && statement.key.length > LONGEST_REPEATED_KEY) {
    reader.fail(node, "too large once its chains and ± are written out", "nest fewer of them");
  }
  return statement;
}

/** `(x, y) in [0, 1]^2`. Of a vector or a matrix, `RR^n` says nothing new. */
function inPower(point: Expr, base: Surface, reader: Elaborator): Expr {
  if (/^([RC])\1?$/.test(base.text)) return TRUE;
  if (point.kind !== "tuple") throw new Unsupported("give the range of each entry on its own");
  return and(...point.args.map((entry) => membership(entry, setIn(base, reader))));
}

function setIn(node: Surface, reader: Elaborator): Expr {
  if (node.form !== "name") return reader.set(node);
  const isLetter = /^[RZQCN]$/.test(node.text) && !reader.kinds.sorts.has(node.text);
  const set = namedSet(isLetter ? node.text + node.text : node.text, reader);
  if (set || /^[A-Z](?:_\w+)?$|^EmptySet$/.test(node.text))
    return set ?? asSet(reader.value(node)) ?? symbolOf(node.text, "set");
  return reader.fail(
    node,
    "an unknown set",
    "write RR, ZZ, NN, QQ, CC, an interval such as [0, 1), or a list such as {1, 2}",
  );
}

function link(
  left: Expr,
  join: string,
  right: Expr,
  modulus: Expr | undefined,
  reader: Elaborator,
): Expr {
  const denied = (statement: Expr) => logicNode("not", [statement]);
  if (modulus || join === "∣" || join === "∤") {
    const names = freeVariables(left, right, modulus ?? ZERO);
    const { integers, boundIntegers } = reader.kinds;
    for (const name of names) (reader.isLocal(name) ? boundIntegers : integers).add(name);
  }
  if (modulus && ["=", "≡", "≢", "!="].includes(join)) {
    requireWhole(left, right);
    const difference = isZero(right) ? left : addNode([left, negated(right)]);
    return relationNode(
      callNode("mod", [difference, modulus]),
      join === "=" || join === "≡" ? "=" : "!=",
      ZERO,
    );
  }
  switch (join) {
    case "in":
      return membership(left, right);
    case "∉":
      return denied(membership(left, right));
    case "∣":
    case "∤":
      return relationNode(callNode("mod", [right, left]), join === "∣" ? "=" : "!=", ZERO);
    case "≈":
      return operation("approx", "statement", [left, right]);
    case "∼":
      throw new Unsupported(
        "∼ has many meanings; write a limit, or give the distribution's formula",
      );
    case "⊆":
    case "⊂":
    case "⊇":
    case "⊃": {
      const sides = "⊆⊂".includes(join) ? [left, right] : [right, left];
      const isProper =
        "⊂⊃".includes(join) && reader.kinds.choose(join, join, ["a subset", "a proper subset"]) > 0;
      return joined("and", [
        operation("subset", "statement", sides),
        ...(isProper ? [relationNode(left, "!=", right)] : []),
      ]);
    }
    default:
      return relationOf(
        left,
        (join === "≡" ? "=" : join === "≢" ? "!=" : join) as RelationOp,
        right,
      );
  }
}

export function relationOf(left: Expr, op: RelationOp, right: Expr): Expr {
  if (
    op === "=" &&
    left.kind === "tuple" &&
    right.kind === "tuple" &&
    left.args.length === right.args.length
  ) {
    return joined(
      "and",
      left.args.map((part, k) => relationOf(part, op, at(right.args, k))),
    );
  }
  const meets = (side: Expr, other: Expr) => (other.sort === "set" && asSet(side)) || side;
  return relationNode(meets(left, right), op, meets(right, left));
}

/** Modulo m, a quotient means an inverse, which the remainder of a fraction is not. */
function requireWhole(...sides: readonly Expr[]): void {
  const divides = (part: Expr) =>
    part.kind === "pow" && part.args[1].kind === "number" && part.args[1].value.sign < 0;
  const inverts = (part: Expr) =>
    (part.kind === "number" && !part.value.isInteger) || divides(part);
  if (sides.some((side) => contains(side, inverts))) {
    throw new Unsupported(
      "a quotient in a congruence may mean an inverse; multiply it out, or use am_number_theory",
    );
  }
}

export function modulo({ args }: Surface, reader: Elaborator): Expr {
  const [whole, modulus] = [at(args, 0), reader.value(at(args, 1))];
  if (whole.form === "chain") return chain(whole, reader, modulus);
  const value = reader.value(whole);
  requireWhole(value);
  return callNode("mod", [value, modulus]);
}

export function logic({ text, args }: Surface, reader: Elaborator): Expr {
  return logicNode(text as LogicOp, args.map(reader.statement));
}

export function pieces(node: Surface, reader: Elaborator): Expr {
  const { args } = node;
  const isGuard = args.length === 2 && node.text !== "piecewise";
  const all = args.map((arg, k) =>
    (k % 2 === 1 ? reader.statement : isGuard ? reader.read : reader.value)(arg),
  );
  if (at(all, 0).sort !== "statement") return piecewiseNode(piecesOf({ args: all }));
  return reader.kinds.options.isClaim
    ? logicNode("implies", all.toReversed())
    : logicNode("and", all);
}

export function quantifier({ text, args }: Surface, reader: Elaborator): Expr {
  const name = at(args, 1).text;
  const { boundIntegers } = reader.kinds;
  const isOuter = boundIntegers.delete(name);
  const [claim, said] = reader.within(
    [name],
    () => [reader.statement(at(args, 0)), reader.statement(at(args, 2))] as const,
  );
  const whole = boundIntegers.delete(name) ? memberNode(sym(name), "ZZ") : TRUE;
  if (isOuter) boundIntegers.add(name);
  const range = same(whole, TRUE) ? said : and(whole, said);
  if (text === "{")
    return setWhere(name, same(range, TRUE) ? claim : logicNode("and", [range, claim]));
  return quantified(text === "∀" ? "forall" : "exists", name, range, claim);
}
