// An adaptive method can stride over a brief pulse and never know. Such a pulse needs a part that
// switches, or whose size changes by many orders. Each such part has a gauge, and a step or a cell
// must end where one leaves its band. Ranges over whole stretches find that place, where samples may not.
import { checkDeadline } from "../base/deadline.ts";
import { ifSupported, Unsupported } from "../base/errors.ts";
import { range, unique } from "../base/lists.ts";
import { mul } from "../expr/arithmetic.ts";
import { gapOf, substitute } from "../expr/canonical.ts";
import { integerValue, isCall } from "../expr/inspect.ts";
import { collect, freeVariables, isConstant } from "../expr/traverse.ts";
import { callNode, type Expr, num } from "../expr/tree.ts";
import { differentiate, ownBreaksOf } from "../kernel/index.ts";
import { type Compiled, compile, toDouble } from "./compile.ts";
import { compileRange, type Interval, type Ranged } from "./intervals.ts";

export interface Watched {
  readonly value: Compiled;
  readonly range: Ranged;
}

export interface Gauge extends Watched {
  /** The values that it may go on to from this one. */
  band(value: number): Interval;
}

/** The variables along a curve. */
export interface Path {
  point(s: number): ArrayLike<number>;
  box(from: number, to: number): Interval[];
}

/** Below e to minus this, a double is zero. */
const UNDERFLOW = 750;
/** A lower power is as smooth as the methods need. */
const HIGH_POWER = 16;
/** Functions that die away nowhere, or only at a switch. */
const GENTLE =
  /^(sin|cos|tan|cot|sec|csc|arc(sin|cos|tan)h?|ln|abs|sign|cbrt|floor|ceil|round|mod|min|max|re|im|conj|arg|atan2)$/;
const MOST_UNROLLED = 1000n;
/** Where ranges are too wide to rule anything out, this many places are sampled. */
const MOST_CELLS = 300;
const MOST_HALVINGS = 80;
const MOST_LANDMARKS = 4000;

export function watched(expr: Expr, variables: readonly string[]): Watched {
  return { value: compile(expr, variables), range: compileRange(expr, variables, true) };
}

const sign = (part: Expr) => callNode("sign", [part]);
const unchanged = (value: number): Interval => [value, value];

/** Whole numbers that change where the node switches, or has a pole. */
function switchesOf(node: Expr): Expr[] {
  if (node.kind === "relation") return [sign(gapOf(node))];
  const steps = ownBreaksOf(node).flatMap((one) =>
    one.kind === "cut" ? [] : callNode(one.at === "integers" ? "floor" : "sign", [one.quantity]),
  );
  const divides = node.kind === "pow" && isConstant(node.args[1]) && toDouble(node.args[1]) < 0;
  return divides ? [...steps, sign(node.args[0])] : steps;
}

/** The logarithm of the node's size, or of its distance from the level that it tends to. */
function exponentsOf(node: Expr): Expr[] {
  const logarithm = (part: Expr) => callNode("ln", [callNode("abs", [part])]);
  if (isCall(node, "sinh", "cosh", "tanh", "sech", "csch", "coth")) return [node.args[0]];
  if (isCall(node, "erf", "erfc")) return [mul(node.args[0], callNode("abs", node.args))];
  if (isCall(node, "arctan", "arccot")) return [mul(num(2), callNode("arcsinh", node.args))];
  // A special function may fall as an exponential or as a bell curve does, in any argument.
  if (node.kind === "call" && !GENTLE.test(node.name))
    return node.args.flatMap((u) => (isConstant(u) ? [] : [u, mul(u, callNode("abs", [u]))]));
  if (node.kind !== "pow") return [];

  const [base, exponent] = node.args;
  const power = isConstant(exponent) ? toDouble(exponent) : Infinity;
  return power >= 0 && power <= HIGH_POWER ? [] : [mul(exponent, logarithm(base))];
}

/** For a bell curve this is two of its widths either way, and more about the top. */
function exponentBand(exponent: number): Interval {
  const root = (size: number) => Math.sqrt(Math.min(size, UNDERFLOW) + 4) - 2;
  const level = Math.sign(exponent) * root(Math.abs(exponent));
  const exponentAt = (to: number) =>
    Math.sign(to) * (Math.abs(to) > root(UNDERFLOW) ? Infinity : (Math.abs(to) + 2) ** 2 - 4);
  return [exponentAt(level - 2), exponentAt(level + 2)];
}

