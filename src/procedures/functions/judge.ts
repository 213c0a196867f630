// The verdict on two lines with unknown functions, sequences or random variables in them.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { InputError, ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { isEquation, isStatement, same } from "../../expr/inspect.ts";
import { not, notAmong } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { collect, contains, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, relationNode, sym, TRUE } from "../../expr/tree.ts";
import { isUnknownCall } from "../../expr/unknowns.ts";
import { conditionsOf, Facts, rawDifference } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Judge, Judgement, Question } from "../comparisons/index.ts";
import { hiddenConditions, requireSomePoint } from "../equality/index.ts";
import { type Finder, isIndefinite } from "../operators/index.ts";
import { Atoms } from "./atoms.ts";
import { derivative } from "./derivative.ts";
import { isUnknown, unknownsIn } from "./laws.ts";
import { normal } from "./normal.ts";
import { type Premises, premisesOf } from "./premises.ts";
import { knownOfAtoms, vanishes } from "./prove.ts";
import { isRanged, named } from "./ranges.ts";
import { instanceOf } from "./refute.ts";
import type { Scope } from "./scope.ts";
import { outermost, throughout } from "./scope.ts";
import type { Instance } from "./trial.ts";
import { writtenOut } from "./written.ts";

const METHODS = {
  normal: "the difference reduces to zero in a normal form for functions, sums and means",
  solutions: "with each function, sum and mean in normal form, the two have the same solutions",
  instance: "in an instance that meets the assumptions, each side is worked out exactly",
};
const MILLISECONDS = 6_000;

const { proved } = trust("functions");

/** Only functions, sequences and random variables, all of them with numbers for values. */
export function hasOnlyUnknowns(expr: Expr): boolean {
  const isOther = (part: Expr): boolean =>
    (part.sort !== "scalar" && part.sort !== "statement") ||
    (isOperation(part) &&
      !isOperation(part, "gradient", "delta", "E", "Var", "Cov", "forall", "independent"));
  return !contains(expr, isOther);
}

export function judgeUnknowns(
  question: Question,
  judge: Judge,
  find: Finder,
): Judgement | undefined {
  const { left, right, assume = [] } = question;
  const isQuantified = (line: Expr): boolean =>
    contains(line, (part) => isOperation(part, "forall"));
  if (![left, right, ...assume].every(hasOnlyUnknowns) || [left, right].some(isQuantified))
    return undefined;
  if (isStatement(left) !== isStatement(right))
    throw new InputError(
      "one side is a statement and the other is not: give two expressions, or two equations or inequalities",
    );

  try {
    const premises = premisesOf([left, right], question, find);
    const lines = [left, right].map((line) => writtenOut(line, premises.scope));
    const plainly = lines.some(hasObjects)
      ? undefined
      : inNumbers(question, lines, premises, judge);
    if (plainly) return plainly;
    if (isStatement(left)) return ofStatements(question, lines, premises, judge);
    return ofExpressions(question, lines, premises);
  } catch (error) {
    if (error instanceof Unsupported) return open(error.message);
    throw error;
  }
}

function open(reason: string): Judgement {
  return { kind: "undecided", note: `Neither proved nor refuted: ${reason}.` };
}

const NEITHER = "the normal forms differ, but no instance was found that tells the two apart";

function briefly<T>(work: () => T): T | undefined {
  return attempt(timeSlice(MILLISECONDS, 1 / 2), () => withinLimits(work));
}

/** Once the definitions are put in, nothing may be left but numbers. */
function inNumbers(
  question: Question,
  lines: readonly Expr[],
  { scope, demands }: Premises,
  judge: Judge,
): Judgement | undefined {
  const all = [
    ...demands.map(({ statement }) => statement),
    ...scope.work.conventions,
    ...scope.work.needs,
  ];
  const assume = all.filter((one) => !hasObjects(one));
  requireSomePoint({ ...question, assume });
  const verdict = judge({ ...question, left: at(lines, 0), right: at(lines, 1), assume });
  const isAgreed = verdict.kind === "agree" || verdict.kind === "equivalent";
  if (!isAgreed && assume.length < all.length) return undefined;
  if (verdict.kind === "undecided") return verdict;

  const known = demands.map(({ statement }) => statement.key);
  const provided = [...(question.assume ?? []), ...all, ...verdict.provided].filter(
    (one) => !known.includes(one.key) || question.assume?.some((given) => same(given, one)),
  );
  const grounds = { over: verdict.over, method: verdict.method, provided, using: [verdict] };
  return proved({ ...verdict.claim, question }, grounds) as Judgement;
}

function ofExpressions(question: Question, lines: readonly Expr[], premises: Premises): Judgement {
  const { scope } = premises;
  const variable = lines.flatMap((line) => collect(line, isIndefinite))[0]?.variable;
  const sides =
    variable === undefined ? lines : lines.map((line) => derivative(line, sym(variable), scope));
  const [left, right] = [at(sides, 0), at(sides, 1)];
  if (sides.some((side) => contains(side, isIndefinite)))
    return open("it depends on the constant of integration");
  const note =
    variable &&
    `Antiderivatives agree up to a constant, so the derivatives by ${variable} were compared.`;

  if (briefly(() => vanishes(rawDifference(left, right), scope))) {
    const hidden = [...hiddenIn(left, right, scope), ...hiddenIn(right, left, scope)];
    return identical(question, scope, METHODS.normal, note, hidden);
  }
  if (question.tolerance)
    return open("a tolerance applies to numbers, and not to unknown functions or sums");
  const instance = briefly(() => instanceOf([relationNode(left, "!=", right)], sides, premises));
  if (instance) return refuted(question, instance, note);
  const bar = freeVariables(left, right).find((name) => name.endsWith("_bar"));
  return open(bar ? `${bar} is only a name; if it is a mean, define it in "assume"` : NEITHER);
}

