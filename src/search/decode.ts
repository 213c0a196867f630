// Bytes to text, so that a document reads the same however it was saved.
import { stripVTControlCharacters } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../base/errors.ts";

/** Exports leave a NUL here and there. Even compressed data has four times this share. */
const STRAY_ZEROS = 0.001;
const NOT_UNICODE = "it is not text in UTF-8, or in UTF-16 with a byte-order mark";

/** A byte that is not UTF-8 becomes U+FFFD, and spoils only itself. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  const zeros = text.length - text.replaceAll("\0", "").length;
  if (zeros > 1 + text.length * STRAY_ZEROS) throw new InputError(NOT_UNICODE);
  return stripVTControlCharacters(text);
}

/** For mathematics and data, where a lost × or µ would change the meaning. */
export function decodeWholly(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const line = text.split("\n").findIndex((each) => each.includes("\ufffd")) + 1;
  if (line > 0) throw new InputError(`${NOT_UNICODE}: see line ${line}, and save it as UTF-8`);
  return text;
}

/** One line end, one space and one spelling of each accent, and nothing unseen but form feeds. */
export function tidyText(text: string): string {
  return text
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t\f])[\p{Cc}\p{Cf}]/gu, "")
    .replace(/[\t\p{Zs}]+/gu, " ")
    .replace(/ \n/g, "\n")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize("NFC");
}
