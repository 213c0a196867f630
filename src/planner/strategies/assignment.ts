// One-to-one assignment: a table of costs, as labelled rows or as a matrix, and rules on its pairs.
import { at } from "../../base/lists.ts";
import type { Proposal, Situation } from "../proposal.ts";
import { accounted, goal, lacking, plan, unclear } from "./outcome.ts";
import { COUNT, numberNamed } from "./reading/normalise.ts";
import { Sheet } from "./reading/sheet.ts";
import { GRAMMAR, stem, vocabulary } from "./reading/words.ts";

const ROW =
  "(?:worker|person|employee|agent|machine|driver|row|operator|technician|crew|team|truck|nurse|swimmer|courier)";
const COLUMN = "(?:job|task|column|project|route|shift|site|order|stroke|customer)";
const LABEL = String.raw`\p{L}[\p{L}\d_]*`;
const FIGURE = String.raw`-?\d+(?:\.\d+)?`;
const CELL = String.raw`${FIGURE}(?![\p{L}\d]|\.\d)`;

const WORDS = vocabulary(
  ROW.replaceAll("|", " "),
  COLUMN.replaceAll("|", " "),
  `assign assignment allocate allocation match matching pair one each every per exactly different distinct cost time hour minute
  dollar total overall sum minimum minimise least lowest cheapest smallest shortest best optimal optimum possible matrix table
  respectively people solve hungarian method algorithm how much way done but however note charge listed order among between`,
);
const GAINS = /maximi[sz]\w+|maximum|highest|greatest|largest/;

interface Table {
  readonly rows: string[];
  readonly costs: number[][];
}

function figuresIn(text: string): number[] {
  return (text.match(new RegExp(FIGURE, "g")) ?? []).map(Number);
}

function takeTable(sheet: Sheet): (Table & { columns?: string[] }) | undefined {
  const [matrix] = sheet.take(/(\[ ?\[[-\d.,[\] ]+\] ?\])/) ?? [];
  if (matrix) return { rows: [], costs: matrix.split(/\] ?,? ?\[/).map(figuresIn) };

  const verb = "(?:'s)?(?: (?:costs?|takes?|needs?|charges?|scores?|earns?|has|times?|are|is))*";
  const lists = sheet.takeAll(
    `(${LABEL})${verb} ?[:=]? ?[[(]?(${CELL}(?:(?:,? and |, ?| )${CELL})+)[\\])]?`,
  );
  if (lists.length > 1)
    return {
      rows: lists.map((list) => at(list, 0)),
      costs: lists.map((list) => figuresIn(at(list, 1))),
    };

  const cells = sheet.takeAll(
    `(${LABEL}) ?(?:-|->|→|to|on|for|/) ?(${LABEL})(?: costs?| is| takes)? ?[:=]? ?(${CELL})`,
  );
  const [rows = [], columns = []] = [0, 1].map((k) => [
    ...new Set(cells.map((cell) => at(cell, k))),
  ]);
  if (lists.length > 0 || rows.length < 2 || cells.length !== rows.length * columns.length)
    return undefined;
  const cost = (row: string, column: string) =>
    Number(cells.find((cell) => cell[0] === row && cell[1] === column)?.[2]);
  return { rows, columns, costs: rows.map((row) => columns.map((column) => cost(row, column))) };
}

/** Crosses out every list of labels. The last that is not of the rows names the columns. */
function takeLabels(sheet: Sheet, { rows, costs }: Table): string[][] {
  const label = `(?!(?:and|the|to|for|one|each|respectively)(?!\\p{L}))${LABEL}`;
  const isLabel = (word: string) =>
    /^\p{Lu}$/u.test(word) || !(GRAMMAR.has(stem(word)) || WORDS.has(stem(word)));
  const split = (list: string) => list.split(/,? and |, ?/);

  return [...new Set([costs[0]?.length ?? 0, costs.length])]
    .flatMap((count) =>
      sheet.takeAll(
        `(${label}(?:(?:,? and |, ?)${label}){${count - 1}})(?![\\d_])`,
        ([list = ""]) => split(list).every(isLabel),
      ),
    )
    .map(([list = ""]) => split(list))
    .filter((list) => list.toSorted().join() !== rows.toSorted().join());
}

