// Rewriting, solving, verifying and evaluating.
import { partition } from "../../../base/lists.ts";
import type { Goal, Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { sidesOf } from "../reading/formulas.ts";
import { countOf, listIn, variablesOf } from "./enquiries.ts";
import { listOf, NAME, SETTING } from "./frames.ts";
import {
  boundsOf,
  EXTREME,
  graphOf,
  type Intent,
  isImpossible,
  picking,
  relationsOf,
  restrictionsOf,
  settingsOf,
  spanOf,
  subjectOf,
} from "./intent.ts";

/** In calculus it is natural, but in arithmetic and equations it is as often decimal. */
const BARE_LOG = /log(?![_\d]|\([^()]*,)/;
const NO_BASE = unclear("Say which logarithm is meant: ln, or log10.");

const ODD_ROOT = /\^[({] ?-?\d+ ?\/ ?\d*[13579] ?[)}]/;
const WHICH_ROOT = unclear(
  "Such a power of a negative number is not real. Write the real root as cbrt(x).",
);

function onFormula(tool: string, title: string, asks: string, modifiers = ""): Intent {
  return {
    asks,
    says: "DEFINED",
    with: `fully, completely, as much|far as possible, ${modifiers}`,
    read(said, situation) {
      const expression = subjectOf(said, situation)?.expression;
      if (!expression) return lacking("the expression");
      return plan(`${title} ${expression}`, [
        goal("result", tool, { expression, assume: listOf(said.assume) }),
      ]);
    },
  };
}

const PROVING =
  "(verify|prove|check|confirm|show that|whether|if?, is it true that, is, do, DECIDE)";

const verify: Intent = {
  asks: `${PROVING} (identity|equation? {equation:RELATION} (is? always? true|correct|identity, always? hold)?,
      {left:TERM} is? always? (same as, equal|equivalent|identical to?) {right:TERM}),
    (are, DECIDE) {left:TERM} and {right:TERM} are? equal|equivalent|identical|same`,
  with: "for all|every|any real? (value of)? NAME?, ASSUMING",
  async read(said, situation) {
    const [left, right] = said.equation ? (sidesOf(said.equation) ?? []) : [said.left, said.right];
    if (!left || !right || (said.equation && said.left)) return undefined;
    if (NAME.test(left) && (await variablesOf(situation, right)).length === 0) return undefined;
    return plan(`Decide whether ${left} equals ${right}`, [
      goal("equality", "am_verify_equal", { left, right, assume: listOf(said.assume) }),
    ]);
  },
};

const prove: Intent = {
  asks: "(prove|show, is it true) that|inequality? COMMA? (if LIST (COMMA then?, then))? {claim:RELATION} (always? hold)?",
  with: `for all|every|any? SIGNS* real? number? SIGNED? {signs+=.}, if|when|where RESTRICTED,
    (for all|every?, if, when, whenever, given, assuming) LIST`,
  async read(said, situation) {
    const { claim = "" } = said;
    if (!/[<>≤≥]|\\[lg]eq?\b/.test(claim)) return undefined;
    const assume = [
      ...relationsOf(said),
      ...restrictionsOf(said, await variablesOf(situation, claim)),
    ];
    return plan(`Prove ${claim}`, [goal("proof", "am_prove", { claim, assume })]);
  },
};

/** The plan, and then the expression that is asked for, at the only solution. */
async function evaluatedAt(
  solved: Goal,
  expression: string,
  restatement: string,
  { call }: Situation,
) {
  const reply = await call(solved.tool, solved.arguments);
  const isSole = listIn(reply.solutions).length === 1 && listIn(reply.free_variables).length === 0;
  if (!isSole || !reply.complete || reply.integer_parameters)
    return unclear(`There is not just one solution at which to find ${expression}.`);

  const names = reply.variable_order ? listIn(reply.variable_order) : [solved.arguments.variable];
  const pathOf = (k: number) =>
    `{{${solved.id}.solutions.0${reply.variable_order ? `.${k}` : ""}}}`;
  const substitutions = Object.fromEntries(names.map((name, k) => [name, pathOf(k)]));
  return plan(restatement, [solved, goal("value", "am_evaluate", { expression, substitutions })]);
}

async function solveSystem(
  system: Goal,
  restatement: string,
  asked: string[],
  { call }: Situation,
) {
  if (asked.length !== 1) return plan(restatement, [system]);
  const reply = await call(system.tool, system.arguments);
  const column = listIn(reply.variable_order).indexOf(asked[0]);
  const isSole = listIn(reply.solutions).length === 1;
  return plan(restatement, [system], isSole ? `solutions.0.${column}` : undefined);
}

const EQUATIONS = `(!<given> {together:both}? ({together:system} of?)? (following|linear|quadratic|cubic|polynomial|two, {together:simultaneous})*
  equation|inequality|line|curve? COLON? LIST)`;
const WHICH = `(all|every|both|two, {domain:real|complex}, SIGNS {signs+=?} {signs+=.}, ${EXTREME})*`;
const UNKNOWNS = "({asked+:NAME} (COMMA? and? {asked+:NAME})*)";

const solve: Intent = {
  mayRepeat: true,
  asks: `solve (for ${UNKNOWNS} COLON|COMMA?)? ${EQUATIONS}?, rearrange ${EQUATIONS} for ${UNKNOWNS}, !<given> LIST {bare=yes},
    ASK ${WHICH} (solution set? (of|to|for ${EQUATIONS})?, {zeros:root|zero|zeroes} (of|to|for (${EQUATIONS}, F))?),
    where do F {zeros:cross|meet|cut|intersect} AXIS {domain=real}, (ASK value of ${UNKNOWNS} at which, where do) F {zeros:vanish},
    ASK ~INTERCEPT FORMULA {zeros=yes} {domain=real} of F,
    (ASK, which, what) ${WHICH} ((value of)? ${UNKNOWNS}, number|value|pair)
      (that|which? satisfy|solve|make, such that, for|at which) ${EQUATIONS} true?,
    for what|which ${WHICH} (value of)? ${UNKNOWNS} is|do ${EQUATIONS} true|hold?, when|where is|do ${EQUATIONS} true?,
    ASK (value of)? (${UNKNOWNS}, !NAME {target:TERM}), what can|could|must ${UNKNOWNS} be,
    ((where do, ASK point where) ${EQUATIONS} intersect, ASK (point of)? intersection point? of ${EQUATIONS}) {domain=real} {curves=yes}`,
  says: `(i have, i am stuck on, given, consider, set)? ${EQUATIONS}, RESTRICTED`,
  with: `for ${UNKNOWNS}, for ${WHICH} root|solution, SPAN, over {domain:real|complex} number?,
    in terms of NAME (COMMA? and? NAME)*, {together:simultaneously}, <given> where|for|with|given|(such that) LIST`,
  async read(said, situation) {
    const { target, extreme, zeros } = said;
    const subject = said.f && !said.given ? graphOf(said, situation)?.expression : undefined;
    const stated = subject ? [`${subject} = 0`] : relationsOf(said);
    const relations = zeros
      ? stated.map((one) => one.replace(/^[fgp]\([a-z]\) ?= ?(.+)|^y ?= ?([^y]+)$/, "$1$2 = 0"))
      : stated;
    if (relations.length === 0) return target || said.asked ? undefined : lacking("the equation");
    if (
      (said.f && !subject) ||
      relations.some((one) => /'|\bd[a-z]?\/d[a-z]|\b[fg]\(|\bmod\b/.test(one))
    )
      return undefined;
    // "What is x^2 when x = 3?" is an evaluation.
    const isSet = (relation: string) =>
      (target ? /^\w+(?<!\d\w) ?=/ : /^[a-z] ?=[^a-z]+$/i).test(relation);
    if ((target && extreme) || ((target || said.bare) && relations.every(isSet))) return undefined;

    const names = await variablesOf(situation, ...relations);
    const asked = [...new Set(listOf(said.asked))];
    const span = spanOf(said);
    const isStrange =
      asked.some((name) => !names.includes(name)) && !relations.join().includes("\\");
    // Among other letters, i is as likely a current or a rate as it is imaginary.
    const isUnsure = names.length > 1 && /(?<![a-z])i\b/.test(relations.join());
    if (names.length === 0 || isStrange || isUnsure) return undefined;
    if (BARE_LOG.test(relations.join())) return NO_BASE;
    if (ODD_ROOT.test(relations.join())) return WHICH_ROOT;
    if (said.curves && names.length > 2) return lacking("two curves, each as y = ...");
    const equations = relations.filter(sidesOf).length;
    const isSystem = names.length > 1 && equations > 1;
    if (names.length === 1 && equations > 1 && !said.together)
      return unclear("Solve one equation at a time, or say that they must hold together.");
    const unknowns = isSystem || asked.length === 0 ? names : asked;
    const [variable = "x"] = unknowns;
    if (!isSystem && unknowns.length > 1) return lacking("which variable to solve for");
    if (isSystem && (span || extreme))
      return unclear("Give the limits on a system as inequalities.");

    const bounds = span ? boundsOf(span, span.name ?? variable) : [];
    const constraints = [...relations, ...restrictionsOf(said, unknowns), ...bounds];
    if (/(sin|cos|tan).*[<≤]=? ?(90|180|270|360|720)(,|$)/.test(constraints.join()))
      return unclear("Say whether the range is in degrees.");
    const domain = extreme && !said.domain ? "real" : said.domain;
    const variables = asked.length === equations ? asked : names.toSorted();
    const solved = isSystem
      ? goal("system", "am_solve_system", { equations: constraints, variables, domain })
      : goal("solutions", "am_solve", { constraints, variable, domain });
    const restatement = `Solve ${constraints.join(", ")}${isSystem ? "" : ` for ${variable}`}`;
    if (target) return evaluatedAt(solved, target, restatement, situation);
    if (isSystem) return solveSystem(solved, restatement, asked, situation);
    if (!extreme) return plan(restatement, [solved]);

    const count = await countOf(solved, situation);
    if (!count) return unclear("The solutions are not a finite list to choose from.");
    return plan(restatement, [solved, picking(extreme, "solutions.solutions", count)]);
  },
};

const evaluate: Intent = {
  asks: "(ASK, how much is) VALUE (F, SAME), {f:TERM}, substitute|plug {at+:SETTING} into F",
  says: "DEFINED, MODELLED IS {defined+:DEFINITION}",
  with: "POINT, to {digits} ({places:decimal} places, significant? digit|figure), as decimal",
  async read(said, situation) {
    const [, applied, input] = /^([fgh])\(([^a-z]+|pi)\)$/.exec(said.f ?? "") ?? [];
    const [set, defined] = partition(listOf(said.defined), (one) => SETTING.test(one));
    const subject = subjectOf(
      { ...said, f: applied ?? said.f, defined: defined.join("\n") },
      situation,
    );
    const given = input ? [`${subject?.variables[0] ?? "?"} = ${input}`] : [];
    const substitutions = settingsOf([...given, ...set, ...listOf(said.at)]);
    if (!subject || !substitutions || /^[\d.]+$/.test(subject.expression)) return undefined;

    const { expression } = subject;
    const open = (await variablesOf(situation, expression)).filter(
      (name) => !Object.hasOwn(substitutions, name),
    );
    if (open.length > 0 && !/\\(int|lim|frac\{d)|∫/.test(expression)) return undefined;
    if (BARE_LOG.test(expression)) return NO_BASE;
    const digits = said.digits && Number(said.digits) + (said.places ? 15 : 0);
    const values = Object.keys(substitutions).length > 0 ? { substitutions } : {};
    const value = goal("value", "am_evaluate", { expression, ...values, digits });
    if (said.quantity || ODD_ROOT.test(expression)) {
      const { result } = await situation.call(value.tool, value.arguments);
      if (/\bi\b|\(-\d+\)\^/.test(`${result}`)) return WHICH_ROOT;
      if (isImpossible(said, result)) return unclear(`The ${said.quantity} would be negative.`);
    }
    return plan(`Evaluate ${expression}`, [value]);
  },
};

export const ALGEBRA = [
  onFormula(
    "am_simplify",
    "Simplify",
    "simplify|reduce fraction? F, write F in simplest form, ASK simplest|simplified form of F",
    "ASSUMING",
  ),
  onFormula(
    "am_expand",
    "Expand",
    "(expand (and simplify)?, multiply out) product|binomial? F, ASK (expansion, expanded form) of F",
  ),
  onFormula(
    "am_factor",
    "Factor",
    "factor|factorise F, ASK (factorisation, factored form, factor) of F",
    "over rationals|integers",
  ),
  onFormula("am_domain_check", "Find the real domain of", "ASK natural|real? domain (of F)?"),
  prove,
  verify,
  solve,
  evaluate,
];
