// Ordinary differential equations, with their conditions and the value that is wanted.
import { goal, lacking, plan, unclear } from "../outcome.ts";
import { sidesOf } from "../reading/formulas.ts";
import type { Sheet } from "../reading/sheet.ts";
import { type Intent, pointOf, takeSettings } from "./intent.ts";

const NUMBER = String.raw`(?:[-\d./* ]|pi|π)+`;
const PLAIN = new RegExp(`^${NUMBER}$`);
const CONDITION = new RegExp(String.raw`^[a-zA-Z]\w*'*\(${NUMBER}\) ?= ?[^=]+$`);
const VALUE_AT = new RegExp(String.raw`^([a-zA-Z]\w*'*)\((${NUMBER})\)$`);
const LEIBNIZ = /\bd(?:\^?(\d))?([a-zA-Z]\w*)\/d([a-z])(?:\^?\d)?/g;
const DIFFERENTIAL = /^(?=.*=).*(?:[a-zA-Z]\d?'|\bd(?:\^?\d)?[a-zA-Z]\w*\/d[a-z])/;

const QUANTITIES =
  /(temperature|population|concentration|height|voltage|velocity|charge|volume|mass|amount|number)/;

function withPrimes(equation: string): string {
  return equation.replace(LEIBNIZ, (_, order, name) => name + "'".repeat(Number(order ?? 1)));
}

function takeEquations(sheet: Sheet): string[] {
  const isEquation = ([piece = ""]: string[]) =>
    DIFFERENTIAL.test(piece) && !/^\w+'+ ?= ?[-\d.]+$/.test(piece);
  const written = sheet.takeAll("#", isEquation).flat();
  return written.length > 0 ? written : sheet.pieces(DIFFERENTIAL);
}

/** Each unknown, and each of its derivatives below the highest: `x` and `x'`, for `x'' = -x`. */
function statesOf(equations: readonly string[]): string[] {
  const states = [...equations.join().matchAll(/([a-zA-Z]\w*)('+)/g)].flatMap(
    ([, name, primes = ""]) => [...primes].map((_, order) => name + "'".repeat(order)),
  );
  return [...new Set(states)];
}

/** `y = 1 at t = 0`, `starting from y = 1`, `y0 = 1` and `from rest`. */
function takeSpokenConditions(sheet: Sheet, states: readonly string[]): string[] {
  const isState = (piece = "") => states.includes(sidesOf(piece)?.[0] ?? "");
  const isTime = (piece = "") => /^[txs] ?=/.test(piece) && !isState(piece);
  const conditionOf = (state: string, time: string) =>
    `${pointOf(state).name ?? states[0]}(${pointOf(time).value}) = ${pointOf(state).value}`;

  const timed = sheet
    .takeAll(
      /#(?: and #)? (?:at|when)(?: time)? #/,
      (pieces) =>
        (isTime(pieces.at(-1)) || pieces.at(-1) === "0") && pieces.slice(0, -1).every(isState),
    )
    .flatMap((pieces) =>
      pieces.slice(0, -1).map((state) => conditionOf(state, pieces.at(-1) ?? "")),
    );

  const isSole = new Set(states.map((state) => state.replaceAll("'", ""))).size === 1;
  const atRest =
    isSole && states.length === 2 && sheet.take(/(?:from|at) rest/) ? [`${states[1]} = 0`] : [];
  const starting =
    /(?:(?:start|beginn?|releas)(?:s|ing|ed)?(?: out| off)? (?:at|from|with)|initial(?:ly| value| condition)(?: of @)?(?: is| of| at)?) #(?: and #)?(?! (?:at|when) #)/;
  const started = sheet
    .takeAll(
      starting,
      (pieces) =>
        !states.includes(pieces.at(-1) ?? "") &&
        pieces.every(
          (piece) => isState(piece) || (isSole && (PLAIN.test(piece) || piece === states[0])),
        ),
    )
    .flat()
    .filter((piece) => !states.includes(piece));
  const indexed = sheet
    .takeAll("#", ([piece = ""]) => /^\w_?0 ?=/.test(piece) && states.includes(piece[0] ?? ""))
    .map(([piece = ""]) => piece.replace(/_?0/, ""));

  return [...timed, ...[...started, ...indexed, ...atRest].map((state) => conditionOf(state, "0"))];
}

/** `until y = 5`, and `when does y reach 5`. */
function takeEvent(sheet: Sheet, states: readonly string[]): string | undefined {
  const asking =
    "(?:until|(?:when|what time|how long)(?: (?:does|is|will|it|take|until|before|for))+)";
  const [name, level] =
    sheet.take(
      `${asking} @ (?:first |to )?(?:reach(?:es)?|hits?|(?:falls?|drops?|rises?|grows?|gets?) to) #`,
      ([state = "", value = ""]) => states.includes(state) && PLAIN.test(value),
    ) ?? [];
  if (name) return `${name} = ${level}`;
  return sheet.take(`${asking} #`, ([event = ""]) =>
    states.includes(sidesOf(event)?.[0] ?? ""),
  )?.[0];
}

/** The state that the question names, or the only unknown. */
function takeAsked(sheet: Sheet, states: readonly string[]): string | undefined {
  const isState = ([piece = ""]: string[]) => states.includes(piece.replace(/\([a-z]\)$/, ""));
  const asked = sheet.take(
    /(?:what is|find|value of|report|give|compute|evaluate|is) #(?! (?:and|,) #)/,
    isState,
  );
  const mentions = new Set(sheet.takeAll("#", isState).flat());
  const [first, second, third] = states;
  const isMotion = second === `${first}'` && !third;
  if (
    isMotion &&
    !asked &&
    sheet.take(/(?<=(?:what is|find|report|give|compute) (?:the|its) )velocity/)
  )
    return second;
  if (isMotion) sheet.take(/position|displacement/);

  // An unknown goes by its initial: `T` may be asked for as the temperature.
  if (!second) sheet.take(QUANTITIES, ([word = ""]) => word[0] === first?.[0]?.toLowerCase());

  const named = asked?.[0] ?? (mentions.size === 1 ? [...mentions][0] : undefined);
  return named?.replace(/\(.*/, "") ?? (isMotion || !second ? first : undefined);
}

export const ode: Intent = {
  cue: /#/,
  given: `differential equation ode system initial boundary condition problem rate change derivative
    govern oscillator damped harmonic solution start`,
  words: `solve solution general particular differential equation ode ivp boundary condition problem subject
    satisfy system simulate time obey follow govern evolve according linear from
    forward up oscillator damped harmonic logistic coupled`,
  read(sheet) {
    sheet.take(/(?:logistic|exponential|radioactive) (?:growth|decay)(?= model| equation| law)/);
    sheet.take(
      /(?:changes?|varies|grows|decays|moves)(?: (?:over|with|in) time)? (?:according to|as|by|following)|[a-z]+s according to/,
    );
    sheet.take(
      /(?:rate of change|derivative)(?: of(?: @)?)?(?= (?:is given by|is|satisfies|obeys) ⟦)/,
    );
    const isIntroduced = sheet.has(/initial (?:values?|conditions?)(?: (?:is|are|of|:))? (?!@)#/);
    sheet.take(/integrate(?= (?:the (?:\w+ )?(?:system|equations?|ode)|#))/, ([next = "="]) =>
      next.includes("="),
    );
    const isStarted = sheet.has(/start\w* (?:from|with|at) #/);
    const stated = sheet.pieces(CONDITION);
    const written = takeEquations(sheet);
    if (written.length === 0) return undefined;

    const equations = written.map(withPrimes);
    const states = statesOf(equations);
    const conditions = [...stated, ...takeSpokenConditions(sheet, states)];
    const isStart = ([time = ""]: string[]) =>
      conditions.some((condition) => condition.includes(`(${time.replace(/^[tx] ?= ?/, "")})`));
    sheet.take(/from #(?= (?:up )?(?:to|until))/, isStart);

    const [, named, time] = VALUE_AT.exec(sheet.piece(VALUE_AT) ?? "") ?? [];
    const until = takeEvent(sheet, states);
    const isTime = ([piece = ""]: string[]) =>
      PLAIN.test(piece.replace(/^[txs] ?= ?/, "")) && !states.includes(pointOf(piece).name ?? "");
    const times = sheet.takeAll(/(at|when|to|after|until|for)(?: time)? #/, (groups) =>
      isTime(groups.slice(1)),
    );
    const points = times.map(([, piece = ""]) => pointOf(piece));
    const [at, ...otherTimes] = new Set([
      ...(time ? [time] : []),
      ...points.map(({ value }) => value),
    ]);
    if (otherTimes.length > 0 || (at && until)) return unclear("Ask about one time, or one event.");
    if (times.some(([word]) => word === "after" || word === "for") && !isStart(["0"]))
      return unclear("Give the time itself, and not the time that has passed.");

    // These words are harmless only where they speak of what is given.
    sheet.takeAll(/initial[- ]value problem/);
    if (isIntroduced) sheet.take(/initial/);
    if (isStarted) sheet.take(/start\w*/);
    sheet.take(/(?:first|second)[- ]order/);
    if (at) sheet.takeAll(/final|ends? up|how (?:big|large|much)|reach(?:es)?/);

    const usesX = !states.includes("x") && /(?<![a-zA-Z])x(?![a-zA-Z])/.test(equations.join());
    const said = points.find(({ name }) => name)?.name;
    const variable =
      [...written.join().matchAll(LEIBNIZ)][0]?.[3] ?? said ?? (usesX ? "x" : undefined);
    if (said && said !== variable) return unclear(`The equation is in ${variable}, not ${said}.`);

    const parameters = takeSettings(sheet);
    const stray = Object.keys(parameters ?? {}).find((name) =>
      [...states, variable ?? "t"].includes(name),
    );
    if (stray) return unclear(`Say when ${stray} = ${parameters?.[stray]} holds.`);
    if ((at || until) && conditions.length === 0) return lacking("the initial conditions");

    const mentioned = takeAsked(sheet, states);
    const asked = named ?? mentioned;
    if (asked && !states.includes(asked))
      return unclear(`${asked} is not among ${states.join(", ")}.`);
    const path = until ? `values.${variable ?? "t"}` : at && asked ? `values.${asked}` : undefined;
    const solved = goal("solution", "am_ode", {
      equations,
      variable,
      conditions,
      parameters,
      at,
      until,
    });
    return plan(
      `Solve ${[...equations, ...conditions].join(", ")}${at ? `, at ${at}` : ""}`,
      [solved],
      path,
    );
  },
};
