// Probabilities and conditional means, as numbers and random variables with names that read well.
//
// Every event's probability is a sum of those of the intersections P(A), P(B), P(A ∩ B), ..., by
// inclusion and exclusion, and these may be any numbers that leave no outcome a negative share.
// A conditional density is a quotient of joint ones.
import { Unsupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import { addAll, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { factorsOf, integerValue, termsOf } from "../../expr/inspect.ts";
import { collect } from "../../expr/traverse.ts";
import { type Expr, num, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { expectation, isRandomVariable, randomVariable } from "../../expr/unknowns.ts";
import {
  bare,
  baseOf,
  nameNode,
  namesIn,
  primesOf,
  type Surface,
  some,
  walk,
} from "../grammar/surface.ts";
import { toText } from "../print-text.ts";
import { quotient } from "../raw.ts";
import { GIVEN } from "../tokens/conditions.ts";
import type { Kinds } from "./kinds.ts";

const MOST_EVENTS = 4;
const NOT_BY_TOWER =
  "no proof was found by linearity and the tower rule, and conditional means have no instances";
const NOT_OF_ANY =
  "the rules of probability alone do not give this, but it may hold of a particular distribution";
const NOT_OF_EVENTS = "no proof was found, and no instance of so many events is sought";

/** What stands before the bar, and what after it. */
export function aroundBar(args: readonly Surface[]): [readonly Surface[], readonly Surface[]] {
  const bar = args.findIndex(({ text }) => text === GIVEN);
  return bar < 0 ? [args, []] : [args.slice(0, bar), args.slice(bar + 1)];
}

/** The names that an event is made of, and whether it happens when those given do. */
interface Event {
  readonly names: readonly string[];
  happens(happening: readonly string[]): boolean;
}

function eventOf(given: Surface): Event {
  const node = bare(given);
  const { form, text, args } = node;
  const joined = (parts: readonly Surface[], join: (each: boolean[]) => boolean): Event => {
    const events = parts.map(eventOf);
    const happens: Event["happens"] = (happening) =>
      join(events.map((own) => own.happens(happening)));
    return { names: events.flatMap(({ names }) => names), happens };
  };
  if (form === "chain") return thresholdsOf(node);
  if (form === "name" && /^[A-D]{2,4}$/.test(text))
    return jointly([...text].map((letter) => nameNode(node.token, letter)));
  if (form === "sum" && args.length === 2 && args[1]?.text === "-")
    return eventOf({ ...node, form: "sets", text: "∖", args: [at(args, 0), ...at(args, 1).args] });
  if (form === "name" && args.length === 0) {
    if (text === "EmptySet" || text === "Omega")
      return { names: [], happens: () => text === "Omega" };
    const name = baseOf(node).replace("_bar", "");
    const isDenied = primesOf(node) % 2 !== Number(text.includes("_bar"));
    return { names: [name], happens: (happening) => happening.includes(name) !== isDenied };
  }
  const isComplement = form === "power" && /^[cC]$/.test(bare(at(args, 1)).text);
  if (isComplement || /^(?:not|conj|')$/.test(text))
    return joined(args.slice(0, 1), ([own]) => !own);
  if (text === "∖") return joined(args, ([first, second]) => Boolean(first && !second));
  if (text === "∪" || text === "or") return joined(args, (each) => each.includes(true));
  if (text === "∩" || text === "and" || node.joins?.every((join) => join === ""))
    return joined(args, (each) => !each.includes(false));
  throw new Unsupported("an event is made of names with ∪, ∩ and ^c; give each other event a name");
}

function boundOf(given: Surface): string {
  const { form, text, args } = bare(given);
  if (form === "sign" && text === "-") return `-${boundOf(at(args, 0))}`;
  if (form === "number" || (form === "name" && args.length === 0)) return text;
  throw new Unsupported("in a probability, a variable is compared with a name or a number");
}

/** Whatever is said of X and a is said by the two events X < a and X ≤ a. */
function thresholdsOf({ args, joins = [] }: Surface): Event {
  const links = joins.map((join, k) => {
    const [left, right] = [boundOf(at(args, k)), boundOf(at(args, k + 1))];
    const isTurned = !/^[A-Z]/.test(left) || (/^[A-Z]/.test(right) && right < left);
    const [variable, bound] = isTurned ? [right, left] : [left, right];
    if (!/^(?:[<>!]?=|[<>])$/.test(join) || !/^[A-Z]/.test(variable))
      throw new Unsupported("in a probability, a capital is compared by <, ≤, = or their like");
    const [less, atMost] = [`${variable} < ${bound}`, `${variable} ≤ ${bound}`];
    const holds = (sign: string) => (join === "!=" ? sign !== "=" : join.includes(sign));
    const [below, on, above] = [...(isTurned ? ">=<" : "<=>")].map(holds);
    const names = [...(below === on ? [] : [less]), ...(on === above ? [] : [atMost])];
    const happens = (happening: readonly string[]) => {
      if (names.includes(less) && happening.includes(less)) return below;
      return happening.includes(atMost) ? on : above;
    };
    return { names, happens };
  });
  return {
    names: links.flatMap(({ names }) => names),
    happens: (happening) => links.every(({ happens }) => happens(happening)),
  };
}

const THRESHOLD = /^(\S+) ([<≤]) (\S+)$/;

/** `rising` has the pairs of bounds that the call puts in order. */
function implies(first: string, second: string, rising: ReadonlySet<string>): boolean {
  const [[, x, op, a], [, y, , b]] = [THRESHOLD.exec(first) ?? [], THRESHOLD.exec(second) ?? []];
  if (!x || x !== y || first === second) return false;
  return a === b ? op === "<" : Number(a) < Number(b) || rising.has(`${a} ${b}`);
}

const subsetsOf = (names: readonly string[]): string[][] =>
  range(2 ** names.length).map((bits) => names.filter((_, k) => bits & (1 << k)));

function probabilityOf({ names, happens }: Event, rising: ReadonlySet<string> = new Set()): Expr {
  const all = [...new Set(names)].sort();
  const terms = subsetsOf(all).map((met) => {
    const signs = subsetsOf(met)
      .filter(happens)
      .map((part) => (-1) ** (met.length - part.length));
    const count = signs.reduce((sum, sign) => sum + sign, 0);
    const least = met.filter((name) => !met.some((other) => implies(other, name, rising)));
    return mul(num(count), met.length > 0 ? sym(`P(${least.join(" ∩ ")})`) : ONE);
  });
  return addAll(terms);
}

function jointly(parts: readonly Surface[]): Event {
  return eventOf({ ...at(parts, 0), form: "logic", text: "and", args: parts });
}

function densityOf(head: string, parts: readonly Surface[], kinds: Kinds): Expr {
  const names = parts.map(({ form, text, args }) => {
    if (form === "name" && args.length === 0) return text;
    throw new Unsupported(`the arguments of a conditional ${head}(...) must be plain names`);
  });
  const density = sym(`${head}(${[...new Set(names)].sort().join(", ")})`);
  kinds.facts.push(relationNode(density, ">", ZERO));
  return density;
}

/** Gives each call of a probability its value. */
export function findProbabilities(trees: readonly Surface[], kinds: Kinds): void {
  const [calls, outside] = [[] as Surface[], new Set<string>()];
  const isCall = ({ form, token }: Surface) =>
    form === "apply" && /^(?:[Ppq](?:_\w+)?|Pr)$/.test(token.text) && !kinds.isDeclared(token.text);
  const isOrder = (node: Surface) =>
    trees.includes(node) &&
    node.joins?.join() === "<" &&
    node.args.every(({ form }) => form === "name");
  if (kinds.options.running || !trees.some((tree) => some(tree, isCall))) return;
  walk(trees, (node, above) => {
    if (isCall(node)) calls.push(node);
    const isInside = above.some(
      (outer) => isCall(outer) || outer.text === "independent" || isOrder(outer),
    );
    if (node.form === "name" && !isInside) outside.add(node.text);
  });
  const parts = calls.flatMap(({ args }) => args.slice(1));
  const names = parts.flatMap(namesIn).map(baseOf);
  const isSure = parts.some(
    ({ form, text }) => text === GIVEN || form === "sets" || form === "logic",
  );
  const isOfEvents = calls.every(({ token }) => /^Pr?$/.test(token.text));
  const hasThresholds =
    isOfEvents && calls.length > 1 && parts.some(({ form }) => form === "chain");
  if (
    !isSure &&
    !hasThresholds &&
    !(isOfEvents && parts.every((part) => /^[AB]/.test(part.token.text)))
  )
    return;
  // As a number, a probability would hide what it varies with.
  const varies = (name: string) => name !== "c" && (outside.has(name) || kinds.variables.has(name));
  const hasCalculus = trees.some((tree) =>
    some(
      tree,
      ({ form, text, token }) =>
        /^(?:derivative|binder)$/.test(form) ||
        text === "grad" ||
        (/^E(?:xpectation)?$/.test(token.text) && form !== "name"),
    ),
  );
  if (names.some(varies) || hasCalculus || (!isOfEvents && kinds.variables.size > 0)) return;

  const rising = new Set(trees.filter(isOrder).map(({ args }) => args.map(boundOf).join(" ")));
  for (const call of calls) {
    const [of, given] = aroundBar(call.args.slice(1));
    const measure = (all: readonly Surface[]) =>
      isOfEvents ? probabilityOf(jointly(all), rising) : densityOf(call.token.text, all, kinds);
    const joint = measure([...of, ...given]);
    kinds.probabilities.set(call.token, given.length > 0 ? quotient(joint, measure(given)) : joint);
  }
  if (!isOfEvents) return;
  const events = [...new Set(jointly(parts.filter(({ text }) => text !== GIVEN)).names)].sort();
  if (events.length > MOST_EVENTS)
    throw new Unsupported(`there may be ${MOST_EVENTS} events at most`);
  if (events.some((name) => THRESHOLD.test(name))) {
    kinds.unfamiliar.set("P", NOT_OF_ANY);
    return;
  }
  for (const name of events) kinds.events.add(name);
  // An identity holds without these bounds, among which points are hard to find.
  const hasRelations = trees.some((tree) => some(tree, ({ form }) => form === "chain"));
  if (events.length > 2 && !hasRelations) kinds.unfamiliar.set("P", NOT_OF_EVENTS);
  for (const met of kinds.unfamiliar.has("P") ? [] : subsetsOf(events)) {
    const happens: Event["happens"] = (happening) => happening.join() === met.join();
    kinds.facts.push(relationNode(probabilityOf({ names: events, happens }), ">=", ZERO));
  }
}

/** Each intersection of independent events has the product of their probabilities. */
export function independenceOf(names: readonly string[]): Expr[] {
  const ofAll = (met: readonly string[]) =>
    probabilityOf({ names: met, happens: (happening) => happening.length === met.length });
  return subsetsOf(names)
    .filter(({ length }) => length > 1)
    .map((met) => relationNode(ofAll(met), "=", mulAll(met.map((name) => ofAll([name])))));
}

/** What is known comes out of each term. The rest is a new variable, of which the tower rule holds. */
export function conditionalMean(of: Expr, given: readonly Expr[], kinds: Kinds): Expr {
  if (!given.every(isRandomVariable))
    throw new Unsupported("a mean may be conditional on random variables, but not on an event");
  const condition = given
    .map((part) => toText(part))
    .sort()
    .join(", ");
  const isKnown = (factor: Expr) =>
    collect(factor, isRandomVariable).every(
      (part) =>
        given.some(({ key }) => key === part.key) || part.head.name.endsWith(`| ${condition}]`),
    );
  const terms = multipliedOut(canonical(of)).map((term) => {
    const [known, rest] = partition(factorsOf(term), isKnown);
    if (rest.length === 0) return term;
    const unknown = mulAll(rest);
    if (
      collect(unknown, ({ kind }) => kind === "symbol").length > 1 ||
      given.some(({ args }) => args.length > 1)
    )
      throw new Unsupported(
        "a conditional mean with a parameter or an index inside cannot be worked with",
      );
    const mean = randomVariable(`E[${toText(unknown)} | ${condition}]`);
    kinds.unfamiliar.set(toText(mean), NOT_BY_TOWER);
    for (const weight of [ONE, ...given])
      kinds.facts.push(
        relationNode(expectation(mul(weight, mean)), "=", expectation(mul(weight, unknown))),
      );
    return mulAll([...known, mean]);
  });
  return addAll(terms);
}

export function conditionalCovariance(
  first: Expr,
  second: Expr,
  given: readonly Expr[],
  kinds: Kinds,
): Expr {
  const mean = (of: Expr) => conditionalMean(of, given, kinds);
  return sub(mean(mul(first, second)), mul(mean(first), mean(second)));
}

/** The terms, with products and squares of sums opened. */
function multipliedOut(expr: Expr): Expr[] {
  const isSquare =
    expr.kind === "pow" && integerValue(expr.args[1]) === 2n && expr.args[0].kind === "add";
  if (expr.kind === "add") return termsOf(expr).flatMap(multipliedOut);
  if (expr.kind !== "mul" && !isSquare) return [expr];
  const factors = isSquare ? [at(expr.args, 0), at(expr.args, 0)] : expr.args;
  return factors
    .map(multipliedOut)
    .reduce((left, right) => left.flatMap((a) => right.map((b) => mul(a, b))));
}

/** With a number for each probability, so that nothing is inferred from the events in it. */
export function withoutProbabilities(node: Surface, kinds: Kinds): Surface {
  if (kinds.probabilities.size === 0) return node;
  const isOfEvents = node.text === "independent" && kinds.events.has(at(node.args, 0).text);
  if (isOfEvents || (node.form === "apply" && kinds.probabilities.has(node.token)))
    return { ...node, form: "number", args: [] };
  return { ...node, args: node.args.map((arg) => withoutProbabilities(arg, kinds)) };
}
