// The engines as proposers. Each is loaded only when its turn comes.
import { noteOverrun } from "../base/deadline.ts";
import { ifSupported } from "../base/errors.ts";
import type { ServicePort } from "../base/service.ts";
import type { Expr } from "../expr/tree.ts";
import { fromMathJson, toMathJson } from "./math-json.ts";
import { NotReady, type Proposer } from "./propose.ts";
import { RUBI } from "./rubi.ts";
import { type Engine, renamed, type Task } from "./task.ts";

const LOADERS = {
  "compute-engine": async () => (await import("./compute-engine.ts")).computeEngine,
  nerdamer: async () => (await import("./text-engine.ts")).nerdamer,
  Algebrite: async () => (await import("./text-engine.ts")).algebrite,
  mathjs: async () => (await import("./mathjs.ts")).mathjs,
} satisfies Record<string, () => Promise<Engine>>;

export type EngineName = keyof typeof LOADERS;

/** The most reliable first. */
const ENGINE_NAMES: readonly EngineName[] = ["compute-engine", "nerdamer", "Algebrite"];

export function engineProposers(task: Task): Proposer<Expr>[] {
  const names = task.operation === "simplify" ? [...ENGINE_NAMES, "mathjs" as const] : ENGINE_NAMES;
  return names.map((name) => engineProposer(name, task));
}

export function engineProposer(name: EngineName, task: Task): Proposer<Expr> {
  function* candidatesOf(engine: Engine): Generator<Expr> {
    const { task: hidden, restore } = renamed(task);
    yield* restore(engine(hidden));
  }
  return {
    name,
    share: 0.15,
    milliseconds: 2_000,
    propose: async () => candidatesOf(await LOADERS[name]()),
  };
}

/** The last resort, so it may have most of what is left. */
export function rubiProposer(expr: Expr, variable: string, services: ServicePort): Proposer<Expr> {
  return {
    name: "the Rubi rules",
    share: 0.85,
    milliseconds: Number.POSITIVE_INFINITY,

    async propose(milliseconds) {
      const { task, restore } = renamed({ operation: "integrate", expr, variable });
      const request = { integrand: toMathJson(task.expr), variable: task.variable };
      const served = await services.ask(RUBI, request, milliseconds);

      if (served.kind === "starting") throw new NotReady("the Rubi rules are still loading");
      if (served.kind === "late") noteOverrun();
      const answers = served.kind === "answered" ? served.response : [];
      return restore(answers.flatMap((answer) => ifSupported(() => fromMathJson(answer)) ?? []));
    },
  };
}
