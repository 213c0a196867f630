// The four ways to state a system for am_stability.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { type Bindings, freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { complexText } from "../../kernel/enclosure/approximate.ts";
import { rawDifference } from "../../kernel/equality/constants.ts";
import { type Grid, mapGrid } from "../../procedures/matrices/grid.ts";
import { Spectrum } from "../../procedures/matrices/spectrum.ts";
import { firstInMotion, linearise } from "../../procedures/stability/linearise.ts";
import { polynomialIn } from "../../procedures/stability/transfer.ts";
import { exactOrFloating, knownDigits } from "../../solvers/matrices/doubles.ts";
import { readEntry, readSquareMatrix } from "../../solvers/matrices/input.ts";
import { readable, readableRows } from "../../solvers/matrices/readable.ts";
import { toText } from "../../syntax/print-text.ts";
import { illustrated } from "../illustrated.ts";
import type { Report } from "../report.ts";
import { changesWithTime, type Finding, findingOn } from "./linear.ts";
import { loopReport } from "./loop.ts";
import { poleChart } from "./poles.ts";

interface Question {
  readonly matrix?: Grid<Expr> | undefined;
  readonly polynomial?: Expr | undefined;
  readonly system?: readonly Expr[] | undefined;
  readonly loop?: Expr | undefined;
  readonly variables?: readonly string[] | undefined;
  readonly at?: Bindings | undefined;
  readonly discrete?: boolean | undefined;
  readonly plot?: boolean | undefined;
}

const KINDS = ["matrix", "polynomial", "system", "loop"] as const;
const LARGEST_EXACT = 20;

export async function stabilityOf(question: Question) {
  const { matrix, polynomial, system, loop, discrete = false, plot = false } = question;
  if (KINDS.filter((kind) => question[kind]).length !== 1)
    throw new InputError(`give exactly one of ${KINDS.join(", ")}`);

  const given = [...(matrix ?? []).flat(), ...(system ?? []), polynomial ?? loop ?? ZERO];
  const known = [...freeVariables(...given), ...(question.variables ?? [])];
  const values = new Map(
    [...(question.at ?? [])].map(([name, value]) => [name, readEntry(`at.${name}`, value)]),
  );
  const stray = [...values.keys()].find((name) => !known.includes(name));
  if (stray) throw new InputError(`at gives ${stray}, which does not occur`);
  const put = (tree: Expr): Expr => (values.size === 0 ? tree : replaceVariables(tree, values));

  if (loop) {
    readEntry("loop", put(loop));
    return illustrated(
      loopReport(put(loop), variableOf(put(loop), question, false), discrete, plot),
    );
  }
  const finding = polynomial
    ? ofPolynomial(put(polynomial), question)
    : await (system
        ? ofSystem(system, values, question)
        : ofMatrix(mapGrid(matrix ?? [], put), discrete));
  const answer = await illustrated({
    report: finding.report,
    chart: plot && finding.poles ? poleChart(finding.poles, discrete) : undefined,
  });
  return finding.report.linear_verdict
    ? { ...answer, status: "declined" as const, evidence: undefined }
    : answer;
}

/** The one named; else s or z; else, for a polynomial, lambda or its only name. */
function variableOf(tree: Expr, { variables, discrete }: Question, mayBeAnyName: boolean): string {
  if (variables && variables.length !== 1)
    throw new InputError("variables must name the one variable, such as s");
  const names = freeVariables(tree);
  const usual = [...(discrete ? ["z", "s"] : ["s", "z"]), ...(mayBeAnyName ? ["lambda", "x"] : [])];
  const name =
    variables?.[0] ??
    usual.find((word) => names.includes(word)) ??
    (mayBeAnyName && names.length === 1 ? names[0] : undefined);
  if (name === undefined)
    throw new InputError(`write it in ${at(usual, 0)}, or name its variable in variables`);
  if (name === "z" && discrete === undefined) {
    throw new InputError(
      "z suggests discrete time: say discrete: true for the unit circle, or false for the imaginary axis",
    );
  }
  return name;
}

