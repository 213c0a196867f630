import { type Illustrated, illustrated } from "../illustrated.ts";
import type { ScienceAnswer } from "../report.ts";
import type { Side } from "./edges.ts";
import { evolve } from "./evolve.ts";
import type { Surroundings } from "./inputs.ts";
import { simulateBodies } from "./nbody.ts";
import { solvePoisson } from "./poisson.ts";

type Texts<Name extends string> = { readonly [Key in Name]?: string | undefined };

interface Body {
  readonly mass: string;
  readonly position: readonly string[];
  readonly velocity: readonly string[];
}

/** A call's arguments, still as text. */
export interface Simulation
  extends Texts<
    "coefficient" | "length" | "initial" | "initial_velocity" | "source" | "time" | "G"
  > {
  readonly operation: "heat" | "wave" | "poisson" | "nbody";
  readonly size?: readonly string[] | undefined;
  readonly boundary?: Texts<Side> | undefined;
  readonly at?: Texts<"x" | "y" | "t"> | undefined;
  readonly bodies?: readonly Body[] | undefined;
  readonly plot?: boolean | undefined;
}

function run(given: Simulation, around: Surroundings): Promise<Illustrated> {
  if (given.operation === "nbody") return simulateBodies(given, around);
  if (given.operation === "poisson") return solvePoisson(given, around);
  return evolve(given.operation, given, around);
}

export async function runSimulation(
  given: Simulation,
  around: Surroundings,
): Promise<ScienceAnswer> {
  return illustrated(await run(given, around));
}
