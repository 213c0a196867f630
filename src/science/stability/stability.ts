// Finds the theorems for am_stability: exact ones where it can, and else tested ones.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { isZero } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { num } from "../../expr/tree.ts";
import { byTest, complexText, type Theorem } from "../../kernel/index.ts";
import type { Chart } from "../../plot/chart.ts";
import type { Loop } from "../../procedures/stability/index.ts";
import {
  type Judged,
  judge,
  type LinearSystem,
  type Margins,
  marginsOf,
  nearestRational,
  type Poles,
  polesOf,
  type StableRange,
  stableRange,
} from "../../procedures/stability/index.ts";
import { exactOrFloating, knownDigits } from "../../solvers/matrices/doubles.ts";
import { pictureOf } from "../illustrated.ts";
import { judgeDelayed } from "./delay.ts";
import type { Estimate } from "./findings.ts";
import { bodeChart, delayedMargins } from "./margins.ts";
import { type Model, type Question, readModel, systemOf } from "./model.ts";
import { poleChart } from "./poles.ts";
import { FrequencyResponse } from "./response.ts";

export type Finding =
  | Theorem<Judged>
  | Theorem<StableRange>
  | Theorem<Estimate & { readonly kind: "estimate"; readonly of: Model }>;

export interface Proof {
  readonly finding: Finding;
  readonly poles?: Theorem<Poles> | undefined;
  readonly margins?: Theorem<Margins> | undefined;
}

const LARGEST_EXACT = 20;
const POLE_MILLISECONDS = 3_000;

export async function stabilityOf(question: Question) {
  const model = readModel(question);
  const { loop, discrete } = model;
  const isDelayed = loop && !isZero(loop.delay);
  const { finding, margins } = isDelayed
    ? withDelay(model, loop)
    : {
        finding: await findingOn(model),
        margins: loop && isNumeric(loop) ? ifSupported(() => marginsOf(loop, discrete)) : undefined,
      };

  const system = finding.kind === "verdict" ? finding.claim.of : undefined;
  const roots = (of: LinearSystem) => attempt(timeSlice(POLE_MILLISECONDS), () => polesOf(of));
  const poles = system && roots(system);
  const nearby =
    system && !poles ? ifSupported(() => roots(rounded(system))?.claim.poles) : undefined;

  const drawn = finding.kind === "estimate" ? finding.claim.poles : (poles?.claim.poles ?? nearby);
  const chart = (): Chart | undefined =>
    loop
      ? margins && bodeChart(new FrequencyResponse(loop, discrete), margins.claim)
      : drawn && poleChart(drawn, discrete);
  return {
    proof: { finding, poles, margins } satisfies Proof,
    beside: { poles: nearby?.map(({ text }) => text) },
    picture: await pictureOf(question.plot ? chart() : undefined),
  };
}

function isNumeric({ numerator, denominator, delay }: Loop): boolean {
  return numerator.length > 0 && [...numerator, ...denominator, delay].every(isConstant);
}

function rounded(system: LinearSystem): LinearSystem {
  return {
    ...system,
    coefficients: system.coefficients.map((value) => num(nearestRational(value))),
  };
}

function withDelay(model: ReturnType<typeof readModel>, loop: Loop): Proof {
  const { discrete } = model;
  const response =
    isNumeric(loop) && !discrete && ifSupported(() => new FrequencyResponse(loop, false));
  if (!response || response.delay < 0) {
    throw new Unsupported(
      "a delay exp(-T*s) needs T > 0, continuous time, and real numbers for every coefficient",
    );
  }
  const method = "the crossings of the imaginary axis as the delay grows, and Nyquist's criterion";
  const estimate = judgeDelayed(loop, systemOf(model).name, response);
  return {
    finding: byTest({ kind: "estimate", of: model, ...estimate }, { over: "real", method }),
    margins: byTest(
      { kind: "margins", of: loop, discrete, ...delayedMargins(response) },
      { over: "real", method },
    ),
  };
}

async function findingOn(model: ReturnType<typeof readModel>): Promise<Finding> {
  const exact = (): Finding => {
    const system = systemOf(model);
    return system.coefficients.every(isConstant) ? judge(system) : stableRange(system);
  };
  if (!model.matrix) return exact();

  return exactOrFloating<Finding>(model.matrix, LARGEST_EXACT, exact, (methods, rows) => {
    const found = methods.eigenpairs(rows);
    if (!found) return undefined;
    const poles = found.pairs.map(({ value: [re, im] }) => {
      const excess = model.discrete ? Math.hypot(re, im) - 1 : re;
      const text = complexText(knownDigits(re, found.error), knownDigits(im, found.error));
      return { text, re, im, side: Math.abs(excess) > 1000 * found.error ? Math.sign(excess) : 0 };
    });
    const grows = poles.some(({ side }) => side > 0);
    if (!grows && poles.some(({ side }) => side === 0)) return undefined;

    const verdict = grows ? "unstable" : "stable";
    const summary = `${verdict}: ${grows ? "a pole lies outside" : "every pole lies inside"} the stable region, by far more than its error`;
    return byTest(
      { kind: "estimate", of: model, verdict, summary, poles, checks: [] },
      { over: "real", method: found.evidence.method },
    );
  });
}
