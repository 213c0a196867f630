// Derivatives, under their several names.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf, sidesOf } from "../reading/formulas.ts";
import { COUNT, numberNamed, RANK } from "../reading/normalise.ts";
import { NAME, type Sheet } from "../reading/sheet.ts";
import {
  AT_A_POINT,
  type Intent,
  pointOf,
  type Subject,
  takeMentions,
  takeSettings,
  takeSpan,
  takeSubject,
  takeVariable,
  variablesOf,
} from "./intent.ts";

const PRIMED = /^([a-z])('+)(?:\((.+)\))?$/;
const LEIBNIZ = /^d(?:\^?(\d))?([a-z])?\/d([a-z])(?:\^?\d)?(?: (.+)|(\(.+\)|\[.+\]))?$/;

function takeOrder(sheet: Sheet): number | undefined {
  if (sheet.has(/differentiated?/) && sheet.take(/twice/)) return 2;
  const [word] =
    sheet.take(`(${RANK})(?:[- ]order)?(?= (?:partial )?derivative)|(${COUNT}) times|of order #`) ??
    [];
  return word ? numberNamed(word) : undefined;
}

const MOTION = ["position|displacement|height", "velocity", "acceleration"];

/** How many derivatives lead from the quantity that the formula gives to the one that is asked for. */
function takeMotion(sheet: Sheet): number | undefined {
  const any = MOTION.join("|");
  const [given] =
    sheet
      .copy()
      .take(`(${any})(?:(?!${any})[^.?⟦])* #`, ([, formula = ""]) =>
        /^\w+(\(t\))? ?=.*t/.test(formula),
      ) ?? [];
  const rankOf = (word = "") => MOTION.findIndex((words) => words.includes(word.toLowerCase()));
  const named = sheet.copy().takeAll(`(${any})`).flat();
  const order = rankOf(named.find((word) => word !== given)) - rankOf(given);
  if (!given || named.length !== 2 || order < 1) return undefined;

  sheet.takeAll(`${any}|instantaneous|mov(?:es|ing)|time`);
  return order;
}

const derivative: Intent = {
  cue: /derivative|differentiate|slope|#/,
  words: "derivative differentiate partial point curve graph how simplify",
  async read(sheet, situation) {
    const isDerived = ([piece = ""]: string[]) => PRIMED.test(piece) || LEIBNIZ.test(piece);
    if (sheet.copy().take(/(?:(?:derivative|slope|gradient|change) of|differentiate) #/, isDerived))
      return unclear("Ask for one derivative at a time.");
    if (sheet.has(/(?:derivative|differentiate).* (?:plug|substitute)/))
      sheet.take(/plug|substitute/);

    const [, primed, primes, inside] = PRIMED.exec(sheet.piece(PRIMED) ?? "") ?? [];
    const [leibniz, power, above, below, ...operands] =
      LEIBNIZ.exec(sheet.piece(LEIBNIZ) ?? "") ?? [];
    const counted = primes?.length ?? (power ? Number(power) : takeOrder(sheet));
    const isSaid = sheet.take(
      /derivative|differentiate|(?:slope|gradient)(?: of the tangent(?: line)?)?|(?:instantaneous )?rate of change|how steep|(?<=(?:what is|find) the )marginal|(?:how (?:fast|quickly)|at what rate)(?=.* chang)/,
    );
    const motion = isSaid || primes || leibniz ? undefined : takeMotion(sheet);
    if (!isSaid && !primes && !leibniz && !motion) return undefined;
    if (sheet.has(/derivative|differentiate/)) return unclear("Ask for one derivative at a time.");
    if (isSaid && !/rate of change/.test(situation.problem)) sheet.take(/chang(?:e|ing)/);
    const order = motion ?? counted;

    const named = below ?? takeVariable(sheet);
    const settings = takeSettings(sheet);
    const point =
      inside && !NAME.test(inside.replace("pi", ""))
        ? inside
        : sheet.take(/at(?: the point)? #/)?.[0];
    const operand = operands.find(Boolean);
    const subject: Subject | undefined = operand
      ? { expression: operand, variables: [] }
      : takeSubject(sheet, situation);
    if (!subject) return lacking("the function");

    const { expression } = subject;
    const names =
      subject.variables.length > 0 ? subject.variables : await variablesOf(situation, expression);
    const variable = named ?? (names.length === 1 ? names[0] : undefined);
    if (!named && variable !== "t" && /how (fast|quickly)|at what rate/i.test(situation.problem))
      return lacking(`how ${variable ?? "each variable"} changes with time`);
    const meant = primed ?? above ?? subject.name;
    if (meant !== subject.name) return lacking(`the definition of ${meant}`);
    const strange = Object.keys(settings ?? {}).find(
      (name) => !names.includes(name) && !expression.includes(name),
    );
    if (strange) return unclear(`${strange} is not a variable of ${expression}.`);
    await takeMentions(sheet, expression, situation);
    const found = goal("derivative", "am_differentiate", { expression, variable, order });
    if (!settings && !point) return plan(`Differentiate ${expression}`, [found]);

    const values = names.length > 1 ? itemsOf(point ?? "") : [point];
    if (point && (settings || values.length !== names.length))
      return lacking("a value for each variable");
    const substitutions = settings ?? Object.fromEntries(names.map((name, k) => [name, values[k]]));
    const value = goal("value", "am_evaluate", {
      expression: "{{derivative.result}}",
      substitutions,
    });
    return plan(`Differentiate ${expression}, and evaluate the derivative`, [found, value]);
  },
};

const gradient: Intent = {
  cue: /gradient|hessian|jacobian/,
  words: "matrix vector",
  async read(sheet, situation) {
    const [kind = ""] = sheet.take(/(gradient|hessian|jacobian)/) ?? [];
    const subject = takeSubject(sheet, situation);
    if (!subject) return lacking("the function");

    const listed = itemsOf(subject.expression);
    const expression = listed.length > 1 ? listed : [subject.expression];
    const variables =
      subject.variables.length > 0
        ? subject.variables
        : (await variablesOf(situation, ...expression)).sort();
    const order = /hessian/i.test(kind) ? 2 : undefined;
    return plan(`Find the ${kind} of ${subject.expression}`, [
      goal("derivatives", "am_differentiate", { expression, variables, order }),
    ]);
  },
};

const tangent: Intent = {
  cue: /tangent line|equation of the tangent|lineari[sz]\w+|linear approximation/,
  gives: "tangent equation approximation",
  words: "tangent line equation linearise linearisation linear approximation curve graph point",
  read(sheet, situation) {
    if (sheet.has(AT_A_POINT)) return unclear("Ask for the line first, and then for its value.");
    const [place] = sheet.take(/(?:at|about|around|near)(?: the point)?(?: where)? #/) ?? [];
    const expression = takeSubject(sheet, situation)?.expression;
    if (!expression || !place) return lacking("the function, and the point");

    const { name: variable, value: around } = pointOf(place);
    return plan(`Find the tangent to ${expression} at ${place}`, [
      goal("tangent", "am_series", { expression, variable, around, degree: 1 }),
    ]);
  },
};

const meanRate: Intent = {
  cue: /(?:average|mean) rate of change/,
  gives: "rate change",
  words: "average mean rate change",
  async read(sheet, situation) {
    const span = takeSpan(sheet);
    const expression = takeSubject(sheet, situation)?.expression;
    if (!span || !expression) return lacking("the function, and the interval");

    const name = span.name ?? (await variablesOf(situation, expression)).join();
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
  cue: /(?:where|when|(?:what|which)(?: values? of)? @) (?:is|does) the (?:derivative|slope|gradient) of #/,
  words: "",
  read(sheet) {
    const [expression, level] = sidesOf(sheet.take(slopeOf.cue)?.at(-1) ?? "") ?? [];
    if (!expression || !/^[-\d./]+$/.test(level ?? "") || NAME.test(expression)) return undefined;
    return plan(`Find where the derivative of ${expression} is ${level}`, [
      goal("derivative", "am_differentiate", { expression }),
      goal("solutions", "am_solve", {
        constraints: [`{{derivative.result}} = ${level}`],
        domain: "real",
      }),
    ]);
  },
};

export const DERIVATIVES = [meanRate, slopeOf, derivative, gradient, tangent];
