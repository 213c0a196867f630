// Arguments for any tool: invented from its schema, or a sound call with something changed.
import { isRecord, mapValues } from "../../src/base/records.ts";
import type { Chance } from "./chance.ts";
import * as texts from "./texts.ts";

const ODD_NUMBERS = [0, -1, 0.5, 1, 2, 3, 37, 1000, 2 ** 31, 2 ** 53, 1e-12, 5e-324, 1e308, -1e308];
const ODD_VALUES = [null, true, false, "", " ", [], [[]], [null], {}, [{}], "[", "{}", "[[1]]"];

function anyText(chance: Chance): string {
  return chance.either(
    () => texts.expression(chance),
    () => texts.expression(chance),
    () => texts.statement(chance),
    () => texts.quantity(chance),
    () => chance.pick(texts.NUMBERS),
    () => chance.pick(texts.ODD_NAMES),
  );
}

/** A value that has the types of a JSON Schema. */
export function invented(chance: Chance, schema): unknown {
  const { pick, happens, several } = chance;
  if (schema.enum) return pick(schema.enum);
  if (schema.anyOf) return invented(chance, pick(schema.anyOf));

  switch (schema.type) {
    case "string":
      return anyText(chance);
    case "number":
    case "integer":
      return pick(ODD_NUMBERS);
    case "boolean":
      return happens(0.5);
    case "array":
      return several(3, () => invented(chance, schema.items));
    case "object": {
      const { properties, required = [], additionalProperties } = schema;
      const fields = properties
        ? Object.entries(properties).filter(([name]) => required.includes(name) || happens(0.2))
        : several(3, () => [pick(texts.ODD_NAMES), additionalProperties]);
      return Object.fromEntries(fields.map(([name, field]) => [name, invented(chance, field)]));
    }
    default:
      return pick(ODD_VALUES);
  }
}

function mutatedText(chance: Chance, text: string): string {
  if (chance.happens(0.6)) return texts.reworded(chance, text);
  return chance.happens(0.7) ? anyText(chance) : texts.damaged(chance, text);
}

function mutatedList(chance: Chance, list: unknown[]): unknown[] {
  const { either, below, pick, happens } = chance;
  const place = below(list.length);
  if (happens(0.7)) return list.with(place, mutated(chance, list[place]));
  return either(
    () => list.slice(0, place),
    () => list.toSpliced(place, 1),
    () => list.toReversed(),
    () => list.map(() => list[place]),
    () => list.concat(Array(pick([1, 1, 40])).fill(list[place])),
  );
}

function mutatedRecord(chance: Chance, record: object): object {
  const { either, below, pick, happens } = chance;
  const entries = Object.entries(record);
  const place = below(entries.length);
  const [name, value] = entries[place];
  if (happens(0.88)) return { ...record, [name]: mutated(chance, value) };

  const changed = either(
    () => entries.toSpliced(place, 1),
    () => entries.with(place, [pick(texts.ODD_NAMES), value]),
    () => entries.with(place, [name, pick(entries)[1]]),
  );
  return Object.fromEntries(changed);
}

/** The same value with one change, at any depth. */
export function mutated(chance: Chance, value: unknown): unknown {
  const { either, pick, happens } = chance;
  if (happens(0.04)) {
    return either(
      () => pick(ODD_VALUES),
      () => [value],
      () => JSON.stringify(value),
    );
  }
  if (typeof value === "string") return mutatedText(chance, value);
  if (typeof value === "number") return happens(0.8) ? pick(ODD_NUMBERS) : anyText(chance);
  if (Array.isArray(value) && value.length > 0) return mutatedList(chance, value);
  if (isRecord(value) && Object.keys(value).length > 0) return mutatedRecord(chance, value);
  return pick(ODD_VALUES);
}

/** Calls a name something odd wherever it comes, so that the arguments still fit together. */
function renamed({ pick }: Chance, args: object): object {
  const json = JSON.stringify(args);
  const name = pick(json.match(/(?<!\\)\b[a-z]\b/gi) ?? ["x"]);
  const everywhere = new RegExp(String.raw`(?<!\\)\b${name}\b`, "g");
  return JSON.parse(json.replace(everywhere, pick(texts.ODD_NAMES)));
}

export function fuzzedArguments(chance: Chance, schema, sound: object): object {
  const { happens, pick } = chance;
  if (happens(0.1)) return invented(chance, schema);
  if (happens(0.1)) return renamed(chance, sound);
  if (happens(0.2)) {
    const [name, field] = pick(Object.entries(schema.properties));
    return { ...sound, [name]: invented(chance, field) };
  }
  const once = mutatedRecord(chance, sound);
  return happens(0.3) && Object.keys(once).length > 0 ? mutatedRecord(chance, once) : once;
}

