// compute-engine: the strongest of the engines, and the slowest to load.

import { ComputeEngine } from "@cortex-js/compute-engine";
import { ifSupported, OutOfTime } from "../base/errors.ts";
import type { Expr } from "../expr/tree.ts";
import { engineMilliseconds, interruptible } from "./interrupt.ts";
import { fromMathJson, type MathJson, toMathJson } from "./math-json.ts";
import type { Task } from "./task.ts";

/** Its own time limit leaves it sound, so force comes only this much later. */
const GRACE_MILLISECONDS = 40;

let instance: ComputeEngine | undefined;

export function computeEngine(task: Task): Expr[] {
  const json = toMathJson(task.expr);
  instance ??= new ComputeEngine();
  const engine = instance;
  const milliseconds = engineMilliseconds();

  const answers = interruptible(
    milliseconds + GRACE_MILLISECONDS,
    () => scoped(engine, milliseconds, () => ask(engine, task, json)),
    () => {
      instance = undefined;
    },
  );
  return answers.flatMap((answer) => ifSupported(() => fromMathJson(answer)) ?? []);
}

/** The engine remembers the type that it inferred for each name, unless the name was in a scope. */
export function scoped(engine: ComputeEngine, limit: number, work: () => unknown[]): unknown[] {
  engine.pushScope();
  try {
    return engine.withTimeLimit(limit, work);
  } catch (error) {
    const isLate = error instanceof Error && error.name === "CancellationError";
    throw isLate ? new OutOfTime("the engine was stopped") : error;
  } finally {
    engine.popScope();
  }
}

function ask(engine: ComputeEngine, task: Task, json: MathJson): unknown[] {
  switch (task.operation) {
    case "integrate":
      return [engine.box(["Integrate", json, task.variable]).evaluate().json];
    case "simplify":
      return [engine.box(json).simplify().json];
    case "factor":
      return [engine.box(["Factor", json]).evaluate().json];
    case "solve": {
      const roots = engine.box(json).solve(task.variable);
      return Array.isArray(roots) ? roots.map((root) => root.json) : [];
    }
  }
}
