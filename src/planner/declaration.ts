import { z } from "zod";
import { LIMITS } from "../base/limits.ts";
import { textOfAtMost } from "../model/text.ts";
import type { Declaration } from "../tools/define.ts";

export const DEFAULT_PLAN_SECONDS = 55;
export const MOST_GOALS = 200;
const LONGEST_PROBLEM = 20_000;

/** Loose, because the goals of a reply say how they fared, and must replay as they are. */
const goal = z.looseObject({
  id: z.string(),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  after: z.array(z.string()).optional(),
});

export const problemSchema = z.object({
  problem: textOfAtMost(LONGEST_PROBLEM).optional().describe("In plain words, with all its data"),
  plan: z.array(goal).max(MOST_GOALS).optional().describe("The last goal is the answer"),
  conversation: z.string().max(200).optional().describe("An id: later turns build on earlier ones"),
  verification_level: z.enum(["minimal", "standard", "thorough"]).default("standard"),
  explanation_detail: z.enum(["brief", "standard", "verbose"]).default("standard"),
  max_tool_calls: z.int().min(1).max(1_000).default(50),
  max_concurrent_goals: z.int().min(1).max(MOST_GOALS).default(4),
  timeout_seconds: z
    .number()
    .positive()
    .max(LIMITS.timeoutSeconds)
    .optional()
    .describe(`${DEFAULT_PLAN_SECONDS} unless given`),
});

export type Request = z.output<typeof problemSchema>;

export const solveProblem: Declaration = {
  name: "am_solve_problem",
  description:
    "Call to chain several tools in one call with a plan, or to have a problem in plain words " +
    "planned, checked and explained. In a goal's arguments, `{{id.path}}` is that part of " +
    "another goal's reply, such as `{{d.result}}`, `{{s.solutions.0}}` or " +
    "`{{h.values.delta_v_total}}` (with its unit), so no figure is copied by hand. Independent " +
    "goals run at once. The answer is only as sure as the goals that it rests on. A decline " +
    "has `suggestions`: finish one, and send it as a plan.",
  arguments: problemSchema.shape,
  example: { problem: "Design a Hohmann transfer from Earth to Mars" },
};