const BANNED =
  "(?:cannot|must not|may not|should not|is not (?:allowed|able|permitted|qualified) to|is unable to|refuses to|won't|will not)";
const DOING =
  "(?:do|take|perform|handle|work on|work|be (?:assigned|given|matched|put)(?: to| with| on)?|be done by|go to|get|drive|run)";

export async function byAssignment({ problem }: Situation): Promise<Proposal | undefined> {
  if (!new RegExp(`assign|allocat|\\bmatch|${ROW}.*${COLUMN}|${COLUMN}.*${ROW}`, "i").test(problem))
    return undefined;
  const sheet = new Sheet(problem.replace(/[$£€]/g, ""));
  const table = takeTable(sheet);
  if (!table)
    return /assign/i.test(problem) ? lacking("a table of costs, a row for each worker") : undefined;

  const { costs } = table;
  const width = costs[0]?.length ?? 0;
  if (costs.some((row) => row.length !== width))
    return unclear("The rows of costs differ in length.");

  const party = `(?:the )?((?:(?:${ROW}|${COLUMN}) )?[\\p{L}\\d_]+)(?![\\d_])`;
  const bans = [
    ...sheet.takeAll(`${party} ${BANNED} ${DOING} ${party}(?: n?or ${party})?`),
    ...sheet.takeAll(`(?:do not|don't|never) (?:assign|give) ${party} to ${party}`),
  ];
  const musts = sheet.takeAll(
    `${party} (?:must|has to|can only|may only) ${DOING} ${party}(?: or ${party})?`,
  );

  const lists = takeLabels(sheet, table);
  const numbered = (count: number) => Array.from({ length: count }, (_, k) => String(k + 1));
  const isNamedInLists = table.rows.length === 0 && lists.length > 0;
  if (isNamedInLists && lists.length !== 2)
    return unclear("Say which labels are the rows, and which the columns.");
  const rows =
    table.rows.length > 0
      ? table.rows
      : isNamedInLists
        ? (lists.shift() ?? [])
        : numbered(costs.length);
  const columns = table.columns ?? lists.at(-1) ?? numbered(width);
  if (lists.some((list) => list.toSorted().join() !== columns.toSorted().join()))
    return unclear("The lists of labels do not agree.");

  const find = (labels: readonly string[], kind: string, said: string) => {
    const bare = said.replace(new RegExp(`^${kind} `, "i"), "").toLowerCase();
    return labels.find((one) => one.toLowerCase() === bare);
  };
  const pairsOf = ([first = "", ...others]: string[]) =>
    others.map((other) => {
      const [row, column] = [find(rows, ROW, first), find(columns, COLUMN, other)];
      return row && column
        ? { row, column }
        : { row: find(rows, ROW, other), column: find(columns, COLUMN, first) };
    });
  const forbidden = bans.flatMap(pairsOf);
  const required = musts.map(pairsOf);
  if (
    [...forbidden, ...required.flat()].some(({ row, column }) => !row || !column) ||
    required.some((pairs) => pairs.some(({ row }) => row !== pairs[0]?.row))
  )
    return unclear("A rule names a row or a column that is not in the table.");
  if (required.length > 0 && costs.length > width)
    return unclear("With more rows than columns, a row cannot be required to take one.");

  sheet.takeAll(`(${COUNT})(?= (?:${ROW}|${COLUMN}|people)s?)`, ([count = ""]) =>
    [costs.length, width].includes(numberNamed(count)),
  );
  const maximize = sheet.takeAll(GAINS).length > 0;
  if (maximize && sheet.has(/minim\w+|least|lowest|cheapest/))
    return unclear("Say whether the total is to be least or greatest.");
  if (maximize)
    sheet.takeAll(/profits?|scores?|benefits?|ratings?|revenues?|productivity|earnings/);

  const allowed = required.map((pairs) => ({
    row: pairs[0]?.row,
    columns: pairs.map(({ column }) => column),
  }));
  const assigned = goal("assignment", "am_assign", {
    costs,
    rows,
    columns,
    maximize: maximize || undefined,
    forbidden,
    allowed,
  });
  const restatement = `Assign ${rows.join(", ")} to ${columns.join(", ")} for the ${maximize ? "greatest" : "least"} total`;
  return accounted(plan(restatement, [assigned], "values.total"), sheet.unused(WORDS));
}
