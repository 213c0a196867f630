// Constructors for statements that settle what is plainly true or false.
import { at, unique } from "../base/lists.ts";
import { same } from "./inspect.ts";
import type { Sign } from "./rational.ts";
import {
  type Expr,
  FALSE,
  type LogicOp,
  logicNode,
  memberNode,
  type NumberSet,
  type RelationOp,
  relationNode,
  TRUE,
  truth,
} from "./tree.ts";

/** The signs of `left - right` under which each relation holds. */
export const SIGNS_OF: Readonly<Record<RelationOp, readonly Sign[]>> = {
  "=": [0],
  "!=": [-1, 1],
  "<": [-1],
  "<=": [-1, 0],
  ">": [1],
  ">=": [0, 1],
};

/** The relation with its sides swapped. */
export const MIRRORED: Readonly<Record<RelationOp, RelationOp>> = {
  "=": "=",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
};

/** The opposite relation. Both are false where a side is not real, so `not` does not use this. */
export const OPPOSITE: Readonly<Record<RelationOp, RelationOp>> = {
  "=": "!=",
  "!=": "=",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

export function relate(left: Expr, op: RelationOp, right: Expr): Expr {
  if (left.kind !== "number" || right.kind !== "number") return relationNode(left, op, right);
  return truth(SIGNS_OF[op].includes(left.value.compare(right.value)));
}

export function member(element: Expr, set: NumberSet): Expr {
  if (element.kind !== "number") return memberNode(element, set);
  return truth(set !== "ZZ" || element.value.isInteger);
}

function join(op: "and" | "or", parts: readonly Expr[], neutral: Expr, decisive: Expr): Expr {
  const flat = parts.flatMap((part) =>
    part.kind === "logic" && part.op === op ? part.args : part,
  );
  if (flat.some((part) => same(part, decisive))) return decisive;
  const kept = unique(flat).filter((part) => !same(part, neutral));
  return kept.length < 2 ? (kept[0] ?? neutral) : logicNode(op, kept);
}

export function and(...parts: readonly Expr[]): Expr {
  return join("and", parts, TRUE, FALSE);
}

export function or(...parts: readonly Expr[]): Expr {
  return join("or", parts, FALSE, TRUE);
}

export function not(part: Expr): Expr {
  if (part.kind === "truth") return truth(!part.value);
  return part.kind === "logic" && part.op === "not" ? part.args[0] : logicNode("not", [part]);
}

/** The statements that an `and` joins; any other statement alone. */
export function conjunctsOf(statement: Expr): readonly Expr[] {
  if (statement.kind === "logic" && statement.op === "and") {
    return statement.args.flatMap(conjunctsOf);
  }
  return same(statement, TRUE) ? [] : [statement];
}

/** The value of a connective. `implies` and `iff` join exactly two statements. */
export function truthOf(op: LogicOp, values: readonly boolean[]): boolean {
  switch (op) {
    case "and":
      return values.every(Boolean);
    case "or":
      return values.some(Boolean);
    case "not":
      return !at(values, 0);
    case "xor":
      return values.filter(Boolean).length % 2 === 1;
    case "implies":
      return !at(values, 0) || at(values, 1);
    case "iff":
      return at(values, 0) === at(values, 1);
  }
}

export function connect(op: LogicOp, parts: readonly Expr[]): Expr {
  if (op === "and") return and(...parts);
  if (op === "or") return or(...parts);
  if (op === "not") return not(at(parts, 0));
  const values = parts.flatMap((part) => (part.kind === "truth" ? [part.value] : []));
  return values.length === parts.length ? truth(truthOf(op, values)) : logicNode(op, parts);
}

/** The statements that are not, word for word, among those given or their conjuncts. */
export function notAmong(statements: readonly Expr[], given: readonly Expr[]): Expr[] {
  const keys = new Set([...given, ...given.flatMap(conjunctsOf)].map(({ key }) => key));
  return statements.filter(({ key }) => !keys.has(key));
}

/** As `truthOf`, where a part may be undecided. No part is looked at after one that settles it. */
export function truthBy(
  { op, args }: { readonly op: LogicOp; readonly args: readonly Expr[] },
  decide: (part: Expr) => boolean | undefined,
): boolean | undefined {
  const values: (boolean | undefined)[] = [];
  for (const part of args) {
    values.push(decide(part));
    if ((op === "and" || op === "or") && values.at(-1) === (op === "or")) return op === "or";
  }
  if (op === "implies" && (values[0] === false || values[1])) return true;
  return values.every((value) => value !== undefined) ? truthOf(op, values) : undefined;
}
