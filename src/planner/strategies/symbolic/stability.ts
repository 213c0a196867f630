// The stability of a matrix, a polynomial, a feedback loop or an equilibrium.
import { goal, lacking, plan } from "../outcome.ts";
import { itemsOf, NAME } from "../reading/formulas.ts";
import type { Sheet } from "../reading/sheet.ts";
import type { Intent } from "./intent.ts";
import { takeMatrix } from "./matrices.ts";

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

function takeModel(sheet: Sheet): Record<string, unknown> | undefined {
  const matrix = takeMatrix(sheet);
  if (matrix) {
    sheet.piece(/^(x'|dx\/dt) ?= ?A ?\*? ?x$/);
    return { matrix };
  }
  const system = takeSystem(sheet);
  if (system) return system;

  const [formula] = sheet.take("#", ([piece = ""]) => !NAME.test(piece)) ?? [];
  const expression = formula?.replace(/^[A-Za-z](\([sz]\))? ?= ?| ?= ?0$/g, "");
  if (!expression) return undefined;

  const isLoop = sheet.has(/feedback|closed[- ]loop|margins?|loop (?:gain|transfer)/);
  if (isLoop && expression.includes("/")) return { loop: expression };
  return /\/ ?\(?[^\d ]|\/ ?\(/.test(expression) ? undefined : { polynomial: expression };
}

export const stability: Intent = {
  cue: /(?:un)?stable|stability|margins?|hurwitz/,
  words: `stable unstable stability asymptotically analyse analyze check test decide whether or system linear matrix state polynomial
    characteristic equation routh hurwitz criterion continuous time equilibrium fixed point range gain keep make remain
    open closed loop unity negative feedback transfer plant under phase margin classify control dynamics`,
  read(sheet) {
    const discrete = sheet.take(/discrete(?:[- ]time)?/) && true;
    const margins = ["gain", "phase"].filter((kind) => sheet.has(`${kind}(?: and \\w+)? margins?`));
    const isLinear = !sheet.has(/feedback|closed[- ]loop|margins?/);
    const model = takeModel(sheet);
    if (!model || (!isLinear && (model.matrix || model.system)))
      return lacking(
        "a matrix, a characteristic polynomial, a loop with its feedback, or equations with an equilibrium",
      );
    if (!discrete && /\bz\b/.test(String(model.polynomial ?? model.loop)))
      return lacking("whether time is discrete");

    sheet.pieces(/^[A-Za-z]$/);
    const path = margins.length === 1 ? `values.${margins[0]}_margin` : undefined;
    const unit = path?.includes("phase") && sheet.take(/in degrees/) ? "deg" : undefined;
    return plan(
      `Decide the stability of the ${Object.keys(model)[0]}`,
      [goal("stability", "am_stability", { ...model, discrete })],
      path,
      unit,
    );
  },
};
