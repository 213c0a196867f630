// The way into this procedure.
export { byIdentities } from "./prove.ts";
