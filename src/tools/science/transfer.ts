import { z } from "zod";
import { entriesOf } from "../../syntax/grids.ts";
import { Unread } from "../fields.ts";

/** `G =`, `G(s)H(s) =` or `Y(z)/U(z) =`, unless what follows is 0. */
const LABEL =
  /^(?:(?:\s*[*/]?\s*(?![sz]\b)\\?\p{L}[\w{}]*\(\s*(?:s|z|z\^\{?-1\}?)\s*\))+|\s*[GHLP]\w?)\s*=(?!\s*0\s*$)/u;

/** Coefficients in falling powers, as MATLAB takes them. */
function polynomialOf(list: string): string {
  const terms = entriesOf(list.replace(/[[\]]/g, "").trim());
  return `(${terms
    .map((term, k) => `(${term})*s^${terms.length - 1 - k}`)
    .join(" + ")
    .replace(/\*s\^0$/, "")})`;
}

function plain(text: string): string {
  const [, above, below] = /^\s*tf\((\[[^[\]]+\]|[^[\],]+),\s*(\[[^[\]]+\])\)\s*$/.exec(text) ?? [];
  if (above && below) return `${polynomialOf(above)}/${polynomialOf(below)}`;
  return /^\s*\[[-\w.]+(?:(?:, ?| +)-?[\w.]+)+\]\s*$/.test(text) ? polynomialOf(text) : text;
}

/** A function of s or z, which may be given with its name, or by its coefficients. */
export const transfer = z
  .string()
  .transform((text) => new Unread("expression", plain(text.replace(LABEL, ""))));
