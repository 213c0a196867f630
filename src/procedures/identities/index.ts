// The way into this procedure.
export { formsByFormulas } from "./formulas.ts";
export { byIdentities } from "./prove.ts";
