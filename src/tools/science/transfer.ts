import { z } from "zod";
import { Unread } from "../fields.ts";

/** `G(s) =`, `G(s)H(s) =` or `Y(z)/U(z) =`, unless what follows is 0. */
const LABEL =
  /^(?:\s*[*/]?\s*(?![sz]\b)\\?\p{L}[\w{}]*\(\s*(?:s|z|z\^\{?-1\}?)\s*\))+\s*=(?!\s*0\s*$)/u;

/** A function of s or z, which may be given with its name. */
export const transfer = z
  .string()
  .transform((text) => new Unread("expression", text.replace(LABEL, "")));
