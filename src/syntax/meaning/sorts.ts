// Which names are vectors, matrices, operators or sets. A font or an operation marks some, and the
// rest follow from their company: beside a matrix a capital is a matrix, and what a matrix
// multiplies is a vector. A name that divides, counts or is an exponent stays a number.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { IDENTITY } from "../../expr/matrices.ts";
import { matrixNode, sym } from "../../expr/tree.ts";
import {
  bare,
  baseOf,
  namesIn,
  nodesOf,
  primesOf,
  type Surface,
  some,
} from "../grammar/surface.ts";
import { PAULI } from "./customs.ts";
import type { Kinds, NameSort } from "./kinds.ts";
import { operationNamed } from "./operations.ts";
import { keyOf, memberOf } from "./sequences.ts";

type Shape = "scalar" | "row" | NameSort;
/** `array` is a matrix if its letter is a capital, and otherwise a vector. */
type Wanted = NameSort | "array";

const CAPITAL = /^(?:[A-Z]|Sigma|Lambda|Phi|Psi|Omega|Gamma|Theta)(?:_|\d|$)/;
const GREEK_FACTOR =
  /^(?:alpha|lambda|eta|gamma|sigma|epsilon|tau|rho|kappa|hbar|pi|[ceikmnt])(?:_|\d|$)/;
const OF_MATRICES = /^(?:trace|det|inverse|commutator)$/;
const OF_VECTORS = /^(?:dot|cross|outer|div|curl)$/;
const OF_ARRAYS = /^(?:transpose|adjoint|norm|hadamard|kron)$/;

const isT = (node: Surface | undefined) =>
  node !== undefined && bare(node).form === "name" && bare(node).text === "T";
const isRaisedToT = (node: Surface) => node.form === "power" && isT(node.args[1]);

/** `[1, 2]^T` is how a column is written within a line. */
export function isColumn(node: Surface): boolean {
  const list = (node.text === "⊤" || isRaisedToT(node)) && bare(at(node.args, 0));
  return (
    list &&
    list.form === "group" &&
    /^(?:\(\)|\[\])$/.test(list.text) &&
    list.args.every(({ text }) => text !== "[]")
  );
}

export function isDoubleBar(node: Surface): boolean {
  const [inner] = node.args;
  return node.text === "||" && inner?.text === "||" && inner.token.start === node.token.end;
}

/** Everyday arithmetic in small letters, of which nothing below would mark a name. */
function saysNothingOfSorts({ form, text, token, joins }: Surface): boolean {
  if (form === "name") return /^[a-z]$/.test(text) && !token.font;
  if (form === "call") return /^(?:sqrt|exp|ln|log|(?:arc)?(?:sin|cos|tan)h?)$/.test(text);
  if (form === "group") return text === "()";
  const isArithmetic = /^(?:number|sum|sign|product|fraction|power|chain)$/.test(form);
  return isArithmetic && !joins?.some((join) => /[^-+*/=]/.test(join));
}

export function findSorts(trees: readonly Surface[], kinds: Kinds): void {
  const nodes = nodesOf(trees);
  if (kinds.sorts.size === 0 && nodes.every(saysNothingOfSorts)) return;
  const finder = new Finder(nodes, kinds);
  const hats = nodes.filter(({ form, text }) => form === "name" && /^[ijkxyz]_hat$/.test(text));
  const axes = new Set(hats.map(({ text }) => text).filter((name) => name < "x"));
  const isMultiplied = nodes.some(
    ({ joins, args }) => joins?.includes("×") && args.some((arg) => hats.includes(arg)),
  );
  if (axes.size > 1 || isMultiplied) for (const hat of hats) finder.mark(hat, "vector");
  for (const node of nodes) finder.markPlainVectors(node);
  for (const node of nodes) finder.markByNotation(node);
  kinds.transposes = finder.isTTranspose();
  if (kinds.transposes)
    for (const node of nodes.filter(isRaisedToT)) finder.mark(at(node.args, 0), "array");
  // A·A⁻¹ against I is about matrices, though nothing else says so.
  const inverted = nodes.flatMap(({ form, args: [base, raised] }) =>
    form === "power" && base && raised && bare(raised).text === "-"
      ? namesIn(base).filter(({ text }) => CAPITAL.test(text))
      : [],
  );
  const mayBeIdentity = inverted.length > 0 && kinds.sorts.size === 0 && kinds.bare.has("I");
  if (mayBeIdentity && kinds.choose("I", "I", ["a number", "the identity matrix"], "convention"))
    for (const node of [...inverted, ...nodes.filter(({ text }) => text === "I")])
      finder.mark(node, "matrix");
  const mayBeReversed = kinds.sorts.size === 0 && nodes.some(isInverseOfProduct);
  if (
    mayBeReversed &&
    kinds.choose("A", "the capitals in an inverse", ["matrices", "numbers"]) === 0
  )
    for (const node of inverted) finder.mark(node, "matrix");
  finder.spread();
}

