export { chooseVariable } from "../expr/variable.ts";
