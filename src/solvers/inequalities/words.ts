// A proof in a few lines, as a person would give it.
import { at, minBy } from "../../base/lists.ts";
import { addAll, sub } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import { nodeCount } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { differentiate, NEGATIVE, Ring } from "../../kernel/index.ts";
import type { Boxes, Goal } from "../../procedures/inequalities/index.ts";
import {
  algebraOf,
  atomsOf,
  type Bound,
  boundOf,
  conesOf,
  goalsAfter,
  type Proof,
  partsOf,
  type Subdivision,
} from "../../procedures/inequalities/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { freshNames } from "./changes.ts";
import { isPlain } from "./squares.ts";
import { balanced, constraintsOf } from "./survey.ts";

const LONGEST = 170;
const NOTE = "First show that ";
const MOST_LINES = 14;

export function inWords(goals: readonly Goal[], proofs: readonly Proof[]): string[] {
  const lines = goals.flatMap((goal, k) => {
    const own = linesFor(goal, at(proofs, k));
    return goals.some(({ target }) => target.key !== goal.target.key)
      ? led(`To show ${stated(goal)}:`, own)
      : own;
  });
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES - 1), "The certificate has the remaining steps."]
    : lines;
}

function linesFor(goal: Goal, proof: Proof): string[] {
  const goals = proof.next ? (goalsAfter(goal, proof) ?? []) : [];
  const [first = [], second = []] = goals.map((one, k) => linesFor(one, at(proof.next ?? [], k)));
  switch (proof.rule) {
    case "squares": {
      const form = brief(proof.form, "a sum of squares, each times something that is not negative");
      if (isZero(proof.form) && goals[0]) return first;
      if (goals[0])
        return [`Taking away ${form}, it is enough that ${stated(goals[0])}.`, ...first];
      const why = isConditional(goal, proof.form)
        ? " here"
        : isPlain(proof.form, goal)
          ? ""
          : " by elementary bounds on its parts";
      return [
        `The difference is ${form}, which is ${goal.isStrict ? "positive" : "never negative"}${why}.`,
      ];
    }
    case "cones":
      return aboutCones(goal, proof);
    case "boxes": {
      const zeros = (proof.zeros ?? []).map((zero) => `(${list([...zero.values()])})`);
      const count = countOf(proof.boxes);
      return [
        `${count > 1 ? `The region is cut into ${count} boxes. On each` : "On the whole region"}, interval arithmetic bounds the difference, or its slopes show where it is least.`,
        ...(zeros.length > 0
          ? [`Around ${zeros.join(" and ")}, where it is 0, Taylor's formula shows its sign.`]
          : []),
      ];
    }
    case "solving":
      return [`${stated(goal)}, by exact solving: there is no point at which it fails.`];
    case "lemma": {
      const [next = "", ...later] = second;
      const note = `${NOTE}${stated(at(goals, 0))}`;
      return next.startsWith(NOTE)
        ? [`${note}; ${next.slice(NOTE.length)}`, ...later]
        : [`${note}.`, ...second];
    }
    case "instances":
      return [`Use ${stated(at(goals, 0))} at ${proof.name} = ${list(proof.at)}.`, ...second];
    case "cases":
      return [first, second].flatMap((lines, k) => {
        const when = `If ${brief(balanced(proof.expr, k === 0 ? ">=" : "<"), `a factor is ${k === 0 ? "not " : ""}negative`)}`;
        const isNested = proof.next?.[k]?.rule === "cases";
        return isNested
          ? lines.map((line) => line.replace(/^If /, `${when} and `))
          : led(`${when}:`, lines);
      });
    case "change":
      return [
        `Put ${[...proof.put].map(([name, value]) => `${name} = ${toText(value)}`).join(", ")}.`,
        ...first,
      ];
    case "homogenise": {
      const [left, right] = [proof.left, proof.right].map((side) => brief(side, "…"));
      const power = Math.abs(proof.degree) === 1 ? "" : `^${Math.abs(proof.degree)}`;
      const equation = proof.slack
        ? `${left} = (1 + ${proof.slack})${power}*(${right}), with ${proof.slack} >= 0,`
        : `${left} = ${right}`;
      return [
        `Use ${equation} to make the claim homogeneous in ${proof.names.join(", ")}.`,
        ...first,
      ];
    }
    case "contrary":
      return [
        `Suppose that it is false. Then ${stated(at(goals, 0))}, against the assumptions, as follows.`,
        ...first,
      ];
    case "interior":
      return ["By continuity, take the variables to be positive.", ...first];
    case "power": {
      const sides = `${brief(proof.plus, "…")} ${goal.isStrict ? ">" : ">="} ${brief(proof.minus, "…")}`;
      const which = sides.includes("…") ? "" : ` of ${sides}`;
      const verb =
        proof.degree === 2
          ? `Square both sides${which}`
          : `Raise both sides${which} to the power ${proof.degree}`;
      return [`${verb}; the larger is not negative.`, ...second];
    }
    case "least": {
      const slope = brief(differentiate(goal.target, proof.name), "");
      const gap = toText(sub(sym(proof.name), proof.at));

      const there = isZero(at(goals, 1).target) ? ["There it is 0."] : led("There:", second);
      return [
        `The derivative of the difference by ${proof.name}${slope && `, ${slope},`} never has the opposite sign to ${gap}. So the difference is least at ${proof.name} = ${toText(proof.at)}.`,
        ...there,
      ];
    }
    case "logarithm":
      return [`Take logarithms: it is enough that ${stated(at(goals, 0))}.`, ...first];
    case "exponential":
      return ["Take the exponential of both sides.", ...first];
    case "tangent":
    case "holder":
      return [aboutBound(proof, goal), ...first];
  }
}

