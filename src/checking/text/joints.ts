// The links of the chains in a text. A chain may run on from one formula into the next.
import { withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { rationalValue, same } from "../../expr/inspect.ts";
import type { Rational } from "../../expr/rational.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import { E, type Expr } from "../../expr/tree.ts";
import { shorten } from "../../present/shorten.ts";
import { hasArrays, writtenOut } from "../../procedures/algebra/index.ts";
import type { Scene } from "../../procedures/comparisons/index.ts";
import { workOut } from "../../procedures/operators/index.ts";
import { continues, type RelationSign } from "../../syntax/clauses.ts";
import type { Side } from "../../syntax/sides.ts";
import { isDoubtful } from "../../syntax/sides.ts";
import { isExotic, isRestatement } from "./cues.ts";
import type { Place } from "./marks.ts";
import type { Passage } from "./passages.ts";

const NEAR = 1_000;

export interface Joint {
  readonly left: Side;
  readonly sign: RelationSign;
  readonly right: Side;
  readonly passage: Passage;
  readonly place: Place & { readonly at: number };
  readonly isFirst: boolean;
  readonly isLast: boolean;
  /** Whether a side may be misread: it has two readings, or runs into the words beside it. */
  readonly isUnsure: boolean;
  /** Whether the next chain has the same right side, as when a candidate is put to the test. */
  readonly isRestated: boolean;
  /** Whether its passage names more than one modulus. */
  readonly hasModuli: boolean;
}

/** Never empty. A passage that relates nothing has no joints. */
export interface Chain {
  readonly passages: readonly Passage[];
  readonly sides: readonly Side[];
  readonly joints: readonly Joint[];
}

export function chainsOf(passages: readonly Passage[]): Chain[] {
  const groups: Passage[][] = [];
  for (const passage of passages) {
    const last = groups.at(-1)?.at(-1);
    const between =
      last &&
      passage.source.slice(last.end, passage.start).replace(/\\[A-Za-z]+(?:\{[^{}]*\})?/g, "");
    const isAdjacent = between !== undefined && !/\w/.test(between);
    const isBare = (one: Passage) => one.signs.length === 0 || one.isImplied;
    if (last && continues(passage) && (isAdjacent || passage.isImplied))
      at(groups, -1).push(passage);
    else if (
      last &&
      isBare(last) &&
      passage.signs.length === 0 &&
      [last, passage].every(isDisplayed) &&
      isRestatement(between ?? "")
    )
      at(groups, -1).push({ ...passage, signs: ["="], isImplied: true });
    else
      groups.push([continues(passage) ? { ...passage, signs: passage.signs.slice(1) } : passage]);
  }
  return groups.map((group, k) => chainOf(group, groups[k + 1]?.[0]));
}

function isDisplayed({ source, start, end }: Passage): boolean {
  const [before, after] = [
    source.slice(Math.max(0, start - 12), start),
    source.slice(end, end + 12),
  ];
  return /(?:\\\[|\$\$)\s*$/.test(before) && /^[\s.,]*(?:\\\]|\$\$)/.test(after);
}

function chainOf(passages: readonly Passage[], next: Passage | undefined): Chain {
  const sides = passages.flatMap((passage) => passage.sides);
  const signs = passages.flatMap((passage) => passage.signs.map((sign) => ({ sign, passage })));
  const { source, start, end } = at(passages, 0);
  const near = source.slice(Math.max(0, start - NEAR), end + NEAR);
  const namesE =
    /(?<![\w\\/])e\s*(?:[=<>,]|\\[lg]e)|(?:\\\(|\$|,) ?e ?(?:\\\)|\$)|(?<!_\{?\d\}?)\^\{?e\b|\bd\b.{1,6}\be\b/.test(
      near,
    );
  // Beside an R of its own, `RC` is a product, and no segment.
  const alone = sides.flatMap(({ text }) => text.match(/(?<![A-Z\\]|angle )[A-Z](?![A-Z])/g) ?? []);
  const isProduct = ({ text }: Side) =>
    text.match(/[A-Z]{2,}/g)?.every((run) => alone.some((letter) => run.includes(letter)));
  const isCut = (side: Side) =>
    isDoubtful({
      ...side,
      doubts: (side.doubts ?? []).filter(
        (doubt) => !doubt.startsWith("capitals") || !isProduct(side),
      ),
    }) ||
    // `2 \text{ hours } 30` is no product, and `e` may be a name like any other.
    /\d(?:\s|\\[ ,;])*\\text\{[^{}]*\}(?:\s|\\[ ,;])*(?:[\d(]|\\(?:frac|left))/.test(side.text) ||
    (namesE && side.readings.some((value) => contains(value, (part) => same(part, E)))) ||
    // Operators do not commute, `π(10)` counts primes, and `(123)` is a permutation.
    /\\dagger|†|^(?:\\pi|π) ?\(\w+\)$|^\([\d ]+\)$/.test(side.text) ||
    // `(1) - (2)` combines equations, and `10 // 10` resistors.
    /^\(\d\) *(?:[-+×*]|\\times)|\/\//.test(side.text) ||
    // Abroad, `2.500` is in thousands.
    (/(?<![\d.])[1-9]\d{0,2}\.\d\d0(?!\d)/.test(side.text) &&
      !/\b0\.\d|\d\.(?:\d\d?|\d{4,})(?!\d)/.test(near)) ||
    // Two of these may or may not be chosen together.
    (side.text.match(/±|\\pm/g)?.length ?? 0) > 1 ||
    passages.some(
      ({ isOpen, sides }) =>
        (isOpen[0] && side === sides[0]) || (isOpen[1] && side === sides.at(-1)),
    );
  const modulus = passages.findLast((passage) => passage.modulus)?.modulus;
  const moduli = new Set(
    sides.flatMap(({ text }) => [...text.matchAll(/mod\D*(\d+)/g)].map(([, m]) => m)),
  );
  const joints = signs.map(({ sign, passage }, k): Joint => {
    const [left, right] = [at(sides, k), at(sides, k + 1)];
    return {
      left,
      sign,
      right,
      passage: { ...passage, modulus },
      place: { start: left.start, end: right.end, at: right.start },
      isFirst: k === 0,
      isLast: k === signs.length - 1,
      isUnsure: isCut(left) || isCut(right) || isExotic(source, left.start, right.end),
      isRestated:
        !!next &&
        next.sides.length === 2 &&
        next.sides[1]?.text === right.text &&
        !!next.sides[0]?.readings.every(isConstant) &&
        !/[a-z]{3}/.test(next.before.replace(/\\[a-zA-Z]+/g, "")),
      hasModuli: moduli.size > 1,
    };
  });
  return { passages, sides, joints };
}

export function exprOf(side: Side): Expr {
  return at(side.readings, 0);
}

export function exactly(value: Expr): Rational | undefined {
  const tidy = withinLimits(() => canonical(value));
  return tidy && rationalValue(tidy);
}

/** What a side comes to, in a form that is proved equal to it. */
export function closedForm(side: Side, { givens, setting, means }: Scene): Expr | undefined {
  return withinLimits(() => {
    const given = givens.unfolded(exprOf(side));
    const written = (hasArrays(given) && writtenOut(given)?.claim.to) || given;
    const worked = contains(written, (part) => part.kind === "binder")
      ? workOut(written, setting, means.find)
      : undefined;
    if (worked?.kind === "valueless" || worked?.claim.enclosures.size) return undefined;
    const value = worked?.claim.to ?? written;
    return value.sort === "scalar"
      ? shorten(canonical(value), { over: "real" }).claim.to
      : undefined;
  });
}
