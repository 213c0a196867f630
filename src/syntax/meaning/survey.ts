import { at } from "../../base/lists.ts";
import { I } from "../../expr/tree.ts";
import { bare, baseOf, namesIn, type Surface, some, walk } from "../grammar/surface.ts";
import { differentialOf } from "../tokens/differentials.ts";
import { findDependence, findFields } from "./dependence.ts";
import type { Kinds } from "./kinds.ts";
import { findRandom, findSequences, findSummation } from "./sequences.ts";
import { findSorts } from "./sorts.ts";

/** Follows `settleApplied`, on trees in which factors are no longer applied. */
export function survey(trees: readonly Surface[], assumptions: readonly Surface[], kinds: Kinds) {
  walk(trees, (node, above) => {
    const isHead = above.at(-1)?.form === "apply" && above.at(-1)?.args[0] === node;
    if (node.form === "name" && !isHead) kinds.bare.add(baseOf(node));
  });
  findPropositions(trees, kinds);
  findFifthLetter(trees, kinds);
  findRealI(trees, kinds);
  findLoneUnknown(kinds);
  findMetricFunctions(trees, kinds);
  findSequences(trees, kinds);
  findRandom(trees, kinds);
  findSorts(trees, kinds);
  findDependence(trees, kinds, assumptions);
  findSummation(trees, kinds);
  findFields(trees, kinds);
  findLightLetters(trees, kinds);
  findImaginaryUnit(trees, kinds);
}

/** In a formula of logic alone, e and i are propositions like any other letter. */
function findPropositions(trees: readonly Surface[], kinds: Kinds): void {
  for (const tree of trees) {
    const hasMore = some(tree, ({ form }) => !["logic", "group", "name"].includes(form));
    if (hasMore || bare(tree).form !== "logic") continue;
    for (const { text } of namesIn(tree)) if (/^[ei]$/.test(text)) kinds.variables.add(text);
  }
}

/** An e that is given a range, as in `0 < e < 1`, or that follows c and d, may be no constant. */
function findFifthLetter(trees: readonly Surface[], kinds: Kinds): void {
  if (!kinds.bare.has("e") || kinds.variables.has("e")) return;
  const isE = (node: Surface | undefined) => node?.form === "name" && node.text === "e";
  const anywhere = (test: (node: Surface) => boolean) => trees.filter((tree) => some(tree, test));
  const isRange = ({ form, args }: Surface) =>
    form === "chain" &&
    args.some(isE) &&
    args.every(
      (side) =>
        isE(side) ||
        (/^[01]$|^0\.|^(?:ZZ|NN|\{\})$/.test(side.text) && !side.joins && side.form !== "sum"),
    );
  const hasRange = anywhere(isRange).length > 0 && anywhere(isE).length > 1;
  const isRaised = ({ form, args }: Surface) =>
    form === "power" && isE(args[0]) && args[1]?.form !== "number";
  const isNext = [..."bcd"].every((name) => kinds.bare.has(name)) && !kinds.options.running;
  if (anywhere(isRaised).length > 0) return;
  const follows = (letters: string) => isNext && [...letters].every((one) => kinds.bare.has(one));
  if (follows("fgh")) kinds.variables.add("i");
  if (
    hasRange ||
    follows("f") ||
    (isNext && kinds.choose("e", "e", ["Euler's number", "a variable"], "symbol"))
  )
    kinds.variables.add("e");
}

/** The imaginary unit is neither more nor less than anything, and an i may be a current or a rate of interest. */
function findRealI(trees: readonly Surface[], kinds: Kinds): void {
  if (!kinds.bare.has("i") || kinds.variables.has("i") || kinds.options.running) return;
  const anywhere = (test: (node: Surface) => boolean) => trees.some((tree) => some(tree, test));
  const isRange = ({ form, joins = [], args }: Surface) =>
    form === "chain" &&
    joins.some((join) => /^[<>]/.test(join)) &&
    args.some((side) => side.form === "name" && side.text === "i");
  const isGrowth = ({ form, args }: Surface) =>
    form === "power" && `${bare(at(args, 0)).args.map(({ text }) => text)}` === "1,i";
  const names = [...kinds.bare].filter((name) => name !== "i");
  const isAmong = (pattern: RegExp) =>
    names.length > 1 && names.every((name) => pattern.test(name));
  const mayBe =
    (isAmong(/^[vVPER](?:_?\d)?$/) && kinds.bare.has("R")) ||
    (anywhere(isGrowth) && names.some((name) => /^(?:[PAF]|[PF]V|PMT)$/.test(name)));
  if (
    (trees.length > 1 && anywhere(isRange)) ||
    (mayBe && kinds.choose("i", "i", ["the imaginary unit", "a variable"], "symbol"))
  )
    kinds.variables.add("i");
}

