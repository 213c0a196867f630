// Albert Rich's integration rules, as compute-engine ships them. They take seconds and hundreds of
// megabytes to load, so they live in one process of their own.
import { millisecondsLeft } from "../base/deadline.ts";
import type { Service } from "../base/service.ts";
import type { MathJson } from "./math-json.ts";

interface RubiRequest {
  readonly integrand: MathJson;
  readonly variable: string;
}

/** What the rules have not found by then, they seldom find. */
const LONGEST_MILLISECONDS = 10_000;

/** Answers with a list of at most one antiderivative, in MathJSON. */
export const RUBI: Service<RubiRequest, unknown[]> = {
  name: "rubi",
  memoryMegabytes: 1536,
  stuckSeconds: 60,
  idleSeconds: 600,

  async start() {
    const { ComputeEngine } = await import("@cortex-js/compute-engine");
    const { loadIntegrationRules } = await import("@cortex-js/compute-engine/integration-rules");
    const { scoped } = await import("./compute-engine.ts");
    const engine = new ComputeEngine();
    loadIntegrationRules(engine);

    return ({ integrand, variable }) =>
      scoped(engine, Math.max(1, Math.min(millisecondsLeft(), LONGEST_MILLISECONDS)), () => [
        engine.box(["Integrate", integrand, variable]).evaluate().json,
      ]);
  },
};
