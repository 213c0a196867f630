// In plain text `ct` is one name. Beside LaTeX, derivatives or matrices, where letters stand side by
// side, it is a product if each of its letters is a name of the call. Elsewhere that is its second
// reading. Where no `*` is ever written, one letter of the call is enough, as in `F = ma` beside `a`.
import { at } from "../../base/lists.ts";
import { bare, baseOf, type Surface, some, walk } from "../grammar/surface.ts";
import { GREEK_NAMES } from "../names.ts";
import { coordinateOf } from "../tokens/differentials.ts";
import type { Scanned } from "../tokens/scan.ts";
import type { Token } from "../tokens/token.ts";
import type { Kinds } from "./kinds.ts";
import { ownNames } from "./ordinary.ts";
import { isDoubleBar } from "./sorts.ts";

interface Text {
  readonly scanned: Scanned;
  readonly tree: Surface;
}

const TERM = /^(?:[abckmnwxy][xyzt]|[rs]t)$/;

/** Of a transfer function, as in `Ks` and `Kds`. */
const COEFFICIENT = /^(?:[A-Zbckm]|K[pid]|[RL]C)[sxz]$/;

/** Short words and abbreviations that are quantities in themselves. */
const LABEL =
  /^(?:[KP]E|K[pid]|pH|pOH|[LR]HS|SA|[MTA][CR]|[vFI][xyz]|lo|hi|mid|lr|eps|len|num|den|avg|tax|age|old|new|net)$/;

/** The words that share a letter with these, or with a word that does. */
function linkedTo(letters: Iterable<string>, words: readonly string[]): Set<string> {
  const [reached, linked] = [new Set(letters), new Set<string>()];
  const open = [...new Set(words)].filter((word) => !LABEL.test(word));
  for (const letter of reached) {
    for (const word of open.filter((word) => word.includes(letter))) {
      linked.add(word);
      for (const next of word) reached.add(next);
    }
  }
  return linked;
}

function isOfMatrices(node: Surface): boolean {
  const isTransposed = node.form === "power" && node.args[1]?.text === "T";
  const isCall =
    node.form === "call" && /^(?:trace|det|inverse|transpose|norm|commutator)$/.test(node.text);
  const isStarred = node.text === "†" && /^[A-Z]+$/.test(bare(at(node.args, 0)).text);
  return (
    isStarred ||
    isCall ||
    isTransposed ||
    node.text === "⊤" ||
    node.text === "‖‖" ||
    isDoubleBar(node)
  );
}