/** In `5e = 10` there is nothing else to solve for. */
function findLoneUnknown({ options, bare, variables }: Kinds): void {
  const [only, other] = [...bare].filter((name) => name !== "pi");
  if (options.needsUnknown && variables.size === 0 && !other && (only === "e" || only === "i"))
    variables.add(only);
}

/** Papers leave the arguments off the f(r) and the a(t) of a metric. */
function findMetricFunctions(trees: readonly Surface[], kinds: Kinds): void {
  const { coordinates } = kinds.options;
  if (!coordinates) return;
  const holds = (node: Surface, name: string) => some(node, ({ text }) => text === name);
  const isExpanding = ({ form, args: [time, space] }: Surface) =>
    form === "sum" &&
    !!time &&
    !!space &&
    namesIn(time).every(({ text }) => /^(?:d t|c)$/.test(text)) &&
    holds(time, differentialOf("t")) &&
    holds(time, "^") &&
    holds(space, "a");
  const isScaleFactor = !kinds.bare.has("t") && trees.some((tree) => some(tree, isExpanding));
  for (const [name, of] of [["f", "r"], ...(isScaleFactor ? [["a", "t"]] : [])] as [
    string,
    string,
  ][]) {
    const isOpen = kinds.bare.has(name) && !kinds.variables.has(name) && !kinds.functions.has(name);
    const isCoordinate = coordinates.includes(of) || kinds.bare.has(differentialOf(of));
    if (isOpen && isCoordinate && kinds.choose(name, name, ["a constant", `a function of ${of}`]))
      kinds.functions.set(name, [of]);
  }
}

function findLightLetters(trees: readonly Surface[], kinds: Kinds): void {
  if (kinds.sorts.size === 0) return;
  const names = trees.flatMap(namesIn);
  const bold = new Set(names.filter(({ token }) => token.font).map(baseOf));
  for (const name of names.filter(({ token }) => !token.font).map(baseOf)) {
    if (bold.has(name) && !kinds.isDeclared(name) && !kinds.differentiatedBy.has(name))
      kinds.lightLetters.add(name);
  }
}

/** An engineer's j shows itself beside a frequency or in an exponential. */
function findImaginaryUnit(trees: readonly Surface[], kinds: Kinds): void {
  if (
    !kinds.bare.has("j") ||
    kinds.variables.has("j") ||
    kinds.isDeclared("j") ||
    kinds.sorts.has("j")
  )
    return;
  let [isFree, isLikely, hasNumeral] = [false, false, false];
  for (const tree of trees) {
    walk(tree, (node, above) => {
      if (node.form !== "name" || node.text !== "j") return;
      if (
        above.some(
          ({ form, args }) => (form === "binder" || form === "quantifier") && args[1]?.text === "j",
        )
      )
        return;
      isFree = true;
      const parent = above.at(-1);
      const isFactor = parent?.form === "product";
      const isExponent = above.some(
        ({ form, text, args }) =>
          text === "exp" || (form === "power" && bare(at(args, 0)).text === "e"),
      );
      const hasFrequency =
        isFactor && parent.args.some(({ text }) => /^(?:omega|w|pi)(?:_|$)/.test(text));
      const isCartesian =
        isFactor &&
        parent.joins?.[0] === "" &&
        kinds.bare.size === 1 &&
        above.some(
          ({ form, args }) => form === "sum" && args.some((term) => term.form === "number"),
        ) &&
        !some(tree, ({ form }) => form === "chain");
      const terms = above.findLast(({ form }) => form === "sum")?.args;
      const isImpedance =
        isFactor &&
        parent.joins?.join() === "" &&
        parent.args[0]?.form === "number" &&
        terms?.length === 2 &&
        terms[0]?.form === "number" &&
        above.some((part) => part.form === "group" && part.args[0]?.args === terms);
      hasNumeral ||= isFactor && parent.args.some(({ form }) => form === "number");
      isLikely ||= (isFactor && isExponent) || hasFrequency || isCartesian || isImpedance;
    });
  }
  const isLone =
    kinds.bare.size === 1 && !trees.some((tree) => some(tree, ({ form }) => form === "chain"));
  const wantsNumbers =
    kinds.options.wantsNumbers && !trees.some((tree) => some(tree, ({ form }) => form === "chain"));
  const isOnly = [...kinds.bare].every(
    (name) => /^(?:j|e|pi)$/.test(name) || kinds.variables.has(name),
  );
  isLikely ||= Boolean(wantsNumbers && (isOnly || hasNumeral));
  if (!isFree || !(isLikely || isLone)) return;
  if (
    (wantsNumbers && isOnly && hasNumeral) ||
    kinds.choose("j", "j", ["a variable", "the imaginary unit"], isLikely ? "symbol" : "convention")
  )
    kinds.standsFor.set("j", I);
}
