// Programmes written in symbols, and the extrema of a function.
import { isRecord } from "../../../base/records.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { RELATION } from "../reading/formulas.ts";
import { NAME, type Sheet } from "../reading/sheet.ts";
import { vocabulary } from "../reading/words.ts";
import { takeRestrictions } from "./algebra.ts";
import {
  boundsOf,
  type Intent,
  listIn,
  MODELLED,
  takeListed,
  takeSpan,
  takeSubject,
  variablesOf,
} from "./intent.ts";

const GREATEST =
  /maximi[sz]\w+|max(?:imum|imal)?|peak|largest|greatest|highest|biggest|as (?:large|big|high) as (?:possible|it can be)|how (?:large|big|high)(?= can)|the most/;
const LEAST =
  /minimi[sz]\w+|min(?:imum|imal)?|smallest|least|lowest|as (?:small|low) as (?:possible|it can be)|how (?:small|low)(?= can)/;

const DEFINITION = /^([A-Za-z])(?:\([a-z, ]+\))? ?= ?[^=<>]+$/;

/** `x, y >= 0` bounds both. */
function takeConstraints(sheet: Sheet): string[] {
  const isBound = (piece = "") => /^\w+ ?(>=?|<=?|≥|≤|\\[lg]eq?) ?[-\d.]+$/.test(piece);
  const shared = sheet.takeAll(/(?:@ , )?(?:@ , )?(?:@ , )?@ (?:,|and)(?= #)/, (pieces) =>
    isBound(pieces.at(-1)),
  );
  const listed = takeListed(sheet).map((piece) =>
    /^\w+(, ?\w+)+ ?(>|<|≥|≤|\\[lg]e)/.test(piece) ? piece.split(/, ?/) : [piece],
  );
  const bounds = [...listed, ...shared].flatMap((pieces) => {
    const last = pieces.at(-1) ?? "";
    return [...pieces.slice(0, -1).map((name) => last.replace(/^\w+/, name)), last];
  });
  return [...new Set(bounds)];
}

/** "What price maximises the profit?" */
const CAUSE =
  /\b(?:(?:what|which|how many) (?!is|are|value|objective|optim|max|min)\w+|(?:what|find)\b[^.?]* (?:that|which))\b[^.?]* ?\b(?:m(?:in|ax)imi[sz]es?|gives?|yields?|makes?|produces?|achieves?|results?)\b/i;

/** Whether the place of an optimum is asked for, and not its value. */
function takePlace(sheet: Sheet, problem: string): { isWhere: boolean; asked: string | undefined } {
  const isWhere = sheet.has(
    /(?<=^|[.?] |find )(?:where|when)|(?:what|which) (?:point|time)|(?:what|which)(?: values? of)? @|values? of @ (?:and @ )?(?:that|which)|find(?: the)? @/,
  );
  sheet.take(/(?<=(?:what|which) )time/);
  const names = sheet.take(
    /(?:what is|what are|find|what|which|give|report|state|determine|compute|how (?:many|much|large is|big is))(?: the)?(?: optimal)?(?: values? of)? @(?: and @)?/,
  );
  return {
    isWhere: isWhere || names !== undefined || CAUSE.test(problem),
    asked: names?.length === 1 ? names[0] : undefined,
  };
}

const programme: Intent = {
  cue: new RegExp(`${GREATEST.source}|${LEAST.source}`),
  gives: "optimum objective cost profit revenue",
  given: "objective constraint cost profit revenue limited restricted region condition nonnegative",
  words: `subject constraint constrained under objective optimal optimum optimise solve linear programme program programming lp
    problem global absolute possible attainable earn attain achieve reach variable all both real number satisfy provided cost profit point occur
    make keep best choose pick over respect restriction condition limit hold feasible region obey meet ever limited restrict bound low inequality revenue set how many become`,
  async read(sheet, situation) {
    const [sole] =
      sheet.take(`(?<=(?:${programme.cue.source})(?: value of| possible)? )@(?! ?\\()`) ?? [];
    const [isGreatest, isLeast] = [
      sheet.takeAll(GREATEST).length > 0,
      sheet.takeAll(LEAST).length > 0,
    ];
    if (isGreatest && isLeast) return unclear("Ask for the maximum or the minimum, one at a time.");
    if ([...vocabulary(sheet.text)].filter((word) => MODELLED.has(word)).length > 1)
      return unclear("Give one objective, as one formula.");
    const { isWhere, asked } = takePlace(sheet, situation.problem);

    sheet.take(/as long as/);
    const span = takeSpan(sheet);
    if (sheet.has(/at the (?!point|optim|max|min|peak|best|highest|lowest)\w+/))
      return unclear("Write each constraint as a formula.");
    const [first] = sheet.copy().take("#", ([piece = ""]) => !NAME.test(piece)) ?? [];
    const defined = DEFINITION.exec(first ?? "")?.[1];
    const isDefined = sole
      ? defined === sole
      : defined && !sheet.copy().piece(/^[^=<>≤≥]*[-+*^][^=<>≤≥]*$/);
    const expression = isDefined
      ? takeSubject(sheet, situation)?.expression
      : (sole ??
        sheet.take("#", ([piece = ""]) => !RELATION.test(piece) && !NAME.test(piece))?.[0]);
    if (!expression) return lacking("the objective");

    const stated = takeConstraints(sheet);
    const names = await variablesOf(situation, expression, ...stated);
    if (names.length === 0 || stated.some((one) => /'|d\w\/d\w|\b[a-z]\(\d/.test(one)))
      return undefined;
    if (sheet.has(/@ (?:\w+ )?equal/)) return unclear("Write each constraint as a formula.");
    const restricted = takeRestrictions(sheet, names);
    const mentioned = new Set(sheet.takeAll("@", ([name = ""]) => names.includes(name)).flat());
    if (mentioned.size > 0 && mentioned.size < names.length)
      return unclear(`What is said of ${[...mentioned].join(", ")} is not understood.`);
    if (span && names.length > 1 && !span.name)
      return lacking("which variable the interval bounds");

    const constraints = [
      ...stated,
      ...restricted,
      ...(span ? boundsOf(span, span.name ?? names[0] ?? "x") : []),
    ];
    const operation = isGreatest ? "maximize" : "minimize";
    const isObjective = asked !== undefined && !names.includes(asked);
    if (isObjective && asked !== defined) return unclear(`${asked} is not in the problem.`);
    const place = isObjective
      ? "objective"
      : (asked ?? (isWhere && names.length === 1 ? names[0] : undefined));
    const restatement = `${isGreatest ? "Maximise" : "Minimise"} ${expression}${constraints.length > 0 ? ` subject to ${constraints.join(", ")}` : ""}`;
    const optimum = goal("optimum", "am_optimize", {
      operation,
      objective: expression,
      constraints,
    });
    // A length or a count has a range that goes without saying, and without it there may be no optimum.
    const isOfStory = constraints.length === 0 && /^(the|an?) /i.test(sheet.text);
    if (isOfStory && (await situation.call(optimum.tool, optimum.arguments)).unbounded)
      return lacking(`the range of ${names.join(" and ")}`);
    // On an open region, the bound may be one that is only approached.
    const isOpen = constraints.some((constraint) => /[<>](?!=)/.test(constraint));
    if (isOpen && (await situation.call(optimum.tool, optimum.arguments)).attained === false)
      return unclear("The objective approaches a bound, and never reaches it.");
    return plan(
      restatement,
      [optimum],
      isWhere && !place ? undefined : `values.${place ?? "objective"}`,
    );
  },
};

const extrema: Intent = {
  cue: /extrem(?:a|um|e)|(?:critical|stationary|turning|saddle) (?:points?|values?)|maxima|minima|local|relative|stationary|horizontal tangents?|peaks/,
  gives: "point maximum minimum nature peak",
  words:
    "extrema extremum extreme critical stationary turning saddle point maxima minima maximum minimum local relative classify locate all curve any or nature graph occur every peak valley high low top bottom hill crest dip flat trough both horizontal tangent",
  async read(sheet, situation) {
    const { isWhere } = takePlace(sheet, situation.problem);
    const objective = takeSubject(sheet, situation)?.expression;
    if (!objective) return lacking("the function");

    const extrema = goal("extrema", "am_optimize", { operation: "extrema", objective });
    const restatement = `Find the critical points of ${objective}`;
    const [kind, ...others] = ["maximum", "minimum"].filter((word) =>
      sheet.has(`${word.slice(0, 3)}\\w*`),
    );
    if (!kind || others.length > 0 || !(isWhere || sheet.has(/value/)))
      return plan(restatement, [extrema]);

    const reply = await situation.call(extrema.tool, extrema.arguments);
    const points = listIn(reply.critical_points).filter(isRecord);
    const [point, ...more] = points.filter((one) => one.kind === kind);
    const [name, ...coordinates] = Object.keys(point?.at ?? {});
    if (!point || more.length > 0 || !reply.complete || (isWhere && coordinates.length > 0))
      return plan(restatement, [extrema]);
    return plan(
      restatement,
      [extrema],
      `critical_points.${points.indexOf(point)}.${isWhere ? `at.${name}` : "value"}`,
    );
  },
};

export const OPTIMISATION = [extrema, programme];
