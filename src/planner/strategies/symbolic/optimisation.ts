// Programmes written in symbols, and the extrema of a function.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { NAME, RELATION } from "../reading/formulas.ts";
import type { Sheet } from "../reading/sheet.ts";
import { takeRestrictions } from "./algebra.ts";
import { boundsOf, type Intent, takeSpan, takeSubject, variablesOf } from "./intent.ts";

const GREATEST =
  /maximi[sz]\w+|max(?:imum|imal)?|largest|greatest|highest|biggest|as large as possible/;
const LEAST = /minimi[sz]\w+|min(?:imum|imal)?|smallest|least|lowest|as small as possible/;

/** `x, y >= 0` bounds both. */
function takeSharedBounds(sheet: Sheet): string[] {
  const lists = sheet.takeAll(
    /(?:# , )?(?:# , )?(?:# , )?# (?:,|and) #/,
    (pieces) =>
      pieces.slice(0, -1).every((name) => NAME.test(name)) &&
      /^\w+ ?(>=?|<=?|≥|≤|\\[lg]eq?) ?[-\d.]+$/.test(pieces.at(-1) ?? ""),
  );
  const joined = sheet
    .pieces(/^\w+(, ?\w+)+ ?(>|<|≥|≤|\\[lg]e)/)
    .map((piece) => piece.split(/, ?/));
  return [...lists, ...joined].flatMap((pieces) => {
    const last = pieces.at(-1) ?? "";
    return [...pieces.slice(0, -1).map((name) => last.replace(/^\w+/, name)), last];
  });
}

const programme: Intent = {
  cue: new RegExp(`${GREATEST.source}|${LEAST.source}`),
  words: `subject constraint constrained under objective optimal optimum optimise solve linear programme program programming lp
    problem global absolute possible attain achieve reach variable all both real number satisfy provided cost profit point occur`,
  async read(sheet, situation) {
    const [isGreatest, isLeast] = [
      sheet.takeAll(GREATEST).length > 0,
      sheet.takeAll(LEAST).length > 0,
    ];
    if (isGreatest && isLeast) return unclear("Ask for the maximum or the minimum, one at a time.");
    const isWhere = sheet.has(
      /^where|(?:what|which)(?: values? of)? #(?! (?:subject|,|given|if|when))|value of # (?:that|which)/,
    );
    const [asked] =
      sheet.take(
        /(?:what is|find|what|which)(?: the)?(?: optimal)?(?: values? of)? #/,
        ([name = ""]) => /^[a-z]$/.test(name),
      ) ?? [];

    const span = takeSpan(sheet);
    const first = sheet.copy().piece();
    const named = first && /^([A-Za-z]|[a-z]\([a-z, ]+\)) ?= ?[^=<>]+$/.test(first);
    const expression = named
      ? takeSubject(sheet, situation)?.expression
      : (sheet.take("#", ([piece = ""]) => !RELATION.test(piece) && !NAME.test(piece))?.[0] ??
        sheet.piece(NAME));
    if (!expression) return lacking("the objective");

    const stated = [...takeSharedBounds(sheet), ...sheet.pieces(RELATION)];
    const names = await variablesOf(situation, expression, ...stated);
    if (names.length === 0) return undefined;
    const mentioned = sheet.takeAll("#", ([name = ""]) => names.includes(name)).flat();
    const restricted = takeRestrictions(
      sheet,
      mentioned.length > 0 ? [...new Set(mentioned)] : names,
    );
    if (span && names.length > 1 && !span.name)
      return lacking("which variable the interval bounds");

    const constraints = [
      ...stated,
      ...restricted,
      ...(span ? boundsOf(span, span.name ?? names[0] ?? "x") : []),
    ];
    const operation = isGreatest ? "maximize" : "minimize";
    const place =
      asked && names.includes(asked) ? asked : isWhere && names.length === 1 ? names[0] : undefined;
    const restatement = `${isGreatest ? "Maximise" : "Minimise"} ${expression}${constraints.length > 0 ? ` subject to ${constraints.join(", ")}` : ""}`;
    const optimum = goal("optimum", "am_optimize", {
      operation,
      objective: expression,
      constraints,
    });
    return plan(
      restatement,
      [optimum],
      isWhere && !place ? undefined : `values.${place ?? "objective"}`,
    );
  },
};

const extrema: Intent = {
  cue: /extrem(?:a|um|e)|(?:critical|stationary|turning|saddle) (?:points?|values?)|maxima|minima|local|relative/,
  words:
    "extrema extremum extreme critical stationary turning saddle point maxima minima maximum minimum local relative classify locate all curve any or nature identify",
  read(sheet, situation) {
    const objective = takeSubject(sheet, situation)?.expression;
    if (!objective) return lacking("the function");
    return plan(`Find the critical points of ${objective}`, [
      goal("extrema", "am_optimize", { operation: "extrema", objective }),
    ]);
  },
};

export const OPTIMISATION = [extrema, programme];
