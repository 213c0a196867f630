// One figure that sums up a list of numbers, or a step response.
import { goal, plan } from "../outcome.ts";
import { listOf } from "./frames.ts";
import type { Intent } from "./intent.ts";

/** A standard deviation must say that it is a sample's, which is what the tool gives. */
const statistic: Intent = {
  asks: `ASK (arithmetic|sample? mean|average {name=mean}, {name:median}, sample standard deviation {name=std},
      standard error (of mean)? {name=standard_error})
    of|for number|value|data|sample? COLON? {values+} COMMA {values+} (COMMA? and? {values+})*`,
  read({ name, values: written }) {
    const values = listOf(written).map(Number);
    if (!values.every(Number.isFinite)) return undefined;
    const described = goal("summary", "am_statistics", { operation: "describe", data: { values } });
    return plan(`Find the ${name} of ${values.join(", ")}`, [described], `values.${name}`);
  },
};

const response: Intent = {
  asks: `ASK ((percent|percentage {unit=%}, maximum|peak)? {name:overshoot}, {time:peak|rise|settling} time)
    (of|in unit? step response)? of|for (system, transfer function)? {system}`,
  read({ time, name = `${time}_time`, unit, system: written = "" }) {
    const system = written.replace(/^[GHT]\(s\) ?= ?/, "");
    if (!/\/.*s/.test(system) || system.includes("=")) return undefined;
    const step = goal("response", "am_control", { operation: "step", system });
    return plan(`Find the ${name.replace("_", " ")} of ${system}`, [step], `values.${name}`, unit);
  },
};

export const SUMMARIES = [statistic, response];