function aboutBound(bound: Bound, goal: Goal): string {
  const tidy = (expr: Expr): Expr =>
    minBy(
      [
        expr,
        algebraOf(goal).write(
          algebraOf(goal)
            .read(expr)
            .map((term) => algebraOf(goal).factored(term)),
        ),
      ],
      nodeCount,
    ) ?? expr;
  const { rule, sign, terms, weights, degree } = bound;
  const op = sign > 0 ? ">=" : "<=";
  if (rule === "holder") {
    const name = degree === 2 && sign < 0 ? "Cauchy–Schwarz" : "Hölder's inequality";
    return `By ${name} with weights ${list(weights)}, ${brief(addAll(terms), "the sum of the radicals")} ${op} ${brief(tidy(boundOf(bound)), "a single radical")}.`;
  }
  const one = boundOf({ ...bound, terms: terms.slice(0, 1), weights: weights.slice(0, 1) });
  const others = terms.length > 1 ? ", and likewise for the other radicals" : "";
  return `By AM–GM, ${brief(at(terms, 0), "a radical")} ${op} ${brief(tidy(one), "a quotient of polynomials")}${others}.`;
}

function aboutCones(goal: Goal, { using, cones }: Proof & { rule: "cones" }): string[] {
  const algebra = algebraOf(goal);
  const cleared = algebra.cleared(goal.target, !goal.isStrict);
  const hasDenominator = algebra
    .read(goal.target)
    .some(({ powers }) => powers.some(({ exponent }) => exponent.sign < 0));
  const polynomial = cleared ? brief(algebra.ring.toExpr(cleared), "") : "";
  const subject = `${hasDenominator ? "Without denominators, the" : "The"} difference ${polynomial ? `has the sign of ${polynomial}` : `is a polynomial of degree ${cleared?.totalDegree}`}.`;
  const atoms = atomsOf(cleared ? [cleared] : []).map((k) => algebra.ring.atom(k));
  const isSigned = atoms.every((atom) => !(algebra.signsOf(atom) & NEGATIVE));
  const [root, other] = conesOf(goal, using) ?? [];
  const leaves = cones.flatMap(leavesOf);
  const isBare = leaves.every((leaf) => Object.keys(leaf).length === 0);
  const proof = at(cones, 0);
  if (isSigned && isBare && !("parts" in proof))
    return [subject, "None of its coefficients is negative."];

  if (
    root &&
    !other &&
    isSigned &&
    isBare &&
    leaves.length === 1 &&
    "order" in proof &&
    !proof.weights &&
    using.length === 0 &&
    proof.order.length === atoms.length &&
    proof.order.every((k) => k < atoms.length)
  ) {
    const fresh = [...freshNames(goal, atoms.length - 1).map(sym), at(atoms, -1)];
    const put = atoms
      .slice(0, -1)
      .map((atom, k) => `${toText(atom)} = ${toText(addAll(fresh.slice(k)))}`);
    const [part] = partsOf(root, proof) ?? [];
    const result = part ? brief(new Ring(fresh).toExpr(part.target), "") : "";
    return [
      subject,
      `By symmetry take ${atoms.map(toText).join(" >= ")}, and put ${put.join(", ")}.`,
      result
        ? `It becomes ${result}, in which nothing is negative.`
        : "Multiplied out, it then has no negative coefficient.",
    ];
  }
  const aids = [
    leaves.some((leaf) => "means" in leaf) && "AM–GM on pairs of terms",
    leaves.some((leaf) => "multiples" in leaf) && "multiples of the assumptions",
  ].filter(Boolean);
  const by = `${isSigned ? "" : "signs and "}order`;
  return [
    subject,
    `Split by the ${by} of the variables, and put their differences for them; repeat where needed.`,
    `In ${leaves.length === 1 ? "the one case" : `each of the ${leaves.length} cases`} that symmetry leaves, no coefficient is negative${aids.length > 0 ? `, after ${aids.join(" and ")}` : ""}.`,
  ];
}

function leavesOf(proof: Subdivision): Subdivision[] {
  return "parts" in proof ? proof.parts.flatMap(leavesOf) : [proof];
}

function countOf(boxes: Boxes): number {
  return boxes === 0 ? 1 : countOf(boxes[1]) + countOf(boxes[2]);
}

function isConditional(goal: Goal, form: Expr): boolean {
  if (constraintsOf(goal).length === 0 && !goal.isStrict) return false;
  const bare = { ...goal, given: goal.given.filter(({ expr }) => expr.kind === "symbol") };
  return !goalsAfter(bare, { rule: "squares", form });
}

function stated({ target, isStrict }: Goal): string {
  return brief(balanced(target, isStrict ? ">" : ">="), "what is left holds");
}

function brief(expr: Expr, otherwise: string): string {
  const text = expr.key.length > 10 * LONGEST ? undefined : toText(expr);
  return text && text.length <= LONGEST ? text : otherwise;
}

const list = (exprs: readonly Expr[]): string => exprs.map((one) => brief(one, "…")).join(", ");

const lowered = (line: string): string =>
  line.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

function led(lead: string, [first = "", ...rest]: readonly string[]): string[] {
  return [`${lead} ${lowered(first)}`, ...rest];
}
