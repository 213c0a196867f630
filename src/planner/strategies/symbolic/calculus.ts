// Integrals, limits, series and sums.
import type { Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { COUNT, numberNamed, RANK } from "../reading/normalise.ts";
import {
  AT_A_POINT,
  type Intent,
  listIn,
  pointOf,
  type Span,
  takeAssumptions,
  takeMentions,
  takeSpan,
  takeSubject,
  takeVariable,
  variablesOf,
} from "./intent.ts";

const BACKWARDS = unclear("An area or a distance has no direction: give its lower bound first.");

async function isBackwards({ from, to }: Span, { call }: Situation): Promise<boolean> {
  const constraints = [`x > ${from}`, `x < ${to}`];
  return (await call("am_solve", { constraints, variable: "x" })).result === "false";
}

const RESTRICTED = unclear("Give the range of the variable once, by its bounds or its side.");

/** A tool assumes things of parameters. Said of the variable, a condition would change its range. */
async function restricts(
  assume: string[],
  expression: string,
  variable: string | undefined,
  situation: Situation,
) {
  if (assume.length === 0) return false;
  const names = variable ? [variable] : await variablesOf(situation, expression);
  const bound = names.length === 1 ? names : ["x"];
  return (await variablesOf(situation, ...assume)).some((name) => bound.includes(name));
}

const integral: Intent = {
  cue: /integra(?:te[ds]?|l|ting|tion)|anti-?derivative|primitive|(?:signed |net )?area(?: of the region| lies| is| is there| \w+ed| lying)? (?:under|underneath|beneath|below)|(?:average|mean) value/,
  decides: true,
  gives: "number",
  given: "limit bound lower upper integration integrand",
  words:
    "number definite indefinite improper curve graph converge parabola accumulated total range how much",
  async read(sheet, situation) {
    const [cue = ""] = sheet.take(`(${integral.cue.source})`) ?? [];
    const named = takeVariable(sheet);
    const span = takeSpan(sheet);
    const assume = takeAssumptions(sheet);
    const loose = sheet.piece(/^d[a-z]$/)?.[1];
    const subject = takeSubject(sheet, situation);
    if (!subject) return lacking("the function");

    const [, integrand = "", differential] =
      /^(?:∫ ?)?(.+?)(?:(?: |\\,|(?<=\)))\*? ?d([a-z]))?$/.exec(subject.expression) ?? [];
    const variable = named ?? differential ?? loose ?? span?.name ?? subject.variables[0];
    if (span?.name && span.name !== variable) return unclear("The bounds are on another variable.");
    if (span && (await restricts(assume, integrand, variable, situation))) return RESTRICTED;
    const isMean = /value/i.test(cue);
    if (!span && (isMean || /area/i.test(cue))) return lacking("the bounds");

    const expression = isMean ? `(${integrand})/((${span?.to}) - (${span?.from}))` : integrand;
    if (span && /^area/i.test(cue)) {
      const name = variable ?? (await variablesOf(situation, expression))[0];
      const below = await situation.call("am_solve", {
        constraints: [`${expression} < 0`, `${name} > ${span.from}`, `${name} < ${span.to}`],
      });
      if (await isBackwards(span, situation)) return BACKWARDS;
      if (below.result !== "false")
        return unclear(
          "The curve may dip below the axis: ask for its integral, or that of its absolute value.",
        );
    }

    if (/area/i.test(cue)) sheet.take(/above the #/, ([axis]) => axis === "x-axis");
    await takeMentions(sheet, integrand, situation);
    const bounds = { from: span?.from, to: span?.to };
    return plan(`Integrate ${expression}${span ? ` from ${span.from} to ${span.to}` : ""}`, [
      goal("integral", "am_integrate", { expression, variable, ...bounds, assume }),
    ]);
  },
};

const areaBetween: Intent = {
  cue: /area(?: of the region)? (?:(?:enclosed|bounded) )?(?:between|by)/,
  gives: "area",
  words: "total area region enclosed bounded between curve graph line parabola",
  async read(sheet, situation) {
    const { call } = situation;
    const isAxis =
      sheet.take(/the #(?: axis)?/, ([name = ""]) => /^x(-axis)?$/.test(name)) ??
      sheet.take(/x-axis/);
    const curves = sheet
      .takeAll("#", ([piece = ""]) =>
        /^((y|[fg]\(x\)) ?=[^y=]+|[^y=<>≤]*x(?!-axis)[^y=<>≤]*)$/.test(piece),
      )
      .map(([curve = ""]) => pointOf(curve).value);
    const [upper, lower, extra] = isAxis ? [...curves, "0"] : curves;
    if (!lower || extra) return lacking("two curves, each as y = ...");

    const gap = `(${upper}) - (${lower})`;
    const restatement = `Find the area between ${upper} and ${lower}`;
    const over = (from: string, to: string) =>
      goal("area", "am_integrate", { expression: `abs(${gap})`, variable: "x", from, to });
    const between = (ends: string) => over(`min(${ends})`, `max(${ends})`);

    const [left, right] =
      sheet.take(/lines # and #/, (lines) => lines.every((line) => /^x ?=/.test(line))) ?? [];
    if (left && right)
      return plan(restatement, [between(`${pointOf(left).value}, ${pointOf(right).value}`)]);

    const span = takeSpan(sheet);
    if (span && (await isBackwards(span, situation))) return BACKWARDS;
    if (span)
      return (span.name ?? "x") === "x" ? plan(restatement, [over(span.from, span.to)]) : undefined;

    const meeting = goal("ends", "am_solve", {
      constraints: [`${gap} = 0`],
      variable: "x",
      domain: "real",
    });
    const { solutions, complete, integer_parameters } = await call(meeting.tool, meeting.arguments);
    if (listIn(solutions).length !== 2 || !complete || integer_parameters)
      return lacking("the bounds");
    return plan(restatement, [meeting, between("{{ends.solutions.0}}, {{ends.solutions.1}}")]);
  },
};

const travel: Intent = {
  cue: /(?:velocity|speed)[^.?⟦]* #/,
  gives: "distance displacement",
  words: "velocity speed how far distance displacement total travel move cover time interval",
  given: "velocity speed",
  async read(sheet, situation) {
    const isNet = sheet.has(/displacement/);
    if (isNet) sheet.take(/net/);
    if (isNet === sheet.has(/how far(?=.* (?:travel|go|move))|distance/)) return undefined;
    const span = takeSpan(sheet);
    const velocity =
      sheet.copy().piece(/^v(\(t\))? ?=/) && takeSubject(sheet, situation)?.expression;
    if (!span || !velocity || (span.name ?? "t") !== "t") return undefined;

    if (await isBackwards(span, situation)) return BACKWARDS;
    const expression = isNet ? velocity : `abs(${velocity})`;
    return plan(`Integrate ${expression} from ${span.from} to ${span.to}`, [
      goal("travel", "am_integrate", { expression, variable: "t", from: span.from, to: span.to }),
    ]);
  },
};

const limit: Intent = {
  cue: /lim(?:it|iting)?|approach(?:es)?|tends?|converges?/,
  decides: true,
  gives: "happen behaviour",
  given: "sequence",
  words:
    "limit lim approach tend exist sequence converge happen toward towards ratio quotient fraction settle behaviour",
  async read(sheet, situation) {
    const [variable, target] = sheet.take(
      /@ (?:approach(?:es|ing)?|near|close to|(?:tends?|goe?s?|tending|going|moves?|runs?|is (?:pushed|taken|sent)) (?:off )?(?:to|towards?)) #/,
    ) ??
      sheet
        .take(
          /@ (?:(?:grows|increases) (?:without (?:bound|limit)|indefinitely)|(?:gets|becomes|grows) (?:very |arbitrarily |infinitely |larger and )?(?:larger?|big|huge))/,
        )
        ?.concat("inf") ?? [undefined, sheet.has(/sequence/) ? "inf" : sheet.take(/at #/)?.[0]];
    if (!target) return lacking("the point that is approached");

    const [, to = "", sign] = /^(.+?)(?:\^?\{?([-+⁺])\}?)?$/.exec(target) ?? [];
    const [word] =
      sheet.take(/from (?:the )?(left|right|above|below)|(left|right)[- ](?:hand|sided)(?:ed)?/) ??
      [];
    const said = word ?? sign;
    const side = said && (/left|below|-/i.test(said) ? "left" : "right");
    const assume = takeAssumptions(sheet);
    const subject = takeSubject(sheet, situation);
    if (!subject) return lacking("the function");

    const { expression } = subject;
    const point = pointOf(to);
    const hasSides = !/inf|∞/.test(point.value);
    if (hasSides && (await restricts(assume, expression, variable ?? point.name, situation)))
      return RESTRICTED;
    await takeMentions(sheet, expression, situation);
    if (sheet.has(/sequence/)) assume.push(`${variable ?? "n"} in ZZ`);
    return plan(`Find the limit of ${expression} at ${point.value}`, [
      goal("limit", "am_limit", {
        expression,
        variable: variable ?? point.name,
        to: point.value,
        side,
        assume,
      }),
    ]);
  },
};

const series: Intent = {
  cue: /taylor|maclaurin|laurent|series/,
  gives: "expansion polynomial approximation",
  words:
    "taylor maclaurin laurent power series expansion expand polynomial approximation write term up",
  read(sheet, situation) {
    const [highest] =
      sheet.take(`(${RANK})[- ](?:order|degree)|(?:order|degree) (?:#|(${COUNT}))|degree-(\\d+)`) ??
      sheet.take(
        /(?:up to(?: and including)?|through|to|as far as)(?: the)?(?: terms? in)? #/,
        ([term = ""]) => /^[a-z]\^\d+$/.test(term),
      ) ??
      [];
    const [centre] =
      sheet.take(/(?:cent(?:e?red) )?(?:around|about|at|near)(?: the point)? #/) ?? [];
    const named = takeVariable(sheet);
    const subject = takeSubject(sheet, situation);
    if (!subject) return lacking("the function");
    if (!highest) return lacking("the highest power to keep");

    const { expression } = subject;
    const degree = numberNamed(highest.replace(/^[a-z]\^/, ""));
    const point = centre ? pointOf(centre) : undefined;
    if (point && point.value !== "0" && (sheet.has(/maclaurin/) || sheet.has(AT_A_POINT)))
      return unclear("Ask for the series first, and then for its value.");
    return plan(`Expand ${expression} in a series, to degree ${degree}`, [
      goal("series", "am_series", {
        expression,
        degree,
        variable: named ?? point?.name,
        around: point?.value,
      }),
    ]);
  },
};

const POWERS = new Map([
  ["squares", "k^2"],
  ["cubes", "k^3"],
]);

const sum: Intent = {
  cue: /sum|summation|product|add up/,
  decides: true,
  words: "infinite geometric series converge term all",
  async read(sheet, situation) {
    const [cue = ""] = sheet.take(`(${sum.cue.source})`) ?? [];
    if (sheet.has(/between/))
      return unclear('Give the range as "from … to …", with both ends counted.');
    const [count] =
      sheet.take(/first #(?= (?:positive integers|natural numbers|squares|cubes))/) ?? [];
    const span = count ? { name: "k", from: "1", to: count } : takeSpan(sheet);
    if (!span) return undefined;

    const [from, to] = [Number(span.from), Number(span.to)];
    if (from > to || from % 1 || to % 1)
      return unclear("Give the range as two whole numbers, the lower first.");

    const [power] = sheet.take(/(squares|cubes)/) ?? [];
    if (/^[1-9]\d*$/.test(span.from))
      sheet.take(/(?:positive|natural|whole)(?= integers| numbers)/);
    // "The squares from 4 to 25" may be those of 2 to 5.
    const isCounting = sheet.take(/integers|numbers/) ?? (count && power);
    if (power && !isCounting) return lacking(`whose ${power} they are, such as "of the integers"`);
    const term = isCounting
      ? (POWERS.get(power ?? "") ?? "k")
      : takeSubject(sheet, situation)?.expression;
    if (!term) return lacking("the term");

    const names = span.name ? [span.name] : await variablesOf(situation, term);
    if (names.length !== 1) return lacking("the index of summation");
    const kind = /product/i.test(cue) ? "product" : "sum";
    const parsed = await situation.call("am_parse", { expression: term });
    const written = term.includes("\\") ? String(parsed.result ?? term) : term;
    const expression = `${kind}(${written}, ${names[0]}, ${span.from}, ${span.to.replace("\\infty", "inf")})`;
    return plan(`Evaluate ${expression}`, [goal(kind, "am_evaluate", { expression })]);
  },
};

export const CALCULUS = [areaBetween, integral, travel, limit, series, sum];
