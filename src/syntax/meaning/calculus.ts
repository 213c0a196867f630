// Binders, derivatives and evaluation between limits.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { infiniteSign, integerValue, same } from "../../expr/inspect.ts";
import { entry, trace } from "../../expr/matrices.ts";
import { isOperation } from "../../expr/operations.ts";
import {
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  addNode,
  type BinderName,
  binderNode,
  type Expr,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  powNode,
  sym,
  TWO,
} from "../../expr/tree.ts";
import { gradient, isRandom, isUnknownCall, partialOf } from "../../expr/unknowns.ts";
import { assignmentIn } from "../grammar/calculus.ts";
import { bare, baseOf, nameNode, namesIn, type Surface, some } from "../grammar/surface.ts";
import { negated, quotient } from "../raw.ts";
import { BY_SQUARE } from "../tokens/leibniz.ts";
import { integralOf } from "../transforms.ts";
import { partOfSet } from "./arithmetic.ts";
import { subjectOf } from "./dependence.ts";
import type { Elaborator } from "./elaborate.ts";

const SIDES = new Map(Object.entries({ left: [MINUS_ONE], right: [ONE], both: [] }));

export function binder({ text, args }: Surface, reader: Elaborator): Expr {
  const [inner, variable, ...given] = args as [Surface, Surface, ...Surface[]];
  const name = text as BinderName;
  if (
    variable.args.length > 0 ||
    (name === "integral" && given.length === 0 && reader.kinds.functions.get(variable.text)?.length)
  ) {
    throw new Unsupported(`the variable of this ${name} is no plain name, or depends on another`);
  }
  const bounds = given.flatMap((bound, k) =>
    name === "limit" && k === 1 ? (SIDES.get(bound.text) ?? []) : reader.value(bound),
  );
  const body = reader.within([variable.text], () => reader.value(inner));
  if (bounds.some(isRandom)) throw new Unsupported(`a limit of this ${name} is random`);
  if (bounds.length === 0 && name !== "integral") {
    // A sum over data runs from 1 to n, but a series may start at 0, and may have no end.
    const isOverData = contains(
      body,
      (part) => part.kind === "application" && freeVariables(part).includes(variable.text),
    );
    if (!isOverData && freeVariables(body).includes(variable.text))
      throw new Unsupported(`give the limits of this ${name} over ${variable.text}`);
    const count = ["n", "N", "m", "K"].find(
      (each) => reader.kinds.bare.has(each) && each !== variable.text,
    );
    bounds.push(ONE, sym(count ?? (variable.text === "n" ? "N" : "n")));
  }
  const [from, to] = bounds;
  if (name === "integral" && from && to) return integralOf(body, variable.text, from, to);
  return binderNode(name, variable.text, [body, ...bounds]);
}

export function derivative(node: Surface, reader: Elaborator): Expr {
  const [inner, variable, times] = node.args as [Surface, Surface, Surface?];
  const { kinds } = reader;
  if (times?.text === BY_SQUARE) {
    const slope = derivative({ ...node, args: [inner, variable] }, reader);
    return quotient(slope, mulNode([TWO, reader.value(variable)]));
  }
  const order = times ? integerValue(reader.value(times)) : 1n;
  if (order === undefined || order < 0n)
    throw new Unsupported("the order of a derivative must be a whole number");

  const isPartial = node.text.startsWith("∂");
  const subject = subjectOf(node);
  const inputs = kinds.functions.get(baseOf(variable.token));
  if (subject && inputs?.includes(subject.text) && !kinds.functions.get(subject.text)?.length) {
    if (order !== 1n || inputs.length > 1)
      throw new Unsupported(
        `${subject.text} and ${variable.text} are each differentiated by the other`,
      );
    return powNode(derivative({ ...node, args: [variable, subject] }, reader), MINUS_ONE);
  }

  // A definition of the variable itself is not put in, and a constant's letter is then a variable.
  const isPlain =
    variable.form === "name" &&
    !inputs &&
    !kinds.sequences.has(variable.text.replace(/_[^_]*$/, "")) &&
    !variable.text.endsWith("'");
  const [body, by] = reader.within(
    isPlain && variable.args.length === 0 ? [variable.text] : [],
    () => [reader.value(inner), reader.value(variable)] as const,
  );
  const repeated = (step: (of: Expr) => Expr) => {
    if (order > 1000n) throw new Unsupported("the order of a derivative is at most 1000");
    return range(Number(order)).reduce(step, body);
  };

  const mentionsIt = (expr: Expr) => contains(expr, (part) => same(part, by));
  const place = body.args.findIndex((arg) => same(arg, by));
  if (isUnknownCall(body) && place >= 0 && by.sort === "scalar") {
    const isExplicit = isPartial && node.text.endsWith(" of");
    if (isExplicit || body.args.filter(mentionsIt).length === 1)
      return repeated((of) => partialOf(of as typeof body, place));
  }
  // df(0)/dx is how some write f'(0).
  const isAtPoint = body.args.every(
    (arg) => isConstant(arg) || same(arg, sym(`${variable.text}_0`)),
  );
  if (isUnknownCall(body) && body.args.length === 1 && isAtPoint && node.text.endsWith(" of"))
    return repeated((of) => partialOf(of as typeof body, 0));
  if (by.kind !== "symbol" || by.sort !== "scalar") {
    if (by.kind !== "symbol" && by.kind !== "application")
      reader.fail(variable, "a derivative by what is no variable", "give it a name");
    const slope = repeated((of) => gradient(of, by));
    const meanings = ["the Hessian", "the Laplacian"];
    const mayBeTraced = node.text === "∇" && order === 2n && slope.sort === "matrix";
    return mayBeTraced && kinds.choose("∇", "∇²", meanings, "convention") ? trace(slope) : slope;
  }
  return binderNode("derivative", by.name, [body, num(order)]);
}

