// The stability of a matrix, a polynomial, a feedback loop or an equilibrium.
import type { Decline, Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf } from "../reading/formulas.ts";
import { NAME, type Sheet } from "../reading/sheet.ts";
import { type Intent, takeSettings } from "./intent.ts";
import { takeMatrix } from "./matrices.ts";

type Model = Record<string, unknown>;

const NO_MODEL = lacking(
  "a matrix, a characteristic polynomial, a transfer function, or equations with an equilibrium",
);
const NEXT_STATE =
  /^x(_\{[kn] ?\+ ?1\}|_?[[(][kn] ?\+ ?1[\])]) ?= ?A ?\*? ?x(_[kn]|[[(][kn][\])])$/;
const RATE = /^(?:([a-z]\w*)'|d([a-z]\w*)\/dt) ?= ?(.+)$/;

function takeSystem(sheet: Sheet) {
  const rates = sheet.pieces(RATE).map((piece) => RATE.exec(piece) ?? []);
  if (rates.length === 0) return undefined;

  const variables = rates.map(([, primed, leibniz]) => primed ?? leibniz ?? "");
  const settings = sheet.pieces(/^\w+ ?= ?[^=]+$/).map((piece) => piece.split(/ ?= ?/));
  const listed = sheet.take(/origin/)
    ? variables.map(() => "0")
    : itemsOf(sheet.piece(/^\(.*,.*\)$/) ?? "");
  const point =
    listed.length === variables.length ? variables.map((name, k) => [name, listed[k]]) : [];
  return {
    system: rates.map((rate) => rate[3]),
    variables,
    at: Object.fromEntries([...point, ...settings]),
  };
}

/** `x'' + 3x' + 2x = 0` as `s^2 + 3*s^1 + 2*s^0`. */
function characteristicOf(equation: string): string | undefined {
  const [, left, name] = /^(?=(.*?) ?= ?0$).*?([a-z])'/.exec(equation) ?? [];
  const term = `(?:[\\d.]+|(?![${name}st])[a-zA-Z])? ?\\*? ?${name}'*`;
  if (!left || !new RegExp(`^-?${term}( ?[-+] ?${term})*$`).test(left)) return undefined;
  return left.replace(new RegExp(`${name}('*)`, "g"), (_, primes) => ` s^${primes.length}`);
}

/** The denominator, if it shares no root with the numerator and the fraction is proper. */
async function polesOf(fraction: string, { call }: Situation): Promise<Model | Decline> {
  const [, top, bottom = ""] = /^([\w.]+|[\w.*]*\([^/]*\)) ?\/ ?(\([^/]*\))$/.exec(fraction) ?? [];
  if (!top || itemsOf(bottom).length !== 1)
    return unclear("Write the transfer function as (...)/(...).");

  const variable = /[sz]/.exec(top)?.[0];
  if (!variable) return { polynomial: bottom };
  const [shared, far] = await Promise.all([
    call("am_solve", { constraints: [`${top} = 0`, `${bottom} = 0`], variable, domain: "complex" }),
    call("am_limit", { expression: fraction, variable, to: "inf" }),
  ]);
  const isPlain =
    shared.result === "false" && far.status === "solved" && !/inf/.test(String(far.result));
  return isPlain
    ? { polynomial: bottom }
    : unclear("The transfer function is improper, or a pole may cancel.");
}

/** Whether a fraction is a loop that is to be closed. Nothing, if that is in doubt. */
function isToBeClosed(sheet: Sheet): boolean | undefined {
  if (sheet.has(/margins?/)) return true;
  if (
    sheet.has(
      /closed[- ]loop (?:transfer function|system is)(?: (?:is|of|given|by|:))* #|^is the closed[- ]loop #/,
    )
  )
    return sheet.has(/open[- ]loop|feedback/) ? undefined : false;
  if (!sheet.has(/feedback|closed[- ]loop|loop gain/)) return false;

  const isOfOpenLoop = sheet.has(
    /(?:is|whether) the (?:open[- ]loop|plant)|open[- ]loop (?:un)?stab\w+/,
  );
  return !isOfOpenLoop || sheet.has(/stable (?:under|with|in)(?: \w+){0,3} feedback/) || undefined;
}

async function takeModel(sheet: Sheet, situation: Situation): Promise<Model | Decline> {
  const isClosed = isToBeClosed(sheet);
  const matrix = takeMatrix(sheet);
  if (matrix) sheet.piece(/^(x'|ẋ|dx\/dt) ?= ?A ?\*? ?x$/);
  const stated = matrix ? { matrix } : takeSystem(sheet);
  if (stated) return isClosed === false ? stated : NO_MODEL;

  const [formula] =
    sheet.take("#", ([piece = ""]) => !NAME.test(piece) && !/^\w ?= ?[-\d.]+$/.test(piece)) ?? [];
  const expression = formula?.includes("'")
    ? characteristicOf(formula)
    : formula?.replace(/^[A-Za-z](\([sz]\))? ?= ?| ?= ?0$/g, "");
  if (!expression) return NO_MODEL;
  if (!/\/ ?\(?[^\d ]|\/ ?\(/.test(expression)) return { polynomial: expression };

  if (isClosed === undefined)
    return unclear("Say whether the loop is to be judged open or closed.");
  return isClosed ? { loop: expression } : polesOf(expression, situation);
}

export const stability: Intent = {
  cue: /(?:un)?stable|stability|margins?|routh|hurwitz|left[- ]half|unit circle|(?:decay|converge|die out) to #/,
  decides: true,
  gives: "range gain",
  given: `system control matrix state characteristic equation transfer open closed loop unity feedback plant
    gain jacobian dynamics linear discrete continuous time equilibrium fixed point stable solution trajectory`,
  words: `stable stability system apply test describe asymptotically analyse or linear matrix state polynomial characteristic equation
    routh hurwitz criterion continuous time equilibrium fixed point range gain keep make remain open closed loop
    unity negative feedback transfer plant under phase margin classify control around place dynamics dynamical space
    jacobian linearisation linearised solution trajectory array assess investigate examine lti govern locally local nonlinear denominator bibo`,
  async read(sheet, situation) {
    // The verdict answers either question, but a range of gains is that of stability.
    if (!sheet.has(/for (?:what|which)|range|values?/)) sheet.take(/unstable/);
    const inCircle =
      sheet.take(
        /(?:all )?(?:of )?(?:the )?(?:roots|poles|eigenvalues)(?=.* (?:left[- ]half|unit circle))/,
      ) &&
      sheet.take(
        /(?:lie |are )?(?:strictly )?(?:in|inside|within) the (?:open )?(?:left[- ]half[- ]plane|(unit circle))/,
      )?.[0];
    sheet.take(
      /(?<=(?:solutions|trajectories|state) .*)(?:decay|converge|die out) to #/,
      ([limit]) => limit === "0",
    );
    const isDiscrete = [
      sheet.take(/discrete(?:[- ]time)?|sampled|digital/),
      sheet.piece(NEXT_STATE),
      inCircle,
    ];
    const discrete = isDiscrete.some(Boolean) || undefined;
    const margins = ["gain", "phase"].filter((kind) => sheet.has(`${kind}(?: and \\w+)? margins?`));

    const isOfDecay = /decay|converge|die out/.test(situation.problem);
    const model = await takeModel(sheet, situation);
    if (isOfDecay && !("matrix" in model)) return undefined;
    if (model.kind === "decline") return model as Decline;
    const [kind = "", formula] = Object.entries(model)[0] ?? [];
    if (!discrete && typeof formula === "string" && /z/.test(formula))
      return lacking("whether time is discrete");

    const substitutions = typeof formula === "string" && takeSettings(sheet);
    const goals = substitutions
      ? [
          goal("model", "am_substitute", { expression: formula, substitutions }),
          goal("stability", "am_stability", { [kind]: "{{model.result}}", discrete }),
        ]
      : [goal("stability", "am_stability", { ...model, discrete })];

    const written = JSON.stringify(Object.values(model));
    sheet.takeAll("@", ([name = ""]) => written.includes(name));
    const path = margins.length === 1 ? `values.${margins[0]}_margin` : undefined;
    const unit = path?.includes("phase") && sheet.take(/in degrees/) ? "deg" : undefined;
    return plan(`Decide the stability of the ${kind}`, goals, path, unit);
  },
};
