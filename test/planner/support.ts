// The planner in this thread, over the real tools or over scripted ones.
import { z } from "zod";
import { offerPlanner } from "../../src/planner/offer.ts";
import { TOOLS } from "../../src/tools/catalogue.ts";
import { call } from "../support/call.ts";

export const realTools = TOOLS.map((declaration) => ({
  declaration,
  call: async (args) => ({ reply: await call(declaration.name, args) }),
}));

/** A tool that replies with whatever `respond` makes of its arguments. */
export function scriptedTool(name, respond) {
  return {
    declaration: { name, description: "", arguments: { value: z.unknown() }, example: {} },
    call: async (args, options) => ({ reply: await respond(args, options) }),
  };
}

/** With conversations of its own. */
export function plannerWith(means = {}) {
  const planner = offerPlanner({ tools: realTools, ...means });
  return async (args, options?) => (await planner.call(args, options)).reply;
}

export const solve = plannerWith();

export const goal = (id, tool, args, after?) => ({ id, tool, arguments: args, after });
