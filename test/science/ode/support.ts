import { call } from "../../support/call.ts";

/** Calls `am_ode` with equations and conditions that are each separated by semicolons. */
export function solveOde(equations, conditions, others = {}) {
  const listed = (text) => (text ? text.split(";") : []);
  return call("am_ode", {
    equations: listed(equations),
    conditions: listed(conditions),
    ...others,
  });
}
