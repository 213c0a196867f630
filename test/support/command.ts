import { spawnSync } from "node:child_process";

/** Runs the built command to its end. */
export function assay(args: readonly string[], input: string | Buffer = "") {
  return spawnSync(process.execPath, ["dist/main.js", ...args], {
    input,
    encoding: "utf8",
    timeout: 55_000,
  });
}