/** Nobody writes (AB)⁻¹ of numbers without also having matrices in mind. */
function isInverseOfProduct({ form, args }: Surface): boolean {
  if (form !== "power" || bare(at(args, 1)).text !== "-") return false;
  const base = bare(at(args, 0));
  return base.form === "product" && base.args.every(({ text }) => /^[A-D]$/.test(text));
}

/** What holds for every size is proved so. What does not may still hold for the size given. */
function noteSize(name: Surface, size: Surface, kinds: Kinds): void {
  const [rows = 0, columns = 1] = (size.joins ? size.args : [size]).map(({ text }) => Number(text));
  if (name.form !== "name" || !Number.isInteger(rows * columns)) return;
  if (!kinds.choose("size", "the size", ["any", "that given"], "convention")) return;
  if (rows * columns > 16) throw new Unsupported(`${name.text} is too large to write out`);
  const entries = range(rows * columns).map((k) => sym(`${name.text}_entry_${k + 1}`));
  kinds.standsFor.set(name.text, matrixNode(entries, columns));
}

class Finder {
  readonly #nodes: readonly Surface[];
  readonly #kinds: Kinds;
  readonly #numbers = new Set<string>();
  #hasWrittenArray = false;

  constructor(nodes: readonly Surface[], kinds: Kinds) {
    this.#nodes = nodes;
    this.#kinds = kinds;
  }

  #isName(node: Surface): boolean {
    return (
      node.form === "name" || (node.form === "apply" && !this.#kinds.calls.has(node.token.text))
    );
  }

  #set(node: Surface, wanted: Wanted): void {
    const { sorts, scalars, random } = this.#kinds;
    const key = keyOf(node, this.#kinds);
    const isConstant = /^(?:pi|inf|true|false|([RZQCN])\1|EmptySet)$/.test(key);
    if (sorts.has(key) || scalars.has(key) || random.has(key) || isConstant) return;
    sorts.set(key, wanted !== "array" ? wanted : CAPITAL.test(key) ? "matrix" : "vector");
  }

