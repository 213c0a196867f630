// Which subscripted names are members of a sequence, and which names are random. `x_1` and `v_max`
// are plain names until some index of the same stem is seen to vary.
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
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

  const { stem = "", parts = [] } = subscriptOf(node) ?? {};
  const count = kinds.sequences.get(stem);
  if (!count) return undefined;
  const [only = ""] = parts;
  const each =
    count > 1 && parts.length === 1 && only.length === count && /\d/.test(only) ? [...only] : parts;
  const indices = each.map((text) =>
    /\d/.test(text)
      ? surface("number", { ...node.token, text, value: Rational.of(BigInt(text)) })
      : nameNode(node.token, text),
  );
  const isMultiple = count === 1 && indices.length === 2 && /\d/.test(only);
  return {
    stem,
    indices: isMultiple ? [{ ...surface("product", node.token, indices), joins: [""] }] : indices,
  };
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

export function findSequences(trees: readonly Surface[], kinds: Kinds): void {
  const subscripted: { stem: string; parts: string[] }[] = [];
  const wanted = new Set<string>();
  const note = (stem: string, count = 1) => {
    if (!kinds.scalars.has(stem))
      kinds.sequences.set(stem, Math.max(count, kinds.sequences.get(stem) ?? 1));
  };
  for (const tree of trees) {
    walk(tree, (node, above) => {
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
  }
  // The derivative of z_j by z_i is 1 if they are the same member.
  for (const stem of wanted) {
    const indices = subscripted
      .filter((each) => each.stem === stem)
      .map(({ parts }) => parts.join(""));
    if (new Set(indices).size > 1) note(stem);
  }
  for (const { stem, parts } of subscripted) {
    const isMultiple =
      parts.length === 2 && /^[2-9]$/.test(at(parts, 0)) && stem !== "delta" && /^[a-z]/.test(stem);
    if (kinds.sequences.has(stem) && !isMultiple) note(stem, parts.length);
  }

  if (kinds.sequences.size === 0) return;
  for (const tree of trees) {
    walk(tree, (node, above) => {
      const indices = memberOf(node, kinds)?.indices.flatMap(namesIn) ?? [];
      for (const { text } of indices) if (!boundIn(above).includes(text)) kinds.variables.add(text);
    });
  }
}

export function isExpectation(node: Surface, kinds: Kinds): boolean {
  if (node.form === "apply") return kinds.calls.get(node.token.text) === "Expectation";
  if (node.form !== "call" || !/^(?:Expectation|Var|Cov|independent)$/.test(node.text))
    return false;
  return node.text !== "Var" || bare(at(node.args, 0)).form !== "group";
}

/** Capitals in an expectation are random. Without any, so are the usual letters for data and noise. */
export function findRandom(trees: readonly Surface[], kinds: Kinds): void {
  const inside = new Set<string>();
  const counts = new Set<string>();
  for (const name of [...kinds.random]) if (kinds.sequences.has(name)) kinds.random.add(`${name}_`);
  for (const tree of trees) {
    walk(tree, (node, above) => {
      if (node.form === "binder")
        for (const name of node.args.slice(1).flatMap(namesIn)) counts.add(name.text);
      const drawn = node.text === "Expectation" && node.args[1] && namesIn(node.args[1])[0];
      if (drawn && some(at(node.args, 1), ({ joins }) => joins?.[0] === "∼"))
        kinds.random.add(drawn.text);
      const isHead = above.at(-1)?.form === "apply" && above.at(-1)?.args[0] === node;
      const isValue = (node.form === "name" && !isHead) || memberOf(node, kinds);
      if (isValue && above.some((outer) => isExpectation(outer, kinds)))
        inside.add(keyOf(node, kinds));
    });
  }
  const free = [...inside].filter(
    (name) => !counts.has(name) && !kinds.scalars.has(name.replace(/_$/, "")),
  );
  const isCapital = (name: string) => /^[A-Z](?:_|\d|$)/.test(name);
  const hasCapitals = kinds.random.size > 0 || free.some(isCapital);
  for (const name of free) {
    const isNoise = /^(?:epsilon|xi)(?:_|$)|_hat(?:_|$)/.test(name);
    const isData =
      !hasCapitals &&
      !/^(?:[abcdeikmnp]|pi|mu|sigma|alpha|beta|gamma|lambda|theta|rho)(?:_\w*|\d*)$/.test(name);
    if (isCapital(name) || isNoise || isData) kinds.random.add(name);
  }
}
