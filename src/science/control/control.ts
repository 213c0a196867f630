// Hands a call to am_control to its operation.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Grid } from "../../procedures/matrices/index.ts";
import type { Illustrated } from "../illustrated.ts";
import type { Reading } from "../units/read.ts";
import { discretize } from "./discretize.ts";
import { lqr } from "./lqr.ts";
import { place } from "./place.ts";
import { readPlant } from "./plant.ts";
import { step } from "./step.ts";
import { readTransfer } from "./transfer.ts";

interface Given {
  readonly system?: Expr | undefined;
  readonly A?: Grid<Expr> | undefined;
  readonly B?: Grid<Expr> | undefined;
  readonly Q?: Grid<Expr> | undefined;
  readonly R?: Grid<Expr> | undefined;
  readonly poles?: readonly Expr[] | undefined;
  readonly period?: Reading | undefined;
  readonly method?: "zoh" | "tustin" | undefined;
}

const TAKES = {
  step: ["system"],
  lqr: ["A", "B", "Q", "R"],
  place: ["A", "B", "poles"],
  discretize: ["system", "period", "method"],
};

function secondsIn({ components, si }: Reading): number {
  const { value } = at(components, 0);
  if (components.length === 1 && value > 0 && (si === "" || si === "s")) return value;
  throw new InputError("period must be a positive time, such as 0.1 or 10 ms");
}

export function control(operation: keyof typeof TAKES, given: Given, plot = false): Illustrated {
  const takes = `${operation} takes ${TAKES[operation].join(", ")}`;
  const stray = Object.values(TAKES)
    .flat()
    .find((name) => name in given && !TAKES[operation].includes(name));
  if (stray) throw new InputError(`${takes}, and no ${stray}`);
  const need = <Name extends keyof Given>(name: Name): NonNullable<Given[Name]> => {
    const value = given[name];
    if (value) return value;
    throw new InputError(`${takes}; ${name} is missing`);
  };

  switch (operation) {
    case "step":
      return step(readTransfer(need("system")), plot);
    case "lqr":
      return lqr(readPlant(need("A"), need("B")), need("Q"), need("R"), plot);
    case "place":
      return place(readPlant(need("A"), need("B")), need("poles"), plot);
    case "discretize":
      return discretize(
        readTransfer(need("system")),
        secondsIn(need("period")),
        given.method ?? "zoh",
        plot,
      );
  }
}
