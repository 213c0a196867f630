// The sums and products that dots stand for. A general term is guessed from the terms beside the
// dots, and is kept only if it gives the terms that were written.
import { ifDefined, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { factorsOf, hasMinusSign, integerValue, same } from "../../expr/inspect.ts";
import {
  dependsOn,
  freeVariables,
  freshName,
  replaceVariables,
  withArgs,
} from "../../expr/traverse.ts";
import {
  addNode,
  binderNode,
  type Expr,
  INFINITY,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  powNode,
  sym,
} from "../../expr/tree.ts";
import { negated } from "../raw.ts";

/** The general term gives the last term before the dots at `at`, and the one after them at `to`. */
interface Pattern {
  readonly term: Expr;
  readonly at: number;
  readonly to: Expr;
}

const MOST_TERMS = 2000;

const tidy = (expr: Expr) => ifDefined(() => canonical(expr));
const put = (expr: Expr, name: string, value: Expr) =>
  replaceVariables(expr, new Map([[name, value]]));
const minus = (a: Expr, b: Expr) => addNode([a, mulNode([MINUS_ONE, b])]);
const agree = (a: Expr, b: Expr) => same(tidy(a) ?? a, tidy(b) ?? b);

/** The parts, with the gap among them and the parts that show its pattern as one binder. */
export function filledIn(name: "sum" | "product", parts: readonly (Expr | undefined)[]): Expr[] {
  const gap = parts.indexOf(undefined);
  if (gap < 0) return parts as Expr[];
  const [before, last] = [parts.slice(0, gap) as Expr[], parts[gap + 1]];
  const k = freshName("k", ...parts.filter((part) => part !== undefined));

  for (const pattern of before.length > 0 ? patternsOf(before, last, k) : []) {
    const gives = (back: number) =>
      agree(put(pattern.term, k, num(pattern.at - back)), at(before, -1 - back));
    let count = 0;
    while (count < before.length && gives(count)) count++;
    if (count < Math.min(before.length, 3) || (!last && count < 3)) continue;

    const whole = binderNode(name, k, [pattern.term, num(pattern.at - count + 1), pattern.to]);
    const rest = parts.slice(gap + 2);
    const hasMore = rest.includes(undefined);
    return [
      ...before.slice(0, -count),
      whole,
      ...(hasMore ? filledIn(name, rest) : (rest as Expr[])),
    ];
  }
  throw new Unsupported(
    `the pattern that the dots continue is not plain; write ${name}(f, k, a, b)`,
  );
}

function* patternsOf(
  before: readonly Expr[],
  last: Expr | undefined,
  k: string,
): Generator<Pattern> {
  const latest = at(before, -1);
  // The last term is the general one, as in 1 + 4 + ... + n^2.
  const counts = last ? freeVariables(last).filter((name) => !dependsOn(latest, name)) : [];
  for (const count of last && counts.length === 1 ? counts : []) {
    const term = put(last as Expr, count, sym(k));
    const isBare = last?.kind === "symbol" || last?.kind === "application";
    for (const first of [1, 0, 2, 3, 4]) {
      const showsIt = before.length > 1 || isBare || same(put(term, k, num(first)), latest);
      if (showsIt) yield { term, at: first + before.length - 1, to: sym(count) };
    }
  }

  const previous = before.at(-2);
  if (!previous) return;
  const alternates = hasMinusSign(previous) !== hasMinusSign(latest);
  const size = (term: Expr) => (alternates && hasMinusSign(term) ? unsigned(term) : term);
  const place = before.length - 1;
  const sign = powNode(
    MINUS_ONE,
    hasMinusSign(latest) === (place % 2 === 1) ? sym(k) : addNode([sym(k), num(1)]),
  );

  // Each number that changes goes up by steps.
  const ends: Expr[] = [];
  const stepped = generalised(
    size(previous),
    size(latest),
    last && size(last),
    (value, step, end) => {
      if (end) ends.push(addNode([num(place), mulNode([minus(end, num(value)), num(1n, step)])]));
      const general = addNode([mulNode([num(step), sym(k)]), num(value - step * BigInt(place))]);
      return tidy(general) ?? general;
    },
  );
  const to = last ? ends[0] && tidy(ends[0]) : INFINITY;
  // In 2 + 3 + 5 + 7 + ..., an earlier term of the same shape breaks the pattern.
  const [early, next] = before.length > 3 ? before.slice(-4).map(size) : [];
  const isBroken =
    stepped &&
    early &&
    next &&
    generalised(early, next, undefined, () => ONE) &&
    !agree(put(stepped, k, num(place - 3)), early);
  if (stepped && to && !isBroken) {
    const term = alternates ? mulNode([sign, stepped]) : stepped;
    const count = integerValue(to);
    const isWhole =
      to.kind === "number" ? count !== undefined && count > place : !/#-?\d+\/(?!1;)/.test(to.key);
    if (!last || (isWhole && agree(put(term, k, to), last))) yield { term, at: place, to };
  }

  // Each term is one more or one less than the one before, as in n(n - 1)...1.
  for (const step of last && before.length > 1 ? [1, -1] : []) {
    const term = addNode([latest, mulNode([num(step), sym(k)])]);
    const to = addNode([mulNode([num(step), last as Expr]), mulNode([num(-step), latest])]);
    if (freeVariables(latest).length > 0) yield { term, at: 0, to: tidy(to) ?? to };
  }

  // Each term is a multiple of the one before.
  const ratio = tidy(mulNode([latest, powNode(previous, MINUS_ONE)]));
  if (!ratio || before.length < 3) return;
  const term = mulNode([at(before, -3), powNode(ratio, sym(k))]);
  if (!last) yield { term, at: 2, to: INFINITY };
  for (let count = 3; last && ratio.kind === "number" && count < MOST_TERMS; count++) {
    if (agree(put(term, k, num(count)), last)) return yield { term, at: 2, to: num(count) };
  }
}

function unsigned(term: Expr): Expr {
  const [first, ...rest] = factorsOf(term);
  if (first?.kind !== "number") return negated(term);
  return mulNode(
    same(first, MINUS_ONE) && rest.length > 0 ? rest : [num(first.value.neg()), ...rest],
  );
}

/** The tree that two terms share, with a formula for each integer in which they differ. */
function generalised(
  a: Expr,
  b: Expr,
  end: Expr | undefined,
  formula: (value: bigint, step: bigint, end: Expr | undefined) => Expr,
): Expr | undefined {
  if (same(a, b)) return a;
  if (a.kind === "number" && b.kind === "number") {
    if (a.value.isInteger && b.value.isInteger)
      return formula(b.value.num, b.value.num - a.value.num, end);
    const asQuotient = (expr: Expr) =>
      expr.kind === "number"
        ? mulNode([num(expr.value.num), powNode(num(expr.value.den), MINUS_ONE)])
        : expr;
    return generalised(asQuotient(a), asQuotient(b), end && asQuotient(end), formula);
  }
  if (a.args.length === 0 || a.args.length !== b.args.length || !same(withArgs(a, b.args), b))
    return undefined;
  const args = a.args.map((arg, k) => generalised(arg, at(b.args, k), end?.args[k], formula));
  return args.includes(undefined) ? undefined : withArgs(a, args as Expr[]);
}
