// Integrals, limits, series and sums.
import type { Situation } from "../../proposal.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { numberNamed } from "../reading/normalise.ts";
import { countOf, leavesDomain, variablesOf } from "./enquiries.ts";
import { listOf } from "./frames.ts";
import { graphOf, type Intent, pointOf, type Span, spanOf, subjectOf } from "./intent.ts";

const BACKWARDS = unclear("An area or a distance has no direction: give its lower bound first.");
const RESTRICTED = unclear("Give the range of the variable once, by its bounds or its side.");
const NOT_REAL = unclear(
  "The function is not real over all of that range. Write an odd root as cbrt(x).",
);
const NO_FUNCTION = lacking("the function");

async function isBackwards({ from, to }: Span, { call }: Situation): Promise<boolean> {
  const constraints = [`x > ${from}`, `x < ${to}`];
  return (await call("am_solve", { constraints, variable: "x" })).result === "false";
}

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

const integrated = (
  expression: string,
  variable: string,
  { from, to }: Pick<Span, "from" | "to">,
) => goal("integral", "am_integrate", { expression, variable, from, to });

const integral: Intent = {
  asks: `(ASK (following integral COLON)?, what number do you get when you, ASK number you get by)? VALUE
      (definite|indefinite|improper? integral SPAN? of?, integrate) F?, if i integrate F SPAN COMMA? what do i get,
    ASK (most? general)? (anti derivative, antiderivative, primitive) of F,
    (do, DECIDE) improper? integral of F SPAN converge, ASK {kind=mean} average|mean value (of F)?,
    (ASK? (total? {kind=area}, signed|net {kind=net}) area (of region)? trapped|enclosed|bounded|lying?,
      how much {kind=area} area lie|is there?) under|underneath|beneath|below F (and? above AXIS)?`,
  says: "DEFINED",
  with: `SPAN, VARIABLE, ASSUMING, limit|bound (of integration)? are|of? {from} and|to {to},
    with? lower limit|bound is|of? {from} COMMA? and? upper limit|bound is|of? {to},
    over|on|along (whole|entire? real line|axis, all real number) {from=-inf} {to=inf}`,
  async read(said, situation) {
    const [span, assume] = [spanOf(said), listOf(said.assume)];
    const subject = (said.kind === "area" ? graphOf : subjectOf)(said, situation);
    if (!subject) return NO_FUNCTION;

    const [, integrand = "", differential] =
      /^(?:∫ ?)?(.+?)(?:(?: |\\,|(?<=\)))\*? ?d([a-z]))?$/.exec(subject.expression) ?? [];
    const variable = said.variable ?? differential ?? span?.name ?? subject.variables[0];
    if (span?.name && span.name !== variable) return unclear("The bounds are on another variable.");
    if (span && (await restricts(assume, integrand, variable, situation))) return RESTRICTED;
    if (!span && said.kind) return lacking("the bounds");

    const { from, to } = span ?? {};
    const expression = said.kind === "mean" ? `(${integrand})/((${to}) - (${from}))` : integrand;
    const name = variable ?? (await variablesOf(situation, expression))[0];
    if (span && name && (await leavesDomain(integrand, name, span, situation))) return NOT_REAL;
    if (span && said.kind === "area") {
      const constraints = [`${expression} < 0`, `${name} > ${from}`, `${name} < ${to}`];
      if (await isBackwards(span, situation)) return BACKWARDS;
      if ((await situation.call("am_solve", { constraints })).result !== "false")
        return unclear(
          "The curve may dip below the axis: ask for its integral, or that of its absolute value.",
        );
    }
    return plan(`Integrate ${expression}${span ? ` from ${from} to ${to}` : ""}`, [
      goal("integral", "am_integrate", { expression, variable, from, to, assume }),
    ]);
  },
};

const CURVE = "curve|graph|line|parabola? of? (AXIS axis? {curves+=0}, !AXIS {curves+})";

const areaBetween: Intent = {
  asks: `ASK? total? area (of region)? enclosed|bounded? between|by ${CURVE} COMMA|and ${CURVE}`,
  with: "SPAN, COMMA? and? line {from:SETTING} and {to:SETTING}",
  async read(said, situation) {
    const curves = listOf(said.curves);
    const span = spanOf(said);
    const isCurve = (curve: string) => /^((y|[fg]\(x\)) ?=)?[^y=<>≤]+$/.test(curve);
    if (!curves.every(isCurve) || (span?.name ?? "x") !== "x")
      return lacking("two curves, each as y = ...");

    const [upper, lower] = curves.map((curve) => pointOf(curve).value);
    const gap = `(${upper}) - (${lower})`;
    const restatement = `Find the area between ${upper} and ${lower}`;
    if (span && (await isBackwards(span, situation))) return BACKWARDS;
    if (span) return plan(restatement, [integrated(`abs(${gap})`, "x", span)]);

    const constraints = [`${gap} = 0`];
    const meeting = goal("ends", "am_solve", { constraints, variable: "x", domain: "real" });
    // Across a pole, two meetings enclose nothing.
    const { conditions } = await situation.call("am_domain_check", { expression: gap });
    if (`${conditions}`.includes("!=") || (await countOf(meeting, situation)) !== 2)
      return lacking("the bounds");
    const ends = "{{ends.solutions.0}}, {{ends.solutions.1}}";
    const between = { from: `min(${ends})`, to: `max(${ends})` };
    return plan(restatement, [meeting, integrated(`abs(${gap})`, "x", between)]);
  },
};

