// From an expression of code to the term that it computes.
import { Unsupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import type { Choices } from "../meaning/choices.ts";
import { functionNamed } from "../vocabulary.ts";
import {
  einsum,
  entriesOf,
  isOfArrays,
  joined,
  linesOf,
  listOf,
  ofArrays,
  REDUCTIONS,
  transposed,
} from "./array-library.ts";
import type { Dialect } from "./dialect.ts";
import type { Node } from "./expressions.ts";
import { CONSTANTS, called, MODULE } from "./library.ts";
import { infix, prefix, type Setting } from "./operators.ts";
import {
  arithmetic,
  asCondition,
  asNumber,
  choice,
  Foreign,
  integer,
  literal,
  named,
  type Term,
  term,
  truncated,
  wholeValue,
  widest,
} from "./terms.ts";

export type Scope = ReadonlyMap<string, Term>;

/** What the rest of the call tells a piece of code. */
export interface Context {
  readonly choices: Choices;
  /** Names that are assumed to be integers. */
  readonly integers: ReadonlySet<string>;
  /** Names that some code has both with `self.` and without. */
  readonly doubled: ReadonlySet<string>;
  /** The variables that the call names. */
  readonly declared: readonly string[];
  /** The words of its other texts. */
  readonly mentioned: ReadonlySet<string>;
  /** The axes along which the call's code has reduced. */
  readonly axes: Set<string>;
  /** The text is mathematics, whose functions are those of the plain grammar. */
  readonly isFormula?: boolean;
}

/** A range of integers: its members if they are few, and otherwise its ends. */
type Span = { readonly members: Term[] } | { readonly first: Term; readonly last: Term };

const MOST_UNROLLED = 64;
const WORDS = new Map([
  ["None", term("none", "None", [])],
  ...["Infinity", "INFINITY", "inf", "oo"].map(
    (word) => [word, term("constant", "inf", [])] as const,
  ),
  ["pi", term("constant", "pi", [])],
  ["True", integer(1n)],
  ["true", integer(1n)],
  ["False", integer(0n)],
  ["false", integer(0n)],
]);

export function pathOf({ form, text, args }: Node): string | undefined {
  if (form === "name") return text;
  const before = form === "field" && pathOf(at(args, 0));
  return before ? `${before}.${text}` : undefined;
}

export function converted(value: Term, type: string | undefined): Term {
  if (type === "int" || type === "long") return truncated(value);
  if (type === "bool") return asCondition(value);
  return type === "float" || type === "double" ? { ...asNumber(value), type: "float" } : value;
}

export abstract class Evaluator implements Setting {
  readonly dialect: Dialect;
  /** The names that it leaves free. */
  readonly inputs = new Set<string>();
  protected readonly context: Context;
  readonly #text: string;
  #counters = 0;

  constructor(text: string, dialect: Dialect, context: Context) {
    this.#text = text;
    this.dialect = dialect;
    this.context = context;
  }

  /** The result of a function that the code defines, if it has one of this name. */
  protected abstract invoke(name: string, args: readonly Node[], scope: Scope): Term | undefined;

  areIntegers(): boolean {
    return (
      this.context.choices.choose("the untyped names in a C division", [
        "integers",
        "real numbers",
      ]) === 0
    );
  }

  protected input(path: string): Term {
    const own = /^(?:self|this)\.(\w+)$/.exec(path)?.[1];
    const name = (own && !this.context.doubled.has(own) ? own : path)
      .replaceAll(".", "_")
      .replace(/^lambda_$/, "lambda");
    if (/^_|^(?:nan|NaN|NAN|null|undefined|(?:FLT|DBL|INT)_\w+)$/.test(name))
      throw new Foreign(`${path} is not read`);
    this.inputs.add(name);
    const mayBeWhole = this.context.integers.has(name) || /%|<<|>>/.test(this.#text);
    return named(name, mayBeWhole ? "either" : "float");
  }

  value(node: Node, scope: Scope): Term {
    const value = this.#valueOf(node, scope);
    return value.source ? value : { ...value, source: node.source };
  }

  #valueOf(node: Node, scope: Scope): Term {
    const { form, text, args } = node;
    const part = (k: number) => this.value(at(args, k), scope);
    switch (form) {
      case "number":
        return literal(text, this.dialect);
      case "name":
      case "field":
        return this.#named(node, scope);
      case "prefix":
        return prefix(text, part(0), this);
      case "infix":
        return infix(text, part(0), part(1), this);
      case "cast":
        return converted(part(0), text);
      case "choice": {
        const condition = asCondition(part(0));
        if (condition.value && !this.dialect.mayBe("C"))
          return part(condition.value.isZero ? 2 : 1);
        return choice(condition, part(1), part(2));
      }
      case "index":
        return this.#member(node, scope);
      case "call":
        return this.#call(node, scope);
      default:
        throw new Foreign(`code is read on scalars, and ${node.source.slice(0, 60)} is none`);
    }
  }

  #named(node: Node, scope: Scope): Term {
    const path = pathOf(node);
    const known = path && (scope.get(path) ?? WORDS.get(path));
    if (known) return known;
    const isOfModule = node.form === "field" && MODULE.test(`${pathOf(at(node.args, 0))}`);
    const constant = CONSTANTS.get(isOfModule ? node.text : `${/^M_(.+)/.exec(`${path}`)?.[1]}`);
    if (constant) return term("constant", constant, []);
    const isTransposed = node.text === "T" && /(?<!self|this)\.T$/.test(node.source);
    if (isTransposed) return transposed(this.value(at(node.args, 0), scope));
    const isOfArray =
      node.form === "field" && /(?<!self|this)\.(?:shape|size|length|real|imag)$/.test(node.source);
    if (!path || isOfModule || isOfArray)
      throw new Foreign(`${node.source.slice(0, 60)} is not read in code`);
    const isEulers = path === "e" && !this.context.declared.includes("e");
    return isEulers ? term("constant", "e", []) : this.input(path);
  }

  #member({ args, source }: Node, scope: Scope): Term {
    const [list, ...places] = args;
    const { op, text } = this.value(list as Node, scope);
    const indices = places.map((place) => this.value(place, scope));
    if (
      op !== "name" ||
      indices.length === 0 ||
      indices.some(({ value }) => value && value.sign < 0)
    )
      throw new Foreign(`${source.slice(0, 60)} is not read in code`);
    const shift = this.context.choices.choose(
      "the code's index 0",
      ["0", "the formula's 1"],
      "convention",
    );
    const shifted = indices.map((index) => {
      const moved = shift ? arithmetic("+", index, integer(1n)) : index;
      return moved.value?.isInteger ? integer(moved.value.num) : moved;
    });
    return named(`${text}[${shifted.map((index) => index.text).join(", ")}]`, "float");
  }

  #call({ args: [callee, ...rest] }: Node, scope: Scope): Term {
    const {
      form,
      text: name,
      args: [owner],
      source,
    } = callee as Node;
    if (form !== "name" && form !== "field")
      throw new Foreign(`${source.slice(0, 60)} is no function`);
    const path = owner ? pathOf(owner) : "";
    const own = (path === "" || path === "self") && this.invoke(name, rest, scope);
    if (own) return own;

    const isMethod = path !== "" && !MODULE.test(`${path}`.replace(/\.linalg$/, ""));
    if (
      isMethod &&
      /^(?:self|this|sp|sym|sympy|cmath|mp|mpmath|stats)$|linalg|random/.test(`${path}`)
    )
      throw new Foreign(`${source} is not read in code`);
    const all = isMethod && owner ? [owner, ...rest] : rest;
    const [first] = all;
    const operator = /^f?sum$/.test(name) ? "+" : name === "prod" ? "*" : undefined;
    const isRange = first?.form === "generator" || first?.args[0]?.source === "range";
    if (operator && first && all.length === 1 && isRange)
      return this.#total(operator, first, scope);
    if (/^(?:array|tensor)$/.test(name) && first?.form === "list" && all.length === 1)
      return this.#array(first, scope);
    if (name === "einsum" && first?.form === "string")
      return einsum(
        first.text.slice(1, -1),
        all.slice(1).map((arg) => this.#array(arg, scope)),
      );
    const isAmongCode =
      this.dialect.isSurely("Python") ||
      [...this.context.mentioned].some((word) => /floor|ceil|trunc|round/.test(word));
    if (
      name === "int" &&
      !isAmongCode &&
      this.context.choices.choose("int", ["a truncation", "an integral"], "convention")
    )
      throw new Unsupported("write an integral with its variable, as integral(f, x)");
    if (isOfArrays(name)) return this.#ofArrays(isMethod ? "" : `${path}`, name, all, scope);
    if (name === "float" && first?.form === "string" && /^.-?inf.$/.test(first.text))
      return term("constant", first.text.slice(1, -1), []);
    if (name === "gelu" && /^approximate\s*=\s*.tanh.$/.test(`${all[1]?.source}`) && first)
      return this.#library("torch", "gelu_tanh", [first], scope);
    // The owner may be a module under another name.
    if (isMethod && /^(?:where|round|elu|leaky_relu)$/.test(name) && rest.length > 0)
      throw new Foreign(`write ${name} after np, torch or F`);
    const isOfList = /^m(?:in|ax)$/.test(name) && first?.form === "list" && all.length === 1;
    if (isOfList) return this.#library("", name, first.args, scope);
    return this.#library(isMethod ? "torch" : `${path}`, name, all, scope);
  }

  #ofArrays(module: string, name: string, all: readonly Node[], scope: Scope): Term {
    const unread = new Foreign(`${name} with these arguments is not read in code`);
    const [keywords, args] = partition(all, ({ form }) => form === "keyword");
    const isFreedom = ({ text }: Node) => /^(?:ddof|correction)$/.test(text);
    const isOfAxis = ({ text }: Node) => /^(?:axis|dim|keepdims?)$/.test(text);
    const [first, second] = args;
    if (!first || !keywords.every((each) => isFreedom(each) || isOfAxis(each))) throw unread;
    const axis = keywords.find(({ text }) => /^(?:axis|dim)$/.test(text))?.args[0]?.source ?? "";

    const values = args.map((arg) => this.#array(arg, scope));
    const [whole, reduction] = [ofArrays(name, values), REDUCTIONS.get(name)];
    const lost = () => {
      const given = keywords.find(isFreedom);
      if (given) return this.value(at(given.args, 0), scope);
      const isTorch = module
        ? module === "torch"
        : this.context.choices.choose(`.${name}()`, ["NumPy's, over n", "PyTorch's, over n - 1"]);
      return integer(isTorch ? 1n : 0n);
    };
    const lines = keywords.length === 1 && linesOf(at(values, 0), axis);
    if (reduction && lines && !second)
      return listOf(lines.map((line) => reduction(entriesOf(line), lost)));

    // Along one axis throughout, an array is as good as a vector.
    const { axes } = this.context;
    if (axis || (reduction && name !== "len")) axes.add(axis);
    if (axes.size > 1 || !/^(?:|0|-1)$/.test(axis) || (axis && /\b[A-Z]/.test(first.source)))
      throw unread;
    if (whole) return whole;
    if (!reduction || second) throw unread;
    return reduction(entriesOf(at(values, 0)), lost);
  }

  /** Where an array is wanted, a list is one. */
  #array(node: Node, scope: Scope): Term {
    if (node.form !== "list") return this.value(node, scope);
    return listOf(node.args.map((item) => this.#array(item, scope)));
  }

  #library(module: string, name: string, all: readonly Node[], scope: Scope): Term {
    const args = all.filter(({ form }) => form !== "keyword").map((arg) => this.value(arg, scope));
    const keywords = new Map(
      all
        .filter(({ form }) => form === "keyword")
        .map(({ text, args }) => [text, this.value(at(args, 0), scope)]),
    );
    if (this.context.isFormula && functionNamed(name) && name !== "pow" && keywords.size === 0)
      return term(name, `${name}(${args.map((_, k) => `#${k}`).join(", ")})`, args);
    return called({ module, name, args, keywords, dialect: this.dialect });
  }

  #total(op: "+" | "*", node: Node, scope: Scope): Term {
    const identity = joined(op, []);
    const [body, over = node, filter] = node.form === "generator" ? node.args : [];
    const each = (counter: Term): Term => {
      if (!body) return counter;
      const inner = new Map(scope).set(node.text, counter);
      const condition = filter && asCondition(this.value(filter, inner));
      if (condition?.value?.isZero) return identity;
      const value =
        body.form === "generator" ? this.#total(op, body, inner) : this.value(body, inner);
      return condition && !condition.value ? choice(condition, value, identity) : value;
    };
    const span = this.span(over, scope);
    return "members" in span ? joined(op, span.members.map(each)) : this.series(op, span, each);
  }

  protected series(
    op: "+" | "*",
    span: { first: Term; last: Term },
    each: (counter: Term) => Term,
  ): Term {
    const isFree = (name: string) => !new RegExp(`\\b${name}\\b`).test(this.#text);
    const names = ["k", "j", "m", ...range(200).map((k) => `k${k + 1}`)].filter(isFree);
    const name = names[this.#counters++];
    if (!name) throw new Unsupported("the code has too many loops");
    const body = asNumber(each(named(name, "int")));
    const meaning = `${op === "+" ? "sum" : "product"}(#0, ${name}, #1, #2)`;
    return term("series", meaning, [body, span.first, span.last], widest([body]));
  }

  /** Of `range(...)`, a list, or the start and the limit of a counted loop. */
  protected span(over: Node, scope: Scope): Span {
    const values = (nodes: readonly Node[]) => nodes.map((node) => this.value(node, scope));
    if (over.form === "list") return { members: values(over.args) };
    const isLoop = over.form === "infix" && over.text.startsWith("<");
    const isRange =
      over.form === "call" && over.args[0]?.source === "range" && over.args.length > 1;
    if (!isLoop && !isRange)
      throw new Foreign("a loop is read only over a range or a written list");

    const given = values(over.args.slice(isLoop ? 0 : 1));
    const [first, limit, step = integer(1n)] = given.length > 1 ? given : [integer(0n), ...given];
    const [from, end] = [first as Term, limit as Term];
    const stop = over.text === "<=" ? arithmetic("+", end, integer(1n)) : end;
    const [a, b, by] = [from, stop, step].map(wholeValue);
    if (a !== undefined && b !== undefined && by) {
      const count = Math.max(0, Math.ceil(Number(b - a) / Number(by)));
      if (count <= MOST_UNROLLED)
        return { members: range(count).map((k) => integer(a + BigInt(k) * by)) };
    }
    if (by !== 1n) throw new Unsupported("a long range is read only with a step of 1");
    const isNext = stop.op === "+" && stop.args[1]?.value?.isOne;
    return { first: from, last: isNext ? at(stop.args, 0) : arithmetic("-", stop, integer(1n)) };
  }
}
