// LaTeX is masked, given its shape by compute-engine's parser, written as plain text and then read
// by the plain grammar. Every mask must come through, so nothing can be dropped on the way.
import { parse } from "@cortex-js/compute-engine/latex-syntax";
import { at } from "../../base/lists.ts";
import { type ParseOptions, TOO_DEEP } from "../cursor.ts";
import { ParseError } from "../errors.ts";
import { type Parsed, parseWithRemarks, requireReadableLength } from "../parse.ts";
import { flatten, type Json, NotUnderstood } from "./flatten.ts";
import { type Mask, Masker } from "./mask.ts";
import { unwrap } from "./wrappers.ts";

const FIX = "check that brackets pair up and each operator has its operands, dx and limits";

export function parseLatex(text: string, options: ParseOptions): Parsed {
  const { body, offset } = unwrap(text);
  requireReadableLength(body);

  const masker = new Masker(text);
  const shape = masker.shapeOf(offset, offset + body.length);
  const { plain, origins } = unmask(text, templateOf(text, shape, masker.masks), masker.masks);
  try {
    return parseWithRemarks(plain, options);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const origin = origins.findLast(({ start }) => start <= (error.fault.offset ?? 0));
    throw new ParseError(text, { ...error.fault, offset: origin?.offset ?? offset });
  }
}

function templateOf(text: string, shape: string, masks: readonly Mask[]): string {
  let tree: Json | undefined;
  try {
    tree = (parse(shape) ?? undefined) as Json | undefined;
    return flatten(tree);
  } catch (error) {
    if (error instanceof RangeError) throw new ParseError(text, TOO_DEEP);
    if (!(error instanceof NotUnderstood)) throw error;

    // The fault is taken to follow the last mask that was read before it.
    const [read = ""] = JSON.stringify(tree ?? "").split('"Error"');
    const last = read.match(/(?<="v_)\d+/g)?.at(-1);
    const offset = masks[Number(last ?? 0)]?.offset ?? 0;
    throw new ParseError(text, { cause: "LaTeX that cannot be read", fix: FIX, offset });
  }
}

/** The plain text, and for each mask where it starts in that and where it came from. */
function unmask(text: string, template: string, masks: readonly Mask[]) {
  const unused = new Set(masks);
  const origins: { start: number; offset: number }[] = [];
  let plain = "";

  for (const [k, part] of template.split(/[‹›]/).entries()) {
    if (k % 2 === 0) {
      plain += part;
      continue;
    }
    const mask = at(masks, Number(part));
    unused.delete(mask);
    origins.push({ start: plain.length, offset: mask.offset });
    plain += mask.plain;
  }

  const [lost] = unused;
  if (lost) {
    throw new ParseError(text, {
      cause: `"${lost.plain}" has no place`,
      fix: FIX,
      offset: lost.offset,
    });
  }
  // Between spaces a bar would mean `or`.
  return { plain: plain.replaceAll("| ", "|\u200b"), origins };
}
