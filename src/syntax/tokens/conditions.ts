// The bar in `P(A | B)` and `E[X | Y]` binds more loosely than a comma. It becomes an argument of its own.
import { CLOSERS, isClosing, operators, type Token } from "./token.ts";

export const GIVEN = "given ";

const CONDITIONAL = /^(?:(?:[PpqfL]|pi)(?:_\w+)?|Pr|E|Expectation|Var|var|Cov|cov)$/;

export function withConditions(tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some(({ text }) => text === "|" || text === "∣")) return tokens;
  const bars = new Set<Token>();
  const scopes: { isConditional: boolean; bars: Token[] }[] = [];
  for (const [k, token] of tokens.entries()) {
    if (CLOSERS.has(token.text))
      scopes.push({ isConditional: CONDITIONAL.test(tokens[k - 1]?.text ?? ""), bars: [] });
    else if (token.text === "|" || token.text === "∣") scopes.at(-1)?.bars.push(token);
    else if (isClosing(token)) {
      const { isConditional, bars: [bar, other] = [] } = scopes.pop() ?? {};
      if (isConditional && bar && !other) bars.add(bar);
    }
  }
  return tokens.flatMap((token) =>
    bars.has(token)
      ? [
          ...operators(token, ","),
          { ...token, kind: "constant" as const, text: GIVEN },
          ...operators(token, ","),
        ]
      : token,
  );
}
