// Equations and inequalities in turn. Each is compared with the one before by its solutions. One
// that differs may still follow from all that was given, be a rounding of what does, or be given.
import { at, partition, unique } from "../../../base/lists.ts";
import { neg } from "../../../expr/arithmetic.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { hasMinusSign, isRadical, isRelation, isZero } from "../../../expr/inspect.ts";
import { and, conjunctsOf } from "../../../expr/logic.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../../expr/traverse.ts";
import {
  callNode,
  type Expr,
  HALF,
  powNode,
  relationNode,
  sym,
  TRUE,
  TWO,
  ZERO,
} from "../../../expr/tree.ts";
import { isUnknownCall } from "../../../expr/unknowns.ts";
import type { Theorem } from "../../../kernel/index.ts";
import type { Relation, StatementLine } from "../../../syntax/working.ts";
import { isIndefinite, isOperator } from "../../operators/index.ts";
import { undecided } from "../claims.ts";
import { isFormula, isUnknown, needsIn } from "../formulas.ts";
import { byParts, judgeLink } from "../link.ts";
import { fails, holds, type Step, standing } from "./claims.ts";
import { areConsistent, asRoundedSolution, implied, ordersIn, withSlopes } from "./consequences.ts";
import { withoutCounters } from "./counters.ts";
import { isLong } from "./decimals.ts";
import { judgeDifferentials } from "./differentials.ts";
import { flattened, isTangled } from "./flatten.ts";
import { calls, type Definition, definitionIn, Givens, unknownsOf } from "./givens.ts";
import { judgeChainLink, type Scene } from "./links.ts";
import { roleOf } from "./premises.ts";
import { numberedRoot, withRootsUnnumbered } from "./roots.ts";
import { degreeOf, haveSameUnknowns } from "./shapes.ts";

/** How many later lines are searched for one that needs a further equation. */
const LOOK_AHEAD = 3;

const ARCS = new Map<string, FunctionName>([
  ["sin", "arcsin"],
  ["cos", "arccos"],
  ["tan", "arctan"],
]);

/** The usual names of lengths and speeds. */
const MAGNITUDE = /^[cdhrvL]$/;

const OPEN: Step = { judgement: undecided("Neither proved nor refuted.") };

const given = (statement: Expr): Step => ({ judgement: standing("given", statement) });

const conditional = (need: Expr): Step => ({ judgement: standing("conditional", need) });

const follows = (statement: Expr, proof: Theorem): Step => ({
  judgement: standing("follows", statement, [proof]),
});

const ifHolds = (step: Step | undefined) => (step && holds(step.judgement) ? step : undefined);

const sidesOf = ({ left, right }: Relation) =>
  [at(left.readings, 0), at(right.readings, 0)] as const;

/** The relation of a line that has just one. */
function onlyRelation({ relations }: StatementLine): Relation | undefined {
  return relations.length === 1 ? relations[0] : undefined;
}

const isEquating = ({ sign }: Relation) => sign === "=" || sign === "≈";

const isValue = (part: Expr): boolean =>
  part.kind === "logic" ? part.args.every(isValue) : isConstant(definitionIn(part)?.body ?? part);

const isSolvedByArrow = (line: StatementLine | undefined) =>
  line?.lead === "implies" && isValue(line.statement);

/** Whether these sides are arithmetic in a list, and not a case, as the first is in `2 = 0 or x = 3`. */
function isSumIn({ statement, relations }: StatementLine, ...sides: readonly Expr[]): boolean {
  const cases = isConstant(statement)
    ? []
    : collect(statement, (part) => part.kind === "logic" && part.op === "or");
  const isCase = cases.some(({ args }) =>
    args.some((one) => sides.every((side, k) => one.args[k]?.key === side.key)),
  );
  return relations.length > 1 && sides.every(isConstant) && !isCase;
}