/** What is summed along a curve, or along a motion, for each thing that may be asked. */
const ELEMENTS = new Map<string, [variable: string, element: (formula: string) => string]>([
  ["volume", ["x", (y) => `pi*(${y})^2`]],
  ["length", ["x", () => "sqrt(1 + {{slope.result}}^2)"]],
  ["distance", ["t", (v) => `abs(${v})`]],
  ["displacement", ["t", (v) => v]],
]);

const accumulated: Intent = {
  asks: `ASK {kind:volume} of solid (of revolution)? obtain|form|generate (by rotate|revolve, when)
      (region|area under|below)? F SPAN (is rotate|revolve)? about|around AXIS, ASK arc? {kind:length} of (arc of)? F,
    ASK total? {kind:distance} (it? travel|cover)?, how far do it|THING travel|go|move {kind=distance},
    ASK net|total? {kind:displacement} (of THING)?`,
  says: `(THING? velocity (of THING)? IS, THING (have, move (along straight? line)? with) velocity) {velocity:DEFINITION}`,
  with: "SPAN second?",
  async read(said, situation) {
    const [variable, elementOf] = ELEMENTS.get(said.kind ?? "") ?? [];
    const expression = graphOf({ f: said.f ?? said.velocity }, situation)?.expression;
    const span = spanOf(said);
    if (!span || !expression || !elementOf || !variable || (span.name ?? variable) !== variable)
      return undefined;
    if (variable === "x" && said.velocity) return undefined;
    if (await isBackwards(span, situation)) return BACKWARDS;
    if (await leavesDomain(expression, variable, span, situation)) return NOT_REAL;

    const slope =
      said.kind === "length" ? [goal("slope", "am_differentiate", { expression, variable })] : [];
    const restatement = `Find the ${said.kind} for ${expression}, from ${span.from} to ${span.to}`;
    return plan(restatement, [...slope, integrated(elementOf(expression), variable, span)]);
  },
};

const NEARING = `(as|when|for? {variable:NAME} ((approach, near, get? (closer and)? very? close|closer to,
  (tend|go|move|run|shrink|head, increase {side=left}, decrease {side=right}) off? to|towards|toward) {to:TERM},
  (grow|increase (without bound|limit, indefinitely), get|become|grow very|arbitrarily|infinitely? large|big) {to=inf}))`;

const limit: Intent = {
  asks: `ASK? (following limit COLON)? VALUE ({side:left|right} hand|sided?)? (limit|lim, limiting value|behaviour) ${NEARING}? of? {whole:sequence}? F?,
    what value? do {whole:sequence}? F (approach, (tend|converge, get close|closer) to, settle at), what happen to F,
    (do, DECIDE) (limit of F ${NEARING} exist, {whole:sequence} F converge), in limit ${NEARING} COMMA what is F`,
  says: "DEFINED",
  with: `${NEARING}, at {to}, from ({side:left|right}, above {side=right}, below {side=left}), ASSUMING,
    for very large {variable:NAME} {to=inf}`,
  async read(said, situation) {
    const [, to, sign] =
      /^(.+?)(?:\^?\{?([-+⁺])\}?)?$/.exec(said.to ?? (said.whole ? "inf" : "")) ?? [];
    const expression = subjectOf(said, situation)?.expression;
    if (!to || (sign && said.side)) return lacking("the point that is approached");
    if (!expression) return NO_FUNCTION;

    const { name: variable = said.variable, value } = pointOf(to);
    const side = said.side ?? (sign && (sign === "-" ? "left" : "right"));
    const assume = listOf(said.assume);
    if (!/inf|∞/.test(value) && (await restricts(assume, expression, variable, situation)))
      return RESTRICTED;
    if (said.whole)
      assume.push(`${variable ?? (await variablesOf(situation, expression)).join()} in ZZ`);
    return plan(`Find the limit of ${expression} at ${value}`, [
      goal("limit", "am_limit", { expression, variable, to: value, side, assume }),
    ]);
  },
};

