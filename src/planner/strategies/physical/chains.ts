// From the figures of a reading to the goals that find what it asks for: the shortest chain of the
// scene's laws.
import { mapValues } from "../../../base/records.ts";
import type { Goal, Suggestion } from "../../proposal.ts";
import { goal } from "../outcome.ts";
import type { Datum } from "./reading.ts";
import type { Rule } from "./rules.ts";
import type { Scene } from "./scenes.ts";

export interface Step {
  readonly rule: Rule;
  readonly output: string;
  /** By the scene's variables. */
  readonly inputs: Sources;
}

export type Source = Datum | Step;
type Sources = Readonly<Record<string, Source>>;
type Data = Readonly<Record<string, Datum>>;

export const isStep = (source: Source): source is Step => "rule" in source;

export function leavesOf(source: Source): Datum[] {
  return isStep(source) ? Object.values(source.inputs).flatMap(leavesOf) : [source];
}

export function usualOf(scene: Scene): Data {
  return Object.fromEntries(
    scene.items("usual").map((pair) => {
      const [symbol = "", text = ""] = pair.split(" = ");
      return [symbol, { text, isFact: /^[a-z]+ /i.test(text), isImplied: true }];
    }),
  );
}

function stepsFrom(rule: Rule, known: Sources, sought: string[], isAssuming: boolean): Step[] {
  const variables = Object.values(rule.inputs);
  const isOptional = (symbol: string) =>
    variables.includes(symbol) && !rule.needs.flat().includes(symbol);
  return Object.keys(rule.outputs).flatMap((output) => {
    const absent = variables.filter((symbol) => !known[symbol] && symbol !== output);
    const isReady = rule.needs.every(
      (need) => need.filter((symbol) => known[symbol] || symbol === output).length === 1,
    );
    // A usual value is neither assumed for what is sought, nor worked out from other usual ones.
    const isFair = isAssuming
      ? !absent.some((symbol) => sought.includes(symbol)) &&
        (sought.includes(output) || !isOptional(output))
      : absent.length === 0;
    if (known[output] || !isReady || !(isFair || rule.call.operation)) return [];
    const inputs = variables.flatMap((symbol) => (known[symbol] ? [[symbol, known[symbol]]] : []));
    return { rule, output, inputs: Object.fromEntries(inputs) };
  });
}

/** How the target follows from the data: without usual values and look-ups if it can, and else with them. */
export function derive(scene: Scene, data: Data, target: string, asked = target) {
  const assumed = Object.entries({ ...usualOf(scene), ...data }).filter(
    ([symbol]) => symbol !== target && symbol !== asked,
  );
  const stated = Object.entries(data).filter(([, { isFact }]) => !isFact);
  const known: Record<string, Source> = Object.fromEntries(stated);
  for (const isAssuming of [false, true]) {
    for (const [symbol, datum] of isAssuming ? assumed : []) known[symbol] ??= datum;
    while (!known[target]) {
      const steps = scene.rules.flatMap((rule) =>
        stepsFrom(rule, known, [target, asked], isAssuming),
      );
      if (steps.length === 0) break;
      for (const step of steps) known[step.output] ??= step;
    }
  }
  return known[target];
}

/** Whether some figure follows from the others. They may disagree, and then the story is not this scene. */
export function saysTooMuch(scene: Scene, data: Data, asked: string): boolean {
  return Object.entries(data).some(([symbol, { isFact }]) => {
    const { [symbol]: _, ...others } = data;
    return !isFact && derive(scene, others, symbol, asked);
  });
}

/** Where its figure is in its reply. An operation's whole result has no one place. */
export function pathOf(source: Source): string | undefined {
  const name = isStep(source) ? source.rule.outputs[source.output] : "value";
  return name ? `values.${name}` : undefined;
}

export function callOf(scene: Scene, rule: Rule, output: string, figures: Record<string, string>) {
  const pairs = Object.entries(rule.inputs).filter(([, variable]) => figures[variable]);
  const given = Object.fromEntries(pairs.map(([own, variable]) => [own, figures[variable]]));
  if (rule.call.operation) return { tool: "am_orbit", arguments: { ...rule.call, given } };

  const { equation } = rule.call;
  const mayBeNegative = equation && new RegExp(`[-+]|${output}\\^`).test(equation);
  const isBounded = mayBeNegative && !scene.variable(output).isSigned;
  const formula = isBounded ? { equation: `${equation} and ${output} >= 0` } : rule.call;
  return { tool: "am_physics", arguments: { ...formula, given, find: rule.outputs[output] } };
}

export function goalsOf(scene: Scene, last: Source): Goal[] {
  const goals = new Map<Source, Goal>();
  function add(source: Source, name: string, call: Omit<Suggestion, "needs">, purpose: string) {
    const plain = name.replace(/\W+/g, "_");
    const isTaken = [...goals.values()].some(({ id }) => id === plain);
    const id = isTaken ? `${plain}${goals.size}` : plain;
    goals.set(source, { ...goal(id, call.tool, call.arguments), purpose });
  }
  function written(source: Source): string {
    if (!isStep(source) && !source.isFact) return source.text;
    if (!goals.has(source) && isStep(source)) {
      const { rule, output, inputs } = source;
      const purpose = `Find the ${scene.variable(output).meaning} from ${rule.title}`;
      add(source, rule.name, callOf(scene, rule, output, mapValues(inputs, written)), purpose);
    } else if (!goals.has(source) && !isStep(source)) {
      const call = { tool: "am_units", arguments: { operation: "lookup", name: source.text } };
      add(source, source.text, call, `Look up the ${source.text}`);
    }
    return `{{${goals.get(source)?.id}.${pathOf(source)}}}`;
  }
  written(last);
  return [...goals.values()];
}
