// How far an operator or a `mod` reaches without brackets. Precedence gives one answer, but the
// writer of `∑ a_k + b_k`, `d/dx u · d/dx v` or `3x = 2 mod 7` meant another.
import { at } from "../../base/lists.ts";
import type { Cursor } from "./cursor.ts";
import { joined, namesIn, type Surface, some, surface } from "./surface.ts";

const isOperator = ({ form, text, token }: Surface) =>
  form === "binder" ? /^(?:[∑∏]|\\lim)$/.test(token.text) : form === "derivative" && text === "d/d";

function mentions(node: Surface, { text: variable }: Surface): boolean {
  const isRebound = node.form === "binder" && node.args[1]?.text === variable;
  return (isRebound ? node.args.slice(2) : [node])
    .flatMap(namesIn)
    .some(({ text }) => text === variable || text.endsWith(`_${variable}`));
}

/** The term with a change to the operator that ends it. */
function atOperator(term: Surface, change: (operator: Surface) => Surface): Surface {
  if (isOperator(term)) return change(term);
  const last = term.form === "sign" || term.form === "product" ? at(term.args, -1) : undefined;
  const changed = last && atOperator(last, change);
  return changed && changed !== last ? { ...term, args: term.args.with(-1, changed) } : term;
}

function factorsIn({ token, args, joins = [] }: Surface, from: number, to = args.length): Surface {
  if (to - from === 1) return at(args, from);
  return joined("product", token, args.slice(from, to), joins.slice(from, to - 1));
}

/** A product ends before another that has nothing of its index, and a derivative may end at a dot. */
function endedEarly(cursor: Cursor, operator: Surface, terms: readonly Surface[]): Surface {
  const [body, variable] = operator.args as [Surface, Surface];
  const { args, joins = [] } = body;
  const isAnother = (node: Surface) => node !== operator && node.text === "d/d";
  const isOneOfSeveral = terms.some((term) => some(term, isAnother));
  const end = (body.form === "product" ? joins : []).findIndex((join, k) =>
    operator.form === "derivative"
      ? isOneOfSeveral && (/[*·×]/.test(join) || (join === "/" && isOperator(at(args, k + 1))))
      : [operator, at(args, k + 1)].every(({ token }) => token.text === "∏") &&
        !mentions(at(args, k + 1), variable),
  );
  if (end < 0) return operator;
  const meanings = ["of the whole product", "of its first factor"];
  if (operator.form === "derivative" && !cursor.options.isOther?.("d/dx", meanings))
    return operator;
  const first = { ...operator, args: operator.args.with(0, factorsIn(body, 0, end + 1)) };
  return joined("product", operator.token, [first, ...args.slice(end + 1)], joins.slice(end));
}

/** Whether the terms after an operator speak of its variable, which they would seldom do outside it. */
function mayTakeIn({ form, args }: Surface, after: readonly Surface[]): boolean {
  const [body, variable] = args as [Surface, Surface];
  const isExplicit = [body, ...after]
    .flatMap(namesIn)
    .every(({ text }) => [variable.text, "e", "pi"].includes(text));
  const isOpen = body.form !== "group" && (form === "binder" || isExplicit);
  return isOpen && after.some((term) => mentions(term, variable));
}

/** The terms of a sum, once each operator among them has its reach. */
export function withScopes(cursor: Cursor, written: readonly Surface[]): Surface[] {
  const terms = written.map((term) =>
    atOperator(term, (operator) => endedEarly(cursor, operator, written)),
  );
  for (let k = 0; k < terms.length - 1; k++) {
    terms[k] = atOperator(at(terms, k), (operator) => {
      const next = terms.findIndex((term, j) => j > k && some(term, isOperator));
      const after = terms.slice(k + 1, next < 0 ? undefined : next);
      const isFactor = operator.form === "derivative" && operator !== terms[0];
      if (isFactor || !mayTakeIn(operator, after)) return operator;
      const meanings = ["ending at the next + or -", "reaching on"];
      if (
        !cursor.options.isOther?.(
          operator.form === "binder" ? operator.token.text : "d/dx",
          meanings,
        )
      )
        return operator;
      const body = [at(operator.args, 0), ...terms.splice(k + 1, after.length)];
      return { ...operator, args: operator.args.with(0, surface("sum", operator.token, body)) };
    });
  }
  return terms;
}

const hasMod = (node: Surface) => some(node, ({ joins }) => joins?.includes("mod") === true);

/** A side without the `mod n` that ends it, and the n. */
function beforeMod(cursor: Cursor, side: Surface): readonly [Surface, Surface] | undefined {
  const { form, args, joins } = side;
  if (form === "product" && joins?.at(-1) === "mod" && !cursor.text.includes("%"))
    return [factorsIn(side, 0, args.length - 1), at(args, -1)];
  const inner = (form === "sum" || form === "sign") && beforeMod(cursor, at(args, -1));
  return inner ? [{ ...side, args: args.with(-1, inner[0]) }, inner[1]] : undefined;
}

/** The only `mod` of a sum may, at its end, be of all of it. */
export function withRemainder(cursor: Cursor, sum: Surface): Surface {
  const [rest, modulus] = (sum.form === "sum" && beforeMod(cursor, sum)) || [];
  const meanings = ["of the last term", "of the whole sum"];
  return rest && modulus && !hasMod(rest) && cursor.options.isOther?.("mod", meanings)
    ? joined("product", sum.token, [rest, modulus], ["mod"])
    : sum;
}

/** An equation that ends in its only `mod` may be a congruence. */
export function asCongruence(cursor: Cursor, chain: Surface): Surface {
  const [side, modulus] = beforeMod(cursor, at(chain.args, -1)) ?? [];
  if (!side || !modulus || chain.joins?.some((join) => join !== "=")) return chain;
  const rest = { ...chain, args: chain.args.with(-1, side) };
  // Nobody asks for the remainder of 2 by 7, but `r = a mod n` says what r is.
  const isReduced = side.form === "number" && Number(side.text) < Number(modulus.text);
  const isMeant = () =>
    at(chain.args, 0).form !== "name" &&
    cursor.options.isOther?.("= ... mod", ["a remainder", "a congruence"]);
  return !hasMod(rest) && (isReduced || isMeant())
    ? surface("modulo", chain.token, [rest, modulus])
    : chain;
}