/** Only figures change, so that the call is read and its numerical methods meet the extremes. */
export function withOddFigures(chance: Chance, value: unknown): unknown {
  const { happens, pick } = chance;
  if (Array.isArray(value)) return value.map((item) => withOddFigures(chance, item));
  if (isRecord(value)) return mapValues(value, (item) => withOddFigures(chance, item));
  if (typeof value === "number") return happens(0.15) ? pick(ODD_NUMBERS) : value;
  if (typeof value !== "string") return value;
  return value.replace(/(?<![\w.])\d+(\.\d+)?(e-?\d+)?/g, (figure) =>
    happens(0.2) ? pick(texts.NUMBERS) : figure,
  );
}

/** A call on mathematics that is well formed and that nobody would think of. */
export function randomProblem(chance: Chance): [tool: string, args: object] {
  const f = () => texts.expression(chance);
  const claim = () => texts.statement(chance);
  const point = () => chance.pick(["0", "0", "1", "-1", "2", "pi", "inf", "-inf", "a"]);
  const [expression, variable] = [f(), "x"];
  const matrix = [
    [expression, "1"],
    ["2", f()],
  ];

  return chance.pick([
    ...["simplify", "expand", "factor", "domain_check", "classify"].map((name) => [
      `am_${name}`,
      { expression },
    ]),
    ["am_evaluate", { expression, substitutions: { x: point(), y: "2" } }],
    ["am_verify_equal", { left: expression, right: f() }],
    ["am_check_steps", { steps: [claim(), claim()] }],
    ["am_solve", { constraints: [claim()], variable }],
    ["am_solve_system", { equations: [expression, f()] }],
    ["am_differentiate", { expression, variable }],
    ["am_integrate", { expression, variable }],
    ["am_integrate", { expression, variable, from: point(), to: point() }],
    ["am_limit", { expression, variable, to: point() }],
    ["am_series", { expression, variable, degree: 3, around: point() }],
    ["am_compare_numeric", { reference: expression, approximation: "x", from: -1, to: 2 }],
    ["am_matrix", { operation: chance.pick(["inverse", "exponential", "qr", "svd"]), matrix }],
    ["am_eigenvalues", { matrix, vectors: true }],
    ["am_physics", { equation: `${expression} = y`, given: { y: "2", t: "1" }, find: "x" }],
    ["am_ode", { equations: [`x' = ${expression}`], conditions: [`x(0) = ${point()}`], at: 1 }],
    ["am_optimize", { operation: "minimize", objective: expression, constraints: [claim()] }],
    ["am_optimize", { operation: "extrema", objective: expression }],
    ["am_optimize", { operation: "fit", model: expression, data: { t: [0, 1, 2], y: [1, 3, 4] } }],
    ["am_stability", { system: [expression], variables: ["x"], at: { x: point() } }],
    ["am_tensor", { operation: "ricci", metric: `dx^2 + (${expression})*dy^2` }],
    ["am_plot", { expressions: [expression], from: -2, to: 2 }],
  ]);
}

const KINDS = ["scalar", "function", "function of t, x", "sequence", "vector", "matrix", "random"];
const PRECISIONS = ["double", "single", "half", "bfloat16"];

/** A claim to check or a value to find, in any of the notations, perhaps with a name declared. */
export function randomClaim(chance: Chance): [tool: string, args: object] {
  const { pick, happens } = chance;
  const write = pick([texts.objects, texts.objects, texts.code, texts.pasted, texts.expression]);
  const [left, right] = [write(chance), happens(0.5) ? write(chance) : pick(["0", "x"])];
  const assume = happens(0.3) ? [pick([texts.statement(chance), `${write(chance)} = 1`])] : [];
  const declare = happens(0.2) ? { [pick("xyfaAX")]: pick(KINDS) } : {};
  const [from, to] = [pick(texts.NUMBERS), pick(texts.NUMBERS)];

  const [tool, args] = pick([
    ["am_verify_equal", { left, right, assume }],
    ["am_verify_equal", { left, right, assume }],
    ["am_prove", { claim: `${left} ${pick([">=", "<", "="])} ${right}`, assume }],
    ["am_prove", { claim: texts.statement(chance), assume: ["x in ZZ", "x > 0"] }],
    ["am_check_steps", { steps: [left, right], assume }],
    ["am_evaluate", { expression: left, substitutions: happens(0.5) ? { x: from } : {} }],
    ["am_simplify", { expression: left }],
    ["am_differentiate", { expression: left, variable: pick(["x", "x", "A", "a_j"]) }],
    ["am_solve", { constraints: [`${left} = ${right}`], variable: "x" }],
    ["am_compare_numeric", { approximation: left, from, to, precision: pick(PRECISIONS) }],
  ]);
  return [tool, { ...args, declare }];
}