const DEGREE = "({degree:RANK} order|degree, (of, up? to)? order|degree {degree:TERM|COUNT})";
const KIND = "{kind:taylor|maclaurin|laurent|power}?";

const series: Intent = {
  asks: `(!(evaluate|estimate) ASK)? ${DEGREE}? ${KIND} (series expansion?, <kind> polynomial|expansion|approximation)
    ${DEGREE}? of|for F, expand F in|as ${KIND} series`,
  says: "DEFINED",
  with: `${DEGREE}, centred|centered? around|about|at|near point? {around}, VARIABLE,
    (up to (and including)?, through, to, as far as) (term in?)? {power:TERM} term?`,
  async read(said, situation) {
    const expression = subjectOf(said, situation)?.expression;
    const degree = numberNamed(said.degree ?? /^[a-z]\^(\d+)$/.exec(said.power ?? "")?.[1] ?? "?");
    if (!expression) return NO_FUNCTION;
    if (Number.isNaN(degree) || (said.degree && said.power))
      return lacking("the highest power to keep");

    const point = said.around ? pointOf(said.around) : undefined;
    if (said.kind === "maclaurin" && point && point.value !== "0")
      return unclear("A Maclaurin series is about 0.");
    const variable = said.variable ?? point?.name;
    const expanded = goal("series", "am_series", {
      expression,
      degree,
      variable,
      around: point?.value,
    });
    const {
      result,
      variable: name,
      side,
    } = await situation.call(expanded.tool, expanded.arguments);
    // Only a polynomial's derivatives run out.
    const beyond = { expression: result, variable: variable ?? name, order: degree + 1 };
    const rest =
      /taylor|maclaurin/.test(said.kind ?? "") &&
      (await situation.call("am_differentiate", beyond));
    if (rest && (side || rest.result !== "0" || rest.conditions))
      return unclear("The function has no Taylor series at that point.");
    return plan(`Expand ${expression} in a series, to degree ${degree}`, [expanded]);
  },
};

/** "The squares from 4 to 25" may be those of 2 to 5, so they must be said to be of the integers. */
const POWERS = "(squares {f=k^2}, cubes {f=k^3})";
const TERMS = `(infinite? geometric? series? {f:TERM}, first {to:TERM} {from=1} ${POWERS},
  (${POWERS} of, {f=k}) all? (first {to:TERM} {from=1} positive|natural integers|numbers, {counting:whole|natural}? integers|numbers))`;

const FIRST = "series|sequence|progression with|have first term of? {first:TERM} and common";
const PROGRESSION = `((infinite {to=inf})? {kind:geometric} ${FIRST} ratio, {kind:arithmetic} ${FIRST} difference) of? {step:TERM}`;

const sum: Intent = {
  asks: `(what do you get if you)? sum|(add up) of? ${TERMS}, ASK VALUE infinite? (sum|summation, {product:product}) of ${TERMS},
    what do series {f:TERM} sum to, (do, DECIDE) sum of {f:TERM} !between SPAN converge`,
  with: "!between !(for NAME between) SPAN inclusive?",
  async read(said, situation) {
    const [span, term = ""] = [spanOf(said), said.f];
    if (!span || span.open.includes(true)) return undefined;
    const [from, to] = [Number(span.from), Number(span.to)];
    if (from > to || from % 1 || to % 1 || (said.counting && from < 0))
      return unclear("Give the range as two whole numbers, the lower first.");

    const names = await variablesOf(situation, term);
    const [index, other] = span.name ? [span.name] : names;
    if (!index || other || (names.length > 0 && !names.includes(index)))
      return lacking("the index of summation");
    const kind = said.product ?? "sum";
    const parsed = await situation.call("am_parse", { expression: term });
    const written = term.includes("\\") ? String(parsed.result ?? term) : term;
    const expression = `${kind}(${written}, ${index}, ${span.from}, ${span.to.replace("\\infty", "inf")})`;
    return plan(`Evaluate ${expression}`, [goal(kind, "am_evaluate", { expression })]);
  },
};

/** A progression is summed as the sum of its terms, so the tool decides whether that converges. */
const progression: Intent = {
  asks: `ASK sum (to {to:TERM} terms?, of first {to:TERM} terms)? (of ${PROGRESSION})?`,
  says: PROGRESSION,
  read({ kind, first, step, to }) {
    if (!kind || !first || !step || !to || /[a-z]/i.test(first + step)) return undefined;
    const term =
      kind === "geometric" ? `(${first})*(${step})^(k - 1)` : `(${first}) + (${step})*(k - 1)`;
    const expression = `sum(${term}, k, 1, ${to})`;
    return plan(`Evaluate ${expression}`, [goal("sum", "am_evaluate", { expression })]);
  },
};

export const CALCULUS = [areaBetween, integral, accumulated, limit, series, sum, progression];
