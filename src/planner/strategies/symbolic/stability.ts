// The stability of a matrix, a polynomial, a feedback loop or an equilibrium.
import { partition } from "../../../base/lists.ts";
import type { Decline, Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf } from "../reading/formulas.ts";
import { listOf, type Said, SETTING } from "./frames.ts";
import { type Intent, settingsOf } from "./intent.ts";
import { rowsIn } from "./matrices.ts";

type Model = Record<string, unknown>;

const NO_MODEL = lacking(
  "a matrix, a characteristic polynomial, a transfer function, or equations with an equilibrium",
);
const FLOW = /^(x'|ẋ|dx\/dt) ?= ?A ?\*? ?x$/;
const NEXT_STATE =
  /^x(_\{[kn] ?\+ ?1\}|_?[[(][kn] ?\+ ?1[\])]) ?= ?A ?\*? ?x(_[kn]|[[(][kn][\])])$/;
const RATE = /^(?:([a-z]\w*)'|d([a-z]\w*)\/dt) ?= ?(.+)$/;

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

function equilibriumOf(
  rates: readonly string[],
  settings: readonly string[],
  { point = "" }: Said,
) {
  const parts = rates.map((rate) => RATE.exec(rate) ?? []);
  const variables = parts.map(([, primed, leibniz]) => primed ?? leibniz ?? "");
  const listed = point === "origin" ? variables.map(() => "0") : itemsOf(point);
  const places =
    listed.length === variables.length
      ? variables.map((name, k) => `${name} = ${listed[k]}`)
      : listOf(point);
  const at = settingsOf([...places, ...settings]);
  return at ? { system: parts.map((rate) => rate[3]), variables, at } : NO_MODEL;
}

/** A fraction is closed in a loop if feedback is spoken of, unless it is the closed loop's own. */
async function modelOf(
  formulas: string[],
  settings: string[],
  said: Said,
  situation: Situation,
): Promise<Model | Decline> {
  const [formula = "", other] = formulas;
  const isLoop = said.feedback && said.of !== "closed";
  const matrix = rowsIn(formula);
  if (formulas.length > 0 && formulas.every((one) => RATE.test(one)) && !isLoop)
    return said.decay ? NO_MODEL : equilibriumOf(formulas, settings, said);
  if (other || said.point) return NO_MODEL;
  if (matrix) return isLoop || settings.length > 0 ? NO_MODEL : { matrix };

  const expression = formula.includes("'")
    ? characteristicOf(formula)
    : formula.replace(/^[A-Za-z](\([sz]\))? ?= ?| ?= ?0$/g, "");
  if (!expression || said.decay) return NO_MODEL;
  if (!/\/ ?\(?[^\d ]|\/ ?\(/.test(expression))
    return said.of || said.unity ? NO_MODEL : { polynomial: expression };
  if (said.feedback && (said.of === "closed" ? said.unity : said.judged === "open"))
    return unclear("Say whether the loop is to be judged open or closed.");
  return isLoop ? { loop: expression } : polesOf(expression, situation);
}

const G = "{given+}";
const FEEDBACK = "{unity:unity}? negative? feedback {feedback=yes}";
const MODEL = `(state|system? matrix, jacobian, characteristic? polynomial|equation, transfer function,
  {of:open|closed} loop transfer function, plant {of=open})`;
const SYSTEM = `(it, ${MODEL}? ${G} (COMMA? and? {given+:RELATION})*, closed loop system? {feedback=yes},
  ({point:origin}, (equilibrium point?, fixed point) (at? {point}, at {point:origin})?) (of|for system? LIST)?,
  (({discrete:discrete}, continuous) time?)? (linear|nonlinear|control|lti, ${FEEDBACK})* system|loop
    ((with, describe by)? ${MODEL}? ${G} (COMMA? and? {given+:RELATION})*)?)`;
const JUDGED = `(~(plant, open loop) {judged=open}, !(plant, open loop)) ${SYSTEM}`;

export const stability: Intent = {
  asks: `(is, (use routh hurwitz criterion? to)? DECIDE) ${JUDGED} is? asymptotically|locally|bibo?
      (stable (or unstable)?, unstable) (equilibrium of LIST)?,
    ASK|check|analyse|analyze|classify|assess|investigate|examine stability (of ${JUDGED})?,
    ASK {margins+:gain|phase} (and {margins+:gain|phase})? margin {feedback=yes} (of|for ${SYSTEM})? (in {degrees:degree})?,
    apply routh hurwitz? test|criterion to ${SYSTEM}, do ${SYSTEM} describe stable system,
    (for what|which (value|range of)? gain? {gain:NAME} is, ASK range of gain? {gain:NAME} for which) ${JUDGED} is? stable,
    will|do solution|trajectory of LIST decay|converge to {decay},
    do|are all? of? root|pole|eigenvalue of ${SYSTEM} lie? strictly? in|inside|within open? (left half {continuous:plane}, unit {discrete:circle})`,
  says: `given|consider? ${SYSTEM} (have ${MODEL} ${G}, is place in ${FEEDBACK} loop)?, ${MODEL} IS ${G}`,
  with: `for|when|with LIST, under|with|in ${FEEDBACK}`,
  async read(said, situation) {
    const [settings, stated] = partition(listOf(said.given), (one) => SETTING.test(one));
    const discrete =
      Boolean(said.discrete) || stated.some((one) => NEXT_STATE.test(one)) || undefined;
    const model = await modelOf(
      stated.filter((one) => !FLOW.test(one) && !NEXT_STATE.test(one)),
      settings,
      said,
      situation,
    );
    if (model.kind === "decline" || (said.decay ?? "0") !== "0")
      return model.kind ? (model as Decline) : undefined;
    if ((discrete && said.continuous) || !stated.join().includes(said.gain ?? "")) return undefined;
    if (said.margins && !("loop" in model))
      return lacking("the transfer function of the open loop");
    const [kind = "", formula] = Object.entries(model)[0] ?? [];
    if (!discrete && typeof formula === "string" && /z/.test(formula))
      return lacking("whether time is discrete");

    const substitutions = settingsOf(settings);
    const goals =
      typeof formula === "string" && settings.length > 0
        ? [
            goal("model", "am_substitute", { expression: formula, substitutions }),
            goal("stability", "am_stability", { [kind]: "{{model.result}}", discrete }),
          ]
        : [goal("stability", "am_stability", { ...model, discrete })];
    const [margin, other] = listOf(said.margins);
    const path = margin && !other ? `values.${margin}_margin` : undefined;
    const unit = margin === "phase" && said.degrees ? "deg" : undefined;
    return plan(`Decide the stability of the ${kind}`, goals, path, unit);
  },
};
