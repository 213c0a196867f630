// The Python that tests compare with: `ASSAY_PYTHON`, or else the one on the path.
import { spawnSync } from "node:child_process";

export const PYTHON = process.env.ASSAY_PYTHON ?? "python3";
export const hasSympy = spawnSync(PYTHON, ["-c", "import sympy"]).status === 0;
