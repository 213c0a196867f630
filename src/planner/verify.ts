// The checks on a finished plan. Each tool has checked its own step; these look at the whole.

import { type Reply, VERDICTS } from "../replies/reply.ts";
import { type Check, caution, check } from "../science/report.ts";
import type { Answering, Figure } from "./answer.ts";
import { lowered, unlessEmpty } from "./doubt.ts";
import type { FinishedGoal } from "./proposal.ts";
import { checksIn, isSure } from "./replies.ts";
import type { Run } from "./run.ts";
import { type Comparison, SECOND_METHODS } from "./second-method.ts";

const SPEED_OF_LIGHT = 299_792_458;

/** What holds of a quantity in this SI unit. A change or a phase speed may differ, so these warn. */
const BOUNDS = new Map<string, readonly [holds: (value: number) => boolean, claim: string]>([
  ["m/s", [(speed) => Math.abs(speed) <= SPEED_OF_LIGHT, "a speed is at most that of light"]],
  ["kg", [(mass) => mass >= 0, "a mass is not negative"]],
  ["K", [(temperature) => temperature >= 0, "a temperature is not below absolute zero"]],
  ["mol", [(amount) => amount >= 0, "an amount of substance is not negative"]],
]);

export async function verified(
  reply: Reply,
  support: readonly FinishedGoal[],
  { answer, unitCheck }: Answering,
  run: Run,
): Promise<Reply> {
  const level = run.request.verification_level;
  run.tell(`verifying (${level})`);

  const inherited = support.flatMap((goal) =>
    checksIn(goal.reply)
      .filter(({ verdict }) => level !== "minimal" || verdict !== "pass")
      .map((each) => (support.length > 1 ? { ...each, name: `${goal.id}: ${each.name}` } : each)),
  );
  const own = [
    ...(unitCheck ? [unitCheck] : []),
    ...support.slice(0, -1).flatMap(refutedClaimIn),
    ...(level !== "minimal" && answer ? boundsOn(answer) : []),
  ];

  const checked = withChecks({ ...reply, checks: inherited }, own);
  return level === "thorough" ? withSecondMethods(checked, support, run) : checked;
}

/** One that fails makes the answer `suspect`, or as bad as `status`. */
export function withChecks(
  reply: Reply,
  checks: readonly Check[],
  status: "suspect" | "conflict" = "suspect",
): Reply {
  const all = { ...reply, checks: unlessEmpty([...checksIn(reply), ...checks]) };
  const failures = checks.filter(({ verdict }) => verdict === "fail");
  const why = failures.map(({ name, detail }) => `${name}: ${detail}`).join("; ");
  return why ? lowered(all, status, why) : all;
}

function refutedClaimIn({ id, reply }: FinishedGoal): Check[] {
  const field = VERDICTS.find((name) => reply[name] === false);
  return field ? [caution(`${id}: claim`, false, `this earlier goal found ${field} false`)] : [];
}

function boundsOn({ value, unit }: Figure): Check[] {
  const [holds, claim = ""] = BOUNDS.get(unit) ?? [];
  return holds ? [caution("bounds", holds(value), claim)] : [];
}

async function withSecondMethods(
  reply: Reply,
  support: readonly FinishedGoal[],
  run: Run,
): Promise<Reply> {
  const checks: Check[] = [];
  for (const goal of support.filter((each) => isSure(each.reply))) {
    const comparison = await SECOND_METHODS.get(goal.tool)?.(goal, run.probe.bind(run));
    const name = `${goal.id}: second method`;

    if (comparison?.agrees !== undefined) {
      checks.push(check(name, comparison.agrees, accountOf(comparison)));
    } else if (checksIn(goal.reply).length === 0 || run.exhaustion) {
      // The science tools have compared two methods already, among their own checks.
      const why = run.exhaustion?.note ?? "none could confirm it, or refute it";
      checks.push(caution(name, false, String(why)));
    }
  }
  return withChecks(reply, checks, "conflict");
}

function accountOf({ method, first, second, agrees }: Comparison): string {
  if (agrees) return `confirmed by ${method}`;
  return `${method} gives ${JSON.stringify(second)} against ${JSON.stringify(first)}`;
}
