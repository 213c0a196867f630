// Which subscripted names are members of a sequence, and which names are random. `x_1` and `v_max`
// are plain names until some index of the same stem is seen to vary.
import { Unsupported } from "../../base/errors.ts";
import { at, uniqueBy } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { collect } from "../../expr/traverse.ts";
import {
  binderNode,
  type Expr,
  HALF,
  mulNode,
  ONE,
  powNode,
  relationNode,
  sym,
} from "../../expr/tree.ts";
import { covariance, expectation, indexed, randomVariable, variance } from "../../expr/unknowns.ts";
import {
  bare,
  baseOf,
  nameNode,
  namesIn,
  type Surface,
  some,
  surface,
  walk,
} from "../grammar/surface.ts";
import { GREEK_NAMES } from "../names.ts";
import { quotient } from "../raw.ts";
import type { Kinds } from "./kinds.ts";

const INDEX_PART = new RegExp(`${[...GREEK_NAMES].join("|")}|\\d+|[A-Za-z]`, "g");

export interface Member {
  readonly stem: string;
  readonly indices: readonly Surface[];
}

/** The stem of a name, and the letters and numbers of its subscript if that could be indices. */
export function subscriptOf(name: Surface): { stem: string; parts: string[] } | undefined {
  const [, stem, subscript = ""] =
    (name.text.includes("_") && /^(.+)_([A-Za-z\d]+)$/.exec(baseOf(name))) || [];
  const parts = subscript.match(INDEX_PART) ?? [];
  const isWord =
    /^(?:hat|bar|tilde|star|check|script|min|max|avg|new|old|tot|out|net|eq|eff|ref)$/.test(
      subscript,
    ) || stem === "Delta";
  return stem && parts.length <= 3 && !isWord && !name.token.isLabel ? { stem, parts } : undefined;
}

/** The name with its indices, whether they were written `x_i`, `x_{i+1}` or `x[i]`. */
export function memberOf(node: Surface, kinds: Kinds): Member | undefined {
  if (node.form === "apply") {
    const stem = baseOf(node.token);
    const isMember =
      node.text === "["
        ? !kinds.calls.has(stem)
        : kinds.sequences.has(stem) && !kinds.functions.has(stem);
    return isMember ? { stem, indices: node.args.slice(1) } : undefined;
  }
  if (node.form !== "name") return undefined;
  if (node.args.length > 0) return { stem: baseOf(node), indices: node.args };

  const { stem = "" } = subscriptOf(node) ?? {};
  const count = kinds.sequences.get(stem);
  return count ? { stem, indices: indicesOf(node, count) } : undefined;
}

/** Those of a name that has so many. */
export function indicesOf(node: Surface, count = 1): readonly Surface[] {
  if (node.args.length > 0) return node.args;
  const { parts = [] } = subscriptOf(node) ?? {};
  const [only = ""] = parts;
  const each =
    count > 1 && parts.length === 1 && only.length === count && /\d/.test(only) ? [...only] : parts;
  const indices = each.map((text) =>
    /\d/.test(text)
      ? surface("number", { ...node.token, text, value: Rational.of(BigInt(text)) })
      : nameNode(node.token, text),
  );
  const isMultiple = count === 1 && indices.length === 2 && /\d/.test(only);
  return isMultiple ? [{ ...surface("product", node.token, indices), joins: [""] }] : indices;
}

/** What a name's kind is kept under. */
export function keyOf(node: Surface, kinds: Kinds): string {
  const member = memberOf(node, kinds);
  return member ? `${member.stem}_` : baseOf(node.token);
}

function boundIn(above: readonly Surface[]): string[] {
  return above.flatMap((node) =>
    (node.form === "binder" && node.text !== "integral" && node.text !== "rootof") ||
    node.form === "quantifier"
      ? at(node.args, 1).text
      : [],
  );
}

