// `(f ∘ g)(x)` is `f(g(x))`, and `(f ∘ g)'(x)` is `(f(g(x)))'`.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { operators, partnersOf, type Token } from "./token.ts";

export function withCompositions(tokens: readonly Token[]): readonly Token[] {
  const first = tokens.findIndex(({ text }) => text === "∘");
  if (first < 0) return tokens;
  const is = (k: number, text: string) => tokens[k]?.text === text;
  const names = [tokens[first - 1]];
  let next = first;
  for (; is(next, "∘"); next += 2) names.push(tokens[next + 1]);

  const isBracketed = is(first - 2, "(") && is(next, ")");
  const open = next + Number(isBracketed) + Number(isBracketed && is(next + 1, "'"));
  const close = partnersOf(tokens).get(open);
  if (!close || !is(open, "(") || !names.every((name) => name?.kind === "name"))
    throw new Unsupported("∘ is read only between the names of functions, as in (f ∘ g)(x)");

  const marks = (...texts: string[]) => operators(at(tokens, first), ...texts);
  const inside = tokens.slice(open + 1, close);
  const value = [
    ...names.flatMap((name) => [name as Token, ...marks("(")]),
    ...inside,
    ...names.flatMap(() => marks(")")),
  ];
  const isPrimed = is(open - 1, "'");
  if (isPrimed && (inside.length > 1 || inside[0]?.kind !== "name"))
    throw new Unsupported(
      "work out the derivative of a composition before putting a value into it",
    );
  const slope = [
    ...marks("d/d", "⦃"),
    ...inside,
    ...marks(","),
    one(at(tokens, first)),
    ...marks("⦄", "("),
  ];
  return withCompositions([
    ...tokens.slice(0, first - (isBracketed ? 2 : 1)),
    ...(isPrimed ? [...marks("⦃"), ...slope, ...value, ...marks(")", "⦄")] : value),
    ...tokens.slice(close + 1),
  ]);
}

const one = (near: Token): Token => ({ ...near, kind: "number", text: "1", value: Rational.ONE });
