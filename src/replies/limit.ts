import { canonical } from "../expr/canonical.ts";
import { infiniteSign } from "../expr/inspect.ts";
import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Limit } from "../procedures/limits/index.ts";
import { movingVariable } from "../procedures/series/index.ts";
import { shownConditions } from "./conditions.ts";
import { shownForm } from "./forms.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

interface Asked {
  readonly expression: Expr;
  readonly variable?: string | undefined;
  readonly to: Expr;
  readonly side?: "both" | "left" | "right" | undefined;
  readonly assume?: readonly Expr[] | undefined;
}

const nameOf = (side: number | undefined) => (side ? (side > 0 ? "right" : "left") : "both");
const keysOf = (list: readonly Expr[] = []) => list.map(({ key }) => key).join();

export function state(asked: Asked, theorem: Theorem<Limit>): Stated {
  const { expression, to, side = "both", assume = [] } = asked;
  const { of, target, value, sides, isComplex } = theorem.claim;
  insistAbout(of, expression);
  insistAbout(target.to, to);
  insist(
    target.variable === movingVariable(asked.variable, expression, to),
    "another variable moves",
  );
  insist(nameOf(target.side) === side, "it is from another side");
  insist(keysOf(target.assume) === keysOf(assume), "it has other assumptions");

  const shown = (found: Expr | undefined) =>
    found && shownForm(found, { assume: theorem.provided, over: "real" });
  const from = (name: string) => shown(sides.find((found) => nameOf(found.side) === name)?.value);
  const only =
    side === "both" && sides.length === 1 && !infiniteSign(canonical(to)) && nameOf(sides[0]?.side);
  const notes = [
    only && `Only the ${only} side is real and allowed, so this is the limit from the ${only}.`,
    isComplex && "The expression is not real nearby: principal complex values were taken.",
    !value && sides.some((found) => !found.value) && "It oscillates without settling.",
  ];
  return new Stated([theorem], {
    ...(value
      ? { result: shown(value) }
      : { exists: false, left: from("left"), right: from("right") }),
    conditions: shownConditions(theorem.claim.conditions, assume, "real"),
    note: notes.filter(Boolean).join(" "),
  });
}