/** The a of `a_n = n^2`, `a_i > 0` or `E[a_i] = m`, where another text has a member such as `a_3`. */
function spokenOfInGeneral(trees: readonly Surface[], kinds: Kinds): Set<string> {
  const stemsIn = (tree: Surface, isIndex: (index: string) => boolean): string[] =>
    namesIn(tree).flatMap((name) => {
      const found = subscriptOf(name);
      return found && isIndex(found.parts.join("")) ? found.stem : [];
    });
  const numberedIn = (tree: Surface) => stemsIn(tree, (index) => /^\d+$/.test(index));
  const stems = trees
    .filter(({ form }) => form === "chain")
    .flatMap((tree) => {
      const isOfAll = tree.joins?.[0] !== "=" || some(tree, (node) => isExpectation(node, kinds));
      const isGeneral = (index: string): boolean =>
        (isOfAll && /^[ij]$/.test(index)) ||
        (/^[ijkmn]$/.test(index) && namesIn(tree).some(({ text }) => text === index));
      return stemsIn(tree, isGeneral).filter((stem) => !numberedIn(tree).includes(stem));
    });
  return new Set(stems.filter((stem) => trees.flatMap(numberedIn).includes(stem)));
}

export function findSequences(trees: readonly Surface[], kinds: Kinds): void {
  const subscripted: { stem: string; parts: string[] }[] = [];
  const wanted = new Set<string>();
  const note = (stem: string, count = 1) => {
    if (!kinds.scalars.has(stem))
      kinds.sequences.set(stem, Math.max(count, kinds.sequences.get(stem) ?? 1));
  };
  walk(trees, (node, above) => {
    const written = memberOf(node, kinds);
    if (written && !written.indices.every(({ form }) => form === "number"))
      note(written.stem, written.indices.length);
    const found = node.form === "name" && subscriptOf(node);
    if (!found) return;
    subscripted.push(found);
    const { stem, parts } = found;
    const bound = boundIn(above);
    const isKronecker =
      stem === "delta" && /^(?:[ijklmn\d]|mu|nu){2}$/.test(parts.join("")) && parts.length === 2;
    const isElided = above.some(
      ({ args }) =>
        args.length < 50 &&
        args.some((arg) => (arg.form === "sign" ? arg.args[0] : arg)?.form === "dots"),
    );
    const isLetters =
      parts.length < 3 || parts.every((part) => bound.includes(part) || /[ijkl\d]/.test(part));
    if ((isLetters && parts.some((part) => bound.includes(part))) || isKronecker || isElided)
      note(stem);
    if (
      above.at(-1)?.form === "derivative" &&
      above.at(-1)?.args[1] === node &&
      /^[ijk]$/.test(`${parts[0]}`)
    )
      wanted.add(stem);
  });
  const deltas = subscripted.filter(({ stem }) => stem === "delta" && kinds.sequences.has(stem));
  const paired = deltas.flatMap(({ parts }) => parts).filter((part) => !/\d/.test(part));
  for (const { stem, parts } of subscripted)
    if (parts.length > 0 && parts.every((part) => paired.includes(part))) note(stem);
  // The derivative of z_j by z_i is 1 if they are the same member.
  for (const stem of wanted) {
    const indices = subscripted
      .filter((each) => each.stem === stem)
      .map(({ parts }) => parts.join(""));
    if (new Set(indices).size > 1) note(stem);
  }
  for (const stem of spokenOfInGeneral(trees, kinds)) {
    const meanings = ["one number", `any member of the sequence ${stem}`];
    if (!kinds.sequences.has(stem) && kinds.choose(stem, `${stem}_n`, meanings, "convention"))
      note(stem);
  }
  for (const { stem, parts } of subscripted) {
    const isMultiple =
      parts.length === 2 && /^[2-9]$/.test(at(parts, 0)) && stem !== "delta" && /^[a-z]/.test(stem);
    if (kinds.sequences.has(stem) && !isMultiple) note(stem, parts.length);
  }

  if (kinds.sequences.size === 0) return;
  walk(trees, (node, above) => {
    const indices = memberOf(node, kinds)?.indices.flatMap(namesIn) ?? [];
    for (const { text } of indices) if (!boundIn(above).includes(text)) kinds.variables.add(text);
  });
}

