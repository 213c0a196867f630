// Names in LaTeX, with their fonts, accents and scripts, and the words of `\text`.
import { GREEK_NAMES, isStarredName, plainName } from "../names.ts";
import { functionNamed } from "../vocabulary.ts";
import { ACCENTS, UNIT, UPRIGHT, WORDS } from "./commands.ts";
import type { Scanner } from "./latex.ts";
import { withAccents } from "./plain.ts";
import { groupsAt, isClosing, matchAt, type Token } from "./token.ts";

const WORDS_IN = /\\([A-Za-z]+)\*?\s*\{([^{}]*)\}/y;
const UNIT_TAIL =
  /(?:\s*\^\s*(?:\d|\{-?\d\})|\s*(?:\/|\\cdot|\\,)\s*\\(?:text|mathrm)\{[^{}]*\})*/y;
const FIGURE =
  /(?:m\s*)?\\(?:measured)?(angle|triangle)\s*\{?([A-Z]{1,3}|\d)(?:(?<=\{\w+)\})?|\\overline\s*\{([A-Z]{2})\}|\\(?:overrightarrow|vec)\s*\{([A-Z]{2})\}/y;
const LETTER = /(?![ℝℤℚℂℕ𝔼ªºʰ-˿ᴬ-ᵪⁱⁿₐ-ₜⱼ])\p{L}/uy;
const INCREMENT = /(?:\\Delta(?![A-Za-z])|Δ)\s*([A-Za-z](?![A-Za-z])|\\[a-z]+)/y;
const PRIMES = /'+|[′’]+|\^\{(?:\\prime\s*)+\}|\^\\prime/y;

/** `\text{…}` and its like: a connective, a function, a unit or a label. */
export function wordsAt(scanner: Scanner): Token[] | undefined {
  const { at: start, before } = scanner;
  const [whole, command = "", inside = ""] = groupsAt(WORDS_IN, scanner.text, start) ?? [];
  if (!whole || !UPRIGHT.test(command)) return undefined;
  const spaced = inside.replace(/\\[ ,;!]|~/g, " ");
  const words = spaced.trim().replaceAll("\\_", "_");
  if (words.includes("\\") || /^[\d.,]*\d$/.test(words)) {
    scanner.at += whole.indexOf("{");
    return [];
  }
  scanner.at += whole.length;
  const name = words.replace(/[^\p{L}\d]+/gu, "_").replace(/^_|_$/g, "");
  if (name === "") return [];
  const operator = WORDS.get(name) ?? WORDS.get(words);
  if (operator) return scanner.marks(start, operator);

  const isText = command.startsWith("text") || command.endsWith("box");
  const followsValue =
    before &&
    (before.kind === "number" ||
      isClosing(before) ||
      before.text === "°" ||
      before.text === "percent");
  const isCalled = functionNamed(name) && matchAt(/\s*(?:\(|\\left|\w)/y, scanner.text, scanner.at);
  const isApart =
    isText && (spaced.startsWith(" ") || (scanner.options.running && words.endsWith("s")));
  if (
    !isCalled &&
    (followsValue ? isApart || UNIT.test(words) : before?.kind === "name" && isApart)
  ) {
    if (before?.kind === "name" && !UNIT.test(words) && !scanner.options.running) {
      scanner.fail(`the words "${words}" are no mathematics`, "leave them out", start);
    }
    const tail = scanner.take(UNIT_TAIL)?.[0].replace(/\\(?:text|mathrm|,)|[{}\s]/g, "") ?? "";
    return [{ kind: "unit", text: words + tail, start, end: scanner.at }];
  }

  const text = /^\d/.test(name) ? `_${name}` : name;
  const token: Token = { kind: "name", text, start, end: scanner.at };
  if (isCalled || /^(?:Var|Cov|tr|Tr)$/.test(name)) return [token];
  const isBold = command === "textbf" && name.length === 1;
  return withScripts(scanner, {
    ...token,
    isLabel: isText && name.length > 1,
    font: isBold ? "bold" : undefined,
  });
}

/** A letter with all that is part of its name. */
export function nameAt(scanner: Scanner, isBare: boolean): Token[] | undefined {
  const start = scanner.at;
  const named = (text: string): Token => ({ kind: "name", text, start, end: scanner.at });
  const finished = (token: Token) => (isBare ? [token] : withScripts(scanner, token));

  const [figure, kind, corners = "", segment, arrow] = scanner.take(FIGURE) ?? [];
  if (arrow) return [{ ...named(arrow), font: "arrow", isLabel: true }];
  if (figure) {
    const letters = segment ?? corners;
    const [either] = [letters, [...letters].reverse().join("")].sort();
    return [{ ...named(segment ? letters : `${kind}_${either}`), isLabel: true }];
  }

  const changed = scanner.take(INCREMENT)?.[1]?.replace(/^\\(?:var)?/, "");
  if (changed && (changed.length === 1 || GREEK_NAMES.has(changed)))
    return finished(named(`Delta_${changed}`));
  scanner.at = start;

  const letter = scanner.take(LETTER)?.[0];
  if (letter) {
    const token = withAccents(scanner.text, named(plainName(letter)));
    scanner.at = token.end;
    return finished(token);
  }

  const command = scanner.take(/\\([A-Za-z]+)/y)?.[1] ?? "";
  const greek = command.replace(/^var/, "");
  if (GREEK_NAMES.has(greek)) return finished(named(greek));
  if (command === "ell") return finished(named("l"));
  if (/^math(?:bb|cal|scr|frak)$/.test(command)) {
    const inner = scanner
      .argument()
      .map(({ text }) => text)
      .join("");
    const isIdentity =
      inner === "1" && !matchAt(/\s*(?:[_([]|\\\{|\\left)/y, scanner.text, scanner.at);
    return finished(named(isIdentity ? "I" : inOtherAlphabet(command, inner)));
  }

  const isMean =
    command === "overline" &&
    matchAt(/\s*\{?\s*[xyXY]\s*(?:\}|(?<!\{.))/y, scanner.text, scanner.at);
  const accent = isMean ? "bar" : ACCENTS.get(command);
  if (!accent) {
    scanner.at = start;
    return undefined;
  }
  const inner = scanner.argument();
  const [only] = inner;
  if (only?.kind === "name" && inner.length === 1) {
    return finished({ ...accented(only, accent), start, end: scanner.at });
  }
  if (accent === "bold" || accent === "arrow" || inner[1]?.text === "_") {
    const each = inner.map((token, k) =>
      token.kind === "name" && inner[k - 1]?.text !== "^" && (k === 0 || inner[1]?.text !== "_")
        ? accented(token, accent)
        : token,
    );
    return scanner.braced(start, each);
  }
  return scanner.fail(`\\${command} over more than one letter`, "give the quantity a name", start);
}

function inOtherAlphabet(command: string, letter: string): string {
  if (command !== "mathbb") return letter === "O" ? letter : `${letter}_script`;
  if (/^[RZQCN]$/.test(letter)) return letter + letter;
  return { E: "Expectation", V: "Var", P: "P" }[letter] ?? `blackboard_${letter}`;
}

/** An accent goes before the subscript, however the braces fall: `\hat{y_i}` is `y_hat_i`. */
function accented(name: Token, accent: string): Token {
  if (accent === "bold" || accent === "arrow") return { ...name, font: accent };
  if (accent.startsWith("'")) return { ...name, text: name.text + accent, isDotted: true };
  return { ...name, text: name.text.replace(/^[^_']*/, `$&_${accent}`) };
}

function withScripts(scanner: Scanner, name: Token): Token[] {
  const takePrimes = () => "'".repeat(scanner.take(PRIMES)?.[0].match(/['′’]|prime/g)?.length ?? 0);
  let [, stem = "", primes = ""] = /^(.*?)('*)$/.exec(name.text) ?? [];
  primes += takePrimes();
  if (isStarredName(stem) && scanner.take(/\^(?:\*|\\star|\\ast|\{(?:\*|\\star|\\ast)\})/y))
    stem += "_star";

  // In `x^2_i` the subscript is the name's, and the power is of the whole.
  const raisedAt = scanner.at;
  const isRaisedFirst =
    matchAt(/\^(?:\w|\{[^{}]*\}|\\[a-z]+)\s*_/y, scanner.text, raisedAt) && scanner.take(/\^/y);
  let raised = isRaisedFirst ? scanner.script() : [];
  const indexAt = scanner.at;
  let index = scanner.take(/\s*_/y) ? scanner.script() : [];
  if (index[0]?.text === "⦃" && index.length === 3) index = index.slice(1, 2);
  const isWord = /\\(?:text|rm|mathrm)/.test(scanner.text.slice(indexAt, scanner.at));
  primes += takePrimes();

  // A bracketed superscript counts examples or rounds, as in `x^{(i)}`.
  const round =
    !/^[fg]$/.test(stem) && scanner.take(/\^(?=\{\([ijklt](?:\s*[-+]\s*\d)?\)\}(?!\())/y);
  if (round) {
    stem += index.length > 0 ? "_both" : "_upper";
    index = [
      ...index,
      ...(index.length > 0 ? scanner.marks(indexAt, ",") : []),
      ...scanner.script().slice(1, -1),
    ];
  }
  if (raised.length > 0) {
    const isTransposed = raised[0]?.text === "true";
    raised = isTransposed
      ? scanner.marks(raisedAt, "⊤")
      : [...scanner.marks(raisedAt, "^"), ...scanner.braced(raisedAt, raised)];
  }

  const isPlain = index.every(
    ({ kind, text }) => kind !== "operator" && /^[\p{L}\d_]+$/u.test(text),
  );
  const isCompound =
    !isPlain ||
    /^(?:log|Expectation)$/.test(stem) ||
    (index.length > 1 && index.some(({ text }) => text.includes("_")));
  const suffix =
    isCompound || index.length === 0 ? "" : `_${index.map(({ text }) => text).join("")}`;
  const token = {
    ...name,
    text: stem + suffix + primes,
    end: scanner.at,
    isLabel: name.isLabel || isWord,
  };
  const rest =
    isCompound && index.length > 0
      ? [...scanner.marks(indexAt, "_"), ...scanner.braced(indexAt, index)]
      : [];
  return [token, ...rest, ...raised];
}
