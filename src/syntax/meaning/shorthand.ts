// Plain text as it is typed in haste or pasted without its raised type: `sinx`, `xe^x`, `m1v1`, `x2`.
// The grammar would take each for something that its writer hardly meant.
import { functionNamed } from "../vocabulary.ts";
import type { Kinds } from "./kinds.ts";

/** What a rule may ask of the call. */
interface Call {
  readonly kinds: Kinds;
  /** Whether any of its text matches. */
  shows(pattern: RegExp): boolean;
  isOwn(name: string): boolean;
  /** Whether a name that matches stands anywhere. */
  has(pattern: string): boolean;
  isUsed(name: string): boolean;
  isOther(about: string, ...meanings: string[]): boolean;
}

/** A rule gives what its match stands for, or nothing to leave it. A name of the call is always left. */
type Rule = readonly [RegExp, (found: RegExpExecArray, call: Call) => string | false];

const rule = (pattern: string, spell: Rule[1]): Rule => [new RegExp(pattern, "g"), spell];
const { raw } = String;

const START = raw`(?<![A-Za-z_]\d{0,3})`;
const CIRCULAR = "(?:sin|cos|tan|cot|sec|csc)";
const FUNCTION = raw`(?:arc)?(?:sin|cos(?!ec)|tan)h?(?!h)|cot|cosec|sec|csc|ln|log(?!\d)|sqrt`;
const GREEK = "alpha|beta|gamma|theta|omega|sigma|phi";
const ARGUMENT = raw`\d*(?:theta|(?:n?pi|[abkmnwxy])?[xyzt]|[abuA-Z])|\d+°|(?<=ln|sqrt)\d+|[1-9]\d+(?<!sec\d+)`;
const CALL = new RegExp(`(${FUNCTION})(${ARGUMENT})`, "g");

/** `cost` and `logP` are names in their own right, unless the call points to the function. */
function isWord(written: string, { shows, kinds, has, isUsed, isOther }: Call): boolean {
  if (/^log[A-Z]$/.test(written)) return !isUsed(written.slice(-1));
  if (!/(?:cos|sec)t$/.test(written) || shows(/sin\d*t/)) return false;
  return kinds.options.variable !== "t" || has("t") || !isOther(written, "a name", "a function");
}

const CALLS: readonly Rule[] = [
  rule(raw`${START}([A-Za-z]??)((?:${CALL.source})+)(?![\w(.])(?=(\^?))`, (found, call) => {
    const [written, factor, glued = ""] = found;
    if (isWord(written, call)) return false;
    const isInverse = factor === "a" && /\D$/.test(glued) && isArcMeant(written, call);
    const spelt = glued.replace(CALL, /^[a-z]{3}\d\d+$/.test(glued) ? " ($1 $2)" : " $1($2)");
    const calls = factor + spelt.slice(isInverse ? 1 : 0);
    if (!found.at(-1)) return found.input[found.index - 1] === "/" ? `(${calls})` : calls;
    const isOfPower = call.isOther(written, "a value that is raised", "a function of the power");
    return isOfPower ? calls.replace(/\((\w+)\)$/, " $1") : calls;
  }),
  rule(
    raw`${START}((?!ar|my|inv)[A-Za-z]{2,3}?(?=sin|cos|tan)|[A-Za-z]\d?)(${FUNCTION}|exp)(?=[(α-ω²]|\^\d| [a-zα-ω]\b)`,
    ([written, factor, name], call) =>
      (!functionNamed(written) || (factor === "a" && hasGluedFactor(call))) && `${factor} ${name}`,
  ),
  rule(
    raw`${START}(?!sin[egk]|tan[gk]|log[os])([a-z]?)(sin|cos|tan|ln|log)([a-z])(?![\w(])`,
    ([written, factor, name, letter = ""], { isUsed }) =>
      (factor === letter || isUsed(letter)) &&
      !functionNamed(written) &&
      `${factor} ${name}(${letter})`,
  ),
  rule(raw`${START}(exp|ln ?ln)([xt])(?![\w(])`, ([, name = "", letter]) =>
    name === "exp" ? `exp(${letter})` : `ln(ln(${letter}))`,
  ),
  rule(
    raw`${START}log(?:_(\d+)(?=[a-z]\b)|([3-9])(?=\())`,
    ([, low, level]) => `log_${low ?? level} `,
  ),
  rule(raw`${START}log(2|10)([a-z])(?![\w(])`, ([written, base, letter], { isOther }) =>
    isOther(written, "a logarithm to that base", "that of a product")
      ? `log(${base}${letter})`
      : `log${base}(${letter})`,
  ),
  rule(raw`${START}log(?!10\b)(\d{2,}|[3-9])(?![\w.]|\s*[\w(])`, ([, number]) => `log(${number})`),
];

