// Derivatives, under their several names.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf, sidesOf } from "../reading/formulas.ts";
import { numberNamed } from "../reading/normalise.ts";
import { failsAt, failsAtEnds, hasParameters, listIn, variablesOf } from "./enquiries.ts";
import { listOf, NAME, type Said } from "./frames.ts";
import { graphOf, type Intent, pointOf, settingsOf, spanOf, subjectOf } from "./intent.ts";

const PRIMED = /^([a-z])('+)(?:\((.+)\))?$/;
const LEIBNIZ = /^d(?:\^?(\d))?([a-z])?\/d([a-z])(?:\^?\d)?(?: (.+)|(\(.+\)|\[.+\]))?$/;
const MOTION = [/position|displacement|height/, /velocity/, /acceleration/];

/** How many derivatives are asked for, in each way that the request says it. */
function ordersIn({ order, derived = "", motion, quantity = "" }: Said): number[] {
  const rankOf = (word: string) => MOTION.findIndex((words) => words.test(word));
  const marks = PRIMED.exec(derived)?.[2]?.length ?? Number(LEIBNIZ.exec(derived)?.[1] ?? 1);
  return [
    ...(order ? [numberNamed(order)] : []),
    ...(derived ? [marks] : []),
    ...(motion ? [rankOf(quantity) < 0 ? 0 : rankOf(motion) - rankOf(quantity)] : []),
  ];
}

const NOT_SMOOTH = unclear("The rules of differentiation do not hold at that point.");
const ONCE = "{order=1}";

const derivative: Intent = {
  asks: `differentiate !DERIVED F (twice {order=2}, {order:COUNT|TERM} times, ${ONCE}), ASK? VALUE {derived:DERIVED} (of|for F)?,
    ASK? VALUE ({order:RANK} order? partial? derivative, partial? derivative (of order {order}, ${ONCE})) (of|for !DERIVED F)?,
    (ASK ({slope:slope|gradient} (of (tangent line?, line tangent))?, instantaneous? rate of change) (of|to !DERIVED F)?, how steep is F,
      ASK marginal SAME, (how fast|quickly, at what rate) is F|SAME change {variable=t}) ${ONCE},
    ASK instantaneous? {motion:velocity|acceleration} (of THING)? {variable=t}`,
  says: `DEFINED, simplify, <isAsked> evaluate it|result|derivative ~at, <isAsked> ASK {derived:DERIVED}, (MODELLED IS, THING move (along straight? line)? (so that MODELLED IS, with QUANTITY, according to ~PLACE {quantity=position}))
    {defined+:DEFINITION}, NAME is in (TIME, metre|meter|feet) (and NAME is? in (TIME, metre|meter|feet))?`,
  with: "evaluated? POINT, VARIABLE",
  async read(said, situation) {
    const [, primed, , inside = ""] = PRIMED.exec(said.derived ?? "") ?? [];
    const [, , above, below, ...operands] = LEIBNIZ.exec(said.derived ?? "") ?? [];
    const [order = 0, ...others] = new Set(ordersIn(said));
    const operand = operands.find(Boolean);
    const subject = (said.slope ? graphOf : subjectOf)(
      operand && !said.f ? { ...said, f: operand } : said,
      situation,
    );
    if (!subject || (operand && said.f)) return lacking("the function");
    if (!(order >= 1) || others.length > 0) return unclear("Ask for one derivative at a time.");

    const { expression, variables } = subject;
    const names = variables.length > 0 ? variables : await variablesOf(situation, expression);
    const isPoint = inside && !names.includes(inside);
    const [named, rival] = new Set([below, said.variable].filter(Boolean));
    const variable = named ?? (names.length === 1 ? names[0] : undefined);
    if (said.slope && !variable) return undefined;
    const meant = primed ?? above ?? subject.name;
    if (meant !== subject.name || rival) return lacking(`the definition of ${meant}`);

    const found = goal("derivative", "am_differentiate", {
      expression,
      variable,
      order: order > 1 ? order : undefined,
    });
    const points = [...listOf(said.at), ...(isPoint ? [inside] : [])];
    if (points.length === 0) return plan(`Differentiate ${expression}`, [found]);

    const values = names.length > 1 ? itemsOf(points.join(", ")) : points;
    const isListed = values.length === names.length && !points.join().includes("=");
    const substitutions = isListed
      ? Object.fromEntries(names.map((name, k) => [name, values[k]]))
      : settingsOf(points);
    if (
      !substitutions ||
      Object.keys(substitutions).some((name) => !names.includes(name) && !expression.includes(name))
    )
      return lacking("a value for each variable");
    const point = Object.entries(substitutions).map((sides) => sides.join(" = "));
    if (await failsAt(await situation.call(found.tool, found.arguments), point, situation))
      return NOT_SMOOTH;
    const value = goal("value", "am_evaluate", {
      expression: "{{derivative.result}}",
      substitutions,
    });
    return plan(`Differentiate ${expression}, and evaluate the derivative`, [found, value]);
  },
};

const gradient: Intent = {
  asks: "ASK {kind:gradient|hessian|jacobian} matrix|vector? of F",
  says: "DEFINED",
  async read(said, situation) {
    const subject = subjectOf(said, situation);
    if (!subject) return lacking("the function");
    if (subject.variables.length === 0 && (await hasParameters(subject, situation)))
      return lacking("the variables, as in f(x, y) = ...");

    const listed = itemsOf(subject.expression);
    const expression = listed.length > 1 ? listed : [subject.expression];
    const variables =
      subject.variables.length > 0
        ? subject.variables
        : (await variablesOf(situation, ...expression)).sort();
    const order = said.kind === "hessian" ? 2 : undefined;
    return plan(`Find the ${said.kind} of ${subject.expression}`, [
      goal("derivatives", "am_differentiate", { expression, variables, order }),
    ]);
  },
};

const tangent: Intent = {
  asks: `!(evaluate|estimate) ASK ((equation of|for)? (tangent line?, line tangent), linearisation, linear approximation)
    (to|of|for F)?, linearise F`,
  says: "DEFINED",
  with: "at|about|around|near point? where? {place}",
  async read(said, situation) {
    const expression = graphOf(said, situation)?.expression;
    if (!expression || !said.place) return lacking("the function, and the point");

    const [x, y] = itemsOf(said.place);
    const { name: variable, value: around } =
      x && y ? { name: "x", value: x } : pointOf(said.place);
    const off = { expression: `(${expression}) - (${y})`, substitutions: { x } };
    if (y && (await situation.call("am_evaluate", off)).result !== "0")
      return unclear(`${said.place} is not on the curve.`);
    const slope = await situation.call("am_differentiate", { expression });
    const [name] = variable ? [variable] : await variablesOf(situation, expression);
    if (await failsAt(slope, [`${name} = ${around}`], situation)) return NOT_SMOOTH;
    return plan(`Find the tangent to ${expression} at ${said.place}`, [
      goal("tangent", "am_series", { expression, variable, around, degree: 1 }),
    ]);
  },
};

const meanRate: Intent = {
  asks: "ASK average|mean rate of change (of F)?",
  says: "DEFINED",
  with: "SPAN",
  async read(said, situation) {
    const [span, expression] = [spanOf(said), subjectOf(said, situation)?.expression];
    if (!span || !expression) return lacking("the function, and the interval");

    const name = span.name ?? (await variablesOf(situation, expression)).join();
    if (!expression.includes(name) || (await failsAtEnds(expression, name, span, situation)))
      return undefined;
    const ends = (["from", "to"] as const).map((end) =>
      goal(end, "am_evaluate", { expression, substitutions: { [name]: span[end] } }),
    );
    const quotient = `({{to.result}} - {{from.result}})/((${span.to}) - (${span.from}))`;
    return plan(`Find the mean rate of change of ${expression}`, [
      ...ends,
      goal("rate", "am_evaluate", { expression: quotient }),
    ]);
  },
};

/** "Where is the derivative of f equal to 6?" */
const slopeOf: Intent = {
  asks: "(where, when, at|for? what|which (value of)? {variable:NAME}) is|do derivative|slope|gradient of {level:RELATION}",
  async read({ level: equation = "", variable }, { call }) {
    const [expression, level] = sidesOf(equation) ?? [];
    if (!expression || !/^[-\d./]+$/.test(level ?? "") || NAME.test(expression)) return undefined;
    const slope = goal("derivative", "am_differentiate", { expression, variable });
    const { conditions } = await call(slope.tool, slope.arguments);
    const constraints = [`{{derivative.result}} = ${level}`, ...listIn(conditions)];
    const places = goal("solutions", "am_solve", { constraints, domain: "real" });
    return plan(`Find where the derivative of ${expression} is ${level}`, [slope, places]);
  },
};

export const DERIVATIVES = [meanRate, slopeOf, derivative, gradient, tangent];