export function joinedNames(texts: readonly Text[], kinds: Kinds, isWorking: boolean): Set<Token> {
  const anywhere = (test: (node: Surface) => boolean) => texts.some(({ tree }) => some(tree, test));
  if (!anywhere(({ form, token }) => form === "name" && token.text.length > 1)) return new Set();
  const hasMatrices = kinds.sorts.size > 0 || anywhere(isOfMatrices);
  const hasMoments = anywhere(
    ({ form, text, token }) =>
      (form === "apply" && token.text === "E") || /^(?:Var|Cov)$/.test(text),
  );
  const isRich =
    isWorking ||
    hasMatrices ||
    hasMoments ||
    texts.some(({ scanned }) => scanned.latex) ||
    anywhere(({ form, text }) => text.endsWith("'") || (form === "derivative" && text !== "call"));
  if (
    (kinds.options.primesAreNames === "always" && !kinds.options.wantsNumbers) ||
    kinds.options.strict
  )
    return new Set();

  const alone = new Set<string>();
  const all: Token[] = [];
  for (const { scanned, tree } of texts) {
    walk(tree, ({ form, token }, above) => {
      if (form !== "name") return;
      const name = baseOf(token);
      const isVariable =
        above.at(-1)?.form === "derivative" && above.at(-1)?.args[1]?.token === token;
      const isWord =
        GREEK_NAMES.has(name) ||
        /^(?:inf|oo|([RZQCN])\1|d.)$/.test(name) ||
        kinds.variables.has(name);
      if (name.length === 1) alone.add(name);
      else if (/^[A-Za-z]{2,6}$/.test(name) && !scanned.latex && !isWord && !isVariable)
        all.push(token);
    });
  }
  const { odes, variable = "", coordinates } = kinds.options;
  const isStarred = (name: string) =>
    texts.some(({ scanned }) => new RegExp(`\\* ?${name}\\b|\\b${name} ?\\*`).test(scanned.text));
  if (coordinates) {
    const own = texts.flatMap(({ scanned }) =>
      scanned.tokens.map(({ text }) => coordinateOf(text)),
    );
    const isCoordinate = (letter: string) => [...coordinates, ...own].includes(letter);
    // The `Ht` and `rc^2` of a metric, but not the `rs` of `1 - rs/r`.
    const products = all.filter(
      ({ text }) =>
        text.length <= 3 && !isCoordinate(text) && isCoordinate(text.replace(/c$/, "").slice(-1)),
    );
    const isApart = ({ text }: Token) =>
      !(isStarred(text) || text.endsWith("c")) ||
      kinds.choose(text, text, ["one name", "a product"], "symbol") > 0;
    return new Set(products.filter(isApart));
  }
  const own = odes ? ownNames(texts.slice(0, odes).map(({ tree }) => tree)) : undefined;
  // Nobody differentiates by a variable, solves for one or gives data of one, that is nowhere.
  const hidden = [...kinds.variables].filter((name) => name.length === 1 && !alone.has(name));
  const hides = (name: string) => hidden.some((letter) => name.includes(letter));
  const isSpelt = (name: string) =>
    hides(name) &&
    new Set(name).size === name.length &&
    !/[a-z]{3}/.test(name.match(/.?[aeiou].?/)?.[0] ?? "");
  const words = all.filter(
    (token) => baseOf(token).length <= (isWorking ? 4 : 3) || isSpelt(baseOf(token)),
  );
  const letters = new Set([...kinds.variables, ...alone, ...(odes ? "xt" : "")]);
  if (kinds.options.isTransfer) letters.add("s");
  const pairs = [...new Set(words.map(baseOf))].filter((name) => /^[a-z]{2}$/.test(name)).join("");
  const shared = pairs.match(/(.)(?=.+\1)/g) ?? [];
  const isTerm = (name: string) => {
    const last = name.slice(-1);
    if (own) return name.length === 2 && !own.has(name) && (own.has(last) || /[xt]/.test(last));
    return kinds.options.isTransfer
      ? COEFFICIENT.test(name) && (alone.has(last) || !/[sxz]/.test([...alone].join()))
      : TERM.test(name) && kinds.variables.has(last);
  };
  const hasStars = anywhere(({ joins }) => joins?.includes("*") === true);
  const isTerse = !odes && !hasStars;
  const linked = linkedTo([...letters, ...hidden, ...shared], isTerse ? words.map(baseOf) : []);
  const isFactor = (letter: string) =>
    letters.has(letter) || ((hasMatrices || hasMoments) && /[A-Z]/.test(letter));
  const isProduct = (name: string) =>
    [...name].every(isFactor) ||
    (hasMatrices && /^(?:[A-Z][u-z]|iI)$/.test(name)) ||
    (hasMoments && /^[abc][EXYZ]$/.test(name));
  // One equation has one unknown: `my'' + cy' + ky = 0`.
  const [first = "", ...others] = odes === 1 ? (own ?? []) : [];
  const isOfOneUnknown = (name: string) =>
    (others.length > 0 || /^[mL][xyq]$/.test(first)) &&
    name.length === 2 &&
    [name, ...others].every((other) => other.endsWith(first.slice(-1)));
  // A model's names are often short words, such as ES beside E and S, or vx beside v and x.
  const isSure = (name: string) =>
    ((odes ? /^[xty]y$/.test(name) : isRich) && isProduct(name)) ||
    (odes && hides(name.replace(variable, "")) && isProduct(name)) ||
    (odes && !hasStars && isTerm(name) && /^[abckmnrw]/.test(name)) ||
    isOfOneUnknown(name) ||
    (linked.has(name) && ((isWorking && !kinds.options.running) || hides(name) || isTerm(name)));
  for (const letter of words.map(baseOf).filter(isSure).join("")) letters.add(letter);
  // Who never writes a * means a product by the xy of `x^2 - 2xy + y^2`.
  const isHasty = isTerse && !kinds.options.keepsSlips && !kinds.options.running;
  const isPlain = (name: string) => isHasty && linked.has(name) && /[a-z]/.test(name);
  const sure = words.filter((token) => {
    const name = baseOf(token);
    return isSure(name) || (isPlain(name) && (isProduct(name) || /^(?:xy|xz|yz|xyz)$/.test(name)));
  });

  const mayBe = (name: string) =>
    isProduct(name) ||
    (linked.has(name) && (!variable || name.includes(variable))) ||
    (hidden.includes(variable) && name.includes(variable)) ||
    ((hides(name) || isTerm(name) || (/^[a-z]{2}$/.test(name) && name[1] === variable)) &&
      !LABEL.test(name) &&
      !isStarred(name));
  const likely = words.filter(
    (token) => !sure.includes(token) && !own?.has(baseOf(token)) && mayBe(baseOf(token)),
  );
  const about = [...new Set(likely.map(baseOf))].join(", ");
  // No failing claim would show up a derivative of `xy` by x that came out as 0.
  const doubt =
    odes ||
    likely.map(baseOf).some((name) => isPlain(name) || hides(name) || isTerm(name)) ||
    (variable.length === 1 && about.includes(variable))
      ? "symbol"
      : "convention";
  const isApart = about !== "" && kinds.choose(about, about, ["one name", "a product"], doubt) > 0;
  return new Set(isApart ? [...sure, ...likely] : sure);
}

