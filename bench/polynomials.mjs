// Polynomial algebra beside SymPy, in one run: `npm run build && node bench/polynomials.mjs`.
// Assay is timed through the guard, from text to reply. SymPy is timed on parsed input, with its
// cache cleared, and for Katsura-4 on the lexicographic basis alone. ASSAY_PYTHON names the interpreter.
import { spawnSync } from "node:child_process";
import { createAssay } from "../dist/index.js";

const RUNS = 9;
const SYMPY_LIMIT_SECONDS = 20;

const KATSURA_4 = [
  "a + 2*b + 2*c + 2*d + 2*f - 1",
  "a**2 + 2*b**2 + 2*c**2 + 2*d**2 + 2*f**2 - a",
  "2*a*b + 2*b*c + 2*c*d + 2*d*f - b",
  "b**2 + 2*a*c + 2*b*d + 2*c*f - c",
  "2*b*c + 2*a*d + 2*b*f - d",
];

const SYMPY = `
import json, sys, time
from sympy import expand, factor, groebner, sympify
from sympy.core.cache import clear_cache
work = {"am_expand": expand, "am_factor": factor, "am_solve_system": lambda system: groebner(system, order="grevlex").fglm("lex")}
tool, text, runs = json.load(sys.stdin)
given = sympify(text)
for _ in range(runs):
    clear_cache()
    start = time.perf_counter()
    work[tool](given)
    print(1000 * (time.perf_counter() - start), flush=True)
`;

const assay = createAssay();

async function solved(tool, input) {
  const args = Array.isArray(input) ? { equations: input } : { expression: input };
  const reply = await assay.call(tool, args);
  if (reply.status !== "solved") throw new Error(`${tool}: ${reply.status}`);
  return reply;
}

function median(times) {
  return Math.round(times.sort((a, b) => a - b)[times.length >> 1]);
}

async function timeAssay(tool, input) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await solved(tool, input);
    times.push(performance.now() - start);
  }
  return median(times);
}

function timeSympy(tool, input) {
  const python = process.env.ASSAY_PYTHON ?? "python3";
  const options = {
    input: JSON.stringify([tool, input, RUNS]),
    timeout: 1000 * SYMPY_LIMIT_SECONDS,
  };
  const { stdout, error, status } = spawnSync(python, ["-c", SYMPY], options);
  // SymPy's factoring picks random points, so only the runs that end in time are counted.
  const times = String(stdout ?? "")
    .split("\n")
    .filter(Boolean)
    .map(Number);
  if (times.length === 0 && status !== null) throw error ?? new Error("SymPy did not run");
  return times.length > 0 ? median(times) : "no answer";
}

try {
  const dense = "((1+x+y+z)^3 + x + 3) * ((1+x-2*y+z)^3 + 2) * ((3-x+y+2*z)^3 + x)";
  const cases = [
    ["expand (1 + x + y + z)^20", "am_expand", "(1 + x + y + z)**20"],
    ["factor x^105 - 1", "am_factor", "x**105 - 1"],
    ["factor three dense trivariates", "am_factor", (await solved("am_expand", dense)).result],
    ["Katsura-4", "am_solve_system", KATSURA_4],
  ];
  const rows = {};
  for (const [name, tool, input] of cases) {
    rows[name] = { "Assay, ms": await timeAssay(tool, input), "SymPy, ms": timeSympy(tool, input) };
  }
  console.table(rows);
} finally {
  await assay.close();
}
