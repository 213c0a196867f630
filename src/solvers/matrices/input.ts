export { readEntry, readSquareMatrix } from "../../procedures/matrices/entries.ts";
