// Bytes to text, so that a document reads the same however it was saved.
import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { InputError } from "../base/errors.ts";

const BYTES_SAMPLED = 4_096;
/** Exports leave a NUL here and there. Even compressed data has four times this share. */
const STRAY_ZEROS = 0.001;

export function decodeText(bytes: Buffer): string {
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1.
  const decoder = new TextDecoder(encodingOf(bytes));
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  const zeros = text.length - text.replaceAll("\0", "").length;
  if (zeros > 1 + text.length * STRAY_ZEROS)
    throw new InputError("it is not text in UTF-8, UTF-16 or Windows-1252");
  return tidyText(stripVTControlCharacters(text));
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

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe") return "utf-16le";
  if (mark === "feff") return "utf-16be";

  // With no mark, UTF-16 shows in the zero that is half of each ASCII character.
  const sample = bytes.subarray(0, BYTES_SAMPLED);
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lean = (zerosAt(1) - zerosAt(0)) / sample.length;
  if (Math.abs(lean) > 0.05) return lean > 0 ? "utf-16le" : "utf-16be";

  return isUtf8(bytes) || isMostlyUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** A stray byte should not garble every accent of a file that is otherwise UTF-8. */
function isMostlyUtf8(bytes: Buffer): boolean {
  let balance = 0;
  for (const [character] of bytes.toString().matchAll(/\P{ASCII}/gu)) {
    balance += character === "\ufffd" ? -1 : 1;
  }
  return balance > 0;
}
