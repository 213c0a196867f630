// From a text in any notation to the tokens that the grammar reads.
import { LIMITS } from "../../base/limits.ts";
import { ParseError } from "../errors.ts";
import { isLatex } from "../latex/wrappers.ts";
import { withLinesApart } from "../lines.ts";
import { pairBars } from "./bars.ts";
import { withCompositions } from "./compositions.ts";
import { withConditions } from "./conditions.ts";
import { withDifferentials } from "./differentials.ts";
import { latexTokens } from "./latex.ts";
import { withDerivatives } from "./leibniz.ts";
import { cleaned } from "./paste.ts";
import { plainTokens } from "./plain.ts";
import type { ScanOptions, Token } from "./token.ts";

export interface Scanned {
  /** The clean text, which the tokens point into. */
  readonly text: string;
  readonly latex: boolean;
  readonly tokens: readonly Token[];
}

interface Options extends ScanOptions {
  readonly latex?: boolean | undefined;
  readonly odes?: number | undefined;
  readonly coordinates?: readonly string[] | undefined;
}

export function scan(given: string, options: Options): Scanned {
  if (given.length > LIMITS.expressionLength) {
    const cause = `${given.length} characters is past the limit of ${LIMITS.expressionLength}`;
    throw new ParseError(given, { cause, fix: "send the expression in parts" });
  }
  const isPrice = /^[^$\\]*\$\d[^$\\]*$/.test(given);
  const latex = options.latex ?? (!isPrice && isLatex(given));
  const plain = cleaned(isPrice ? given.replace("$", " ") : given);
  // The source of a document breaks its lines anywhere.
  const text = latex || options.running ? plain : withLinesApart(plain);
  const raw = (latex ? latexTokens : plainTokens)(text, options);
  if (raw.length === 0) {
    throw new ParseError(text, { cause: "the text is empty", fix: "write something like x^2 + 1" });
  }
  const { declared = [], odes, coordinates } = options;
  const tokens = withDerivatives(
    text,
    withCompositions(pairBars(text, withConditions(raw), latex)),
    declared,
    Boolean(odes),
  );
  return { text, latex, tokens: coordinates ? withDifferentials(tokens, coordinates) : tokens };
}
