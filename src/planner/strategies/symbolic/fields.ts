// Heat and waves on a line.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf } from "../reading/formulas.ts";
import { variablesOf } from "./enquiries.ts";
import { listOf } from "./frames.ts";
import { type Intent, pointOf, settingsOf, spanOf } from "./intent.ts";

/** Words that belong to one of the two equations say which is meant. */
const [HEAT, WAVE] = ["{field=heat}", "{field=wave}"];
const STATE = `(temperature ${HEAT}, displacement ${WAVE})`;

const held = (...ends: string[]) => {
  const each = (capture: string) => ends.map((end) => `{${end}${capture}}`).join(" ");
  return `is|are? (held|kept|fixed? at {${ends[0]}}, insulated ${each("=insulated")}, fixed|clamped ${each("=0")} ${WAVE})`;
};

const DATUM = `(wave? SPEED of|is? {speed}, thermal? diffusivity|coefficient ${HEAT} of|is? {coefficient}, length of|is? {length},
  initial ${STATE}|shape|condition|profile of|is? {initial:TERM}, (boundary condition)? {given+:RELATION},
  left end ${held("left")}, right end ${held("right")}, both? end ${held("ends")}, ${held("ends")} (at both)? end)`;

export const field: Intent = {
  mayRepeat: true,
  asks: `solve|simulate (one dimensional)? {kind:heat|diffusion|wave} equation {given+:RELATION}?,
    ASK ({asked:TERM}, ${STATE})`,
  says: `{kind:rod|bar|string} (have|of|with ${DATUM} (COMMA? and? ${DATUM})*)*`,
  with: `with|and? ${DATUM}, SPAN, POINT, on|for|in rod|bar|string, is? release|start? from|at rest {velocity=0}`,
  async read(said, situation) {
    const given = new Set(listOf(said.given));
    const take = (shape: RegExp) =>
      [...given].filter((one) => shape.test(one) && given.delete(one));
    const stated = (shape: RegExp, spoken?: string) => {
      const [value, other] = [...take(shape), ...(spoken ? [spoken] : [])].map((one) =>
        one.replace(/^.*= ?/, ""),
      );
      return other ? undefined : value;
    };
    const [equation = "", another] = take(/^u_?tt? ?=.*u_?xx$/);
    const [, order, factor] = /^u_?(tt?) ?= ?(.*?) ?\*? ?u_?xx$/.exec(equation) ?? [];
    const operation =
      order === "tt" || (!order && /wave|string/.test(said.kind ?? "")) ? "wave" : "heat";
    const speed = operation === "wave" && said.speed && `(${pointOf(said.speed).value})^2`;
    const [coefficient, rival] = [
      order && (factor || "1"),
      speed,
      said.coefficient && pointOf(said.coefficient).value,
    ].filter(Boolean);
    const span = spanOf(said);
    const length = span?.to ?? (said.length && pointOf(said.length).value);
    const initial = stated(/^u\(x, ?0\) ?=/, said.initial);
    const velocity = stated(/^u_?t\(x, ?0\) ?=/, said.velocity);

    const endAt = (place: string, spoken?: string) => {
      const written = listOf(said.given).filter((one) =>
        one.replaceAll(" ", "").includes(`u(${place},t)=`),
      );
      const [value, other] = [...written, ...listOf(spoken)];
      return other ? undefined : value?.replace(/^.*= ?/, "");
    };
    const left = endAt("0", said.left ?? said.ends);
    const right = endAt("L") ?? endAt(`${length}`, said.right ?? said.ends);
    take(new RegExp(`^(u\\((0|L|${length?.replace(/\W/g, "\\$&")}), ?t\\) ?= ?)+[^=]+$`));
    const [x, t] = itemsOf(/^u(\([^a-z]+\))$/.exec(said.asked ?? "")?.[1] ?? "");
    const at = x ? { x, t } : settingsOf(listOf(said.at));
    const isConfused =
      another || rival || (span && said.length) || (said.speed && !speed) || (x && said.at);
    if ((said.field ?? operation) !== operation || (said.clock ?? "second") !== "second")
      return undefined;
    if (!said.kind || given.size > 0 || isConfused || (!x && (said.asked ?? "u") !== "u"))
      return undefined;

    const needs = {
      "the coefficient": coefficient,
      "the length": length,
      "the initial state": initial,
      "both ends": left && right,
      "x and t": at?.x && at.t,
    };
    const missing = Object.entries(needs).flatMap(([name, found]) => (found ? [] : [name]));
    if (missing.length > 0) return lacking(...missing);
    if (span && span.from !== "0") return unclear("The interval must start at 0.");
    if ((await variablesOf(situation, String(coefficient))).length > 0)
      return lacking("a number for the coefficient");

    const start = { initial, initial_velocity: velocity };
    const args = { operation, coefficient, length, ...start, boundary: { left, right }, at };
    const simulated = goal("field", "am_simulate", args);
    return plan(`Simulate the ${operation} equation from ${initial}`, [simulated], "values.u");
  },
};
