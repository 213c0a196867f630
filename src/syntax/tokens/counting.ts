// The calculator's `5C2` and the textbook's ⁵C₂, as calls.

const PART = String.raw`\{[^{}]+\}|\d+|[a-z]`;
const LETTER = String.raw`(?:\\(?:mathrm|text)\{([CP])\}|([CP]))`;
const PRESCRIPT = new RegExp(
  String.raw`(?:\{\s*\}\s*|(?<![\p{L}\d)\]}']\s*)|(?<=\\(?:cdot|times)\s*))[_^](${PART})\s*${LETTER}_(${PART})`,
  "gu",
);
const RAISED = /(?<![\p{L}\d)])([⁰¹²³⁴-⁹ⁿ]+)()([CP])([₀-₉ᵣₖ]+)/gu;
const LEVEL = /(?<![\w.^])(\d+|n)()([CP])(?:_?(\d+)|[rk])(?![\w(.])/g;

function asCall(whole: string, n: string, upright?: string, letter?: string, r = whole.slice(-1)) {
  const inside = [n, r].map((part) => part.normalize("NFKC").replace(/^\{|\}$/g, ""));
  return ` ${(upright || letter) === "C" ? "nCr" : "nPr"}(${inside.join(", ")})`;
}

/** `isMeant` is asked of the forms that could be twice a constant C1. */
export function withCounting(text: string, isMeant: (written: string, name: string) => boolean) {
  if (!/[\dn}⁰¹²³⁴-⁹ⁿa-z]\s*(?:\\\w+\{)?[CP]/.test(text)) return text;
  return text
    .replace(PRESCRIPT, asCall)
    .replace(RAISED, asCall)
    .replace(LEVEL, (whole, n, _, letter, r) => {
      const fits = r === undefined || n === "n" || Number(r) <= Number(n);
      return fits && isMeant(whole, whole.slice(n.length))
        ? asCall(whole, n, "", letter, r)
        : whole;
    });
}