/** A bar over the name of a sequence that is summed may mark its mean. */
export function findAverages(exprs: readonly Expr[], kinds: Kinds): void {
  for (const name of [...kinds.bare].filter((own) => own.endsWith("_bar"))) {
    const stem = name.slice(0, -"_bar".length);
    if (kinds.sequences.get(stem) !== 1 || kinds.random.has(`${stem}_`)) continue;
    const counts = exprs
      .flatMap((expr) => collect(expr, ({ kind }) => kind === "binder"))
      .flatMap((sum) => (sum.kind === "binder" && sum.name === "sum" ? [sum.args.slice(1)] : []));
    const [[first, count] = [], other] = uniqueBy(counts, (ends) =>
      ends.map(({ key }) => key).join(),
    );
    if (first?.key !== ONE.key || !count || other) continue;
    if (!kinds.choose(name, "a bar", ["part of a name", "the mean"], "custom")) continue;
    const total = binderNode("sum", "i", [indexed(stem, [sym("i")]), ONE, count]);
    kinds.facts.push(relationNode(sym(name), "=", quotient(total, count)));
  }
}

/** In `δ_ij x_j` and `δ_ii`, a free index comes twice. The δ_ij of a Jacobian is never summed. */
export function findSummation(trees: readonly Surface[], kinds: Kinds): void {
  if (!kinds.sequences.has("delta") || kinds.differentiatedBy.size > 0) return;
  walk(trees, (node, above) => {
    if (memberOf(node, kinds)?.stem !== "delta") return;
    const parent = above.at(-1);
    const free = (parent?.form === "product" ? parent.args : [node])
      .flatMap((factor) => memberOf(factor, kinds)?.indices ?? [])
      .filter(({ form, text }) => form === "name" && !boundIn(above).includes(text))
      .map(({ text }) => text);
    const isRepeated = new Set(free).size < free.length;
    if (
      isRepeated &&
      kinds.choose("delta", "a repeated index", ["fixed", "summed over"], "convention")
    )
      throw new Unsupported("write out the sum over a repeated index");
  });
}

export function isExpectation(node: Surface, kinds: Kinds): boolean {
  if (node.form === "apply")
    return /^(?:Expectation|Var)$/.test(`${kinds.calls.get(node.token.text)}`);
  if (node.form !== "call" || !/^(?:Expectation|Var|SD|Cov|Corr|independent)$/.test(node.text))
    return false;
  return !/^(?:Var|SD)$/.test(node.text) || bare(at(node.args, 0)).form !== "group";
}

