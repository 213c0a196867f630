// Differential equations with their conditions, and heat and waves on a line.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf, NAME, sidesOf } from "../reading/formulas.ts";
import type { Sheet } from "../reading/sheet.ts";
import { type Intent, pointOf, takeSettings, takeSpan, variablesOf } from "./intent.ts";

const CONDITION = /^[a-zA-Z]\w*'*\((?:[-\d./* ]|pi|π)+\) ?= ?[^=]+$/;
const LEIBNIZ = /\bd(?:\^?(\d))?([a-zA-Z]\w*)\/d([a-z])(?:\^?\d)?/g;
const DIFFERENTIAL = /^(?=.*=).*(?:[a-zA-Z]\d?'|\bd(?:\^?\d)?[a-zA-Z]\w*\/d[a-z])/;
const VALUE_AT = /^([a-zA-Z]\w*)\(((?:[-\d./* ]|pi|π)+)\)$/;

function withPrimes(equation: string): string {
  return equation.replace(LEIBNIZ, (_, order, name) => name + "'".repeat(Number(order ?? 1)));
}

/** `y = 1 at t = 0`. */
function takeSpokenConditions(sheet: Sheet, unknowns: readonly string[]): string[] {
  const isState = (piece = "") => unknowns.includes(sidesOf(piece)?.[0].replaceAll("'", "") ?? "");
  return sheet
    .takeAll(
      /# (?:at|when) #/,
      ([state, time = ""]) => isState(state) && sidesOf(time) !== undefined && !isState(time),
    )
    .map(
      ([state = "", time = ""]) =>
        `${pointOf(state).name}(${pointOf(time).value}) = ${pointOf(state).value}`,
    );
}

const ode: Intent = {
  cue: /#/,
  words: `solve solution general particular differential equation ode ivp initial boundary condition problem subject satisfy
    system simulate integrate start time obey follow govern evolve according first second order linear predict from`,
  async read(sheet, _situation) {
    const conditions = sheet.pieces(CONDITION);
    const written = sheet
      .takeAll(
        "#",
        ([piece = ""]) => DIFFERENTIAL.test(piece) && !/^\w+'+ ?= ?[-\d.]+$/.test(piece),
      )
      .flat();
    if (written.length === 0) written.push(...sheet.pieces(DIFFERENTIAL));
    if (written.length === 0) return undefined;

    const equations = written.map(withPrimes);
    const unknowns = [
      ...new Set(equations.flatMap((equation) => equation.match(/[a-zA-Z]\w*(?=')/g) ?? [])),
    ];
    conditions.push(...takeSpokenConditions(sheet, unknowns));
    const [, named, time] = VALUE_AT.exec(sheet.piece(VALUE_AT) ?? "") ?? [];
    const [until] =
      sheet.take(/(?:until|(?:when|what time) (?:does|is|will)) #/, ([event = ""]) =>
        unknowns.includes(sidesOf(event)?.[0] ?? ""),
      ) ?? [];
    const isWhen = until !== undefined;
    const [said] = time
      ? []
      : (sheet.take(/(?:at|when|to|after|until|for)(?: time)? #/, ([piece = ""]) =>
          /^([txs] ?= ?)?[^a-z=]*(pi)?[^a-z=]*$/.test(piece),
        ) ?? []);
    const point = said ? pointOf(said) : undefined;
    if (point?.name && unknowns.includes(point.name))
      return unclear(`${said} is a value of an unknown, not a time.`);

    const parameters = takeSettings(sheet);
    const mentions = sheet
      .takeAll("#", ([piece = ""]) => unknowns.includes(piece.replace(/\([a-z]\)$/, "")))
      .flat();
    const usesX =
      !unknowns.includes("x") &&
      /(?<![a-zA-Z])x(?![a-zA-Z])/.test([...equations, ...mentions].join());
    const variable =
      [...written.join().matchAll(LEIBNIZ)][0]?.[3] ?? point?.name ?? (usesX ? "x" : undefined);
    if (point?.name && point.name !== variable)
      return unclear(`The equation is in ${variable}, not ${point.name}.`);

    const at = time ?? point?.value;
    if ((at || until) && conditions.length === 0) return lacking("the initial conditions");
    const asked =
      named ??
      (mentions.length === 1
        ? mentions[0]?.replace(/\(.*/, "")
        : unknowns.length === 1
          ? unknowns[0]
          : undefined);
    const path = isWhen ? `values.${variable ?? "t"}` : at && asked ? `values.${asked}` : undefined;
    const solved = goal("solution", "am_ode", {
      equations,
      variable,
      conditions,
      parameters,
      at,
      until,
    });
    return plan(
      `Solve ${[...equations, ...conditions].join(", ")}${at ? `, at ${at}` : ""}`,
      [solved],
      path,
    );
  },
};

function takeEnds(sheet: Sheet, length: string) {
  const ends = new Map<string, string>();
  for (const piece of sheet.pieces(/^u\([^x,]+, ?t\) ?=/)) {
    const sides = piece.split(/ ?= ?/);
    for (const side of sides.slice(0, -1)) {
      const [place] = itemsOf(side.slice(1));
      ends.set(
        place === "0" ? "left" : place === length || place === "L" ? "right" : side,
        sides.at(-1) ?? "",
      );
    }
  }
  const held = "(?:are |is )?(?:(?:(?:held|kept|fixed) )?at #|(insulated|fixed|clamped))";
  for (const side of ["left", "right", ""]) {
    const [value] =
      sheet.take(
        side
          ? `${side} end ${held}`
          : `(?:both )?ends ${held}|(insulated|fixed|clamped) (?:at both )?ends`,
      ) ?? [];
    for (const end of value ? (side ? [side] : ["left", "right"]) : [])
      ends.set(end, value?.replace(/^(fixed|clamped)$/, "0").replace(/^u ?= ?/, "") ?? "");
  }
  return ends.size === 2 && ends.has("left") && ends.has("right")
    ? Object.fromEntries(ends)
    : undefined;
}

const field: Intent = {
  cue: /(?:heat|diffusion|wave) equation|diffusivity|rod|string/,
  words:
    "solve simulate heat diffusion wave equation rod bar string temperature displacement boundary condition initial time position one dimensional thermal",
  async read(sheet, situation) {
    const [, order, factor] =
      /^u_?(tt?) ?= ?(.*?) ?\*? ?u_?xx$/.exec(sheet.piece(/^u_?tt? ?=.*u_?xx$/) ?? "") ?? [];
    const operation = order === "tt" || (!order && sheet.has(/wave|string/)) ? "wave" : "heat";
    const value = (pattern: RegExp) => sheet.take(pattern)?.map((piece) => pointOf(piece).value)[0];
    const speed = operation === "wave" ? value(/(?:wave )?speed(?: of| is)? #/) : undefined;
    const coefficient = order
      ? factor || "1"
      : speed
        ? `(${speed})^2`
        : value(/(?:diffusivity|coefficient)(?: of| is)? #/);

    const span = takeSpan(sheet);
    const length = span?.from === "0" ? span.to : value(/length(?: of| is)? #/);
    const initial =
      sheet.piece(/^u\(x, ?0\) ?=/)?.replace(/^.*= ?/, "") ??
      value(
        /initial(?:ly)?(?: temperature| displacement| shape| condition| profile)*(?: of| is| at)? #/,
      );
    const velocity =
      sheet.piece(/^u_?t\(x, ?0\) ?=/)?.replace(/^.*= ?/, "") ??
      (sheet.take(/(?:released |starting )?(?:from|at) rest/) && "0");
    const boundary = length ? takeEnds(sheet, length) : undefined;

    const [x, t] = itemsOf(sheet.piece(/^u\([^a-z]+,[^a-z]+\)$/)?.slice(1) ?? "");
    const at = x ? { x, t } : takeSettings(sheet);
    sheet.pieces(/^u$/);
    if (!order && !initial && !boundary) return undefined;

    const needs = {
      "the coefficient": coefficient,
      "the length": length,
      "the initial state": initial,
      "both ends": boundary,
      "x and t": at?.x && at.t,
    };
    const missing = Object.entries(needs).flatMap(([name, found]) => (found ? [] : [name]));
    if (missing.length > 0) return lacking(...missing);
    if (span && span.from !== "0") return unclear("The interval must start at 0.");
    if ((await variablesOf(situation, coefficient ?? "")).some((name) => NAME.test(name)))
      return lacking("a number for the coefficient");

    const simulated = goal("field", "am_simulate", {
      operation,
      coefficient,
      length,
      initial,
      initial_velocity: velocity,
      boundary,
      at,
    });
    return plan(`Simulate the ${operation} equation from ${initial}`, [simulated], "values.u");
  },
};

export const SIMULATION = [field, ode];