/** What one side needs in order to have a value, and the other does not show. */
function hiddenIn(side: Expr, other: Expr, scope: Scope): Expr[] {
  const atoms = new Atoms(scope, "none");
  const needs =
    ifSupported(() =>
      hiddenConditions(atoms.hide(side), atoms.hide(other), [], scope.work.values),
    ) ?? [];
  const ofArguments = unknownsIn(side).flatMap((call) => conditionsOf(call, scope.work.values));
  const isPlain = (need: Expr): boolean =>
    need.kind === "relation" &&
    (need.op === "!=" || !contains(need, isRanged)) &&
    freeVariables(need).every((name) => dependsOn(side, name));
  return [...needs.map(atoms.show), ...ofArguments].filter(
    (need) => isPlain(need) && !scope.holds(need),
  );
}

/** What the terms of its sums, products and means need. The normal form forgets that. */
function neededInside(expr: Expr, scope: Scope): Expr[] {
  const needs = (body: Expr, inner: Scope): Expr[] => [
    ...conditionsOf(body, scope.work.values).filter((need) => !inner.holds(need)),
    ...neededInside(body, inner),
  ];
  return outermost(expr).flatMap((atom) => {
    if (isOperation(atom, "E")) return needs(atom.args[0], scope);
    if (!isRanged(atom) || atom.name === "integral") return [];
    const [range, body] = scope.open(atom);
    return needs(body, scope.within(range)).map((need) => throughout(need, range));
  });
}

function ofStatements(
  question: Question,
  lines: readonly Expr[],
  premises: Premises,
  judge: Judge,
): Judgement {
  const { scope } = premises;
  const [left, right] = [at(lines, 0), at(lines, 1)];
  if (lines.some((line) => contains(line, isIndefinite)))
    return open("it depends on the constant of integration");
  const [claim, another] = lines.filter((line) => !same(line, TRUE));
  const isIdentity = claim && !another && isEquation(claim);
  if (isIdentity && briefly(() => vanishes(rawDifference(...claim.args), scope)))
    return identical(
      question,
      scope,
      METHODS.normal,
      undefined,
      conditionsOf(claim, scope.work.values).filter((need) => !scope.holds(need)),
    );

  const forms = lines.map((line) => normal(line, scope));
  const atoms = new Atoms(scope, "all", forms);
  const [first, second] = [atoms.hide(at(forms, 0)), atoms.hide(at(forms, 1))];
  const assume = knownOfAtoms(atoms, scope);
  const verdict = briefly(() =>
    new Facts({ given: assume }).isEmpty
      ? undefined
      : judge({ left: first, right: second, assume, domain: scope.work.values }),
  );
  if (verdict?.kind === "equivalent" && verdict.level === "proved") {
    const [own = [], other = []] = lines.map((line) => neededInside(line, scope));
    const needs = verdict.provided.filter((need) => !assume.some((one) => same(one, need)));
    return identical(question, scope, METHODS.solutions, undefined, [
      ...needs.map(atoms.show),
      ...notAmong(own, other),
      ...notAmong(other, own),
    ]);
  }

  // `y' = y` and `y = C*exp(x)` differ at a point, yet one solves the other.
  const callsIn = (line: Expr): string => {
    const varying = outermost(line).filter(
      (atom) => isUnknown(atom) && (isUnknownCall(atom) || !atom.args.every(isConstant)),
    );
    return `${[...new Set(varying.map((atom) => canonical(atom).key))].sort()}`;
  };
  if (!isIdentity && callsIn(left) !== callsIn(right))
    return open(
      "the two speak of different functions, derivatives or members, so they cannot be compared at a point",
    );
  for (const [holds, fails, side] of [
    [left, right, "left"],
    [right, left, "right"],
  ] as const) {
    const instance = briefly(() =>
      instanceOf(
        [holds, not(fails)],
        [holds, fails].flatMap(({ args }) => args).filter(({ sort }) => sort === "scalar"),
        premises,
      ),
    );
    if (instance)
      return refuted(question, { ...instance, values: [] }, `Only the ${side} one holds there.`);
  }
  return open(NEITHER);
}

function identical(
  question: Question,
  { work }: Scope,
  method: string,
  note: string | undefined,
  more: readonly Expr[],
): Judgement {
  const { left, right, assume = [], domain: over = "real" } = question;
  const needs = [...work.conventions, ...work.needs, ...more].map((need) =>
    named(need, [left, right]),
  );
  const hasMeans = [left, right].some((line) =>
    contains(line, (part) => isOperation(part, "E", "Var", "Cov")),
  );
  const universal = [...work.laws, ...work.rules].flatMap(({ variables }) => variables);
  const notes = [
    note,
    universal.length > 0 &&
      `The assumptions are taken to hold for every ${[...new Set(universal)].join(", ")}.`,
    hasMeans && "It holds for any distribution for which these means are finite.",
  ];
  return proved(
    { kind: "identical", question, note: notes.filter(Boolean).join(" ") || undefined },
    { over, method, provided: [...assume, ...needs] },
  );
}

function refuted(
  question: Question,
  { at: values, values: [left, right], remarks }: Instance,
  note?: string,
): Judgement {
  const { assume: provided, domain: over = "real" } = question;
  return proved(
    {
      kind: "refuted",
      question,
      at: values,
      left,
      right,
      note: [note, ...remarks].filter(Boolean).join(" ") || undefined,
    },
    { over, provided, method: METHODS.instance },
  );
}
