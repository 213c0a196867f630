// The way into this procedure.
export { assignmentOfRow, propositionsOf, type TruthTable, truthTable } from "./truth-table.ts";
