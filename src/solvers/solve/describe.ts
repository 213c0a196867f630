export * from "../../procedures/solutions/describe.ts";
