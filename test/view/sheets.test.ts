import { describe, expect, test } from "vitest";
import { piecesOf } from "../../src/view/pieces.ts";
import { plainAsTex } from "../../src/view/plain.ts";
import { proofSheet } from "../../src/view/proof.ts";
import { sheetAsHtml } from "../../src/view/sheet.ts";
import { stepsSheet } from "../../src/view/steps.ts";
import { textSheet } from "../../src/view/text.ts";
import { macrosIn, typeset } from "../../src/view/typeset.ts";
import { call } from "../support/call.ts";

const marksOf = ({ rows }) => rows.map(({ label, mark }) => [label, mark]);

describe("plain text is typeset as it was written", () => {
  test.each([
    ["(a + b)/2", String.raw`\frac{a+b}{2}`],
    ["x**-2", "{x}^{-2}"],
    ["2^3^4", "{2}^{{3}^{4}}"],
    ["sqrt(x) <= pi", String.raw`\sqrt{x}\le \pi `],
    ["a/b/c", "a/b/c"],
    ["1/2x", "1/2x"],
    ["sin x/2", String.raw`\mathrm{sin}\,x/2`],
    ["1/n!", "1/n!"],
    ["2 3", String.raw`2\,3`],
    ["[2, 5)", "{[2,5)}"],
  ])("%s", (text, tex) => expect(plainAsTex(text)).toBe(tex));

  test.each(["(x", "x)", "x^", "^ 2", "{1, 2}", "15% & #1", "a_", "|x| != 0", ""])("%j", (text) =>
    expect(typeset(text).markup).toMatch(/^<math/),
  );
});

test("a document's own commands are known, and unknown ones are shown as written", () => {
  const macros = macrosIn("\\newcommand{\\half}{\\frac12}\n\\DeclareMathOperator{\\spn}{span}");
  expect(typeset("\\half \\spn", macros).markup).toMatch(/<mfrac>.*span/);
  expect(typeset("\\half < 1").markup).toBe("<code>\\half &#60; 1</code>");
});

test("pieces cover the text; prices are prose, and a matrix keeps its rows", () => {
  const text = String.raw`$5 and $10, $x$ \[a &= \begin{matrix} 1 & 2 \\ 3 \end{matrix} \\ &= b\] 1+1`;
  const pieces = piecesOf(text, [{ start: text.length - 3, end: text.length }]);

  expect(pieces.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
  expect(pieces.flatMap(({ kind, source }) => (kind === "prose" ? [] : source.trim()))).toEqual([
    "x",
    String.raw`a = \begin{matrix} 1 & 2 \\ 3 \end{matrix}`,
    "= b",
    "1+1",
  ]);
});

describe("a text", () => {
  const text = "So\n$$\n\\begin{aligned}\na &= b \\\\\n&= c\n\\end{aligned}\n$$\nand $d = e$";

  test("a step that begins on one row is marked on the row where it ends", () => {
    const findings = [{ severity: "error", line: 5, quote: "b \\\\\n&= c", why: "No." }];
    const reply = { findings, checked_lines: [4, 8], unread: [{ line: 8, quote: "d = e" }] };
    expect(marksOf(textSheet({ text }, reply))).toEqual([
      [1, undefined],
      [4, "checked"],
      [5, "wrong"],
      [8, "unread"],
    ]);
  });

  test("a finding is shown though its quote and the list were cut", () => {
    const findings = [{ severity: "doubt", line: 8, quote: "d… [cut]", why: "Why?" }, "… [cut]"];
    const sheet = textSheet({ text }, { findings });
    expect(marksOf(sheet).at(-1)).toEqual([8, "doubtful"]);
    expect(sheetAsHtml(sheet, "t").markup).toContain("Why?");
  });

  test("no findings is not shown as approval", () => {
    const counts = { checked: 1, errors: 0, doubts: 0, unread: 2 };
    expect(textSheet({ text }, { counts })).toMatchObject({
      mark: undefined,
      verdict: "No errors found, 1 claim checked, 2 unread",
    });
  });
});

test("a chain on one line is shown a step a row", async () => {
  const args = { steps: ["(a + b)^2 = (a + b)*(a + b) = a^2 + b^2"], timeout_seconds: 55 };
  expect(marksOf(stepsSheet(args, await call("am_check_steps", args)))).toEqual([
    ["start", undefined],
    ["step 1", "checked"],
    ["step 2", "wrong"],
  ]);
});

test.each(["declined", "timeout", "suspect", "failed"])(
  "%s work has no line marked right or wrong",
  (status) => {
    const args = { steps: ["x", "x"], claim: "x > 0", text: "$1 = 1$" };
    for (const sheetOf of [stepsSheet, proofSheet, textSheet]) {
      expect(sheetAsHtml(sheetOf(args, { status }), "t").markup).not.toMatch(/[✓✗]/);
    }
  },
);
