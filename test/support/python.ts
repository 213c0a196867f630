// The Python that tests compare with: `ASSAY_PYTHON`, or else the one on the path.
import { spawnSync } from "node:child_process";

export const PYTHON = process.env.ASSAY_PYTHON ?? "python3";

export function hasModules(...names: string[]): boolean {
  const found = names.map((name) => `find_spec("${name}")`).join(" and ");
  return (
    spawnSync(PYTHON, ["-c", `from importlib.util import find_spec; assert ${found}`]).status === 0
  );
}

export const hasSympy = hasModules("sympy");