export class Statements {
  readonly #lines: readonly StatementLine[];
  readonly #scene: Scene;
  readonly #integratedBy: readonly string[];
  /** The last statement that is no identity. */
  #previous: Expr | undefined;
  #hasDerived = false;

  constructor(lines: readonly StatementLine[], scene: Scene) {
    this.#lines = lines;
    this.#scene = scene;
    const integrals = lines.flatMap(({ statement }) => collect(statement, isIndefinite));
    this.#integratedBy = integrals.map(({ variable }) => variable);
  }

  judge(line: StatementLine): Step {
    const { givens } = this.#scene;
    const special =
      judgeDifferentials(line.statement, this.#scene) ??
      this.#aboutFunctions(line) ??
      this.#asNumberedRoot(line);
    if (special) return special;

    const [statement, previous] = [this.#meaningOf(line), this.#previous];
    this.#previous = statement;
    const step =
      this.#slipInside(line) ??
      (previous ? this.#after(previous, statement, line) : given(statement));
    const { judgement } = step;
    if (judgement.kind === "equivalent" || judgement.kind === "follows") this.#hasDerived = true;
    if (judgement.kind === "equivalent" && isFormula(statement))
      for (const need of needsIn([statement], "!=", ">")) givens.give(need);

    const isWeaker = judgement.kind === "inequivalent" && judgement.claim.lost === "none";
    if (holds(judgement) ? judgement.kind !== "given" : isWeaker) givens.learn(statement);
    else {
      // Later lines are judged as consequences of this one.
      if (fails(judgement)) givens.forget(unknownsOf(statement));
      givens.give(statement);
    }
    return step;
  }

  #link(relation: Relation): Step {
    return judgeChainLink({ ...relation, integratedBy: this.#integratedBy }, this.#scene);
  }

  /** Arithmetic in a list, as in `x = 6/2 = 3, y = 1`, is checked by itself. */
  #slipInside(line: StatementLine): Step | undefined {
    const sums = line.relations.filter((one) => isSumIn(line, ...sidesOf(one)));
    return sums.map((one) => this.#link(one)).find(({ judgement }) => !holds(judgement));
  }

  #meaningOf(line: StatementLine): Expr {
    const { givens, setting } = this.#scene;
    const withoutSums = (part: Expr): Expr =>
      part.kind === "logic"
        ? mapArgs(part, withoutSums)
        : isSumIn(line, ...part.args)
          ? TRUE
          : part;
    const unfolded = givens.unfolded(withoutSums(line.statement));
    const earlier = and(
      at(this.#lines, 0).statement,
      ...givens.facts.filter((fact) => isRelation(fact, "=")),
    );
    const statement = withoutCounters(unfolded, earlier, setting.assume ?? []);
    const meant = setting.domain === "real" ? byParts(statement) : statement;
    return withRootsUnnumbered(meant, givens.facts);
  }

  /** A line that defines a function, or says what a defined one or an integral is. */
  #aboutFunctions(line: StatementLine): Step | undefined {
    const { givens } = this.#scene;
    const { statement } = line;
    const definition = definitionIn(statement);
    if (definition?.parameters.length && !givens.defines(definition.name))
      return this.#defined(definition, statement);

    const relation = onlyRelation(line);
    const isIntegral = contains(statement, isIndefinite) && !definition;
    if (
      !relation ||
      !isEquating(relation) ||
      (!isIntegral && givens.unfolded(statement) === statement)
    )
      return undefined;
    const step = this.#link(relation);
    if (step.judgement.kind === "agree") return follows(statement, step.judgement);
    const valid = ifHolds(step) ?? ifHolds(this.#asRewriting(line));
    if (valid) return valid;

    // `f'(x) = 0` and `f(x) = g(x)` are equations to be solved.
    const [call, value] = sidesOf(relation);
    const [left, right] = [givens.unfolded(call), givens.unfolded(value)];
    const isInTerms =
      isConstant(left) || unknownsOf(right).every((name) => unknownsOf(left).includes(name));
    const isWorkedOut =
      isUnknownCall(call) &&
      !isUnknownCall(value) &&
      isInTerms &&
      (!isConstant(right) ||
        (line === this.#lines.at(-1) && ordersIn(call).size > 0 && !isZero(right)));
    return isIntegral || isWorkedOut || isConstant(relationNode(left, "=", right))
      ? step
      : undefined;
  }

  /** After a differential equation, a definition is offered as a solution of it and of its conditions. */
  #defined(definition: Definition, statement: Expr): Step | undefined {
    const { givens, setting, means } = this.#scene;
    const earlier = givens.facts.filter((fact) => calls(fact, definition.name));
    const equations = earlier
      .filter((fact) => isRelation(fact, "="))
      .filter((fact) => ordersIn(fact).size > 0);
    const trial = new Givens();
    trial.define(definition);
    const conditions = earlier
      .filter((fact) => isRelation(fact, "="))
      .filter((fact) => collect(fact, isUnknownCall).every(({ args }) => args.every(isConstant)));
    const [closed, open] = partition(conditions, (fact) => isConstant(trial.unfolded(fact)));
    if (earlier.length > 0 && equations.length === 0) {
      // With no equation to solve, it may be meant for other arguments than theirs.
      const isMet = closed.every((fact) => this.#asIdentity(trial.unfolded(fact)));
      return isMet ? undefined : conditional(statement);
    }
    givens.define(definition);
    const mayBeRounded = this.#lines.some(({ relations }) =>
      relations.some(({ right }) => right.decimals.some(isLong)),
    );
    for (const fact of mayBeRounded ? [] : open) givens.give(givens.unfolded(fact));
    const checks = [...equations, ...closed].map(({ args: [left, right] }) =>
      judgeLink(
        { ...setting, left: givens.unfolded(left), right: givens.unfolded(right) },
        means.find,
      ),
    );
    const judgement = checks.find((check) => !holds(check));
    if (!judgement) return given(statement);
    return mayBeRounded ? OPEN : { judgement };
  }

  /** `x_1 = 2` on a line of its own. After `x_0` it is an iterate instead. */
  #asNumberedRoot({ statement, relations }: StatementLine): Step | undefined {
    const [root, equation] = [numberedRoot(statement), this.#previous];
    if (!root || !equation || !isConstant(root.args[1]) || !haveSameUnknowns(root, equation))
      return undefined;
    const isExact = relations.every(
      ({ right, sign }) => sign === "=" && right.decimals.length === 0,
    );
    const isIterate = this.#lines.some((line) => definitionIn(line.statement)?.name.endsWith("0"));
    const found =
      isExact && !isIterate ? implied([root], equation, this.#scene.setting) : undefined;
    if (found?.kind !== "implies") return found && { judgement: found };
    this.#scene.givens.give(statement);
    return follows(statement, found);
  }

  /** The earlier lines that relate the same left side in the same way. */
  #alike(line: StatementLine): Relation[] {
    const own = onlyRelation(line);
    const isAlike = (other: Relation) =>
      own &&
      sidesOf(other)[0].key === sidesOf(own)[0].key &&
      (other.sign === own.sign || [other, own].every(isEquating));
    const earlier = this.#lines.slice(0, this.#lines.indexOf(line));
    return earlier.flatMap((one) => onlyRelation(one) ?? []).filter(isAlike);
  }

  /** `y = A` and then `y = B`, as the link `A = B`. */
  #asRewriting(line: StatementLine): Step | undefined {
    const [before, own] = [this.#alike(line).at(-1), onlyRelation(line)];
    return (
      before &&
      own &&
      this.#link({ left: before.right, sign: own.sign === "≈" ? "≈" : "=", right: own.right })
    );
  }

  #compared(previous: Expr, statement: Expr): Step {
    const { setting, means } = this.#scene;
    const judgement = judgeLink(
      { ...setting, left: flattened(previous), right: flattened(statement) },
      means.find,
    );
    if (holds(judgement) || !isTangled(and(previous, statement))) return { judgement };
    return { judgement: judgeLink({ ...setting, left: previous, right: statement }, means.find) };
  }

  #after(previous: Expr, statement: Expr, line: StatementLine): Step {
    const { setting, givens } = this.#scene;
    const isCalculus = this.#alike(line).some((one) =>
      sidesOf(one).some((side) => contains(side, isOperator)),
    );
    const early = isCalculus || line.lead === "same" ? this.#asRewriting(line) : undefined;
    const isUnconditional = early && holds(early.judgement) && early.judgement.kind !== "follows";
    if (early && isCalculus && fails(early.judgement) && this.#fixesParameter(line))
      return conditional(statement);
    if (early && (isCalculus ? early.judgement.kind !== "undecided" : isUnconditional))
      return early;
    const choice =
      this.#asChoiceOfRoot(previous, statement) ??
      this.#asPrincipal(previous, line) ??
      this.#asFilledIn(previous, statement);
    if (choice) return choice;

    const isWithin = (...others: readonly Expr[]) =>
      unknownsOf(statement).every((name) => unknownsOf(...others).includes(name));
    const step =
      isWithin(previous) || line.lead === "iff" ? this.#compared(previous, statement) : undefined;
    if (step && holds(step.judgement)) return step;

    const facts = withSlopes(givens.about(statement), statement);
    const lost = step?.judgement.kind === "inequivalent" && step.judgement.claim.lost;
    const isWeaker = lost === "none";
    const isFreeToGain = mayWeaken(previous, statement, line, facts);
    if (step && isWeaker && !isFreeToGain) return step;
    // The solutions that it loses may be just those that the line before had gained.
    const [source, other] = facts;
    const back =
      lost && source && !other && source !== previous && this.#compared(source, statement);
    if (back && back.judgement.kind === "equivalent") return follows(statement, back.judgement);

    const mayFollow = isWithin(...facts) || line.lead === "implies";
    const consequence = mayFollow ? implied(facts, statement, setting) : undefined;
    if (consequence?.kind === "implies") return follows(statement, consequence);
    const direct = isWeaker ? implied([previous], statement, setting) : undefined;
    if (direct?.kind === "implies") return follows(statement, direct);
    const rescued =
      (mayFollow ? asRoundedSolution(facts, statement, line.relations, this.#scene) : undefined) ??
      ifHolds(this.#asRewriting(line)) ??
      this.#fromRoundedValues(line) ??
      this.#amongIdentities(previous, statement) ??
      this.#whereDefined(facts, statement, line) ??
      (step && this.#divided(previous, statement));
    if (rescued) return rescued;
    if (isFreeToGain && !consequence && typeof lost === "string") return OPEN;

    if (this.#opensAnother(line)) {
      givens.forget(unknownsOf(statement));
      return conditional(statement);
    }
    const next = this.#lines.indexOf(line) + 1;
    const later = this.#lines.slice(next, next + LOOK_AHEAD).map((one) => one.statement);
    const newcomer = {
      statement,
      lead: line.lead,
      previous,
      facts,
      later,
      hasDerived: this.#hasDerived,
    };
    const role = roleOf(newcomer, this.#scene);
    if (role) return { judgement: standing(role, statement) };

    // In one unknown, the solutions that changed say more than a point does.
    if (step && (facts.length < 2 || (fails(step.judgement) && unknownsOf(...facts).length === 1)))
      return step;
    const refuted = consequence ?? (mayFollow ? undefined : implied(facts, statement, setting));
    // After `x = 2t`, whatever has t in it varies with x.
    const isParametric = facts.some((fact) => {
      const { name = "", body = ZERO } = definitionIn(fact) ?? {};
      return ordersIn(statement).has(name) && !isConstant(body);
    });
    return refuted?.kind === "counterexample" &&
      !isParametric &&
      !isTangled(and(statement, ...facts))
      ? { judgement: refuted }
      : OPEN;
  }

  /** `L = 4`, after L was worked out in terms of a, is an equation if a later line solves for a. */
  #fixesParameter(line: StatementLine): boolean {
    const names = this.#alike(line).flatMap((one) => freeVariables(sidesOf(one)[1]));
    const later = this.#lines.slice(this.#lines.indexOf(line) + 1);
    return later.some(
      ({ statement }) => isValue(statement) && names.some((name) => dependsOn(statement, name)),
    );
  }

  /** Rows that each run from an equation, by an arrow, to its roots may be separate problems. */
  #opensAnother(line: StatementLine): boolean {
    const place = this.#lines.indexOf(line);
    const after = this.#lines.slice(place + 1).find(({ lead }) => lead !== "same");
    return line.lead === "row" && [this.#lines[place - 1], after].every(isSolvedByArrow);
  }

  /** `y ≈ 11.09`, after `y = x^2` and `x ≈ 3.33`. */
  #fromRoundedValues(line: StatementLine): Step | undefined {
    const relation = onlyRelation(line);
    const step =
      relation &&
      isEquating(relation) &&
      relation.right.decimals.length > 0 &&
      this.#link(relation);
    return step && step.judgement.kind === "rounded" ? step : undefined;
  }

  /** One identity may have a value in fewer places than the one before. */
  #amongIdentities(previous: Expr, statement: Expr): Step | undefined {
    const proofs = [statement, previous].flatMap((one) => this.#asIdentity(one) ?? []);
    return proofs.length === 2 ? { judgement: standing("follows", statement, proofs) } : undefined;
  }

  #asIdentity(statement: Expr): Theorem | undefined {
    if (!isRelation(statement, "=")) return undefined;
    const [left, right] = statement.args;
    const found = judgeLink({ ...this.#scene.setting, left, right }, this.#scene.means.find);
    return found.kind === "agree" || found.kind === "identical" ? found : undefined;
  }

  /** A formula may be solved for one root of several, as `v^2 = 2 g h` is for a speed. */
  #asChoiceOfRoot(previous: Expr, statement: Expr): Step | undefined {
    const { setting, givens } = this.#scene;
    const { name = "x", body = ZERO } = definitionIn(statement) ?? {};
    const said = [...(setting.assume ?? []), ...givens.facts];
    if (isUnknown(name) || !isRelation(previous, "=") || definitionIn(previous)) return undefined;
    if (said.some((fact) => !isRelation(fact, "=", "!=") && dependsOn(fact, name)))
      return undefined;
    const satisfies = (value: Expr) =>
      this.#asIdentity(replaceVariables(previous, new Map([[name, value]])));
    const isArc = body.kind === "call" && body.name.startsWith("arc");
    const isMagnitude =
      (isFormula(statement) && contains(body, isRadical)) ||
      (MAGNITUDE.test(name) && !hasMinusSign(body) && !isZero(body));
    const isChosen = isArc || (isMagnitude && satisfies(neg(body)));
    return isChosen && satisfies(body) ? conditional(statement) : undefined;
  }

  /** Figures for all the names of a formula, of which nothing else is said. The formula has then served. */
  #asFilledIn(previous: Expr, statement: Expr): Step | undefined {
    const { givens } = this.#scene;
    const [formula, filled] = [definitionIn(previous), definitionIn(statement)];
    if (!formula || formula.name !== filled?.name || unknownsOf(formula.body).length < 2)
      return undefined;
    const isSum = isConstant(filled.body) && filled.body.args.length > 0;
    if (!isSum || givens.about(previous).length > 1) return undefined;
    givens.forget([formula.name]);
    return conditional(statement);
  }

  /** `cos C = 0.25` and then `C = 75.5°`, or `r^2 = 15.92` and `r = 3.99`: the one value that a calculator gives. */
  #asPrincipal(previous: Expr, line: StatementLine): Step | undefined {
    const own = onlyRelation(line);
    const [outer = ZERO, value = ZERO] = isRelation(previous, "=") ? previous.args : [];
    const [inner, power] = outer.args;
    if (!own?.right.decimals.length || inner?.key !== sidesOf(own)[0].key || !isConstant(value))
      return undefined;
    const arc = outer.kind === "call" && ARCS.get(outer.name);
    const isSquare =
      outer.kind === "pow" &&
      power?.key === TWO.key &&
      inner.kind === "symbol" &&
      MAGNITUDE.test(inner.name);
    if (!arc && !isSquare) return undefined;
    const left = {
      readings: [arc ? callNode(arc, [value]) : powNode(value, HALF)],
      decimals: [],
      isNumeral: false,
    };
    const { judgement } = this.#link({ left, sign: "≈", right: own.right });
    return holds(judgement) ? conditional(line.statement) : undefined;
  }

  /** A formula may be divided by a parameter, as `m g h = m v^2/2` is by m, but not by an unknown. */
  #divided(previous: Expr, statement: Expr): Step | undefined {
    const { setting, means } = this.#scene;
    const kept = freeVariables(statement);
    const gone = freeVariables(previous).filter((name) => !kept.includes(name));
    if (kept.length < 2 || gone.length === 0 || gone.some(isUnknown)) return undefined;
    const nonzero = gone.map((name) => relationNode(sym(name), "!=", ZERO));
    const needs = unique([...nonzero, ...needsIn([previous, statement], "!=")]);
    const assume = [...(setting.assume ?? []), ...needs];
    const link = { ...setting, assume, left: flattened(previous), right: flattened(statement) };
    return holds(judgeLink(link, means.find)) ? conditional(and(...needs)) : undefined;
  }

  /** `a = 2b ⇒ a/b = 2` rests on its own denominator, which it shows. */
  #whereDefined(facts: readonly Expr[], statement: Expr, line: StatementLine): Step | undefined {
    const { setting } = this.#scene;
    const needs = line.lead === "implies" || isFormula(statement) ? needsIn([statement], "!=") : [];
    const all = [...facts, ...needs];
    const isFound =
      needs.length > 0 &&
      implied(all, statement, setting)?.kind === "implies" &&
      areConsistent(all, setting);
    return isFound ? conditional(and(...needs)) : undefined;
  }
}

/** With no arrow, only a formula, a part of a system, a substitution or a check may say less than the line before. */
function mayWeaken(
  previous: Expr,
  statement: Expr,
  { lead }: StatementLine,
  facts: readonly Expr[],
): boolean {
  if (lead === "implies" || lead === "iff") return lead === "implies";
  // Both sides of a formula may be squared or multiplied, unless it is there to be solved for x.
  if (isFormula(previous) && isFormula(statement) && !unknownsOf(previous).includes("x"))
    return true;
  if (unknownsOf(...facts).length > 1 && conjunctsOf(previous).length > 1) return true;
  // After `n = 2k + 1`, `n^2 = (2k + 1)^2` puts in what n is.
  const { body } = (facts.includes(previous) && definitionIn(previous)) || {};
  if (haveSameUnknowns(previous, statement))
    return !!body && (body.sort !== "scalar" || !!degreeOf(body));
  return (
    facts.length > 1 ||
    (isConstant(statement) && (!!definitionIn(previous) || previous.kind === "logic"))
  );
}

/** One line after another in the same unknowns, with nothing else given. */
export function judgeStatementAfter(
  earlier: StatementLine,
  line: StatementLine,
  scene: Scene,
): Step {
  const next = { ...line, lead: "same" } as const;
  const statements = new Statements([earlier, next], { ...scene, givens: new Givens() });
  statements.judge(earlier);
  return statements.judge(next);
}
