// The turns of LaTeX that the masker knows. Each pattern is tried at one offset.
import { BRACED, LOOKS } from "./commands.ts";

export const UPRIGHT = "\\\\(?:text(?:rm|it)?|mbox|math(?:rm|it)|operatorname\\*?)";
export const D = `(?:d|\\\\partial|${UPRIGHT}\\{d\\})`;
const LETTER = `(?:[A-Za-z]|\\\\[A-Za-z]+)`;
export const ORDER = "(?:\\^\\{?(\\d)\\}?)?";
const FRAC = "\\\\[dt]?frac\\s*";

const sticky = (source: string) => new RegExp(source, "y");
export const PATTERNS = {
  looks: sticky(`${LOOKS.source}+?`),
  leftBar: /\\left\s*(?:\||\\vert(?![A-Za-z]))/y,
  rightBar: /\\right\s*(?:\||\\vert(?![A-Za-z]))|\\right\\rvert/y,
  loneBars: /\|((?:[^|{}]|\{[^|{}]*\})*[\w)}!])\s*\|(?!\s*[\w\\(])/y,
  cases: /\\(begin|end)\{d?cases\}/y,
  caseColumn: sticky(`,?\\s*&\\s*(?:${UPRIGHT}\\{\\s*(?:if|for|when)\\s*\\})?`),
  caseEnd: /[,.]\s*(?=\\\\|\\end)|\.\s*$|\\\\\s*(?=\\end)/y,
  degrees: /\^\s*(?:\\circ|\{\s*\\circ\s*\})/y,
  side: /\^\s*(?:([-+])|\{([-+])\})(?=\s*\})/y,
  set: /\\mathbb\s*\{?([RZQC])(?:(?<=\{.)\})?/y,
  derivative: sticky(
    `${FRAC}\\{\\s*${D}${ORDER}\\s*\\}\\s*\\{((?:\\s*${D}\\s*${LETTER}${ORDER})+)\\s*\\}`,
  ),
  rate: sticky(`${FRAC}\\{\\s*${D}\\s*(${LETTER})\\s*\\}\\s*\\{\\s*${D}\\s*(${LETTER})\\s*\\}`),
  otherDerivative: sticky(
    `${FRAC}\\{\\s*${D}${BRACED}\\}\\s*\\{\\s*${D}\\s*${LETTER}${ORDER}\\s*\\}`,
  ),
  overDifferential: sticky(
    `${FRAC}\\{(${BRACED}?)(?<![A-Za-z]{2})(${D}\\s*${LETTER})\\s*\\}\\s*(\\{${BRACED}\\})`,
  ),
  differential: sticky(
    `${D}\\s*([A-Za-z]|\\\\(?:theta|phi|varphi|rho|tau|xi|omega|alpha|lambda))(_\\d)?`,
  ),
  increment: /\\Delta\s*([A-Za-z])(?![A-Za-z])/y,
  accent: sticky(
    `\\\\(?:wide)?(hat|tilde|d?dot)(?![A-Za-z])\\s*(?:\\{\\s*(${LETTER})\\s*\\}|(${LETTER}))`,
  ),
  shortFraction: sticky(`${FRAC}(\\d)\\s*(?:(\\d)|(?=[{\\\\A-Za-z]))`),
  // `2e-1` is more likely 2·e − 1 here than 0.2, but `1e-3` and `2.5e-3` are numbers.
  number: /(?:1|\d*\.\d+)[eE][-+]\d+|(?:\d*\.\d+|\d+)(?:[eE]\d+)?/y,
  afterNumber: sticky(
    `(?:${LOOKS.source}|\\{,\\})+\\d|,0\\d|\\.\\d|\\.?\\\\(?:overline|bar|dot)\\{?\\d`,
  ),
  mixedNumber: sticky(`\\s*${FRAC}(?:\\d\\d|\\{\\d+\\}\\{\\d+\\})`),
  logarithm: sticky(`\\\\?log\\s*_\\s*(?:\\{(${BRACED})\\}|(\\d+|${LETTER}))`),
  word: sticky(
    `${UPRIGHT}\\s*\\{\\s*([A-Za-z](?:[A-Za-z\\d]|\\\\_)*)\\s*\\}|(?!\\\\not=)(\\\\[A-Za-z]+)`,
  ),
  bareWord: /(?<![A-Za-z])[A-Za-z]{2,}/y,
  index: sticky(`\\s*_\\s*(?:\\{(${BRACED})\\}|(\\d+|${UPRIGHT}\\{\\w+\\}|${LETTER}))`),
  primes: /'+|\^\{(?:\\prime\s*)+\}|\^\\prime/y,
  symbol: /\\not=|\\[^A-Za-z]|[<>!=]=|\*\*|./suy,
  brace: /\s*\{/y,
};
