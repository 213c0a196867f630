// In plain text `ct` is one name. Beside LaTeX, derivatives or matrices, where letters stand side by
// side, it is a product if each of its letters is a name of the call. Elsewhere that is its second
// reading.
import { at } from "../../base/lists.ts";
import { bare, baseOf, type Surface, some, walk } from "../grammar/surface.ts";
import { GREEK_NAMES } from "../names.ts";
import type { Scanned } from "../tokens/scan.ts";
import type { Token } from "../tokens/token.ts";
import type { Kinds } from "./kinds.ts";
import { ownNames } from "./ordinary.ts";
import { isDoubleBar } from "./sorts.ts";

interface Text {
  readonly scanned: Scanned;
  readonly tree: Surface;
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

export function joinedNames(texts: readonly Text[], kinds: Kinds): Set<Token> {
  const anywhere = (test: (node: Surface) => boolean) => texts.some(({ tree }) => some(tree, test));
  if (!anywhere(({ form, token }) => form === "name" && token.text.length > 1)) return new Set();
  const hasMatrices = kinds.sorts.size > 0 || anywhere(isOfMatrices);
  const hasMoments = anywhere(
    ({ form, text, token }) =>
      (form === "apply" && token.text === "E") || /^(?:Var|Cov)$/.test(text),
  );
  const isRich =
    hasMatrices ||
    hasMoments ||
    texts.some(({ scanned }) => scanned.latex) ||
    anywhere(({ form, text }) => text.endsWith("'") || (form === "derivative" && text !== "call"));
  if (
    kinds.options.primesAreNames === "always" ||
    kinds.options.strict ||
    kinds.options.coordinates
  )
    return new Set();

  const letters = new Set(kinds.variables);
  const words: Token[] = [];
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
      if (name.length === 1) letters.add(name);
      else if (!scanned.latex && !isWord && !isVariable && /^[A-Za-z]{2,3}$/.test(name))
        words.push(token);
    });
  }
  const { odes, variable } = kinds.options;
  if (odes) for (const letter of "xt") letters.add(letter);
  const isFactor = (letter: string) =>
    letters.has(letter) || ((hasMatrices || hasMoments) && /[A-Z]/.test(letter));
  const isProduct = (name: string) =>
    [...name].every(isFactor) ||
    (hasMatrices && /^(?:[A-Z][u-z]|iI)$/.test(name)) ||
    (hasMoments && /^[abc][EXYZ]$/.test(name));
  // A model's names are often short words, such as ES beside E and S, or vx beside v and x.
  const isSure = (name: string) => (odes ? /^[xty]y$/.test(name) : isRich) && isProduct(name);
  const sure = words.filter((token) => isSure(baseOf(token)));
  for (const letter of sure.map(baseOf).join("")) letters.add(letter);

  const own = odes ? ownNames(texts.slice(0, odes).map(({ tree }) => tree)) : undefined;
  const likely = words.filter(
    (token) => !sure.includes(token) && !own?.has(baseOf(token)) && isProduct(baseOf(token)),
  );
  const about = [...new Set(likely.map(baseOf))].join(", ");
  // No failing claim would show up a derivative of `xy` by x that came out as 0.
  const doubt =
    odes || (variable?.length === 1 && about.includes(variable)) ? "symbol" : "convention";
  const isApart = about !== "" && kinds.choose(about, about, ["one name", "a product"], doubt) > 0;
  return new Set(isApart ? [...sure, ...likely] : sure);
}

/** A prime stays with the last letter. */
export function withLettersApart(scanned: Scanned, joined: ReadonlySet<Token>): Scanned {
  const apart = (token: Token) =>
    [...token.text.matchAll(/.'*/g)].map(({ 0: text, index }) => ({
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