function ofPolynomial(parsed: Expr, question: Question): Finding {
  const side =
    parsed.kind === "relation" && parsed.op === "=" ? rawDifference(...parsed.args) : parsed;
  const name = variableOf(side, question, true);
  const coefficients = polynomialIn(readEntry("polynomial", side), name);
  if (coefficients.length < 2)
    throw new InputError(`polynomial must have degree 1 or more in ${name}`);
  return findingOn({ coefficients, discrete: question.discrete ?? false }, [side], name);
}

function ofMatrix(parsed: Grid<Expr>, discrete: boolean): Promise<Finding> {
  const matrix = readSquareMatrix("matrix", parsed);
  const exact = (): Finding => {
    const { coefficients, name } = new Spectrum(matrix);
    return findingOn({ coefficients, matrix, discrete }, parsed.flat(), name);
  };

  return exactOrFloating<Finding>(matrix, LARGEST_EXACT, exact, (methods, rows) => {
    const found = methods.eigenpairs(rows);
    if (!found) return undefined;
    const poles = found.pairs.map(({ value: [re, im] }) => {
      const excess = discrete ? Math.hypot(re, im) - 1 : re;
      const text = complexText(knownDigits(re, found.error), knownDigits(im, found.error));
      return { text, re, im, side: Math.abs(excess) > 1000 * found.error ? Math.sign(excess) : 0 };
    });
    const grows = poles.some(({ side }) => side > 0);
    if (!grows && poles.some(({ side }) => side === 0)) return undefined;

    const verdict = grows ? "unstable" : "stable";
    const summary = `${verdict}: ${grows ? "a pole lies outside" : "every pole lies inside"} the stable region, by far more than its error`;
    return {
      report: {
        verdict,
        summary,
        poles: poles.map(({ text }) => text),
        checks: [],
        evidence: found.evidence,
      },
      poles,
      grows,
    };
  });
}

async function ofSystem(
  system: readonly Expr[],
  values: Bindings,
  question: Question,
): Promise<Finding> {
  const { discrete = false } = question;
  const variables = question.variables ?? (system.length === 1 ? freeVariables(...system) : []);
  if (
    system.length === 0 ||
    variables.length !== system.length ||
    new Set(variables).size < system.length
  ) {
    throw new InputError(
      "variables must name one distinct variable for each right-hand side in system, in order",
    );
  }
  for (const [k, side] of system.entries()) readEntry(`system[${k + 1}]`, side);
  const missing = variables.filter((name) => !values.has(name));
  if (missing.length > 0 && missing.length < variables.length)
    throw new InputError(`at must also give ${missing.join(", ")}`);
  if (freeVariables(...system).includes("t") && !variables.includes("t")) throw changesWithTime();

  const point = new Map([...values, ...missing.map((name) => [name, ZERO] as const)]);
  const equilibrium = { system, variables, point, discrete };
  const moving = firstInMotion(equilibrium);
  if (moving) {
    throw new InputError(
      `at is not an equilibrium: system[${moving.index + 1}] is ${toText(readable(moving.value))} there; am_solve_system finds the equilibria exactly`,
    );
  }

  const { jacobian, isLinear } = linearise(equilibrium);
  const finding = await ofMatrix(jacobian, discrete);
  const { verdict, assumptions = [], ...rest } = finding.report;
  const origin = missing.length > 0 ? ["the equilibrium at the origin, as at gives none"] : [];
  const report = {
    ...rest,
    jacobian: readableRows(jacobian),
    assumptions: [...assumptions, ...origin],
  } as Report;
  if (isLinear) return { ...finding, report: { verdict, ...report } };

  if (verdict && verdict !== "stable" && !finding.grows) {
    const note =
      "the linearisation has poles on the boundary and none beyond it, so the nonlinear terms decide; try a Lyapunov function";
    return {
      ...finding,
      report: {
        linear_verdict: verdict,
        ...report,
        summary: `undecided; the linearisation is ${report.summary}`,
        note,
      },
    };
  }
  const note = verdict
    ? "this holds near the equilibrium"
    : "this holds near the equilibrium; where poles reach the boundary, the nonlinear terms decide";
  return { ...finding, report: { verdict, ...report, note } };
}
