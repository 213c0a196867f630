// Ordinary differential equations, with their conditions and the value that is wanted.
import { partition } from "../../../base/lists.ts";
import { partAt } from "../../replies.ts";
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { listOf, type Said } from "./frames.ts";
import { type Intent, isImpossible, pointOf, settingsOf } from "./intent.ts";

const NUMBER = String.raw`(?:[-\d./* ]|pi|π)+`;
const PLAIN = new RegExp(`^${NUMBER}$`);
const CONDITION = new RegExp(String.raw`^[a-zA-Z]\w*'*\(${NUMBER}\) ?= ?[^=]+$`);
const VALUE_AT = new RegExp(String.raw`^([a-zA-Z]\w*'*)(?:\((?:(${NUMBER})|[a-z])\))?$`);
const LEIBNIZ = /\bd(?:\^?(\d))?([a-zA-Z]\w*)\/d([a-z])(?:\^?\d)?/g;
const DIFFERENTIAL = /^(?=.*=).*(?:[a-zA-Z]\d?'|\bd(?:\^?\d)?[a-zA-Z]\w*\/d[a-z])/;

function withPrimes(equation: string): string {
  return equation.replace(LEIBNIZ, (_, order, name) => name + "'".repeat(Number(order ?? 1)));
}

/** Each unknown, and each of its derivatives below the highest: `x` and `x'`, for `x'' = -x`. */
function statesOf(equations: readonly string[]): string[] {
  const states = [...equations.join().matchAll(/([a-zA-Z]\w*)('+)/g)].flatMap(
    ([, name, primes = ""]) => [...primes].map((_, order) => name + "'".repeat(order)),
  );
  return [...new Set(states)];
}

/** `y = 1 at t = 0`, `starting from 1` and `from rest`. Nothing, if one is of no state. */
function spokenConditions(
  { start, rest, when = "0" }: Said,
  states: readonly string[],
): string[] | undefined {
  const [first = "", second] = states;
  const isSole = !second || (second === `${first}'` && states.length === 2);
  if (rest && !(isSole && second)) return undefined;
  const points = [...listOf(start), ...(rest ? [`${second} = 0`] : [])].map(pointOf);
  const isOfState = ({ name, value }: (typeof points)[number]) =>
    name ? states.includes(name) : isSole && PLAIN.test(value);
  const time = pointOf(when);
  if (!points.every(isOfState) || !PLAIN.test(time.value) || states.includes(time.name ?? ""))
    return undefined;
  return points.map(({ name = first, value }) => `${name}(${time.value}) = ${value}`);
}

/** One state falls only to a level below its start, and rises only to one above. */
function isOnTheWay({ way = "", level }: Said, [start = ""]: readonly string[]): boolean {
  const rise = Number(level) - Number(pointOf(start).value);
  return /fall|drop/.test(way) ? rise < 0 : rise > 0;
}

const EQUATIONS = `(following|first|second|order|linear|coupled|logistic*
  (differential? equation, ode, system, initial value problem, ivp)? COLON? LIST)`;
const STARTING =
  "({given+:!DEFINITION RELATION}, {start+:TERM|DEFINITION} (and {start+:RELATION})?)";

export const ode: Intent = {
  mayRepeat: true,
  asks: `solve|simulate|integrate|follow ${EQUATIONS}, ASK general|particular? solution (of|to ${EQUATIONS})?,
    (ASK VALUE, what will)? {asked:TERM} be|there?, what value do {asked:NAME} take, ASK (value (of solution)?, SAME) there?,
    ASK {motion:position|displacement|velocity}, where is it, how much SAME is there,
    (when, at? what time, how long {elapsed=after}) do|is|will? (it take)? until|before|for?
      ({until:RELATION}, {state:NAME} first|to? (reach|hit, ({way:fall|drop|rise|grow}, get) to) {level:TERM})`,
  says: `consider|given|for? ${EQUATIONS} (have initial value|condition ${STARTING})?,
    (MODELLED NAME?, quantity? NAME, system, THING motion?, mass on spring)
      (obey|satisfy|follow, is govern|describe by, change|grow|decay|drain|cool|evolve|move according to) ${EQUATIONS},
    (it is?)? start|begin|release out|off? (from|at {rest:rest})? at|from|with ${STARTING}`,
  with: `(with, subject to, together with) (initial|boundary condition|value of|is|are?)? LIST, from|at {rest:rest},
    (with initial value of, initially) ${STARTING}, with|and? {start+:RELATION} (and {start+:RELATION})? at|when time? {when},
    (at|when|until|(up? to), {elapsed:after|for}) time? {at:TERM|SETTING} TIME?`,
  async read(said, { call }) {
    const [stated, others] = partition(listOf(said.given), (one) => CONDITION.test(one));
    const [written, rest] = partition(others, (one) => DIFFERENTIAL.test(one));
    if (written.length === 0) return undefined;

    const equations = written.map(withPrimes);
    const states = statesOf(equations);
    const [indexed, set] = partition(
      rest,
      (one) => /^\w_?0 ?=/.test(one) && states.includes(one[0] ?? ""),
    );
    const [spoken, parameters] = [spokenConditions(said, states), settingsOf(set)];
    if (!spoken || !parameters) return undefined;
    const conditions = [...stated, ...spoken, ...indexed.map((one) => one.replace(/_?0/, "(0)"))];

    const [, named, time] = VALUE_AT.exec(said.asked ?? "") ?? [];
    const point = said.at ? pointOf(said.at) : undefined;
    // With more than one state, the first crossing of a level may be the other way.
    const isEvent =
      states.includes(point?.name ?? "") ||
      (said.way && (states.length > 1 || !isOnTheWay(said, conditions)));
    const until = said.until ?? (said.state && `${said.state} = ${said.level}`);
    const at = time ?? point?.value;
    if (isEvent || (said.asked && !named) || (at && !PLAIN.test(at))) return undefined;
    if (
      (at && until) ||
      (point && at !== point.value) ||
      (until && !states.includes(pointOf(until).name ?? ""))
    )
      return unclear("Ask about one time, or one event.");
    if (said.elapsed && !conditions.some((one) => one.includes("(0)")))
      return unclear("Give the time itself, and not the time that has passed.");

    const usesX = !states.includes("x") && /(?<![a-zA-Z])x(?![a-zA-Z])/.test(equations.join());
    const clocks = [
      ...[...written.join().matchAll(LEIBNIZ)].map(([, , , clock]) => clock),
      point?.name,
      pointOf(said.when ?? "").name,
    ];
    const [variable = usesX ? "x" : undefined, rival] = new Set(clocks.filter(Boolean));
    if (rival) return unclear(`The equation is in ${variable}, not ${rival}.`);
    const stray = Object.keys(parameters).find((name) =>
      [...states, variable ?? "t"].includes(name),
    );
    if (stray) return unclear(`Say when ${stray} = ${parameters[stray]} holds.`);
    if ((at || until) && conditions.length === 0) return lacking("the initial conditions");

    const [first, second, third] = states;
    const isMotion = second === `${first}'` && !third;
    const asked =
      named ?? (said.motion === "velocity" ? second : isMotion || !second ? first : undefined);
    if (
      (said.motion && (!isMotion || said.quantity === "velocity")) ||
      (said.motion === "displacement" && (said.quantity ?? said.motion) !== said.motion) ||
      (asked && !states.includes(asked)) ||
      (until && named)
    )
      return unclear(`Ask for one of ${states.join(", ")}.`);
    const path = until ? `values.${variable ?? "t"}` : at && asked ? `values.${asked}` : undefined;
    const known = { conditions, parameters: set.length > 0 ? parameters : undefined };
    const solved = goal("solution", "am_ode", { equations, variable, ...known, at, until });
    if (
      said.quantity &&
      path &&
      isImpossible(said, partAt(await call(solved.tool, solved.arguments), path))
    )
      return unclear(`The ${said.quantity} would be negative.`);
    const problem = [...equations, ...conditions].join(", ");
    return plan(`Solve ${problem}${at ? `, at ${at}` : ""}`, [solved], path);
  },
};