/** A prime stays with the last letter. */
export function withLettersApart(scanned: Scanned, joined: ReadonlySet<Token>): Scanned {
  const apart = (token: Token) =>
    [...token.text.matchAll(/K[pid](?=s$)|.'*/g)].map(({ 0: text, index }) => ({
      ...token,
      text,
      start: token.start + index,
      end: token.start + index + text.length,
    }));
  return {
    ...scanned,
    tokens: scanned.tokens.flatMap((token) => (joined.has(token) ? apart(token) : token)),
  };
}

/** A name of the call may stand in its text as `x_1` for `x1`, `X` for `x` or `th` for `theta`. */
export function withOwnSpellings(scanned: Scanned, whole: string, kinds: Kinds): Scanned {
  const plain = (name: string) => name.replace(/_(?=\d+$)/, "");
  const unknowns = (kinds.options.odes && whole.match(/\b[A-Za-z]_?\d(?=')/g)) || [];
  const indexed = [...unknowns, ...kinds.variables].filter((name) => /\d$/.test(name));
  const { variable, coordinates, needsUnknown, physical } = kinds.options;
  const isSought = (name: string) =>
    coordinates?.includes(name) ||
    (name.length === 1 && (needsUnknown || physical || name === variable));
  const missing = [...kinds.variables].filter((name) => isSought(name) && !whole.includes(name));
  if (indexed.length + missing.length === 0) return scanned;
  const own = new Map(indexed.map((name) => [plain(name), name]));
  const standsFor = (written: string, name: string) =>
    (name.length === 1
      ? written.toLowerCase() === name.toLowerCase()
      : written.length > 1 && written !== name && name.startsWith(written)) &&
    kinds.choose(written, written, ["another name", name], "symbol") > 0;
  const tokens = scanned.tokens.map((token) => {
    if (token.kind !== "name" || kinds.variables.has(token.text)) return token;
    const text = own.get(plain(token.text)) ?? missing.find((name) => standsFor(token.text, name));
    return text ? { ...token, text } : token;
  });
  return { ...scanned, tokens };
}
