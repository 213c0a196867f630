// Rewriting, solving, verifying and evaluating.
import type { Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { NAME, RELATION, sidesOf } from "../reading/formulas.ts";
import type { Sheet } from "../reading/sheet.ts";
import {
  boundsOf,
  type Intent,
  listIn,
  takeAssumptions,
  takeSettings,
  takeSpan,
  takeSubject,
  variablesOf,
} from "./intent.ts";

function rewriting(tool: string, title: string, cue: RegExp, words: string): Intent {
  return {
    cue,
    words: `${words} polynomial fully completely write`,
    read(sheet, situation) {
      sheet.take(cue);
      sheet.take(/as (?:much|far) as possible|over the (?:rationals|integers)/);
      const assume = tool === "am_simplify" ? takeAssumptions(sheet) : undefined;
      const expression = takeSubject(sheet, situation)?.expression;
      if (!expression) return lacking("the expression");
      return plan(`${title} ${expression}`, [goal("rewritten", tool, { expression, assume })]);
    },
  };
}

const verify: Intent = {
  cue: /verify|prove|check|confirm|show that|true|identity|identical|equivalent|the same|(?:is|does) # equal|^is #/,
  words:
    "verify prove check confirm whether true identity identical identically equivalent same always hold correct",
  async read(sheet, situation) {
    sheet.take(/for (?:all|every|any)(?: real)?(?: values of)?(?: #)?/, ([name = "x"]) =>
      NAME.test(name),
    );
    const assume = takeAssumptions(sheet);
    const equation = sheet.piece(/=/);
    const [left, right] = equation ? (sidesOf(equation) ?? []) : [sheet.piece(), sheet.piece()];
    if (!left || !right) return undefined;
    if (NAME.test(left) && (await variablesOf(situation, right)).length === 0) return undefined;
    return plan(`Decide whether ${left} equals ${right}`, [
      goal("equality", "am_verify_equal", { left, right, assume }),
    ]);
  },
};

const SIGNS = new Map([
  ["positive", "> 0"],
  ["negative", "< 0"],
  ["nonnegative", ">= 0"],
  ["integer", "in ZZ"],
]);

/** What words such as "positive" say of each unknown. */
export function takeRestrictions(sheet: Sheet, names: readonly string[]): string[] {
  const said = sheet.takeAll(/(non-?negative|positive|negative|integer)s?/).flat();
  const signs = said.map((word) => SIGNS.get(word.toLowerCase().replace("-", "")));
  return signs.flatMap((sign) => names.map((name) => `${name} ${sign}`));
}

async function solveSystem(situation: Situation, args: Record<string, unknown>, asked: string[]) {
  const system = goal("system", "am_solve_system", args);
  const restatement = `Solve ${listIn(args.equations).join(", ")}`;
  if (asked.length !== 1) return plan(restatement, [system]);

  const reply = await situation.call(system.tool, system.arguments);
  const column = listIn(reply.variable_order).indexOf(asked[0]);
  if (column < 0) return unclear(`${asked[0]} is not one of the unknowns.`);
  return plan(
    restatement,
    [system],
    listIn(reply.solutions).length === 1 ? `solutions.0.${column}` : undefined,
  );
}

const solve: Intent = {
  cue: /solve|solutions?|roots?|zeroe?s|satisf\w+|(?:find|what is|values? of|which|what) #|rearrange/,
  words: `solve solution root zero zeroes satisfy equation inequality system simultaneous simultaneously linear
    quadratic cubic polynomial all every number make true hold set pair rearrange both`,
  async read(sheet, situation) {
    const span = takeSpan(sheet);
    const [domain] = sheet.take(/(?:over the )?(real|complex)s?/) ?? [];
    const [end] = sheet.take(/(larg|great|bigg|small|low|high)e(?:st|r)/) ?? [];
    sheet.take(/in terms of #(?: (?:, )?(?:and )?#)*/);
    const asked = sheet.pieces(NAME);
    const isOfZeros = sheet.has(/roots?|zeroe?s/);
    const stated = sheet
      .pieces(RELATION)
      .map((formula) =>
        formula.replace(isOfZeros ? /^[fgp]\([a-z]\) ?= ?(.+)|^y ?= ?([^y]+)$/ : /^$/, "$1$2 = 0"),
      );
    const zeros = stated.length === 0 && isOfZeros ? takeSubject(sheet, situation) : undefined;
    const relations = zeros ? [`${zeros.expression} = 0`] : stated;
    if (relations.length === 0)
      return isOfZeros || sheet.has(/solve/) ? lacking("the equation") : undefined;
    if (relations.some((relation) => /'|\bd[a-z]?\/d[a-z]|\b[fg]\(/.test(relation)))
      return undefined;

    const names = await variablesOf(situation, ...relations);
    if (asked.some((name) => !names.includes(name)) && !relations.join().includes("\\"))
      return undefined;
    const isSystem = names.length > 1 && relations.filter(sidesOf).length > 1;
    const unknowns = isSystem || asked.length === 0 ? names : asked;
    const [variable = "x"] = unknowns;
    if (!isSystem && unknowns.length > 1) return lacking("which variable to solve for");
    if (isSystem && (span || end)) return unclear("Give the limits on a system as inequalities.");

    const constraints = [
      ...relations,
      ...takeRestrictions(sheet, unknowns),
      ...(span ? boundsOf(span, span.name ?? variable) : []),
    ];
    const field = end ? "real" : domain?.toLowerCase();
    if (isSystem) {
      const variables =
        asked.length === relations.filter(sidesOf).length ? asked : names.toSorted();
      return solveSystem(situation, { equations: constraints, variables, domain: field }, asked);
    }

    const solved = goal("solutions", "am_solve", { constraints, variable, domain: field });
    const restatement = `Solve ${constraints.join(", ")} for ${variable}`;
    if (!end) return plan(restatement, [solved]);

    const reply = await situation.call(solved.tool, solved.arguments);
    const roots = listIn(reply.solutions).map((_, k) => `{{solutions.solutions.${k}}}`);
    if (roots.length === 0 || !reply.complete || reply.integer_parameters)
      return unclear("The solutions are not a finite list to choose from.");
    const expression = `${/small|low/i.test(end) ? "min" : "max"}(${[...roots, roots[0]].join(", ")})`;
    return plan(restatement, [solved, goal("chosen", "am_evaluate", { expression })]);
  },
};

const domain: Intent = {
  cue: /domain/,
  words: "domain natural real",
  read(sheet, situation) {
    const expression = takeSubject(sheet, situation)?.expression;
    if (!expression) return lacking("the function");
    return plan(`Find where ${expression} is real`, [
      goal("domain", "am_domain_check", { expression }),
    ]);
  },
};

const APPLIED = /^[fgh]\(([^a-z]+|pi)\)$/;

const evaluate: Intent = {
  cue: /#/,
  words: "how much decimal substitute plug into",
  async read(sheet, situation) {
    const [count, kind] =
      sheet.take(/to # (decimal places|(?:significant )?(?:digits|figures))/) ?? [];
    const [, input] = APPLIED.exec(sheet.piece(APPLIED) ?? "") ?? [];
    const settings = takeSettings(sheet);
    const subject = takeSubject(sheet, situation);
    if (!subject) return undefined;

    const expression = subject.expression.replace(/ ?= ?$/, "");
    const [name] = subject.variables;
    if (input && (!name || settings)) return undefined;
    const substitutions = input && name ? { [name]: input } : settings;
    const names = await variablesOf(situation, expression);
    const open = names.filter((one) => !Object.hasOwn(substitutions ?? {}, one));
    if (open.length > 0 && !/\\(int|lim|frac\{d)|∫/.test(expression)) return undefined;

    const digits = count && Number(count) + (kind?.startsWith("decimal") ? 15 : 0);
    return plan(`Evaluate ${expression}`, [
      goal("value", "am_evaluate", { expression, substitutions, digits }),
    ]);
  },
};

export const ALGEBRA = [
  rewriting("am_simplify", "Simplify", /simplif\w+|simplest|reduce/, "form fraction"),
  rewriting(
    "am_expand",
    "Expand",
    /expan(?:d|ded|sion)|multiply out/,
    "form bracket binomial product",
  ),
  rewriting(
    "am_factor",
    "Factor",
    /factor(?:s|ed|i[sz]e|i[sz]ed|i[sz]ation)?/,
    "form quadratic cubic",
  ),
  verify,
  solve,
  domain,
  evaluate,
];
