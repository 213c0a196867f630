// How long am_check_text takes on a solution of 2,000 characters, and on ever longer papers.
// Usage: node bench/text.mjs [PAGES...]
import { cpus } from "node:os";
import { createAssay } from "../dist/index.js";
import { median, printHeading, printRow, short, timedCall } from "./measure.mjs";

const SOLUTION = 2_000;
const PAGE = 3_000;
const [WARM_UP, ROUNDS] = [20, 21];

/** Correct working, with other numbers for each n so that no cache can answer. */
const paragraph = (n) => String.raw`
There are ${n} boxes of 12 eggs, and each egg sells for $2, so the eggs bring in
${n} × 12 × $2 = $${24 * n}. The farmer keeps a quarter of that for feed and repairs, which leaves
\(\frac{3}{4} \cdot ${24 * n} = ${18 * n}\) dollars. Next we complete the square:
\[ x^2 + ${2 * n}x + 1 = (x^2 + ${2 * n}x + ${n * n}) - ${n * n - 1} = (x + ${n})^2 - ${n * n - 1}. \]
Now consider the equation \(5y + ${n} = ${6 * n}\). Subtracting from both sides gives \(5y = ${5 * n}\),
and so \(y = ${n}\). Finally, the diagonal of the square field is \(\sqrt{${2 * n * n}} \approx ${(n * Math.SQRT2).toFixed(2)}\) metres.
`;

let next = 2;
function textOf(length) {
  let text = "";
  while (text.length < length) text += paragraph(next++);
  return text;
}

const assay = createAssay({ timeoutSeconds: 600 });
async function run(length) {
  const { milliseconds, value } = await timedCall(assay, {
    tool: "am_check_text",
    args: { text: textOf(length) },
  });
  if (value.findings.length > 0) throw new Error(`a false alarm: ${value.findings[0].quote}`);
  return { milliseconds, checked: value.counts.checked };
}

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
  printHeading("Text", ["Claims checked", "ms", "ms per 2,000 characters"]);
  const runs = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) runs.push(await run(SOLUTION));
  const middle = short(median(runs.slice(WARM_UP).map(({ milliseconds }) => milliseconds)));
  printRow("a solution", runs[0].checked, middle, middle);

  for (const pages of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [5, 50]) {
    const { milliseconds, checked } = await run(pages * PAGE);
    const rate = (milliseconds * SOLUTION) / (pages * PAGE);
    printRow(`${pages} pages`, checked, short(milliseconds), short(rate));
  }
} finally {
  await assay.close();
}
