// Programmes written in symbols, and the extrema of a function.
import { isRecord } from "../../../base/records.ts";
import type { Situation } from "../../proposal.ts";
import { isValue, partAt } from "../../replies.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { hasParameters, listIn, variablesOf } from "./enquiries.ts";
import { listOf } from "./frames.ts";
import { boundsOf, type Intent, relationsOf, restrictionsOf, spanOf, subjectOf } from "./intent.ts";

const sense = (most: string, least: string) =>
  `(${most} {sense=maximize}, ${least} {sense=minimize})`;
const OPTIMISE = sense("maximise|max", "minimise|min");
const BEST = sense(
  "maximum|largest|greatest|highest|biggest|peak",
  "minimum|smallest|least|lowest",
);
const SIZE = sense("large|big", "small|low");
const PLACES = "{asked+:NAME} (and {asked+:NAME})?";
/** A formula's name may stand for it unannounced, as P does for a profit. */
const MONEY = "!<quantity> {money:cost|profit|revenue}";

const PARAMETERS = lacking("a number for each parameter");

/** Whether the variable can take two values where the constraints hold. */
async function isTied(
  constraints: string[],
  names: string[],
  objective: string,
  { call }: Situation,
) {
  if (names.length === 1) {
    const { solutions, integer_parameters } = await call("am_solve", {
      constraints,
      domain: "real",
    });
    return listIn(solutions).length > 1 || Boolean(integer_parameters);
  }
  const [least, most] = await Promise.all(
    ["minimize", "maximize"].map(async (operation) => {
      const reply = await call("am_optimize", { operation, objective, constraints });
      const value = partAt(reply, "values.objective");
      return isValue(value) ? Number(value.value) : Number.NaN;
    }),
  );
  return !(Math.abs((most ?? 0) - (least ?? 0)) <= 1e-6 * (1 + Math.abs(most ?? 0)));
}