const hasGluedFactor = ({ shows }: Call) => shows(/(?<![A-Za-z])[b-z](?:sin|cos)/);

/** `asinx` is an inverse, but not beside `bcosx`. */
function isArcMeant(written: string, call: Call): boolean {
  const mayBe = /^a(?:sin|cos|tan)/.test(written) && !hasGluedFactor(call);
  return mayBe && call.isOther(written, "a product", "an inverse function");
}

const PRODUCTS: readonly Rule[] = [
  rule(
    raw`(?<![A-Za-z_]{2}|[a-su-w_]|[\w.]{9})e([-−]?\d?[xt])(?![\w(])`,
    ([, power], { shows, isOwn, isOther }) =>
      !shows(/[*^²³]/) &&
      !isOwn("e") &&
      isOther(`the e before ${power}`, "it stands", "an exponential") &&
      ` exp(${power})`,
  ),
  rule(
    raw`${START}([kmn]?)(pi|omega|lambda)([a-z])(?![\w(])`,
    ([written, factor, greek, letter = ""], { shows, isUsed, isOther }) =>
      isUsed(letter) &&
      (!shows(/\*/) || isOther(written, "one name", "a product")) &&
      `${factor} ${greek} ${letter}`,
  ),
  rule(
    raw`${START}(?:([a-ce-zA-Z])(${GREEK})|(${GREEK})([a-z]))(?![\w(])`,
    ([, ...parts], { kinds: { options }, has }) =>
      parts.some((part) => part && part === options.variable && !has(part)) && parts.join(" "),
  ),
  // `a_1x` and `c_1e^x`, but the F_1x of a program is a component.
  rule(
    raw`${START}([A-Za-z]_\d)((?:[a-z]?e(?=\^))|[xyzt])(?![\w(])`,
    ([, name, rest = ""], call) => {
      const isFactor = rest.endsWith("e") || rest === call.kinds.options.variable;
      return isFactor && !call.shows(/\*/) && `${name} ${rest}`;
    },
  ),
  rule(
    "ω([ncd])",
    ([written, index = ""], { has, isOwn, isOther }) =>
      !isOwn(index) &&
      !has(`(?<!ω)${index}`) &&
      isOther(written, "a product", "one name") &&
      `ω_${index} `,
  ),
  rule(raw`${START}jw([A-Z]{0,2}|t)(?![\w(])`, ([written]) => `(${[...written].join(" ")})`),
  // After c comes d, as in `cx + dy`.
  rule(
    raw`(?<=[-+] ?)d([xyz])(?![\w(/])`,
    ([, letter], { kinds: { options }, shows }) =>
      !options.odes &&
      !options.coordinates &&
      shows(/\bc[xyz]?\b/) &&
      !shows(/['∫*]|\/ ?d/) &&
      `d ${letter}`,
  ),
  // `Re^0.8` and `Pe^n` are powers of one name.
  rule(
    raw`${START}([A-Za-z]\d?)e(?=\^(?:\([^()]*[A-Za-zα-ω]|-?[\d.]*[xyzti]|(?<![RPWL]e\^)-?[\d.]*[A-Za-zα-ω]))`,
    ([, factor]) => `${factor} e`,
  ),
  // `m1v1`, `b1x` and `mv2`, but not `H2O`.
  rule(raw`${START}(?=[A-Za-z]+\d)(?:[A-Za-z]\d?){2,5}(?![\w(.])`, ([written], call) => {
    const names = written.match(/[A-Za-z]\d?/g) ?? [];
    const used = names.filter((name) => call.isUsed(name) || call.isUsed(name.charAt(0)));
    const isTerse = /\d[A-Za-z]/.test(written) && !call.shows(/\*/);
    const isProduct = used.length === names.length || (isTerse && used.length > 0);
    return isProduct && !functionNamed(written) && !/^d/.test(written) && names.join(" ");
  }),
  // Beside a variable E1, `2E1` is not 20.
  rule(
    raw`(?<![\w.])([\d.]+)([eE]\d)(?![\w.])`,
    ([written, factor, name = ""], { shows, has, isOwn, isOther }) =>
      (isOwn(name) || has(raw`(?<![\d.])${name}`)) &&
      (!shows(/\*/) || isOther(written, "a number", "a product")) &&
      `${factor} ${name}`,
  ),
];

const FALLEN: readonly Rule[] = [
  // Nobody divides by 1.
  rule(
    raw`\/(1[-+]\d*[a-z](?:\^-?\w+|[²³])?)(?![\w/*(^])`,
    ([, sum], { isOther }) => isOther(`/${sum}`, "a division by 1", "one divisor") && `/(${sum})`,
  ),
  rule(raw`(?<![A-Za-z_])((?:sin|cos|tan)h?)-1(?=\s*[(a-z])`, ([, name]) => `${name}^-1 `),
  rule(raw`(?<![A-Za-z_])(${CIRCULAR})([2-4])(?=\(| [a-z]\b| ?[α-ω])`, ([, f, n]) => `${f}^${n} `),
  rule(raw`(?<![A-Za-z_])([a-z])([2-9])(?![\w.(])`, ([written, letter = "", power], call) => {
    const { shows, kinds, has, isUsed } = call;
    const isFlat = !shows(/[*^²³]/);
    const mayBePower = isUsed(letter)
      ? isFlat || /[xyz]/.test(letter) || !has(letter)
      : isFlat &&
        (/^[xyz]/.test(written) ||
          (/[23]$/.test(written) && !has(raw`(?:[A-Z]\d|^${written}(?= ?=))`))) &&
        !has(raw`([a-z])(\d)\b.{0,200}(?<![A-Za-z])\1(?!\2)\d`);
    const isAsked = mayBePower && !/[ej]/.test(letter) && !has("[A-Za-z]+[01]");
    const meanings = ["part of a name", "a power"];
    const isPower =
      isAsked && kinds.choose(written, "a digit after a letter", meanings, "symbol") > 0;
    return isPower && `${letter}^${power}`;
  }),
  rule(
    raw`(?<=[-+][^()]{1,40}\))[2-9](?![\w.(^])`,
    ([power], { shows, isOther }) =>
      !shows(/[\^²³]|\*\*/) &&
      isOther(`the ${power} after a bracket`, "a factor", "a power") &&
      `^${power}`,
  ),
  rule(
    raw`(?<=(?<![\d.])\d(\.\d+)? ?[×x] ?)10([-−–]\d\d?|[1-9]\d?)(?![\w.^])`,
    ([written, decimals, power = ""], { isOther }) =>
      (decimals !== undefined || /\D/.test(power)) &&
      isOther(written, "it stands", "a power of ten") &&
      `10^${power}`,
  ),
];

const SCALES = Object.entries({ thousand: 3, million: 6, billion: 9, trillion: 12 });
const NUMBER = raw`(?<![\w.])(\d+(?:\.\d+)?)`;

const SPELLINGS: readonly Rule[] = [
  rule("(?<![А-я])[асрух](?![А-я])", ([cyrillic], { isUsed }) => {
    const latin = "acpyx".charAt("асрух".indexOf(cyrillic));
    return isUsed(latin) && latin;
  }),
  rule(raw`\b(?:Pi|PI)\b(?!\s*[=(_])`, () => "pi"),
  rule(raw`\b(?:infty|INF|[Ii]nfinite|INFINITY)\b`, () => "inf"),
  rule(raw`(?<=[\d)] ?)(deg(?:rees?|s)?|rad(?:ians?|s)?)\b(?= *[),]| *$)`, ([, unit]) =>
    unit?.startsWith("d") ? "°" : " ",
  ),
  rule(
    raw`${NUMBER}° ?(\d+(?:\.\d+)?)['′](?: ?([\d.]+)(?:["″]|''))?`,
    ([, degrees, minutes, seconds = 0]) => `(${degrees} + ${minutes}/60 + ${seconds}/3600)°`,
  ),
  rule(
    raw`${NUMBER} ?∠ ?(-?[\d.]+)(°?)`,
    ([, size, angle, mark], { isOther }) =>
      `(${size} exp(sqrt(-1) (${angle})${mark || (isOther("∠", "degrees", "radians") ? "" : "°")}))`,
  ),
  rule(
    raw`(?<=[<≤]=? ?)(?:90|180|270|360)(?= *$)|(?<=in ?[[(] ?-?\d+, ?)(?:90|180|270|360)(?= ?[\])])`,
    ([end], { shows, isOther }) =>
      shows(/sin|cos|tan/) &&
      !shows(/°|pi|π|deg/) &&
      isOther(`the bound ${end}`, "radians", "degrees") &&
      `${end}°`,
  ),
  rule(raw`(?<=[a-z]'?)["″](?![\w"])`, (_, { kinds }) => kinds.options.odes !== undefined && "''"),
  // The commas of `max(1,500, 900)` are of two kinds.
  rule(
    raw`(?<=[([][^()[\]]{0,200}(?<![\d.])\d{1,3}),(?=\d{3}(?!\d))(?:(?<=\d, [^()[\]]{1,200})|(?=[^()[\]]{1,200}, ))`,
    (_, { isOther }) => isOther("a comma with no space", "a separator", "part of a number") && "_",
  ),
  rule(
    raw`\bd([2-4])([a-z])\/d([a-z])\1\b`,
    ([, order, of, by]) => `d^${order}${of}/d${by}^${order}`,
  ),
  ...SCALES.map(([word, power]) => rule(raw`${NUMBER} ${word}\b`, ([, n]) => `${n}e${power}`)),
  rule(raw`(?<=\d\/\d{1,4}) of (?=[\d(])`, () => " * "),
  rule(raw`(?<=[\w)] ?)\.(?=[*/^])(?<!\d\.)`, () => " "),
  rule("(?<![\\w)²³])([³⁴])√", ([, index]) => (index === "³" ? "∛" : "∜")),
  rule(
    raw`(?<![A-Za-z_])j ?(\d+(?:\.\d+)?)(?![\w.(])`,
    ([written, size], { shows, isOwn }) =>
      !isOwn("j") &&
      (!shows(/(?<![A-Za-z])(?!j(?![A-Za-z])|sqrt|abs|arg)[A-Za-z]/) ||
        shows(new RegExp(raw`\([\d.]+ ?[-+] ?${written}\)`))) &&
      `(${size}j)`,
  ),
  rule(
    raw`(?<![\w.])(\d{2,}|\d+\.\d+)k(?![\w(])`,
    ([, size], { shows, kinds, isOwn, isOther }) =>
      kinds.options.wantsNumbers === true &&
      !isOwn("k") &&
      !shows(/(?<![\w.])\d?k\b/) &&
      isOther("k after a number", "a variable", "a thousand") &&
      `${size}e3`,
  ),
  // Nothing here needs a bracket, so it may be the older sign for the floor.
  rule(
    raw`(?<![A-Za-z_\])[,;]\s{0,3}|(?:mean|median|max|min)\()\[(-?\d*\.\d+|\d?[a-z](?:[/^]\d)?)\](?![_^,;\]])`,
    ([, inside], { isOther }) => isOther("[…]", "a bracket", "the floor") && `floor(${inside})`,
  ),
];

const RULES = [...SPELLINGS, ...CALLS, ...PRODUCTS, ...FALLEN];

/** `whole` is all the text of the call. */
export function withShorthandSpelt(text: string, whole: string, kinds: Kinds): string {
  if (/^[-\d./]*$/.test(text)) return text;
  const isOwn = (name: string) => kinds.variables.has(name) || kinds.isDeclared(name);
  const seen = new Map<string, boolean>();
  const shows = (pattern: RegExp) => {
    if (!seen.has(pattern.source)) seen.set(pattern.source, pattern.test(whole));
    return seen.get(pattern.source) === true;
  };
  const has = (pattern: string) => shows(new RegExp(`(?<![A-Za-z_])${pattern}(?!\\w)`));
  const call: Call = {
    shows,
    kinds,
    isOwn,
    has,
    isUsed: (name) => isOwn(name) || has(name),
    isOther: (about, ...meanings) => kinds.choose(about, about, meanings, "symbol") > 0,
  };
  return RULES.reduce((spelt, [pattern, spell]) => {
    let [done, end] = ["", 0];
    for (const found of spelt.matchAll(pattern)) {
      const [written] = found;
      done += spelt.slice(end, found.index) + ((!isOwn(written) && spell(found, call)) || written);
      end = found.index + written.length;
    }
    return done + spelt.slice(end);
  }, text);
}
