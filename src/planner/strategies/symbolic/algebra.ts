// Rewriting, solving, verifying and evaluating.
import { partition } from "../../../base/lists.ts";
import type { Goal, Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { RELATION, sidesOf } from "../reading/formulas.ts";
import { NAME, type Sheet } from "../reading/sheet.ts";
import {
  boundsOf,
  type Intent,
  listIn,
  picking,
  takeAssumptions,
  takeExtreme,
  takeListed,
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
  cue: /verify|prove|check|confirm|show that|true|identity|identical|equivalent|the same|(?:is|does) # equal|^(?:is|does) #/,
  decides: true,
  words:
    "verify prove check confirm whether true identity identical identically equivalent same always hold correct",
  async read(sheet, situation) {
    sheet.take(/for (?:all|every|any)(?: real)?(?: values of)?(?: #)?/, ([name = "x"]) =>
      NAME.test(name),
    );
    const assume = takeAssumptions(sheet);
    const equation = sheet.piece(/=/);
    const compared =
      /#(?: is)?(?: always)? (?:the same as|(?:equal|equivalent|identical) to|and(?=.* (?:equal|equivalent|identical|same))) #/;
    const [left, right] = (equation ? sidesOf(equation) : sheet.take(compared)) ?? [];
    if (!left || !right) return undefined;
    if (NAME.test(left) && (await variablesOf(situation, right)).length === 0) return undefined;
    return plan(`Decide whether ${left} equals ${right}`, [
      goal("equality", "am_verify_equal", { left, right, assume }),
    ]);
  },
};

const INEQUALITY = /[<>≤≥]|\\[lg]eq?\b/;

const GRANTED =
  /(?:for(?: all| every)?|if|when|whenever|given|assuming) #(?: , #)?(?: , #)?(?: (?:, )?and #)?/;

const prove: Intent = {
  cue: /prove|show that|is it true that/,
  decides: true,
  words: "prove true inequality hold always",
  async read(sheet, situation) {
    const opening = "(?:prove|show|true)(?: that| the inequality)?";
    const [claim, supposed] =
      sheet.take(`${opening}(?: ,)? if # (?:, then|then|,) #`)?.reverse() ??
      sheet.take(`${opening} #`) ??
      [];
    if (!claim || !INEQUALITY.test(claim)) return undefined;
    const names = await variablesOf(situation, claim);
    const assume = [
      ...(supposed ? [supposed] : []),
      ...sheet.takeAll(GRANTED, (all) => all.every((one) => RELATION.test(one))).flat(),
      ...takeRestrictions(sheet, names),
    ];
    sheet.take(`for (?:all|every|any)(?: reals?)?(?: numbers?)?(?: ${NAMES})?`);
    return plan(`Prove ${claim}`, [goal("proof", "am_prove", { claim, assume })]);
  },
};

const SIGNS = new Map([
  ["positive", "> 0"],
  ["negative", "< 0"],
  ["nonnegative", ">= 0"],
  ["nonzero", "!= 0"],
  ["integer", "in ZZ"],
  ["whole", "in ZZ"],
]);

const SIGN = "(?:nonnegative|nonzero|positive|negative|integers?|whole(?: numbers?)?)";
const SIGNED = `(${SIGN}(?: (?:, |and )?${SIGN})*)`;
const NAMES = "@(?: , @)?(?: , @)?(?: (?:, )?and @| , @)?";

/** After "is", a sign is said of the subject, which must then be the unknowns. */
const OF_UNKNOWNS =
  "(?:(?<=(?:variables?|unknowns|solutions?|roots?|both|all)(?: (?:is|are|must|be|both|all))* )|(?<!\\b(?:is|are|be) ))";

/** What words such as "positive" say: of the names beside them, or else of every unknown. */
export function takeRestrictions(sheet: Sheet, unknowns: readonly string[]): string[] {
  const being = "(?: (?:is|are|(?:must|should|to) be|being|both|all|an?))*";
  const said = [
    ...sheet.takeAll(`${NAMES}${being} ${SIGNED}`),
    ...sheet.takeAll(
      `${OF_UNKNOWNS}${unknowns.length > 1 ? "(?<!an? )" : ""}${SIGNED}(?! of)(?: (?:values of|numbers?))?(?: ${NAMES})?`,
    ),
  ];
  return said.flatMap((groups) => {
    const [phrases, names] = partition(groups, (group) => new RegExp(SIGN, "i").test(group));
    const words =
      phrases
        .join()
        .toLowerCase()
        .match(/nonnegative|nonzero|positive|negative|integer|whole/g) ?? [];
    return words.flatMap((word) =>
      (names.length > 0 ? names : unknowns).map((name) => `${name} ${SIGNS.get(word)}`),
    );
  });
}

/** The plan, and then the expression that is asked for, at the only solution. */
async function evaluatedAt(
  solved: Goal,
  expression: string,
  restatement: string,
  { call }: Situation,
) {
  const reply = await call(solved.tool, solved.arguments);
  if (
    listIn(reply.solutions).length !== 1 ||
    !reply.complete ||
    reply.integer_parameters ||
    listIn(reply.free_variables).length > 0
  )
    return unclear(`There is not just one solution at which to find ${expression}.`);

  const names = reply.variable_order ? listIn(reply.variable_order) : [solved.arguments.variable];
  const substitutions = Object.fromEntries(
    names.map((name, k) => [
      name,
      `{{${solved.id}.solutions.0${reply.variable_order ? `.${k}` : ""}}}`,
    ]),
  );
  return plan(restatement, [solved, goal("value", "am_evaluate", { expression, substitutions })]);
}

async function solveSystem(
  system: Goal,
  restatement: string,
  asked: string[],
  situation: Situation,
) {
  if (asked.length !== 1) return plan(restatement, [system]);

  const reply = await situation.call(system.tool, system.arguments);
  const column = listIn(reply.variable_order).indexOf(asked[0]);
  if (column < 0) return unclear(`${asked[0]} is not one of the unknowns.`);
  const path = listIn(reply.solutions).length === 1 ? `solutions.0.${column}` : undefined;
  return plan(restatement, [system], path);
}

function takeRelations(sheet: Sheet, situation: Situation): string[] {
  const stated = takeListed(sheet);
  if (!sheet.has(/roots?|zeroe?s/)) return stated;
  if (stated.length > 0)
    return stated.map((one) => one.replace(/^[fgp]\([a-z]\) ?= ?(.+)|^y ?= ?([^y]+)$/, "$1$2 = 0"));

  const subject = takeSubject(sheet, situation);
  return subject ? [`${subject.expression} = 0`] : [];
}

const solve: Intent = {
  cue: /solve|solutions?|roots?|zeroe?s|satisf\w+|(?:find|determine|what is|what are|values? of|which|what|for) #|rearrange|(?:when|where) (?:is|does) #|such that|(?:which|what|all|every)(?: \w+){0,2} (?:numbers?|values?)|obeys?|equation|what (?:can|could|must) @|points? where|intersect\w*|^#[ .?]*$/,
  gives: "number point intersection pair set",
  given: "equation inequality system line parabola quadratic cubic number",
  words: `solve solution root zero zeroes satisfy equation inequality system simultaneous simultaneously linear
    quadratic cubic polynomial all every number make true hold set pair rearrange both curve graph parabola unknown
    intersect intersection point line two`,
  async read(sheet, situation) {
    // A count has a range that goes without saying.
    if (sheet.has(/number of/)) return undefined;
    const span = takeSpan(sheet);
    const [domain] = sheet.take(/(?:over the )?(real|complex)s?/) ?? [];
    const extreme = takeExtreme(sheet);
    sheet.take(/in terms of #(?: (?:, )?(?:and )?#)*/);
    const [target] =
      sheet.take(
        /(?:what is|find|value of) #/,
        ([one = ""]) => !NAME.test(one) && !RELATION.test(one),
      ) ?? [];
    const asked = [...new Set(sheet.copy().pieces(NAME))];

    const relations = takeRelations(sheet, situation);
    if (relations.length === 0)
      return sheet.has(/solve|roots?|zeroe?s/) ? lacking("the equation") : undefined;
    if (relations.some((relation) => /'|\bd[a-z]?\/d[a-z]|\b[fg]\(|\bmod\b/.test(relation)))
      return undefined;
    // "What is x^2 when x = 3?" is an evaluation.
    if (target && (extreme || relations.every((relation) => /^\w+(?<!\d\w) ?=/.test(relation))))
      return undefined;

    const names = await variablesOf(situation, ...relations);
    const isBare =
      !sheet.has(/\p{L}+/u) && relations.every((relation) => /^[a-z] ?=[^a-z]+$/i.test(relation));
    if (names.length === 0 || isBare) return undefined;
    if (asked.some((name) => !names.includes(name)) && !relations.join().includes("\\"))
      return undefined;
    const isSystem = names.length > 1 && relations.filter(sidesOf).length > 1;
    const areSeveral = names.length === 1 && relations.filter(sidesOf).length > 1;
    if (areSeveral && !sheet.has(/both|simultaneous\w*|system/))
      return unclear("Solve one equation at a time, or say that they must hold together.");
    const unknowns = isSystem || asked.length === 0 ? names : asked;
    const [variable = "x"] = unknowns;
    if (!isSystem && unknowns.length > 1) return lacking("which variable to solve for");
    if (isSystem && (span || extreme))
      return unclear("Give the limits on a system as inequalities.");

    const constraints = [
      ...relations,
      ...takeRestrictions(sheet, unknowns),
      ...(span ? boundsOf(span, span.name ?? variable) : []),
    ];
    sheet.pieces(NAME);

    const field = extreme ? "real" : domain?.toLowerCase();
    const variables = asked.length === relations.filter(sidesOf).length ? asked : names.toSorted();
    const solved = isSystem
      ? goal("system", "am_solve_system", { equations: constraints, variables, domain: field })
      : goal("solutions", "am_solve", { constraints, variable, domain: field });
    const restatement = `Solve ${constraints.join(", ")}${isSystem ? "" : ` for ${variable}`}`;
    if (target) return evaluatedAt(solved, target, restatement, situation);
    if (isSystem) return solveSystem(solved, restatement, asked, situation);
    if (!extreme) return plan(restatement, [solved]);

    const reply = await situation.call(solved.tool, solved.arguments);
    const count = listIn(reply.solutions).length;
    if (count === 0 || !reply.complete || reply.integer_parameters)
      return unclear("The solutions are not a finite list to choose from.");
    return plan(restatement, [solved, picking(extreme, "solutions.solutions", count)]);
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

const APPLIED = /^([fgh])\(([^a-z]+|pi)\)$/;

const evaluate: Intent = {
  cue: /#/,
  words: "how much decimal substitute plug into",
  async read(sheet, situation) {
    const [count, kind] =
      sheet.take(/to # (decimal places|(?:significant )?(?:digits|figures))/) ?? [];
    const [, applied, input] = APPLIED.exec(sheet.piece(APPLIED) ?? "") ?? [];
    const settings = takeSettings(sheet);
    const subject = takeSubject(sheet, situation);
    if (!subject) return undefined;

    const expression = subject.expression.replace(/ ?= ?$/, "");
    if (/^[\d.]+$/.test(expression)) return undefined;
    const [name] = subject.variables;
    if (input && (!name || settings || applied !== subject.name)) return undefined;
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
  prove,
  verify,
  solve,
  domain,
  evaluate,
];
