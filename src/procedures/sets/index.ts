// The way into this procedure.
export { decideSets } from "./decide.ts";
export { hasSets } from "./lowering.ts";
export { type SetForm, setForm } from "./value.ts";