/** Every part that varies, with those of each term of a short sum. */
export function partsOf(expr: Expr): Expr[] {
  return collect(expr, (part) => !isConstant(part)).flatMap((part) => {
    if (part.kind !== "binder" || (part.name !== "sum" && part.name !== "product")) return [part];
    const [first, last] = part.args.slice(1).map(integerValue);
    if (first === undefined || last === undefined || last - first > MOST_UNROLLED) return [];
    return range(Number(last - first) + 1).flatMap((k) =>
      partsOf(substitute(part.args[0], part.variable, num(first + BigInt(k)))),
    );
  });
}

function gaugesFor(signals: readonly Expr[], variables: readonly string[], band: Gauge["band"]) {
  return unique(signals)
    .filter((signal) => freeVariables(signal).every((name) => variables.includes(name)))
    .map((signal): Gauge => ({ ...watched(signal, variables), band }));
}

/** The gauges of those parts that depend on nothing but the variables. */
export function gaugesOf(exprs: readonly Expr[], variables: readonly string[]): Gauge[] {
  const parts = exprs.flatMap(partsOf);
  return [
    ...gaugesFor(parts.flatMap(switchesOf), variables, unchanged),
    ...gaugesFor(parts.flatMap(exponentsOf), variables, exponentBand),
  ];
}

/**
 * The first place after `from` at which a value is outside the band. Stretches whose range stays
 * inside are dropped, and the others are all halved together, so that none uses up the effort.
 */
export function firstDeparture(
  { value, range }: Watched,
  [low, high]: Interval,
  path: Path,
  from: number,
  to: number,
): number | undefined {
  const isOutside = (s: number): boolean => {
    const there = value(path.point(s));
    return there < low || there > high;
  };
  const staysInside = (a: number, b: number): boolean => {
    const [least, most] = range(path.box(a, b));
    return least >= low && most <= high;
  };

  let found = isOutside(to) ? to : undefined;
  let cells: Interval[] = [[from, to]];
  for (let [depth, seen] = [0, 0]; cells.length > 0 && depth < MOST_HALVINGS; depth++) {
    const halves: Interval[] = [];
    for (const [a, b] of cells) {
      const middle = (a + b) / 2;
      if (middle === a || middle === b) continue;
      if (b !== found && (++seen > MOST_CELLS || staysInside(a, b))) continue;
      halves.push([a, middle]);
      if (isOutside(middle)) {
        found = middle;
        break;
      }
      halves.push([middle, b]);
    }
    cells = halves;
  }
  return found;
}

/** The first place at which any of the gauges leaves the band that it has at `from`. */
export function firstLandmark(gauges: readonly Gauge[], path: Path, from: number, to: number) {
  return gauges.reduce<number | undefined>((first, gauge) => {
    const start = gauge.value(path.point(from));
    if (Number.isNaN(start)) return first;
    return firstDeparture(gauge, gauge.band(start), path, from, first ?? to) ?? first;
  }, undefined);
}

const LINE: Path = { point: (s) => [s], box: (from, to) => [[from, to]] };

/** Where cells must end, in order, for the parts that depend on the variable alone. */
export function cutsOf(exprs: readonly Expr[], variable: string, from: number, to: number) {
  return departuresOf(gaugesOf(exprs, [variable]), from, to);
}

/** Only where those parts switch or peak, for a rule that crowds its points towards the ends. */
export function landmarksOf(exprs: readonly Expr[], variable: string, from: number, to: number) {
  const signals = exprs.flatMap(partsOf).flatMap((part) => {
    const peaks = exponentsOf(part).flatMap((exponent) => {
      const slope = ifSupported(() => differentiate(exponent, variable)) ?? [];
      return [slope, part.kind === "call" ? exponent : []].flat().map(sign);
    });
    return [...switchesOf(part), ...peaks];
  });
  return departuresOf(gaugesFor(signals, [variable], unchanged), from, to);
}

function departuresOf(gauges: readonly Gauge[], from: number, to: number): number[] {
  const past = (s: number) => s + 1e-14 * (Math.abs(s) || to - from);
  const marks = gauges.flatMap((gauge) => {
    const own: number[] = [];
    for (let s = past(from); s < to; ) {
      checkDeadline();
      const next = firstLandmark([gauge], LINE, s, to);
      if (next === undefined) break;
      if (own.push(next) > MOST_LANDMARKS) {
        throw new Unsupported(`the data switch or peak more than ${MOST_LANDMARKS} times`);
      }
      s = past(next);
    }
    return own;
  });
  return marks.sort((a, b) => a - b);
}
