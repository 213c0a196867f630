// The way in for a caller's text, in any notation.
import type { Expr } from "../expr/tree.ts";
import type { ParseOptions } from "./cursor.ts";
import { ParseError } from "./errors.ts";
import { isLatex } from "./latex/wrappers.ts";
import { GREEK_NAMES, NAME_PATTERN, plainName } from "./names.ts";
import { type Parsed, parseWithRemarks, requireReadableLength } from "./parse.ts";
import { tokenize } from "./tokens.ts";
import { warningsOf } from "./warnings.ts";

export interface Reading {
  readonly exprs: Expr[];
  readonly warnings: string[];
}

/** Reads all the texts of one call. A `ParseError` carries the index of the one at fault. */
export async function readTogether(
  texts: readonly string[],
  options: ParseOptions = {},
): Promise<Reading> {
  const parsed: Parsed[] = [];
  for (const [index, text] of texts.entries()) {
    try {
      parsed.push(await readOne(text, options));
    } catch (error) {
      throw error instanceof ParseError ? new ParseError(text, error.fault, index) : error;
    }
  }
  const exprs = parsed.map(({ expr }) => expr);
  return { exprs, warnings: warningsOf(parsed, options.declared ?? []) };
}

async function readOne(text: string, options: ParseOptions): Promise<Parsed> {
  requireReadableLength(text);
  if (!isLatex(text)) return parseWithRemarks(text, options);

  const { parseLatex } = await import("./latex/parse.ts");
  return parseLatex(text, options);
}

const WHOLE_NAME = new RegExp(`^${NAME_PATTERN}$`);

/** The name of a variable as trees spell it: `θ` and `\theta` are `theta`, `x_{1}` is `x_1`. */
export function readName(text: string): string {
  const bare = text
    .trim()
    .replace(/^\$(.*)\$$/, "$1")
    .replace(/\\(?:text|mathrm|mathit)(?=\{)/g, "")
    .replace(/\\(?:var)?([A-Za-z]+)/g, (command, word) => (GREEK_NAMES.has(word) ? word : command))
    .replace(/\{\{(\w+)\}\}/g, "{$1}");

  const isName = WHOLE_NAME.test(bare) && tokenize(bare)[0]?.kind === "name";
  if (isName && !/^(?:[tT]rue|[fF]alse)$/.test(bare)) return plainName(bare);

  const cause = `${JSON.stringify(text.slice(0, 40))} is not the name of a variable`;
  throw new ParseError(text, { cause, fix: "write one name, such as x, x_1 or theta" });
}
