// Heat and waves on a line.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf } from "../reading/formulas.ts";
import { NAME, type Sheet } from "../reading/sheet.ts";
import { type Intent, pointOf, takeSettings, takeSpan, variablesOf } from "./intent.ts";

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

export const field: Intent = {
  cue: /(?:heat|diffusion|wave) equation|diffusivity|rod|string/,
  gives: "temperature displacement",
  given: `heat diffusion wave equation rod bar string length speed diffusivity coefficient thermal initial
    temperature displacement shape condition profile left right both end held kept fixed`,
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
