export { movingVariable } from "../../procedures/series/approach.ts";
