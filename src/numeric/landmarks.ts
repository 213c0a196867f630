// An adaptive method can stride over a brief pulse and never know. Such a pulse needs a part that
// switches, or whose size changes by many orders. Each such part has a gauge, and a step or a cell
// must end where one leaves its band. Ranges over whole stretches find that place, where samples may not.
import { checkDeadline } from "../base/deadline.ts";
import { ifSupported, Unsupported } from "../base/errors.ts";
import { at, range, unique } from "../base/lists.ts";
import { mul } from "../expr/arithmetic.ts";
import { gapOf, substitute } from "../expr/canonical.ts";
import { integerValue, isCall } from "../expr/inspect.ts";
import { collect, freeVariables, isConstant } from "../expr/traverse.ts";
import { callNode, type Expr, num, type PowExpr } from "../expr/tree.ts";
import { differentiate, ownBreaksOf } from "../kernel/index.ts";
import { type Compiled, compile, toDouble } from "./compile.ts";
import { compileRange, type Interval, type Ranged } from "./intervals.ts";
import { minimizeScalar } from "./minimize.ts";

export interface Watched {
  readonly value: Compiled;
  readonly range: Ranged;
  /** The smooth quantity inside it, such as the argument of a switch. */
  readonly core?: Compiled;
  /** The arguments of the parts that oscillate. */
  readonly phases?: readonly Compiled[];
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
const WAVES = ["sin", "cos", "tan", "cot", "sec", "csc", "besselj", "bessely"] as const;
/** Ranges that rule nothing out after this many cells are too wide, as those of x^2 - 2*x + 1 are near 1. */
const CELLS_BY_RANGES = 300;
const MOST_CELLS = 200_000;
const SECTIONS = 40;
const MOST_HALVINGS = 80;
const MOST_LANDMARKS = 4000;

export function watched(expr: Expr, variables: readonly string[]): Watched {
  const waves = partsOf(expr).filter((part) => isCall(part, ...WAVES));
  return {
    value: compile(expr, variables),
    range: compileRange(expr, variables, true),
    core: compile(coreOf(expr), variables),
    phases: waves.map(({ args }) => compile(at(args, -1), variables)),
  };
}

/** What is left without the outer steps, logarithms and reciprocals, which would hide its shape from samples. */
function coreOf(node: Expr): Expr {
  const [inner, other] = node.args.filter((arg) => !isConstant(arg));
  const isOuter =
    node.kind === "add" ||
    node.kind === "mul" ||
    isReciprocal(node) ||
    isCall(node, "sign", "floor", "ln", "abs", "arcsinh");
  return inner && !other && isOuter ? coreOf(inner) : node;
}

const isReciprocal = (node: Expr): node is PowExpr =>
  node.kind === "pow" && isConstant(node.args[1]) && toDouble(node.args[1]) < 0;

const sign = (part: Expr) => callNode("sign", [part]);
const unchanged = (value: number): Interval => [value, value];

/** Whole numbers that change where the node switches, or has a pole. */
function switchesOf(node: Expr): Expr[] {
  if (node.kind === "relation") return [sign(gapOf(node))];
  const steps = ownBreaksOf(node).flatMap((one) =>
    one.kind === "cut" ? [] : callNode(one.at === "integers" ? "floor" : "sign", [one.quantity]),
  );
  return isReciprocal(node) ? [...steps, sign(node.args[0])] : steps;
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
    ...gaugesFor(parts.flatMap(exponentsOf), variables, exponentBand),
    ...gaugesFor(parts.flatMap(switchesOf), variables, unchanged),
  ];
}

/**
 * The first place after `from` at which a value is outside the band. Stretches whose range stays
 * inside are dropped, and the others are all halved together, so that none uses up the effort.
 * Where ranges are too wide, a stretch that is short beside every wave is judged at its core's extreme.
 */
export function firstDeparture(
  { value, range, core = value, phases = [] }: Watched,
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

  const isShort = (a: number, b: number): boolean =>
    !phases.some((phase) => Math.abs(phase(path.point(b)) - phase(path.point(a))) > 1);

  let found = isOutside(to) ? to : undefined;
  let cells: Interval[] = [[from, to]];
  for (let [depth, seen] = [0, 0]; cells.length > 0 && depth < MOST_HALVINGS; depth++) {
    const halves: Interval[] = [];
    for (const [a, b] of cells) {
      let middle = (a + b) / 2;
      if (middle === a || middle === b) continue;
      if (b !== found) {
        if (++seen > MOST_CELLS)
          throw new Unsupported("a part oscillates too fast for a narrow pulse to be ruled out");
        if (seen > CELLS_BY_RANGES && isShort(a, b)) {
          middle = extremeOf((s) => core(path.point(s)), a, b);
          if (!isOutside(middle)) continue;
        } else if (staysInside(a, b)) continue;
      }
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

/** Where a smooth function turns on a short stretch, or the middle if it bends too little to turn. */
function extremeOf(f: (s: number) => number, from: number, to: number): number {
  const middle = (from + to) / 2;
  const [first, last] = [f(from), f(to)];
  const bend = first - 2 * f(middle) + last;
  if (!(Math.abs(bend) > Math.abs(last - first) / 8)) return middle;
  return minimizeScalar((s) => Math.sign(bend) * f(s), from, to, SECTIONS).at;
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