/** Capitals in an expectation are random. Without any, so are the usual letters for data and noise. */
export function findRandom(trees: readonly Surface[], kinds: Kinds): void {
  const [inside, outside] = [new Set<string>(), new Set<string>()];
  const counts = new Set<string>();
  /** The names in each argument of an expectation. */
  const operands = new Map<Surface, Set<string>>();
  for (const name of [...kinds.random]) if (kinds.sequences.has(name)) kinds.random.add(`${name}_`);
  walk(trees, (node, above) => {
    if (node.form === "binder")
      for (const name of node.args.slice(1).flatMap(namesIn)) counts.add(name.text);
    const drawn = node.text === "Expectation" && node.args[1] && namesIn(node.args[1])[0];
    if (drawn && some(at(node.args, 1), ({ joins }) => joins?.[0] === "∼"))
      kinds.random.add(drawn.text);
    const isHead = above.at(-1)?.form === "apply" && above.at(-1)?.args[0] === node;
    const isValue = (node.form === "name" && !isHead) || memberOf(node, kinds);
    const depth = isValue ? above.findLastIndex((outer) => isExpectation(outer, kinds)) : -1;
    if (depth < 0 && isValue) outside.add(keyOf(node, kinds));
    if (depth < 0) return;
    const [name, operand] = [keyOf(node, kinds), above[depth + 1] ?? node];
    inside.add(name);
    operands.set(operand, (operands.get(operand) ?? new Set<string>()).add(name));
  });
  const isCapital = (name: string) => /^[A-Z](?:_|\d|$)/.test(name);
  const isAlone = (name: string) =>
    [...operands.values()].some((names) => names.size === 1 && names.has(name));
  const free = [...inside].filter(
    (name) =>
      (!counts.has(name) || (isCapital(name) && isAlone(name))) &&
      !kinds.scalars.has(name.replace(/_$/, "")),
  );
  const hasCapitals = kinds.random.size > 0 || free.some(isCapital);
  for (const name of free) {
    const isNoise = /^(?:epsilon|xi)(?:_|$)|_hat(?:_|$)/.test(name);
    // What an estimate is of is fixed, if the call also speaks of it outside any mean.
    const isTarget = inside.has(`${name}_hat`) && outside.has(name);
    const isData =
      !hasCapitals &&
      !isTarget &&
      !/^(?:[abcdeikmnp]|pi|mu|sigma|alpha|beta|gamma|lambda|theta|rho)(?:_\w*|\d*)$/.test(name);
    if (isCapital(name) || isNoise || isData) kinds.random.add(name);
  }

  // Nobody asks for the mean of a constant, except of one with a constant's letter.
  const idle = [...operands.values()]
    .filter((names) => ![...names].some((name) => kinds.random.has(name)))
    .flatMap((names) => [...names]);
  for (const name of free.filter((each) => !kinds.random.has(each))) {
    const isIdle = idle.includes(name) && !/^(?:[abcdeikmn]|pi|mu|sigma)$/.test(name);
    const isDoubtful = isIdle || /^(?:u|[ue]_\w*)$/.test(name);
    const isRandom =
      (isIdle && /^[xyz](?:_|\d|$)/.test(name)) ||
      (isDoubtful && kinds.choose(name, name.replace(/_$/, ""), ["random", "a constant"]) === 0);
    if (isRandom) kinds.random.add(name);
  }
  findMoments(kinds);
}

/** μ, σ and ρ may be moments: of X in `μ_X`, or of the only random names. */
function findMoments(kinds: Kinds): void {
  const deviation = (of: string) => powNode(variance(randomVariable(of)), HALF);
  const moments = [...kinds.bare].flatMap((name) => {
    const [, ofPair, pair = [...kinds.random].join("")] =
      /^(rho|sigma(?=_))(?:_(\w\w))?$/.exec(name) ?? [];
    const [x = "", y = ""] = pair;
    if (
      ofPair &&
      pair.length === 2 &&
      !kinds.variables.has(name) &&
      kinds.random.has(x) &&
      kinds.random.has(y)
    ) {
      const joint = covariance(randomVariable(x), randomVariable(y));
      return {
        name,
        value: ofPair === "rho" ? quotient(joint, mulNode([deviation(x), deviation(y)])) : joint,
      };
    }
    const [, letter, of = [...kinds.random].join()] = /^(mu|sigma)(?:_(\w+))?$/.exec(name) ?? [];
    const isFree = letter && !kinds.variables.has(name) && !kinds.random.has(name);
    if (!isFree || !kinds.random.has(of) || of.endsWith("_")) return [];
    // Beside a standard Z or an estimate, a bare letter belongs to something else.
    if (name === letter && /^Z$|_bar$|_hat$/.test(of)) return [];
    return { name, value: letter === "mu" ? expectation(randomVariable(of)) : deviation(of) };
  });
  const about = moments.map(({ name }) => name).join(", ");
  const meanings = ["any number", "the mean (mu), spread (sigma) or correlation (rho)"];
  if (about && kinds.choose(about, about, meanings, "convention"))
    for (const { name, value } of moments) kinds.standsFor.set(name, value);
}
