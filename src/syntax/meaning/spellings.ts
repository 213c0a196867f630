// One name in two spellings: `v0` and `lam` in code or plain text, beside `v_0` and `\lambda`.
import type { Kinds } from "./kinds.ts";

const SHORT = /(?<![\w\\.])(?:([A-Za-z]+)(\d+)|lam|lmbda|lambda_|eps)(?![\w(])/g;

/** They are taken for two names, unless a claim fails so. A text that has both means two. */
export function withNamesAlike(text: string, whole: string, kinds: Kinds): string {
  return text.replace(SHORT, (written, stem?: string, index?: string) => {
    const name = stem ? `${stem}_${index}` : written === "eps" ? "epsilon" : "lambda";
    const spelling = stem ? String.raw`${stem}_\{?${index}` : `(?:var)?${name}`;
    const full = new RegExp(String.raw`(?<![A-Za-z])${spelling}(?![\d_])`);
    const isAlike =
      full.test(whole) &&
      !full.test(text) &&
      kinds.choose("spellings", "names such as v0 and v_0", ["two", "one"], "convention") > 0;
    return isAlike ? name : written;
  });
}
