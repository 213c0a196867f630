// Whether some statements have a common solution. The search splits alternatives and solves
// equations for their variables until one variable is left, whose solution set settles the matter.
// Every split covers all points, so `none` is a proof. A point is only a proposal.

import { attempt, checkDeadline, millisecondsLeft } from "../../../base/deadline.ts";
import { ifSupported, withinLimits } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isRelation, same } from "../../../expr/inspect.ts";
import { and, conjunctsOf, member, or } from "../../../expr/logic.ts";
import {
  type Bindings,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { dummy, type Expr, FALSE, ONE, sym, TRUE } from "../../../expr/tree.ts";
import {
  conditionsOf,
  decideConstant,
  differenceOf,
  Facts,
  isFormallyZero,
  rawDifference,
  type Values,
} from "../../../kernel/index.ts";
import { choosePivots } from "../../../proposers/pivots.ts";
import { formulasFor } from "../formulas.ts";
import { realSolutions } from "../solution-set.ts";
import { forcesZero, hasNoComplexSolution, hasWrongSign } from "./contradiction.ts";
import { affirmed, denied, independentGroups, propositionsIn, sideConditions } from "./literals.ts";
import { withBarsOpened, withSlack, zerosOfFactors } from "./restatements.ts";
import { slicesOf } from "./slices.ts";
import { plainestMember } from "./witness.ts";

export type Finding = Bindings | "none" | "unknown";

/** What has been tried on the way to a case, by the keys of the statements. */
type Spent = ReadonlySet<string>;

const MOST_CASES = 3000;
const MOST_SLACKS = 3;
// Marks of what is done once only. With a space in them, they are no names of the caller's.
const SLACK = "the slack";
const SLICING = "slicing";

export class Satisfier {
  /** How many lines through the space were solved in full and held no point. */
  emptySlices = 0;
  readonly #values: Values;
  readonly #mostCases: number;
  #cases = 0;

  constructor(values: Values, mostCases = MOST_CASES) {
    this.#values = values;
    this.#mostCases = mostCases;
  }

  find(given: readonly Expr[], spent: Spent = new Set()): Finding {
    checkDeadline();
    if (++this.#cases > this.#mostCases) return "unknown";
    const statements = given.flatMap((statement) =>
      conjunctsOf(this.#plain(affirmed(statement, this.#values))),
    );
    if (statements.some((statement) => same(statement, FALSE))) return "none";

    const groups = independentGroups(statements);
    if (groups.length === 1) return this.#findLinked(at(groups, 0), spent);

    const findings: Finding[] = [];
    for (const group of groups) {
      findings.push(this.#findLinked(group, spent));
      if (findings.includes("none")) return "none";
    }
    if (findings.includes("unknown")) return "unknown";
    return new Map(findings.flatMap((point) => (typeof point === "string" ? [] : [...point])));
  }

  /** Settles what is constant, and what only asks that its sides have values. */
  #plain(statement: Expr): Expr {
    if (statement.kind === "logic" && statement.op !== "not") {
      return (statement.op === "and" ? and : or)(
        ...statement.args.map((part) => this.#plain(part)),
      );
    }
    if (isConstant(statement)) {
      const holds = decideConstant(statement, this.#values);
      return holds === undefined ? statement : holds ? TRUE : FALSE;
    }
    if (!isRelation(statement, "=", "!=") || !isFormallyZero(rawDifference(...statement.args)))
      return statement;
    if (statement.op === "!=") return FALSE;
    return this.#plain(affirmed(and(...sideConditions(statement, this.#values)), this.#values));
  }

  #findLinked(statements: readonly Expr[], spent: Spent): Finding {
    const values = this.#values;
    const [proposition] = statements.flatMap(propositionsIn);
    if (proposition)
      return firstOf([TRUE, FALSE], (value) =>
        this.#findWith(statements, proposition, value, spent),
      );

    const names = freeVariables(...statements);
    if (names.length === 0) return "unknown";
    const onLine =
      names.length === 1 && values === "real"
        ? this.#onLine(statements, at(names, 0), spent)
        : undefined;
    if (onLine) return onLine;
    const facts = new Facts({ given: statements, values, variables: values });
    if (facts.isEmpty) return "none";

    const pivots = pivotsOf(statements, spent);
    const linear = pivots[0]?.isLinear ? this.#bySolving(statements, pivots[0], spent) : undefined;
    if (linear) return linear;

    const choice = statements.find(
      (statement) => statement.kind === "logic" && statement.op === "or",
    );
    if (choice) {
      const rest = statements.filter((statement) => statement !== choice);
      const open = choice.args.filter((alternative) => facts.decide(alternative) !== false);
      return firstOf(open, (alternative) => this.find([...rest, alternative], spent));
    }
    return this.#findInRelations(statements, pivots, spent);
  }

  #findInRelations(statements: readonly Expr[], pivots: readonly Pivot[], spent: Spent): Finding {
    if (
      !spent.has(SLICING) &&
      (forcesZero(statements, this.#values) || hasNoComplexSolution(statements))
    )
      return "none";

    const isReal = this.#values === "real";
    if (isReal && !spent.has(SLICING) && hasWrongSign(statements)) return "none";

    const byFactors = this.#byFactors(statements, pivots, spent);
    if (byFactors) return byFactors;
    const opened = isReal && withBarsOpened(statements);
    if (opened) return firstOf(opened, (side) => this.find([side], spent));

    for (const pivot of pivots) {
      const solved = this.#bySolving(statements, pivot, spent);
      if (solved === "unknown") break;
      if (solved) return solved;
    }
    return this.#byNewVariable(statements, spent) ?? this.#bySlices(statements, spent);
  }

  #onLine(statements: readonly Expr[], variable: string, spent: Spent): Finding | undefined {
    const set = attempt(millisecondsLeft() / 2, () =>
      withinLimits(() => realSolutions(and(...statements), variable).claim),
    );
    if (!set) return undefined;
    if (set.parts.length === 0 && spent.has(SLICING)) this.emptySlices++;
    if (set.parts.length === 0) return "none";
    const value = plainestMember(set.parts)?.value;
    return value ? new Map([[variable, value]]) : "unknown";
  }

  #findWith(statements: readonly Expr[], variable: string, value: Expr, spent: Spent): Finding {
    const binding = new Map([[variable, value]]);
    const rest = ifSupported(() =>
      statements.map((statement) => replaceVariables(statement, binding)),
    );
    const found = rest
      ? this.find([...rest, ...conditionsOf(value, this.#values)], spent)
      : "unknown";
    if (typeof found === "string") return found;

    const point = new Map([...freeVariables(value).map((name) => [name, ONE] as const), ...found]);
    const own = withinLimits(() => substitute(value, point));
    return own ? point.set(variable, own) : "unknown";
  }

  /** One case for each formula, and one for each way in which what the formulas assume can fail. */
  #bySolving(
    statements: readonly Expr[],
    { equation, difference, variable }: Pivot,
    spent: Spent,
  ): Finding | undefined {
    const values = this.#values;
    const turns = dummy("turns", this.#cases);
    const formulas = withinLimits(() =>
      formulasFor(difference, variable, { given: statements, values, turns }),
    );
    if (!formulas) return undefined;

    const { assumed } = formulas;
    const usual = formulas.values.map((value) => () => {
      const whole = dependsOn(value, turns.name) ? [member(turns, "ZZ")] : [];
      return this.#findWith([...statements, ...assumed, ...whole], variable, value, spent);
    });
    const special = assumed.map(
      (condition) => () =>
        this.find([...statements, denied(condition, values)], new Set(spent).add(equation.key)),
    );
    return firstOf([...usual, ...special], (search) => search());
  }

  #byFactors(
    statements: readonly Expr[],
    pivots: readonly Pivot[],
    spent: Spent,
  ): Finding | undefined {
    for (const { equation, difference } of pivots) {
      const zeros = zerosOfFactors(difference);
      const marks = zeros?.map(({ key }) => `factor ${key}`) ?? [];
      if (!zeros || marks.some((mark) => spent.has(mark))) continue;
      return this.find([...statements, or(...zeros)], new Set([...spent, equation.key, ...marks]));
    }
    return undefined;
  }

  /** Inequalities give nothing to solve until a new variable makes an equation. */
  #byNewVariable(statements: readonly Expr[], spent: Spent): Finding | undefined {
    if (spent.has(SLICING) || spent.has(SLACK) || this.#values === "complex") return undefined;
    for (const form of withSlack(statements, sym(SLACK)).slice(0, MOST_SLACKS)) {
      const found = attempt(millisecondsLeft() / 2, () =>
        this.find([form], new Set(spent).add(SLACK)),
      );
      if (found && found !== "unknown") return found;
    }
    return undefined;
  }

  #bySlices(statements: readonly Expr[], spent: Spent): Finding {
    const names = freeVariables(...statements);
    if (spent.has(SLACK)) return "unknown";
    const mentions = (name: string): number =>
      statements.filter((statement) => dependsOn(statement, name)).length;
    const order = names.toSorted((a, b) => mentions(b) - mentions(a));

    for (const variable of spent.has(SLICING) ? order.slice(0, 1) : order) {
      const { values, exhaustive } = slicesOf(statements, variable, this.#values);
      const found = firstOf(values, (value) =>
        this.#findWith(statements, variable, value, new Set(spent).add(SLICING)),
      );
      if (typeof found !== "string" || (found === "none" && exhaustive)) return found;
    }
    return "unknown";
  }
}

type Pivot = ReturnType<typeof pivotsOf>[number];

function pivotsOf(statements: readonly Expr[], spent: Spent) {
  return choosePivots(statements, spent).flatMap(({ place, ...choice }) => {
    const equation = at(statements, place);
    const difference = isRelation(equation, "=") && differenceOf(equation);
    return difference && choice.variable !== SLACK ? { ...choice, equation, difference } : [];
  });
}

/** The first point found in any of some cases. */
function firstOf<Case>(cases: readonly Case[], search: (each: Case) => Finding): Finding {
  let finding: Finding = "none";
  for (const each of cases) {
    const found = search(each);
    if (typeof found !== "string") return found;
    if (found === "unknown") finding = found;
  }
  return finding;
}
