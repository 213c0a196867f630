// A derivation, one line at a time.

import { attempt, millisecondsLeft } from "../../../base/deadline.ts";
import { at } from "../../../base/lists.ts";
import { and, relate } from "../../../expr/logic.ts";
import { collect, dependsOn, freeVariables, hasImaginaryUnit } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { sym, ZERO } from "../../../expr/tree.ts";
import type { Theorem } from "../../../kernel/index.ts";
import { realConditions } from "../../../kernel/index.ts";
import { trust } from "../../../kernel/trust.ts";
import { related } from "../../../syntax/sides.ts";
import {
  type ChainLine,
  changesUnit,
  doubtAbout,
  doubtOfUnits,
  type Line,
  type StatementLine,
  treeOf,
} from "../../../syntax/working.ts";
import type { Setting } from "../../equality/index.ts";
import { isIndefinite } from "../../operators/index.ts";
import { undecided } from "../claims.ts";
import { equatesParts } from "../formulas.ts";
import { fails, holds, type Means, type Step, standing } from "./claims.ts";
import { definitionIn, Givens, unknownsOf } from "./givens.ts";
import { judgeChainLink, type Scene } from "./links.ts";
import { differByConstant, hasValuesPut, isCalculus, readsAsEquation } from "./shapes.ts";
import { Statements } from "./statements.ts";

/** These are the judgements on each line after the first. */
export interface Derivation {
  readonly kind: "derivation";
  readonly lines: readonly Line[];
  readonly setting: Setting;
  readonly steps: readonly Step[];
}

const OUT_OF_TIME: Step = { judgement: undecided("Its share of the time ran out.") };

const SUBSTITUTION: Step = {
  judgement: undecided(
    "It changes the variable of integration: say how in a line of its own, such as u = x^2.",
  ),
};

const { proved } = trust("comparisons");

export function judgeSteps(
  lines: readonly Line[],
  setting: Setting,
  means: Means,
): Theorem<Derivation> {
  const written = lines.filter((line): line is StatementLine => line.kind === "statement");
  const stated = written.map(({ statement }) => statement);
  const isComplex = stated.some(hasImaginaryUnit) && !equatesParts(stated);
  const scene = { setting, means, givens: new Givens() };
  const domain = setting.domain ?? (isComplex ? "complex" : "real");
  const statements = new Statements(written, { ...scene, setting: { ...setting, domain } });
  const chain = new Chain(lines, scene);

  const steps = lines.map((line, k) => {
    const judge = () => (line.kind === "value" ? chain.judge(line, k) : statements.judge(line));
    // A slow step must leave the later ones their turn.
    const step =
      attempt((millisecondsLeft() * 0.9) / Math.min(lines.length - k, 2), judge) ?? OUT_OF_TIME;
    if (
      holds(step.judgement) &&
      step.judgement.kind !== "given" &&
      step.judgement.kind !== "follows" &&
      k > 0 &&
      changesUnit(line, at(lines, k - 1))
    )
      return { judgement: undecided("It is a change of unit, which am_units checks.") };
    const doubt =
      fails(step.judgement) &&
      (doubtAbout(line, lines[k - 1] ?? line) ?? doubtOfUnits(lines.slice(0, k + 1)));
    return doubt
      ? { judgement: undecided(`It fails as read, but has a second reading: ${doubt}.`) }
      : step;
  });
  // The first line is no step, so what is wrong with it counts against the one after.
  const [first, second, ...rest] = steps as [Step, Step, ...Step[]];
  return proved(
    {
      kind: "derivation",
      lines,
      setting,
      steps: [fails(first.judgement) ? first : second, ...rest],
    },
    { over: setting.domain ?? "real", method: "each line is compared with those before" },
  );
}

class Chain {
  readonly #lines: readonly Line[];
  readonly #scene: Scene;
  /** The places of the lines since the last that was not equal to the one before it. */
  #equals: number[] = [];
  #integratedBy: string[] = [];

  constructor(lines: readonly Line[], scene: Scene) {
    this.#lines = lines;
    this.#scene = scene;
  }

  judge(line: ChainLine, place: number): Step {
    const earlier = this.#equals;
    this.#equals = [place];
    const integrals = line.value.readings.flatMap((tree) => collect(tree, isIndefinite));
    this.#integratedBy.push(...integrals.map(({ variable }) => variable));
    if (!line.sign || earlier.length === 0) return { judgement: standing("given", treeOf(line)) };

    const step = this.#from(at(earlier, -1), line);
    const own = step.judgement;
    if (fails(own)) return this.#excused(at(earlier, -1), line) ?? step;
    if (own.kind !== "agree") return step;

    // Equal means equal where both lines are real, so a narrow line can hide a change.
    const mayHide = earlier.slice(1).some((k) => realConditions(this.#tree(k)).length > 0);
    const overall = mayHide ? this.#from(at(earlier, 0), line).judgement : own;
    if (overall.kind === "undecided" || !holds(overall))
      return { judgement: overall, against: at(earlier, 0) };
    this.#equals = [...earlier, place];
    if (!mayHide) return step;
    const { method } = overall.level === "proved" ? own : overall;
    return {
      judgement: proved(own.claim, { over: own.over, method, from: [own], using: [overall] }),
    };
  }

  #tree(place: number): Expr {
    return at((at(this.#lines, place) as ChainLine).value.readings, 0);
  }

  #from(place: number, { value: right, sign = "=" }: ChainLine): Step {
    const { value: left } = at(this.#lines, place) as ChainLine;
    const [a, b] = [at(left.readings, 0), at(right.readings, 0)];
    const hasOwn = (line: Expr, other: Expr): boolean =>
      this.#integratedBy.some((name) => dependsOn(line, name) && !dependsOn(other, name));
    const isDefined = this.#integratedBy.some((name) =>
      this.#scene.givens.valuesIn(a, b).has(name),
    );
    if (hasOwn(a, b) && hasOwn(b, a) && !isDefined) return SUBSTITUTION;
    return judgeChainLink({ left, sign, right, integratedBy: this.#integratedBy }, this.#scene);
  }

  /** A link that is no identity may be an equation, or have values put in. */
  #excused(place: number, { value: right, sign = "=", isRewriting }: ChainLine): Step | undefined {
    const before = at(this.#lines, place) as ChainLine;
    const { givens } = this.#scene;
    const [a, b] = [this.#tree(place), at(right.readings, 0)];
    const statement = related(before.value, sign === "≈" ? "=" : sign, right);
    const isSettled = givens.valuesIn(a, b).size > 0 || givens.unfolded(statement) !== statement;
    if (isSettled || this.#integratedBy.length > 0 || unknownsOf(a, b).length === 0)
      return undefined;
    if (differByConstant(a, b) || isCalculus(a)) return undefined;

    if (!isRewriting && /[<>]/.test(sign)) {
      // An inequality such as that of the means is meant for positive numbers.
      const positive = freeVariables(statement).map((name) => relate(sym(name), ">", ZERO));
      const assume = [...(this.#scene.setting.assume ?? []), ...positive];
      if (this.#scene.means.decide(statement, { assume })?.kind === "holds")
        return { judgement: standing("conditional", and(...positive)) };
    }
    const [had, has] = [unknownsOf(a), unknownsOf(b)];
    const isEquation = before.sign ? had.join() !== has.join() : readsAsEquation(a, b);
    if (!hasValuesPut(a, b) && (isRewriting || !isEquation)) return undefined;
    const isNaming = !before.sign && sign === "=" && definitionIn(statement);
    return { judgement: standing(isNaming ? "given" : "conditional", statement) };
  }
}