/** `[F]_a^b`, `F|_{x=a}`, `‖x‖_2`, `(AB)_{ij}` and `RR_+`. */
export function scripts(node: Surface, reader: Elaborator): Expr {
  const [base, below, above] = node.args as [Surface, Surface?, Surface?];
  if (!below) reader.fail(node, "a bar with no limits", "write F|_a^b");
  if (node.text === "|" && base.form === "sum") {
    const earlier = base.args.slice(0, -1);
    const isOfLast =
      earlier.some((term) => some(term, ({ form }) => form === "scripts" || form === "binder")) ||
      reader.kinds.choose("|", "the bar", [
        "the end of the whole sum",
        "the end of its last term",
      ]) > 0;
    if (isOfLast)
      return addNode([
        ...earlier.map(reader.value),
        scripts({ ...node, args: [at(base.args, -1), ...node.args.slice(1)] }, reader),
      ]);
  }
  const value = reader.value(base);
  const script = bare(below);
  if (value.sort === "set") return partOfSet(value, script, reader);

  // (∂P/∂T)_V, where P is defined by what is held.
  const subject = bare(base).form === "derivative" && !above && subjectOf(bare(base));
  if (subject && reader.kinds.definitions.has(subject.text) && namesIn(script).length > 0) {
    const { text: by } = at(bare(base).args, 1);
    const isHeld = ({ text }: Surface) => text !== by && dependsOn(value, text);
    if (!script.joins?.includes("=") && namesIn(script).every(isHeld)) return value;
  }

  if (isOperation(value, "norm") && node.text !== "|") {
    const isEuclidean = script.text === (value.args[0].sort === "vector" ? "2" : "F");
    if (!isEuclidean)
      throw new Unsupported(
        "only the Euclidean norm of a vector and the Frobenius norm of a matrix can be worked with",
      );
    return above ? powNode(value, reader.value(above)) : value;
  }
  if (value.sort !== "scalar" && !above && node.text !== "|") {
    const letters =
      script.form === "product" && value.sort === "matrix"
        ? script.args
        : script.form === "group"
          ? script.args
          : [script];
    const indices = letters.flatMap((each) =>
      each.form === "name" && value.sort === "matrix" && letters.length === 1
        ? [...each.text].map((letter) => nameNode(each.token, letter))
        : [each],
    );
    if (indices.length !== (value.sort === "vector" ? 1 : 2))
      throw new Unsupported("an entry needs one index for a vector, and two for a matrix");
    return entry(
      value,
      reader.within(["i"], () => indices.map(reader.value)),
    );
  }

  const named = assignmentIn(below)?.[0].text;
  if (!above && !named) {
    if (base.form === "number")
      reader.fail(node, "a subscript on a number that is no base", "write 52_8");
    throw new Unsupported("a subscript on a bracket is understood only as [F]_a^b or F|_{x=a}");
  }
  const free = freeVariables(value);
  const variable =
    named ??
    (free.length === 1 ? free[0] : ["x", "t", "u", "theta"].find((name) => free.includes(name)));
  const isDoubtful =
    !named && free.filter((name) => /^(?:[xyztur]|theta|phi)$/.test(name)).length > 1;
  if (!variable || isDoubtful)
    reader.fail(node, "it is unclear which variable the limits are of", "write [F]_{x=a}^{b}");

  const valueAt = (limit: Surface): Expr => {
    const point = reader.value(assignmentIn(limit)?.[1] ?? limit);
    return infiniteSign(point)
      ? binderNode("limit", variable, [value, point])
      : replaceVariables(value, new Map([[variable, point]]));
  };
  return above ? addNode([valueAt(above), negated(valueAt(below))]) : valueAt(below);
}
