// Cuts LaTeX into the tokens of plain text, so that one grammar reads both. A letter is a name of
// its own, and whatever TeX takes as an argument comes out in its braces.
import { Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { Rational } from "../../expr/rational.ts";
import { ParseError, TOO_DEEP } from "../errors.ts";
import { operationNamed } from "../meaning/operations.ts";
import { GREEK_NAMES, plainName } from "../names.ts";
import { functionNamed, PREFIX_FUNCTIONS } from "../vocabulary.ts";
import {
  LOOKS,
  NAME_COMMANDS,
  OPERATOR_COMMANDS,
  SKIPPED,
  TRANSPARENT,
  WITHOUT_MEANING,
} from "./commands.ts";
import { nameAt, wordsAt } from "./latex-names.ts";
import { numberAt } from "./numbers.ts";
import { OPERATORS, operatorAt, refuseCharacter, shorthandAt } from "./plain.ts";
import { groupsAt, operators, type ScanOptions, type Token } from "./token.ts";

const COMMAND = /\\([A-Za-z]+|[^A-Za-z])(?:(?<=operatorname|space)\*)?/y;
const BARE_WORD = /(?<![A-Za-z])[A-Za-z]{2,}/y;
const ENVIRONMENT = /\s*\{([A-Za-z]+)\*?\}(?:(?<=array\})\s*\{[lcr| ]*\})?/y;
const RAISED: readonly (readonly [RegExp, string])[] = [
  [/\^\s*(?:\\circ|\{\s*\\circ\s*\})/y, "°"],
  [
    /\^\s*(\{)?(?:\\!)?\s*(?:\\top|\\intercal|\\(?:math(?:rm|sf)|text)\s*\{T\}|\\rm T)(?:(?<=\{.*)\s*\})?/y,
    "⊤",
  ],
  [/\^\s*(?:\\dagger|\\ast|\*|\{\s*(?:\\dagger|\\ast|\*|\\math(?:rm|sf)\{H\})\s*\})/y, "†"],
  [/\^\s*(?:\\prime|\{\s*\\prime\s*\})/y, "'"],
];
const NEGATED = new Map(Object.entries({ "=": "!=", in: "∉", "≡": "≢", "∣": "∤", "|": "∤" }));

export function latexTokens(text: string, options: ScanOptions): Token[] {
  const scanner = new Scanner(text, options);
  const tokens = scanner.run();
  if (scanner.at < text.length) scanner.fail('"}" closes nothing', "remove it, or open it");
  return tokens;
}

export class Scanner {
  readonly text: string;
  readonly options: ScanOptions;
  at = 0;
  /** The token before the piece that is being read, in the same group. */
  before: Token | undefined;
  readonly #environments: string[] = [];
  readonly #lefts: string[] = [];
  #depth = 0;

  constructor(text: string, options: ScanOptions) {
    this.text = text;
    this.options = options;
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = groupsAt(pattern, this.text, this.at);
    if (match) this.at += match[0].length;
    return match;
  }

  fail(cause: string, fix: string, offset = this.at): never {
    throw new ParseError(this.text, { cause, fix, offset });
  }

  marks(start: number, ...texts: readonly string[]): Token[] {
    return operators({ start, end: this.at }, ...texts);
  }

  braced(start: number, inner: readonly Token[]): Token[] {
    return [
      ...operators({ start, end: start + 1 }, "⦃"),
      ...inner,
      ...this.marks(this.at - 1, "⦄"),
    ];
  }

  /** Up to the end of the group. */
  run(): Token[] {
    const tokens: Token[] = [];
    for (
      this.take(LOOKS);
      this.at < this.text.length && this.text[this.at] !== "}";
      this.take(LOOKS)
    ) {
      this.before = tokens.at(-1);
      for (const token of this.#piece()) tokens.push(token);
    }
    return tokens;
  }

  /** What a command takes, without its braces: a group, or else one character or command. */
  argument(): Token[] {
    this.take(LOOKS);
    const start = this.at;
    if (this.take(/\{/y)) return this.#nested(() => this.#rest(start));
    if (start >= this.text.length || this.text[start] === "}") {
      this.fail("a command lacks an argument", "give it in braces", start - 1);
    }
    const [character] = this.take(/[A-Za-z\d]/y) ?? [];
    const span = { text: character ?? "", start, end: this.at };
    if (!character) return this.#nested(() => this.#piece(true));
    if (/\D/.test(character)) return [{ kind: "name", ...span }];
    return [{ kind: "number", value: Rational.of(BigInt(character)), ...span }];
  }

  /** A script of several digits is taken whole, as whoever writes `2^10` means it. */
  script(): Token[] {
    this.take(LOOKS);
    const start = this.at;
    if (this.take(/[-+](?=\s*(?:\}|\\\}|$|[,:)]))/y))
      return this.marks(start, this.text.charAt(start));
    // TeX would raise the minus alone, so this is the `e^-kt` of plain text.
    if (this.take(/(?<=e\^)-(?=[\da-ce-z][txz](?![a-ce-z]))/y))
      return [...this.marks(start, "-"), ...this.script(), ...this.argument()];
    if (this.take(/-/y)) return [...this.marks(start, "-"), ...this.#nested(() => this.script())];
    const [digits] = this.take(/\d+(?:\.\d+)?/y) ?? [];
    const value = digits && Rational.fromDecimal(digits);
    return value ? [{ kind: "number", text: digits, value, start, end: this.at }] : this.argument();
  }

  #nested(read: () => Token[]): Token[] {
    if (++this.#depth > LIMITS.expressionDepth) this.fail(TOO_DEEP.cause, TOO_DEEP.fix);
    this.before = undefined;
    const tokens = read();
    this.#depth--;
    return tokens;
  }

  #rest(opening: number): Token[] {
    const tokens = this.run();
    if (this.at++ >= this.text.length) this.fail('"{" is not closed', 'add "}"', opening);
    return tokens;
  }

  #group(): Token[] {
    return this.braced(this.at, this.argument());
  }

  /** `isBare`: the piece is an argument, so the scripts after it are not its own. */
  #piece(isBare = false): Token[] {
    const { text, at: start } = this;
    if (text[start] === "{") {
      const inner = this.argument();
      return inner.length > 0 ? this.braced(start, inner) : [];
    }
    if (this.take(/\^\s*\{\s*-\s*(?:\\top|\\intercal|\\math(?:rm|sf)\{T\})\s*\}/y)) {
      const one: Token = { kind: "number", text: "1", value: Rational.ONE, start, end: this.at };
      return [...this.marks(start, "⊤", "^", "⦃", "-"), one, ...this.marks(start, "⦄")];
    }
    for (const [pattern, operator] of RAISED) {
      if (text[start] === "^" && this.take(pattern)) return this.marks(start, operator);
    }
    const [script] = this.take(/\^(?!\s*\()|_/y) ?? [];
    if (script) return [...this.marks(start, script), ...this.braced(this.at, this.script())];
    if (this.take(/&/y)) return this.#environments.length > 0 ? this.marks(start, "&") : [];
    if (this.take(/(?<=\d)%/y)) return this.marks(start, "percent");

    const found = wordsAt(this) ?? this.#bareWord() ?? nameAt(this, isBare);
    if (found) return found;
    const command = this.take(COMMAND)?.[1];
    if (command) return this.#command(command, start);

    if (text[start] === "%") refuseCharacter(text, start);
    const tokens =
      numberAt(text, start, { ...this.options, latex: true }) ??
      shorthandAt(text, start) ??
      operatorAt(text, start) ??
      refuseCharacter(text, start);
    this.at = tokens.at(-1)?.end ?? start;
    return tokens;
  }

  /** `sin`, `pi` and `and` are understood without their backslashes. */
  #bareWord(): Token[] | undefined {
    const start = this.at;
    const word = this.take(BARE_WORD)?.[0] ?? "";
    const isCalled = (word.length > 2 || /^(?:[tT]r|SD)$/.test(word)) && this.text[this.at] === "(";
    const isFunction = isCalled && (functionNamed(word) || operationNamed(word));
    if (isFunction || PREFIX_FUNCTIONS.has(word) || word === "pi") return this.#name(word, start);
    if (word && this.options.declared?.includes(word)) return this.#name(word, start);
    if (/^(?:and|or|mod|if|otherwise)$/.test(word))
      return this.marks(start, `${OPERATORS.get(word)}`);
    this.at = start;
    return undefined;
  }

  #name(text: string, start: number): Token[] {
    return [{ kind: "name", text, start, end: this.at }];
  }

  #command(command: string, start: number): Token[] {
    const marks = (...texts: string[]) => this.marks(start, ...texts);
    if (command === "\\") this.take(/\[[\d.]+\w+\]/y);
    if (/^(?:\\|cr)$/.test(command) && this.#environments.length === 0) return [];
    const operator = OPERATOR_COMMANDS.get(command);
    if (operator) return marks(operator);

    if (/^[dtc]?frac$|^nicefrac$/.test(command))
      return [...marks("\\frac"), ...this.#group(), ...this.#group()];
    if (/^[dt]?binom$/.test(command))
      return [...marks("\\binom"), ...this.#group(), ...this.#group()];
    if (command === "sqrt" && this.take(/\s*(?=\(|\\left\()/y)) return marks("√");
    if (command === "sqrt") return [...marks("√"), ...this.#index(), ...this.#group()];
    if (command === "pmod") return [...marks("(", "mod"), ...this.#group(), ...marks(")")];
    if (command === "abs") return [...marks("|("), ...this.argument(), ...marks(")|")];
    if (command === "norm") return [...marks("‖("), ...this.argument(), ...marks(")‖")];
    if (command === "overline")
      return [...this.#name("conj", start), ...marks("("), ...this.argument(), ...marks(")")];
    if (/^i{2,3}nt$/.test(command)) return marks(..."∫".repeat(command.length - 2));
    if (command === "left" || command === "right") return this.#delimiter(command, start);
    if (command === "begin" || command === "end") return this.#environment(command, start);
    if (command === "not") return this.#negated(start);
    if (command === "$") return [];
    if (TRANSPARENT.test(command)) return this.#unboxed(command, start);
    if (SKIPPED.test(command))
      return this.take(/\s*\{(?:[^{}]|\{[^{}]*\})*\}/y) ? [] : this.argument();

    const name = NAME_COMMANDS.get(command);
    if (name) return this.#name(name, start);
    if (functionNamed(command) || /^(?:det|tr|Tr|Var|Cov|grad|curl)$/.test(command)) {
      return this.#name(command, start);
    }
    if (WITHOUT_MEANING.test(command)) {
      throw new Unsupported(`\\${command} is LaTeX for something that cannot be worked with here`);
    }
    const isGlued = [...GREEK_NAMES, ...PREFIX_FUNCTIONS].find((word) => command.startsWith(word));
    const fix = isGlued
      ? `put a space after \\${plainName(isGlued)} if that is meant`
      : "write out a macro of your own, or see assay://syntax for the LaTeX that is read";
    return this.fail(`unknown LaTeX command \\${command}`, fix, start);
  }

  /** The `[3]` of a root. */
  #index(): Token[] {
    const start = this.at;
    if (!this.take(/\s*\[/y)) return [];
    const tokens: Token[] = [];
    for (this.take(LOOKS); !this.take(/\]/y); this.take(LOOKS))
      tokens.push(...this.#nested(() => this.#piece()));
    return [...this.marks(start, "_"), ...this.braced(start, tokens)];
  }

  #unboxed(command: string, start: number): Token[] {
    const inner = this.argument();
    if (command.endsWith("brace"))
      this.take(/\s*[_^]\s*(?:\{(?:[^{}]|\{[^{}]*\})*\}|\\text\{[^{}]*\}|\w)/y);
    return this.braced(start, inner);
  }

  #negated(start: number): Token[] {
    const operator = NEGATED.get(this.argument()[0]?.text ?? "");
    return operator
      ? this.marks(start, operator)
      : this.fail("\\not before this", "write \\lnot (...)", start);
  }

  /** Sized bars say which way they face, and `\left. F \right|` is there to be evaluated. */
  #delimiter(side: "left" | "right", start: number): Token[] {
    const isCases = side === "left" && this.take(/\s*\\\{\s*(?=\\begin\{(?:array|matrix))/y);
    const [, empty, bar, norm] =
      this.take(/\s*(?:(\.)|(\||\\[lr]?vert(?![a-z]))|(\\\||\\[lr]?Vert))/y) ?? [];
    if (side === "left") {
      this.#lefts.push(isCases ? "cases" : (empty ?? ""));
      return this.marks(start, ...(empty ? ["⦃"] : bar ? ["|("] : norm ? ["‖("] : []));
    }
    const left = this.#lefts.pop();
    if (left === "cases") return [];
    if (left === "." && bar) return this.marks(start, "⦄", "|at");
    return this.marks(start, ...(empty ? ["⦄"] : bar ? [")|"] : norm ? [")‖"] : []));
  }

  #environment(edge: "begin" | "end", start: number): Token[] {
    const name = this.take(ENVIRONMENT)?.[1] ?? "";
    if (!/^(?:[pbBv]?matrix|smallmatrix|array|d?cases)$/.test(name)) {
      this.fail(`the environment "${name}" holds no one formula`, "use pmatrix or cases", start);
    }
    const isCases = name.endsWith("cases") || this.#lefts.at(-1) === "cases";
    if (edge === "begin") this.#environments.push(name);
    else this.#environments.pop();

    const mark = `${edge} ${isCases ? "cases" : "matrix"}`;
    if (name !== "vmatrix") return this.marks(start, mark);
    return this.marks(start, ...(edge === "begin" ? ["|(", mark] : [mark, ")|"]));
  }
}
