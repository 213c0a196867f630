// The operators, in each language's own meaning.
import { Unsupported } from "../../base/errors.ts";
import { matmul } from "./array-library.ts";
import type { Dialect } from "./dialect.ts";
import { FMOD } from "./library.ts";
import {
  arithmetic,
  asCondition,
  asNumber,
  choice,
  compare,
  Foreign,
  integer,
  negative,
  not,
  type Term,
  term,
  truncated,
  wholeValue,
  widest,
} from "./terms.ts";

export interface Setting {
  readonly dialect: Dialect;
  /** Whether names of no declared type, which may be integers, are taken to be. */
  areIntegers(): boolean;
}

export function prefix(op: string, a: Term, { dialect }: Setting): Term {
  if (op === "+") return asNumber(a);
  if (op === "-") return negative(a);
  if (op === "!" || (a.type === "bool" && dialect.is("Python"))) return not(a);
  return arithmetic("-", negative(bitsOf(a, dialect)), integer(1n));
}

export function infix(op: string, a: Term, b: Term, setting: Setting): Term {
  const { dialect } = setting;
  const numbers = [a, b].map(asNumber);
  switch (op) {
    case "+":
    case "-":
    case "*":
    case "**":
      return arithmetic(op, a, b);
    case "/": {
      const [type, exact] = [widest(numbers), arithmetic(op, a, b)];
      if (exact.value?.isInteger && type === "int" && dialect.mayBe("C"))
        return { ...exact, type: dialect.isSurely("C") ? "int" : "either" };
      const isWhole =
        type !== "float" && dialect.is("C") && (type === "int" || setting.areIntegers());
      return isWhole ? truncated(exact) : exact;
    }
    case "@":
      return matmul(a, b);
    case "//":
      return floored(arithmetic("/", a, b), widest(numbers));
    case "%": {
      const isPlain = a.value && b.value && a.value.sign >= 0 && b.value.sign > 0;
      return term(
        "%",
        isPlain || dialect.is("Python") ? "mod(#0, #1)" : FMOD,
        numbers,
        widest(numbers),
      );
    }
    case "and":
    case "&&":
    case "or":
    case "||": {
      const word = op === "and" || op === "&&" ? "and" : "or";
      if ((a.type === "bool" && b.type === "bool") || dialect.is("C"))
        return term(word, `#0 ${word} #1`, [a, b].map(asCondition), "bool");
      return word === "and" ? choice(a, b, a) : choice(a, a, b);
    }
    case "<<":
    case ">>":
    case ">>>":
      return shifted(op, a, b, dialect);
    case "&":
    case "|":
    case "^":
      return bitwise(op, a, b, dialect);
    default:
      return compare(op.replace(/==+$/, "="), a, b);
  }
}

function floored(a: Term, type: Term["type"]): Term {
  return a.value ? { ...integer(a.value.floor()), type } : term("floor", "floor(#0)", [a], type);
}

/** JavaScript works on the low 32 bits. */
function bitsOf(a: Term, dialect: Dialect, isSigned = true): Term {
  if (!dialect.isSurely("JavaScript")) {
    if (a.value && a.type === "float")
      throw new Unsupported(`${a.text} is no integer, so it has no bits`);
    return asNumber(a);
  }
  const whole = truncated(a);
  const value = wholeValue(whole);
  if (value !== undefined)
    return integer(isSigned ? BigInt.asIntN(32, value) : BigInt.asUintN(32, value));
  return term("wrap", isSigned ? "mod(#0 + 2^31, 2^32) - 2^31" : "mod(#0, 2^32)", [whole], "int");
}

function shifted(op: string, a: Term, b: Term, dialect: Dialect): Term {
  const places = bitsOf(b, dialect);
  const count = dialect.isSurely("JavaScript")
    ? bitwise("&", places, integer(31n), dialect)
    : places;
  if (count.value && count.value.sign < 0)
    throw new Unsupported("a shift by a negative count has no value");
  const [bits, scale] = [bitsOf(a, dialect, op !== ">>>"), arithmetic("**", integer(2n), count)];
  if (op !== "<<") return floored(arithmetic("/", bits, scale), "int");
  return bitsOf({ ...arithmetic("*", bits, scale), type: "int" }, dialect);
}

function bitwise(op: "&" | "|" | "^", a: Term, b: Term, dialect: Dialect): Term {
  if (a.type === "bool" && b.type === "bool") {
    const word = { "&": "and", "|": "or", "^": "xor" }[op];
    return term(word, `#0 ${word} #1`, [a, b], "bool");
  }
  if (op === "^" && (wholeValue(a) === undefined || wholeValue(b) === undefined)) {
    throw new Unsupported(
      "in code, ^ is the exclusive or of integers, not a power; for a power write ** or pow",
    );
  }
  const [left, right] = [bitsOf(a, dialect), bitsOf(b, dialect)];
  const [m, n] = [wholeValue(left), wholeValue(right)];
  if (m !== undefined && n !== undefined)
    return integer({ "&": m & n, "|": m | n, "^": m ^ n }[op]);

  const [other, mask] = n === undefined ? [right, m] : [left, n];
  if (op === "|" && mask === 0n) return other;
  if (op === "&" && mask !== undefined && mask >= 0n && (mask & (mask + 1n)) === 0n)
    return term("%", "mod(#0, #1)", [other, integer(mask + 1n)], "int");
  throw new Foreign(`${op} is read of conditions, of constants, and with a mask such as 0xFF`);
}
