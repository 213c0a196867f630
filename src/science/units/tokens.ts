// Cuts the text of a quantity into numbers, names and signs.
import { InputError } from "../../base/errors.ts";

export interface Token {
  readonly kind: "number" | "name" | "sign" | "end";
  readonly text: string;
  /** No space comes before it. */
  readonly tight: boolean;
}

const MAX_LENGTH = 2000;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";

const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(psi|bar|kPa|MPa)\s?\(g\)/g, "$1g"],
  [/\b(psi|bar)\s?\(a\)/g, "$1a"],
  [/\b(gal|gallons?|pints?|mpg) ?\((US|UK|imp|imperial)\)/gi, "$2 $1"],
  [/\\(?:mathrm|text|rm)\s*\{([^}]*)\}/g, " $1"],
  [/\\[,;! ]|[$~]/g, " "],
  [/\^\{?\\circ\}?|[º˚]/g, "°"],
  [/(?<=°[\d.\s'′]*\d)(?:"|'')/g, "″"],
  [/(?<=°[\d.\s]*\d)'/g, "′"],
  [/(?<=\d)(?:"|'')/g, " in "],
  [/(?<=\d)'/g, " ft "],
  [/(?<=(?:^|[\s(])-?)(\d+) (\d+\/\d+)(?![\d.^])/g, "($1 + $2)"],
  [/(?<=^\s*)(\d+)-(\d+\/\d+)(?=\s*\p{L})/gu, "($1 + $2)"],
  [/\{/g, "("],
  [/\}/g, ")"],
  [/[−–]/g, "-"],
  [/\+\/-|\+-|\\pm/g, "±"],
  [/\*\*/g, "^"],
  [/×|\\times/g, "*"],
  [/[⋅•]|\\cdot/g, "·"],
  [/÷|\bper\b(?![ _](cent|square[ _]inch))/g, "/"],
  [/µ/g, "μ"],
  [/π/g, " pi "],
  [/√/g, "sqrt"],
  [/℃/g, "°C"],
  [/℉/g, "°F"],
  [/°\s?([CFKR])\b/g, " deg$1"],
  [/(?:Δ|\bdelta )\s*/g, "delta_"],
  [/(?<=\d\s*[*x·]\s*10)-(?=\d+\s*\p{L})/gu, "^-"],
  [
    /(?<![\d.]|(?:\^\(?|\p{L})[-+]?)([\d.]+)\s*[*x·]\s*10\^(?:\(([-+]?\d+)\)|([-+]?\d+))(?![\d.])/gu,
    "$1e$2$3",
  ],
  // The power of `Nm^2` or `kgm-3` is that of the last unit alone.
  [/(?<!\p{L})([kMm]?[NWJ]|kg|V)(m|s|kg|mol|K)(?=\^|-[1-4](?![\d.])|2\b)/gu, "$1·$2"],
  [/\bmbps\b/g, "Mbps"],
  [/\b([kMGT])b\b/g, "$1bit"],
  [/\b(in|ft|[cm]?m) (?=H2O\b)/g, "$1"],
  [/(?<=\d ?)o([CF])\b/g, " deg$1"],
  [/(?<=\d) million\b/g, "e6"],
  [/(?<=\d) billion\b/g, "e9"],
  [/\b(J|eV|m?Pa)s\b/g, "$1·s"],
  [/\bK(?=(?:[oO]hms?|Ω|Hz|Pa|N|Nm|J|V|VA|g|m|Wh)(?!\p{L}))/gu, "k"],
  [/(?<=\p{L})\.(?=\p{L})/gu, "·"],
];

const TOKEN =
  /(\s*)(?:((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([°%‰′″]|\p{L}[\p{L}\d_]*)|([-+*/^()[\],±·])|(\S))/gu;

/** `6.67430(15)e-11`, whose bracket holds the uncertainty of the last digits. */
const CONCISE = /(?<![\d.])(\d+\.(\d+))\((\d{1,2})\)([eE][-+]?\d+)?(?![(^])/g;

function withPlusMinus(source: string): string {
  return source.replace(
    CONCISE,
    (_, figure, decimals, error, power = "") =>
      `(${figure}${power} ± ${error}e${Number(power.slice(1)) - decimals.length})`,
  );
}

function respell(source: string): string {
  const lowered = source.normalize("NFC").replace(/[⁰¹²³⁴-⁹⁻⁺]+/g, (run) => {
    const digits = [...run].map((mark) => "0123456789-+"[SUPERSCRIPTS.indexOf(mark)]);
    return `^${digits.join("")}`;
  });
  const spelt = lowered.replace(
    / ?([¼-¾⅐-⅞])/g,
    (_, mark) => ` ${mark.normalize("NFKD").replace("⁄", "/")}`,
  );
  return RESPELLINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), spelt);
}

function tokenize(source: string): Token[] {
  if (source.length > MAX_LENGTH) {
    throw new InputError(`a quantity may have at most ${MAX_LENGTH} characters`);
  }
  if (/\bNm[3³]/.test(source))
    throw new InputError(
      "a normal cubic metre is an amount of gas: write m^3, with its conditions",
    );
  if (/\d,\d/.test(source.replace(/\[[^\]]*\]/g, ""))) {
    throw new InputError("a comma inside a number: write 1500 or 1.5");
  }

  return [...respell(withPlusMinus(source)).matchAll(TOKEN)].map(
    ([, space, number, name, sign, other]) => {
      if (other) throw new InputError(`unexpected "${other}"`);
      const kind = number ? "number" : name ? "name" : "sign";
      return { kind, text: number ?? name ?? sign ?? "", tight: !space };
    },
  );
}

const END: Token = { kind: "end", text: "", tight: false };

/** A place in the tokens, and the warnings met on the way there. */
export class Cursor {
  position = 0;
  readonly warnings = new Set<string>();
  /** What the units that were met measure, in words. */
  readonly measures = new Set<string>();
  /** Warnings of meanings that were taken with no other being tried. */
  readonly doubts = new Set<string>();
  /** How many divisions of units enclose this place. */
  divisions = 0;
  readonly source: string;
  readonly #tokens: readonly Token[];

  constructor(source: string) {
    this.source = source;
    this.#tokens = tokenize(source);
    if (withPlusMinus(source) !== source) {
      this.warnings.add(
        "concise-uncertainty: 1.5(2) was read as 1.5 ± 0.2; write 1.5*2 for a product",
      );
    }
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.position + ahead] ?? END;
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  /** Steps over the next token if it is one of these. */
  take(...texts: string[]): string | undefined {
    return texts.includes(this.peek().text) ? this.next().text : undefined;
  }

  expect(text: string): void {
    if (this.take(text) === undefined) throw this.unexpected();
  }

  unexpected(): InputError {
    const { kind, text } = this.peek();
    return new InputError(kind === "end" ? "it ends too soon" : `unexpected "${text}"`);
  }
}