  /** Makes the names of a part what they must be for the whole to be as wanted. */
  mark(given: Surface, wanted: Wanted): void {
    const node = bare(given);
    const { form, args, joins = [] } = node;
    if (this.#isName(node)) this.#set(node, wanted);
    else if (form === "sum" || form === "sets")
      for (const arg of args) this.#markTerm(arg, wanted, args);
    else if (["sign", "fraction", "binder", "postfix"].includes(form))
      this.mark(at(args, 0), form === "postfix" && node.text !== "'" ? "array" : wanted);
    else if (form === "power" && at(args, 0).text === "e" && !isRaisedToT(node))
      this.mark(at(args, 1), wanted === "operator" ? wanted : "matrix");
    else if (form === "power")
      this.mark(
        at(args, 0),
        isRaisedToT(node) || wanted === "vector" ? "array" : wanted === "array" ? "matrix" : wanted,
      );
    else if (form === "derivative" && node.text !== "∇" && this.shape(at(args, 1)) === "scalar")
      this.mark(at(args, 0), wanted);
    if (form !== "product" || wanted === "set") return;

    const factors = args.filter((arg, k) => joins[k - 1] !== "/" && namesIn(arg).length > 0);
    const isCapital = (factor: Surface) => namesIn(factor).some(({ text }) => CAPITAL.test(text));
    if (joins.includes("×") && wanted === "vector" && factors.length === 2) {
      for (const factor of factors) this.mark(factor, "vector");
    } else if (wanted === "matrix" || wanted === "operator") {
      const capitals = factors.filter(isCapital);
      for (const factor of capitals) this.#markFactor(factor, wanted);
      if (capitals.length > 0)
        for (const factor of factors)
          if (bare(factor).form === "name" && !isCapital(factor))
            this.#numbers.add(bare(factor).text);
    } else if (factors.length > 0 && !["vector", "row"].includes(this.shape(node))) {
      if (wanted === "array")
        for (const factor of factors.slice(0, -1).filter(isCapital))
          this.#markFactor(factor, "matrix");
      const last =
        factors.findLast((factor) => !GREEK_FACTOR.test(bare(factor).text)) ?? at(factors, -1);
      if (this.shape(last) === "scalar") this.mark(last, wanted);
    }
  }

  /** In `A - λ`, the Greek letter is a multiple of the identity. */
  #markTerm(term: Surface, wanted: Wanted, terms: readonly Surface[]): void {
    const shapes = terms.length < 50 ? terms.map((each) => this.shape(each)) : [];
    const sort = wanted === "array" && shapes.includes("vector") ? "vector" : wanted;
    const isNumber =
      sort !== "vector" &&
      sort !== "set" &&
      namesIn(term).every(({ text }) =>
        sort === "array" ? GREEK_FACTOR.test(text) : !CAPITAL.test(text),
      );
    if (!isNumber) this.mark(term, sort);
  }

  #markFactor(factor: Surface, wanted: Wanted): void {
    if (!this.#numbers.has(bare(factor).text)) this.mark(factor, wanted);
  }

  /** What can only be a vector comes first, since a bold capital is otherwise a matrix. */
  markPlainVectors(node: Surface): void {
    const { form, text, args, joins = [], token } = node;
    if (form === "name" && token.font === "arrow") this.#set(node, "vector");
    if (form === "call" && OF_VECTORS.test(text)) for (const arg of args) this.mark(arg, "vector");
    if (
      form === "group" &&
      text === "⟨⟩" &&
      args.length === 2 &&
      args.every((arg) => namesIn(arg).length > 0)
    ) {
      for (const arg of args) this.mark(arg, "vector");
    }
    for (const [k, join] of joins.entries()) {
      if (form !== "product" || (join !== "×" && join !== "·")) continue;
      const pair = args.slice(k, k + 2);
      const isBold = (arg: Surface) => some(arg, (part) => part.token.font !== undefined);
      const isSmall = (arg: Surface) =>
        some(arg, (part) => (part.token.font && !CAPITAL.test(part.text)) || part.text === "curl");
      const isProduct = pair.every(isBold) && (join === "×" || isSmall(at(pair, 0)));
      if (isProduct)
        for (const name of pair.flatMap(namesIn)) if (name.token.font) this.#set(name, "vector");
    }

    const numbers = [
      ...(form === "binder" ||
      (form === "power" && !isT(args[1]) && at(args, 0).text !== "e") ||
      form === "fraction"
        ? args.slice(1)
        : []),
      ...(form === "product" && joins.includes("/")
        ? args.filter((_, k) => joins[k - 1] === "/")
        : []),
      ...(form === "call" && !operationNamed(text) && text !== "exp" ? args : []),
      ...(form === "chain" && /[<>]/.test(`${joins}`) ? args : []),
    ];
    for (const number of numbers.map(bare)) {
      if (
        number.args.some((part) => part.text === "⊤" || isRaisedToT(part)) ||
        number.joins?.includes("@")
      )
        continue;
      const parts = number.form === "product" || number.form === "sum" ? number.args : [number];
      for (const part of parts)
        if (
          part.form === "name" &&
          (part === number || !CAPITAL.test(part.text) || /^[NTK]$/.test(part.text))
        )
          this.#numbers.add(part.text);
    }
  }

