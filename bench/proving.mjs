// node bench/proving.mjs [SECONDS]: the same inequalities through am_prove and through Z3 (pip install z3-solver).
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { createAssay } from "../dist/index.js";
import { median, printHeading, printRow, short, timed } from "./measure.mjs";

const SECONDS = Number(process.argv[2] ?? 5);

/** The sum of a term over the rotations of the letters. */
function cyclic(term, letters = "abc") {
  const turned = (by) =>
    term.replace(/\b[a-d]\b/g, (name) => letters[(letters.indexOf(name) + by) % letters.length]);
  return `(${[...letters].map((_, by) => turned(by)).join(" + ")})`;
}

const THREE = ["a > 0", "b > 0", "c > 0"];
const FOUR = [...THREE, "d > 0"];

const problems = [
  ["a^2 + b^2 + c^2 >= a*b + b*c + c*a"],
  ["(a*c + b*d)^2 <= (a^2 + b^2)*(c^2 + d^2)"],
  ["a^4*b^2 + a^2*b^4 + 1 >= 3*a^2*b^2"],
  ["a^4 + b^4 + c^4 + d^4 >= 4*a*b*c*d"],
  [`(a^2 + b^2 + c^2)^2 >= 3*${cyclic("a^3*b")}`],
  [`${cyclic("a/(b + c)")} >= 3/2`, ...THREE],
  [`${cyclic("a^3*(a - b)*(a - c)")} >= 0`, ...THREE],
  [`${cyclic("a*b")}*${cyclic("1/(a + b)^2")} >= 9/4`, ...THREE],
  [`(a^2 + 2)*(b^2 + 2)*(c^2 + 2) >= 9*${cyclic("a*b")}`, ...THREE],
  [`${cyclic("a^3/(a^2 + a*b + b^2)")} >= (a + b + c)/3`, ...THREE],
  ["(a - 1 + 1/b)*(b - 1 + 1/c)*(c - 1 + 1/a) <= 1", ...THREE, "a*b*c = 1"],
  [`${cyclic("1/(a^3*(b + c))")} >= 3/2`, ...THREE, "a*b*c = 1"],
  [`${cyclic("a*b")} - 2*a*b*c <= 7/27`, ...THREE, "a + b + c = 1"],
  [`${cyclic("a/(1 + b^2)")} >= 3/2`, ...THREE, "a + b + c = 3"],
  [`a + b + c >= ${cyclic("a*b")}`, ...THREE, "a*b + b*c + c*a + a*b*c = 4"],
  [`${cyclic("a*b")} - a*b*c <= 2`, ...THREE, "a^2 + b^2 + c^2 + a*b*c = 4"],
  [`${cyclic("a^2*b*(a - b)")} >= 0`, "a + b > c", "b + c > a", "c + a > b"],
  [`${cyclic("a/(b + c)", "abcd")} >= 2`, ...FOUR],
  [`${cyclic("1/(1 + a)^2", "abcd")} >= 1`, ...FOUR, "a*b*c*d = 1"],
  [`${cyclic("a^3/(b + c + d)", "abcd")} >= 1/3`, ...FOUR, "a*b + b*c + c*d + d*a = 1"],
  [`${cyclic("sqrt(a)")} >= ${cyclic("a*b")}`, ...THREE, "a + b + c = 3"],
  [`${cyclic("sqrt(2*a/(a + b))")} <= 3`, ...THREE],
  [`${cyclic("sqrt(a/(b + c))")} > 2`, ...THREE],
  ["sqrt(a^2 + b^2) + sqrt(c^2 + d^2) >= sqrt((a + c)^2 + (b + d)^2)"],
  // Bounds from analysis, numerics and probability.
  ["a^6 - a^5 + a^2 - a + 1 > 0"],
  ["(a + b)^4 <= 8*(a^4 + b^4)"],
  ["(a + b)/(1 + a*b) < 1", "a > 0", "a < 1", "b > 0", "b < 1"],
  ["(1 - a)*(1 - b)*(1 - c) >= 1 - a - b - c", ...THREE, "a < 1", "b < 1", "c < 1"],
  ["a^2/c + b^2/d >= (a + b)^2/(c + d)", "c > 0", "d > 0"],
  ["(a + b)/(1 + a + b) <= a/(1 + a) + b/(1 + b)", "a > 0", "b > 0"],
  ["sqrt(1 + a) >= 1 + a/2 - a^2/8", "a > 0"],
  ["a*b/(a + b) + c*d/(c + d) <= (a + c)*(b + d)/(a + b + c + d)", ...FOUR],
  // Higher degrees, and more variables.
  ["(a^5 + b^5 + c^5)*(a + b + c) >= (a^3 + b^3 + c^3)^2", ...THREE],
  ["(1 + a^3)*(1 + b^3)*(1 + c^3) >= (1 + a*b*c)^3", ...THREE],
  ["4*(a + b + c)^3 >= 27*(a^2*b + b^2*c + c^2*a + a*b*c)", ...THREE],
  [`${cyclic("a/(a + 2*b)")} >= 1`, ...THREE],
  [`${cyclic("a^2/b", "abcd")} >= a + b + c + d`, ...FOUR],
  [`(a + b + c + d)^3 >= 16*${cyclic("a*b*c", "abcd")}`, ...FOUR],
  [`${cyclic("a/(1 + a)", "abcd")} <= 4/5`, ...FOUR, "a + b + c + d = 1"],
  ["(a^2 + 1)*(b^2 + 1)*(c^2 + 1) >= (a*b + b*c + c*a - 1)^2"],
].map(([claim, ...assume]) => ({ claim, assume }));

/** In other letters, so that nothing that was worked out for one is kept for the other. */
const renamed = (problem) =>
  JSON.parse(JSON.stringify(problem).replace(/\b[a-d]\b/g, (name) => "xyzw"["abcd".indexOf(name)]));

const assay = createAssay({ timeoutSeconds: SECONDS });
async function pass(list) {
  const runs = [];
  for (const problem of list) {
    const { value, milliseconds } = await timed(() => assay.call("am_prove", problem));
    runs.push({ proved: value.holds === true, milliseconds });
  }
  return runs;
}
await assay.call("am_prove", { claim: "x^2 + 1 >= x" });
// The first pass also pays for compiling the prover's JavaScript.
const first = await pass(problems.map(renamed));
const ours = await pass(problems);
await assay.close();

const script = fileURLToPath(new URL("proving.py", import.meta.url));
const input = JSON.stringify({ problems, seconds: SECONDS });
const { version, runs: theirs } = JSON.parse(execFileSync("python3", [script], { input }));

console.log(`Node ${process.versions.node}, Z3 ${version}, ${cpus().length} × ${cpus()[0].model}`);
printHeading("Claim", ["Assay, first pass, ms", "Assay, second pass, ms", "Z3, ms"]);
const columns = [first, ours, theirs];
const time = ({ proved, milliseconds }) => (proved ? short(milliseconds) : "no proof");
for (const [k, { claim }] of problems.entries())
  printRow(`\`${claim}\``, ...columns.map((runs) => time(runs[k])));
const count = (runs) => runs.filter(({ proved }) => proved).length;
const shared = (runs) => runs.filter((_, k) => columns.every((all) => all[k].proved));
const middle = (runs) => short(median(shared(runs).map(({ milliseconds }) => milliseconds)));
printRow(`Proved, of ${problems.length}`, ...columns.map(count));
printRow("Median where all prove", ...columns.map(middle));
