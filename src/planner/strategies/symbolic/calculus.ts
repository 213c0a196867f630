// Derivatives, integrals, limits, series and sums.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { itemsOf, NAME } from "../reading/formulas.ts";
import { COUNT, numberNamed, RANK } from "../reading/normalise.ts";
import type { Sheet } from "../reading/sheet.ts";
import {
  type Intent,
  pointOf,
  takeAssumptions,
  takeSettings,
  takeSpan,
  takeSubject,
  takeVariable,
  variablesOf,
} from "./intent.ts";

const PRIMED = /^[a-z]('+)(?:\((.+)\))?$/;
const LEIBNIZ = /^d(?:\^?(\d))?[a-z]?\/d([a-z])(?:\^?\d)?(?: (.+)|(\(.+\)|\[.+\]))?$/;

function takeOrder(sheet: Sheet): number | undefined {
  if (sheet.take(/twice/)) return 2;
  const [word] =
    sheet.take(`(${RANK})(?:[- ]order)?(?= (?:partial )?derivative)|(${COUNT}) times|of order #`) ??
    [];
  return word ? numberNamed(word) : undefined;
}

const derivative: Intent = {
  cue: /derivative|differentiate|slope|rate of change|#/,
  words: "derivative differentiate partial point curve graph",
  async read(sheet, situation) {
    const [, primes, inside] = PRIMED.exec(sheet.piece(PRIMED) ?? "") ?? [];
    const [leibniz, power, below, ...operands] = LEIBNIZ.exec(sheet.piece(LEIBNIZ) ?? "") ?? [];
    const order = primes?.length ?? (power ? Number(power) : takeOrder(sheet));
    const isSaid = sheet.take(
      /derivative|differentiate|(?:slope|gradient)(?: of the tangent(?: line)?)?|(?:instantaneous )?rate of change/,
    );
    if (!isSaid && !primes && !leibniz) return undefined;
    if (sheet.has(/derivative|differentiate/)) return unclear("Ask for one derivative at a time.");

    const named = below ?? takeVariable(sheet);
    const settings = takeSettings(sheet);
    const point = inside && !NAME.test(inside.replace("pi", "")) ? inside : sheet.take(/at #/)?.[0];
    const operand = operands.find(Boolean);
    const subject = operand
      ? { expression: operand, variables: [] }
      : takeSubject(sheet, situation);
    if (!subject) return lacking("the function");

    const { expression } = subject;
    const names =
      subject.variables.length > 0 ? subject.variables : await variablesOf(situation, expression);
    const variable = named ?? (names.length === 1 ? names[0] : undefined);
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

const integral: Intent = {
  cue: /integra(?:te|l)|anti-?derivative|primitive|area (?:under|beneath|below)/,
  words: "definite indefinite improper curve graph converge",
  async read(sheet, situation) {
    const [cue = ""] = sheet.take(`(${integral.cue.source})`) ?? [];
    const named = takeVariable(sheet);
    const span = takeSpan(sheet);
    const assume = takeAssumptions(sheet);
    const loose = sheet.piece(/^d[a-z]$/)?.[1];
    const subject = takeSubject(sheet, situation);
    if (!subject) return lacking("the function");

    const [, expression = "", differential] =
      /^(?:∫ ?)?(.+?)(?:(?: |\\,|(?<=\)))\*? ?d([a-z]))?$/.exec(subject.expression) ?? [];
    const variable = named ?? differential ?? loose ?? span?.name ?? subject.variables[0];
    if (span?.name && span.name !== variable) return unclear("The bounds are on another variable.");
    if (/area/i.test(cue)) {
      if (!span) return lacking("the bounds");
      const name = variable ?? (await variablesOf(situation, expression))[0];
      const below = await situation.call("am_solve", {
        constraints: [`${expression} < 0`, `${name} > ${span.from}`, `${name} < ${span.to}`],
      });
      if (below.result !== "false")
        return unclear(
          "The curve may dip below the axis: ask for its integral, or that of its absolute value.",
        );
    }

    const bounds = { from: span?.from, to: span?.to };
    return plan(`Integrate ${expression}${span ? ` from ${span.from} to ${span.to}` : ""}`, [
      goal("integral", "am_integrate", { expression, variable, ...bounds, assume }),
    ]);
  },
};

const limit: Intent = {
  cue: /lim(?:it)?|approach(?:es)?|tends?/,
  words: "limit lim approach tend exist sequence converge happen",
  read(sheet, situation) {
    const [variable, target] = sheet.take(
      /# (?:approaches|approaching|(?:tends|goes|tending|going) (?:to|towards?)) #/,
    ) ??
      sheet
        .take(/# (?:grows without bound|(?:gets|becomes) (?:very |arbitrarily )?large)/)
        ?.concat("inf") ?? [undefined, sheet.take(/at #/)?.[0]];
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
    if (sheet.has(/sequence/)) assume.push(`${variable} in ZZ`);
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
  words:
    "taylor maclaurin laurent power series expansion expand polynomial approximation write term",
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
  words: "infinite series converge term all",
  async read(sheet, situation) {
    const [cue = ""] = sheet.take(`(${sum.cue.source})`) ?? [];
    const [count] =
      sheet.take(/first #(?= (?:positive integers|natural numbers|squares|cubes))/) ?? [];
    const span = count ? { name: "k", from: "1", to: count } : takeSpan(sheet);
    if (!span) return undefined;

    const [power] = sheet.take(/(squares|cubes)/) ?? [];
    const isCounting = sheet.take(/(?:positive )?integers|(?:natural |whole )?numbers/) ?? power;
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

export const CALCULUS = [derivative, gradient, integral, limit, series, sum];
