// In a line element, `dt`, `d\theta` and each half of `dudv` are factors of their own. Each becomes a
// name that nothing else can spell.
import { afterD } from "./leibniz.ts";
import { endsOperand, operators, partnersOf, type Token } from "./token.ts";

export const differentialOf = (coordinate: string) => `d ${coordinate}`;

export function coordinateOf(name: string): string | undefined {
  return name.startsWith("d ") ? name.slice(2) : undefined;
}

export function withDifferentials(
  given: readonly Token[],
  coordinates: readonly string[],
): Token[] {
  const isOne = (token: Token, isSquared = false) =>
    token.kind === "name" &&
    (afterD(token, isSquared) || coordinates.some((name) => token.text === `d${name}`));
  const apart = given.flatMap((token) => {
    const parts = token.text.split(/(?=d)/).map((text) => ({ ...token, text }));
    return parts.every((part) => part.text === "d" || isOne(part)) ? parts : token;
  });

  const tokens: Token[] = [];
  for (const [k, token] of apart.entries()) {
    const isSecondHalf = token.kind === "name" && tokens.at(-1)?.text === "d";
    const start = isSecondHalf ? tokens.pop()?.start : undefined;
    if (start !== undefined) tokens.push({ ...token, text: differentialOf(token.text), start });
    else if (!isOne(token, apart[k + 1]?.text === "^")) tokens.push(token);
    else tokens.push({ ...token, text: differentialOf(token.text.slice(1)) });
  }

  // Neither the sine in `sin θ dφ` nor the f of `f(dx^2 + dy^2)` is applied to a differential.
  const partners = partnersOf(tokens);
  return tokens.flatMap((token, k) => {
    const end = "([".includes(token.text) ? (partners.get(k) ?? k) : k;
    const isFactor = tokens.slice(k, end + 1).some(({ text }) => coordinateOf(text));
    return isFactor && endsOperand(tokens[k - 1]) ? [...operators(token, "*"), token] : token;
  });
}