  markByNotation(node: Surface): void {
    const { form, text, args, joins = [], token } = node;
    const all = (wanted: Wanted, parts = args) => {
      for (const part of parts) this.mark(part, wanted);
    };
    if (
      form === "matrix" ||
      (form === "group" && text === "[]" && args[0]?.text === "[]" && args[1])
    )
      this.#hasWrittenArray = true;
    if (form === "name" && token.font && !this.#isEquatedWithVector(node)) this.#set(node, "array");
    if (form === "call" && OF_MATRICES.test(text))
      all(text === "commutator" ? "operator" : "matrix");
    if (form === "call" && OF_ARRAYS.test(text)) all("array");
    if (
      form === "postfix" &&
      (text === "⊤" || (text === "†" && namesIn(node).some((name) => CAPITAL.test(name.text))))
    )
      all("array");
    if (form === "sets")
      all(
        "set",
        args.filter((arg) => bare(arg).form !== "group"),
      );
    if (form === "group" && text === "‖‖") all("array");
    if (
      isDoubleBar(node) &&
      (bare(at(at(args, 0).args, 0)).form !== "name" || this.#nodes.length > 3)
    )
      all("array", at(args, 0).args);
    const isOfSpins = args.length === 2 && args.every((arg) => PAULI.test(arg.text));
    if (form === "group" && (text === "[]" || text === "{}") && isOfSpins) {
      const spins = this.#nodes.filter((each) => each.form === "name" && PAULI.test(each.text));
      all("operator", spins);
    }
    if (form === "group" && text === "[]" && args.length === 2 && this.#isCommutator(node)) {
      const raised = args.filter((arg) => arg.text === "†").flatMap(namesIn);
      all("operator", [...raised, ...args]);
    }

    for (const [k, join] of joins.entries()) {
      const pair = args.slice(k, k + 2);
      if ("@⊙⊗".includes(join) && join !== "") all("array", pair);
      if ("⊆⊂⊇⊃".includes(join) && join !== "") all("set", pair);
      // The X'X of regression.
      const [left, right] = [at(pair, 0), at(pair, 1)];
      if (
        form === "product" &&
        left.text === `${right.text}'` &&
        CAPITAL.test(left.text) &&
        !left.token.isDotted
      )
        all("matrix", pair);
      const size =
        join === "in" &&
        right.form === "power" &&
        /^(?:RR?|CC)$/.test(at(right.args, 0).text) &&
        bare(at(right.args, 1));
      if (size && size.form !== "constant") {
        this.mark(left, size.joins?.includes("×") ? "matrix" : "vector");
        noteSize(left, size, this.#kinds);
      }
    }
  }

  /** As the force in F = ma is, where no matrix is in sight. */
  #isEquatedWithVector(name: Surface): boolean {
    if (!CAPITAL.test(name.text)) return false;
    const isSmall = (part: Surface) => part.token.font !== undefined && !CAPITAL.test(part.text);
    const isEquated = this.#nodes.some(
      ({ joins, args }) =>
        joins?.[0] === "=" &&
        args[0]?.text === name.text &&
        some(at(args, 1), isSmall) &&
        !some(at(args, 1), ({ text }) => text === "⊤" || text === "T"),
    );
    if (isEquated) this.#set(name, "vector");
    return isEquated;
  }

  #isCommutator(node: Surface): boolean {
    const hasDagger = some(node, ({ text }) => text === "†");
    const isOperator = (arg: Surface) =>
      hasDagger || namesIn(arg).some(({ text }) => CAPITAL.test(text) || text.includes("_hat"));
    const isListed = this.#nodes.some(
      ({ form, args, joins, text }) =>
        args.includes(node) &&
        (form === "sets" ||
          joins?.includes("in") ||
          (form === "group" && text === "[]" && args.every((arg) => arg.text === "[]"))),
    );
    return (
      node.args.every(isOperator) &&
      !isListed &&
      !some(node, ({ form }) => form === "call" || form === "apply")
    );
  }

  isTTranspose(): boolean {
    const kinds = this.#kinds;
    const raised = this.#nodes.filter(isRaisedToT);
    if (raised.length === 0 || kinds.variables.has("T")) return false;
    const bases = raised.map(({ args }) => bare(at(args, 0)));
    if (raised.some(isColumn) || bases.some((base) => this.shape(base) !== "scalar")) return true;

    const isNumber = ({ form, text }: Surface) => form === "number" || text === "e";
    const isVariable =
      this.#nodes.filter(({ form, text }) => form === "name" && text === "T").length >
      raised.length;
    if (
      isVariable ||
      bases.some(
        (base) =>
          isNumber(base) ||
          (base.form === "sum" &&
            base.args.some((term) => isNumber(term.form === "sign" ? at(term.args, 0) : term))),
      )
    )
      return false;
    if (
      kinds.sorts.size > 0 ||
      this.#hasWrittenArray ||
      bases.some((base) => namesIn(base).some(({ text }) => CAPITAL.test(text)))
    )
      return true;

    const leading = this.#nodes.flatMap(({ form, args }) =>
      form === "product"
        ? args
            .slice(0, -1)
            .filter(
              (arg, k) =>
                isRaisedToT(arg) &&
                !isRaisedToT(at(args, k + 1)) &&
                namesIn(at(args, k + 1)).length > 0,
            )
        : [],
    );
    const isOuter = this.#nodes.some(
      ({ form, args }) =>
        form === "product" &&
        args.some((arg, k) => isRaisedToT(arg) && /^[u-z]$/.test(`${args[k - 1]?.text}`)),
    );
    if (
      isOuter ||
      leading.some(({ args }) =>
        namesIn(at(args, 0)).some(({ text }) => /^[u-z](?:_|$)/.test(text)),
      )
    )
      return true;
    if (leading.length === 0 || bases.every(({ text }) => GREEK_FACTOR.test(text))) return false;
    return kinds.choose("T", "^T", ["a transpose", "a power"]) === 0;
  }

  shape(given: Surface): Shape {
    const node = bare(given);
    const { form, text, args, joins = [] } = node;
    if (isColumn(node)) return "vector";
    const flip = (shape: Shape) =>
      shape === "vector" ? "row" : shape === "row" ? "vector" : shape;
    if (this.#isName(node)) return this.#kinds.sorts.get(keyOf(node, this.#kinds)) ?? "scalar";
    if (form === "matrix") return at(args, 0).args.length === 1 ? "vector" : "matrix";
    if (form === "group") {
      const inner = args.length > 1 && text === "[]" && this.shape(at(args, 0));
      return inner === "scalar" ? "vector" : inner === "vector" ? "matrix" : inner || "scalar";
    }
    if (form === "sum")
      return args.map((arg) => this.shape(arg)).find((shape) => shape !== "scalar") ?? "scalar";
    if (
      (form === "postfix" && "⊤†".includes(text)) ||
      text === "transpose" ||
      (isRaisedToT(node) && this.#kinds.transposes)
    )
      return flip(this.shape(at(args, 0)));
    if (form === "call")
      return /^(?:cross|curl|grad)$/.test(text)
        ? "vector"
        : text === "outer"
          ? "matrix"
          : /^(?:inverse|laplacian|exp|commutator)$/.test(text)
            ? this.shape(at(args, 0))
            : "scalar";
    if (form === "derivative" && this.shape(at(args, 1)) !== "scalar")
      return this.shape(at(args, 1));
    if (form === "power" && this.shape(at(args, 0)) === "vector") return "scalar";
    if (["sign", "fraction", "power", "binder", "derivative", "postfix"].includes(form))
      return this.shape(at(args, 0));
    if (form !== "product") return "scalar";
    return args
      .map((arg) => this.shape(arg))
      .reduce((left, right, k) => {
        if (left === "scalar" || right === "scalar") return left === "scalar" ? right : left;
        if (right !== "vector") return left === "row" ? "row" : right === "row" ? "matrix" : right;
        return left === "row" || (left === "vector" && !/[×⊙⊗]/.test(`${joins[k - 1]}`))
          ? "scalar"
          : "vector";
      });
  }

  spread(): void {
    const { sorts, standsFor } = this.#kinds;
    if (sorts.size === 0 && !this.#hasWrittenArray) return;
    // Whoever sets some matrices in bold, or draws arrows, means a light capital as a number.
    const isCareful = this.#nodes.some(
      ({ token, text }) => token.font === "arrow" || (token.font && CAPITAL.test(text)),
    );
    const isGeometry = this.#nodes.some(
      ({ form, text, joins }) =>
        (form === "call" && /^(?:cross|div|curl|grad)$/.test(text)) || joins?.includes("×"),
    );
    for (let count = -1; count < sorts.size; ) {
      count = sorts.size;
      for (const node of this.#nodes) this.#spreadIn(node, !isCareful && !isGeometry);
    }
    const isIdentity = (name: string) =>
      sorts.has(name) && sorts.get(name) !== "vector" && sorts.get(name) !== "set";
    for (const name of ["I", "I_n", "I_d", "I_2", "I_3"].filter(isIdentity)) {
      sorts.delete(name);
      standsFor.set(name, IDENTITY);
    }
  }

  #spreadIn(node: Surface, takesCapitals: boolean): void {
    const { form, args, joins = [] } = node;
    const all = [...this.#kinds.sorts.values()];
    const square = all.includes("matrix") || !all.includes("operator") ? "matrix" : "operator";
    const hasSquare = all.includes(square) || this.#hasWrittenArray;
    const isFree = (part: Surface) =>
      this.#isName(bare(part)) &&
      this.shape(part) === "scalar" &&
      !this.#numbers.has(bare(part).text);
    const isCapital = (part: Surface) =>
      isFree(part) &&
      CAPITAL.test(bare(part).text) &&
      primesOf(bare(part)) < 2 &&
      !this.#isEntry(bare(part));

    if (form === "sum" || (form === "chain" && joins.every((join) => join === "="))) {
      const shape = args
        .map((arg) => this.shape(arg))
        .find((each) => each !== "scalar" && each !== "row");
      if (shape)
        for (const term of args)
          if (this.shape(term) === "scalar") this.#markTerm(term, shape as NameSort, []);
    }
    if (form === "power" && takesCapitals && hasSquare && isCapital(at(args, 0)))
      this.mark(at(args, 0), square);
    if (form !== "product") return;

    const shapes = args.map((arg) => this.shape(arg));
    for (const [k, factor] of args.entries()) {
      if (joins[k - 1] === "/" || shapes[k] !== "scalar") continue;
      const before = shapes.slice(0, k).findLast((shape) => shape !== "scalar");
      const isFollowed = shapes.slice(k + 1).some((shape) => shape !== "scalar");
      const capitals = [
        factor.form === "power" ? at(factor.args, 0) : factor,
        ...(bare(factor).form === "sum" ? bare(factor).args : []),
      ].some(isCapital);
      const isInner = before === "row" && isFollowed;
      if (
        capitals &&
        (isInner || factor.text === "I" || (takesCapitals && (hasSquare || isFollowed || before)))
      ) {
        this.mark(factor, square);
      } else if (
        shapes[k + 1] === "row" &&
        !shapes.slice(k + 1).includes("vector") &&
        /^[abpqu-z]$/.test(factor.text)
      ) {
        this.mark(factor, "vector");
      } else if (isFollowed && isFree(factor) && !CAPITAL.test(factor.text)) {
        this.#numbers.add(bare(factor).text);
      } else if (
        (before === "matrix" || before === "row") &&
        !isFollowed &&
        k === args.length - 1
      ) {
        const names = namesIn(factor).map(({ text }) => text);
        const isNumber = names.every(
          (name) =>
            this.#numbers.has(name) ||
            CAPITAL.test(name) ||
            (before === "matrix" && GREEK_FACTOR.test(name)),
        );
        if (!isNumber && bare(factor).form !== "power") this.mark(factor, "vector");
      }
    }
  }

  #isEntry(name: Surface): boolean {
    return (memberOf(name, this.#kinds)?.indices.length ?? 0) > 1 || /_\d\d$/.test(baseOf(name));
  }
}
