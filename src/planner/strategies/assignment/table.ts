// A table of costs: a matrix, labelled rows, or cells that each name their row and column.
import { at } from "../../../base/lists.ts";
import type { Sheet } from "../reading/sheet.ts";

export const DOERS =
  "worker|person|employee|agent|machine|driver|operator|technician|crew|team|truck|nurse|swimmer|courier|contractor|engineer|student|robot|taxi|van|mechanic|cleaner|pilot|painter|plumber|chef|teacher|doctor";
export const DEEDS =
  "job|task|project|route|shift|site|order|stroke|customer|delivery|role|ward|station|contract|chore|repair|flight|position|duty|location|client|activity|building|room|house|class";

const LABEL = String.raw`\p{L}[\p{L}\d_]*`;
const FIGURE = String.raw`-?\d+(?:\.\d+)?`;
const CELL = String.raw`(?<![\p{L}\d_.])${FIGURE}(?![\p{L}\d]|\.\d)`;
const UNIT = "(?: (?:hours?|minutes?|days?|seconds|dollars|euros|pounds|points))?";
const AND = "(?:,? and |, ?| ?/ ?| )";
const VERB =
  "(?:'s)?(?: (?:(?:on|for) (?:each|the) \\w+|it|they|would|will|costs?|takes?|needs?|charges?|quotes?|bids?|asks|scores?|earns?|has|times?|profits?|are|is|of))*";
const KIND = `(?:the )?(?:(?:${DOERS}|${DEEDS}) )?`;

export interface Table {
  /** Empty where the table does not label them. */
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly costs: number[][];
}

type Cell = readonly [row: string, column: string, cost: string];

function figuresIn(text: string): number[] {
  return (text.match(new RegExp(FIGURE, "g")) ?? []).map(Number);
}

/** "Ann: X = 4, Y = 1", and "Ann takes 4 hours for X and 1 for Y". */
function takeRuns(sheet: Sheet): Cell[] {
  const forms = [
    `(?<cost>${CELL})${UNIT} (?:for|on|to do|at) ${KIND}(?<column>${LABEL})`,
    `${KIND}(?<column>${LABEL}) ?(?:[=:]|in|for|costs)? ?(?<cost>${CELL})${UNIT}`,
  ];
  for (const [k, form] of forms.entries()) {
    const item = form.replace(/\(\?<\w+>/g, "(?:");
    const opening = k === 0 ? `${VERB}:? ` : "(?: ?: | ?(?:->|→) | does | can do )";
    const runs = sheet.takeAll(`(${LABEL})${opening}(${item}(?:${AND}${item})+)`);
    if (runs.length === 0) continue;

    return runs.flatMap(([row = "", run = ""]) =>
      [...run.matchAll(new RegExp(form, "giu"))].map(
        ({ groups = {} }): Cell => [row, groups.column ?? "", groups.cost ?? ""],
      ),
    );
  }
  return [];
}

function tableOf(cells: readonly Cell[]): Table | undefined {
  const [rows = [], columns = []] = [0, 1].map((k) => [
    ...new Set(cells.map((cell) => at(cell, k))),
  ]);
  const costs = rows.map((row) =>
    columns.map((column) => Number(cells.find(([r, c]) => r === row && c === column)?.[2])),
  );
  const isFull = cells.length === rows.length * columns.length && !costs.flat().some(Number.isNaN);
  return rows.length > 1 && isFull ? { rows, columns, costs } : undefined;
}

export function takeTable(sheet: Sheet): Table | undefined {
  const [matrix] = sheet.take(/(\[ ?\[[-\d.,;[\] ]+\] ?\]|\[[-\d., ]+(?:;[-\d., ]+)+\])/) ?? [];
  if (matrix) return { rows: [], columns: [], costs: matrix.split(/\][ ,;]*\[|;/).map(figuresIn) };

  const row = `${CELL}(?: ${CELL})+`;
  const [spaced] = sheet.take(`(${row}(?:(?:[,;] | ?/ ?)${row})+)`) ?? [];
  if (spaced) return { rows: [], columns: [], costs: spaced.split(/[,;/]/).map(figuresIn) };

  const lists = sheet.takeAll(
    `(?!(?:is|are|it)\\b)(${LABEL})${VERB} ?(?:[:=]|->|→|- )? ?[[(]?(${CELL}${UNIT}(?:${AND}${CELL}${UNIT})+)[\\])]?`,
  );
  if (lists.length > 1) {
    const rows = lists.map((list) => at(list, 0));
    const costs = lists.map((list) => figuresIn(at(list, 1)));
    return new Set(rows).size === rows.length ? { rows, columns: [], costs } : undefined;
  }
  if (lists.length > 0) return undefined;

  const runs = takeRuns(sheet);
  if (runs.length > 0) return tableOf(runs);

  const cells = sheet.takeAll(
    `(${LABEL}) ?(?:-|->|→|/| (?:to|on|for|doing) ) ?${KIND}(${LABEL})(?: costs?| is| takes)? ?[:=]? ?(${CELL})`,
  );
  return tableOf(cells.map(([row = "", column = "", cost = ""]) => [row, column, cost]));
}