const programme: Intent = {
  mayRepeat: true,
  asks: `(i need to)? ${OPTIMISE} ((objective function?, QUANTITY)? F, SAME),
    ASK? absolute|global? ${BEST} possible? (value, SAME, ${MONEY})? possible? (of? F)? (attainable, that? F? can take)?,
    ASK? optimal? objective? value, ASK optimum, what objective value result, how ${SIZE} can F get|be|become,
    how large|big is ${PLACES}, ASK most it can earn {sense=maximize} {quantity=profit}|{quantity=revenue},
    ASK optimal? (value of)? ${PLACES} (at optimum, that|which ${OPTIMISE} F|SAME)?,
    (at|for? what|which (value of)? ${PLACES}, {where:where|when}, at what {where:time})
      (${OPTIMISE} F|SAME, is F|SAME ${BEST}, do F|SAME have|reach|attain ${BEST} value?, make F as ${SIZE} as possible)`,
  says: `({average:average}? MODELLED, objective function?) IS {f:TERM|DEFINITION}, optimise, lp, linear programming question|problem?,
    (constraint are? COLON?, it is limit by, variable must satisfy, add? constraint) COMMA? LIST, let {given+:DEFINITION}`,
  with: `!<given> ((given, with, under, provided, for, as long as) constraint? COLON?, over region define by)? !INTERVAL LIST,
    (subject to, such that) constraint? COLON? LIST, with|where? RESTRICTED, SPAN`,
  async read(said, situation) {
    // With no other objective, the one definition among the relations is it.
    const relations = relationsOf(said);
    const isOwn = (one: string) =>
      new RegExp(
        `^${said.f?.match(/^[a-zA-Z](?=$|\(x\)$)/)?.[0] ?? (said.f ? "$" : "[a-zA-Z]")}(\\([a-z, ]+\\))? ?=[^=]`,
      ).test(one);
    const defined = relations.filter(isOwn);
    const subject = subjectOf({ ...said, defined: defined.join("\n") }, situation);
    const operation = said.sense;
    if (!subject || !operation) return lacking("the objective");
    if (await hasParameters(subject, situation)) return PARAMETERS;

    const { expression: objective, name: own } = subject;
    const isUnnamed = said.money && !said.f && said.money[0] !== own?.toLowerCase();
    const mention = new RegExp(`(?<![a-zA-Z])${own ?? "$^"}(?![a-zA-Z(])`, "g");
    const stated = relations.flatMap((one) =>
      isOwn(one) ? [] : one.replace(mention, `(${objective})`),
    );
    const [names, span] = [await variablesOf(situation, objective, ...stated), spanOf(said)];
    if (isUnnamed || names.length === 0 || stated.some((one) => /'|d\w\/d\w|\b[a-z]\(\d/.test(one)))
      return undefined;
    if (span && names.length > 1 && !span.name)
      return lacking("which variable the interval bounds");
    const asked = [...new Set(listOf(said.asked))].filter((name) => name !== own);
    const signed = listOf(said.signs).filter((one) => /^\w$/.test(one));
    if ([...asked, ...listOf(span?.name), ...signed].some((name) => !names.includes(name)))
      return unclear("A name is not in the problem.");

    const bounds = span ? boundsOf(span, span.name ?? names[0] ?? "x") : [];
    const constraints = [...new Set([...stated, ...restrictionsOf(said, names), ...bounds])];
    const args = { operation: said.sense, objective, constraints };
    const optimum = goal("optimum", "am_optimize", args);
    const found = await situation.call(optimum.tool, optimum.arguments);
    if (found.global === false)
      return unclear("Only a local optimum was found. Bound each variable.");
    const exact = isRecord(found.exact) ? found.exact : {};
    // A length or a count has a range that goes without saying, and without it the optimum may stray.
    const isAstray = found.unbounded || names.some((name) => /^-/.test(`${exact[name]}`));
    if (constraints.length === 0 && (said.quantity || said.money) && isAstray)
      return lacking(`the range of ${names.join(" and ")}`);
    // On an open region, the bound may be one that is only approached.
    if (constraints.some((one) => /[<>](?!=)/.test(one)) && found.attained === false)
      return unclear("The objective approaches a bound, and never reaches it.");

    const [place = "objective", another] = asked.length === 0 && said.where ? names : asked;
    const level = [`${objective} = ${exact.objective}`, ...constraints];
    if (place !== "objective" && (await isTied(level, names, place, situation)))
      return unclear("The optimum is reached at more than one point.");
    const subjectTo = constraints.length > 0 ? ` subject to ${constraints.join(", ")}` : "";
    const restatement = `${operation === "maximize" ? "Maximise" : "Minimise"} ${objective}${subjectTo}`;
    return plan(restatement, [optimum], another ? undefined : `values.${place}`);
  },
};

const TURNS = `(extrema, extremum, extreme value, critical|stationary|{turning:turning} point|number, horizontal tangent,
  local|relative (extrema, extremum, extreme value, maxima|minima, {kinds+:maximum|minimum} (and|or local|relative? {kinds+:maximum|minimum})?
    {value:value}?), maxima and|or minima)`;

const extrema: Intent = {
  mayRepeat: true,
  asks: `(ASK, locate, classify, find and classify) all|any? ${TURNS} (and|or ${TURNS}|minima)? (of|for F)?,
    ASK? (where, at what|which NAME) {where=yes} do? F have ${TURNS}, classify them, determine nature`,
  says: "DEFINED",
  async read(said, situation) {
    const subject = subjectOf(said, situation);
    if (!subject) return lacking("the function");
    if (await hasParameters(subject, situation)) return PARAMETERS;

    const objective = subject.expression;
    const found = goal("extrema", "am_optimize", { operation: "extrema", objective });
    const whole = plan(`Find the critical points of ${objective}`, [found]);
    const [kind, other] = listOf(said.kinds);
    const reply = await situation.call(found.tool, found.arguments);
    const points = listIn(reply.critical_points).filter(isRecord);
    if (said.turning && points.some((one) => !/^m/.test(`${one.kind}`)))
      return unclear(
        "The curve levels off somewhere without turning. Ask for its stationary points.",
      );
    if (!kind || other || !(said.where || said.value)) return whole;

    const [point, ...more] = points.filter((one) => one.kind === kind);
    const [name, ...coordinates] = Object.keys(point?.at ?? {});
    if (!point || more.length > 0 || !reply.complete || (said.where && coordinates.length > 0))
      return whole;
    const path = `critical_points.${points.indexOf(point)}.${said.where ? `at.${name}` : "value"}`;
    return { ...whole, wanted: { path } };
  },
};

export const OPTIMISATION = [extrema, programme];
