// One-to-one assignment: a table of costs, the labels of its sides, and rules on its pairs.
import { partition, range, uniqueBy } from "../../../base/lists.ts";
import { wordsIn } from "../../../base/words.ts";
import type { Proposal, Situation } from "../../proposal.ts";
import { accounted, goal, lacking, plan, unclear } from "../outcome.ts";
import { COUNT, numberNamed, RANK } from "../reading/normalise.ts";
import { Sheet } from "../reading/sheet.ts";
import { FUNCTION_WORDS, GRAMMAR, stem, vocabulary } from "../reading/words.ts";
import { takeRules } from "./rules.ts";
import { DEEDS, DOERS, type Table, takeTable } from "./table.ts";

const KINDS = `${DOERS}|${DEEDS}`;
const CUE = new RegExp(`assign|allocat|\\b(${KINDS}|match|pair|people|each|who|per|total)`, "i");
const EACH = `(?:each|every\\w*)(?: of)?(?: the)?`;
const SINGLE =
  "(?:(?:exactly|only|just) )?(?:one|a (?:different|distinct|separate)(?: one)?|(?:their|its) own)";
const SOME_WORDS = "(?: (?!each|every|all|one|can|may)[\\p{L}\\d_]+,?){0,8}?";

/** The ways to say that the pairing is one to one. Elsewhere, their words mean another problem. */
const ONE_EACH = [
  `${SINGLE}(?: of the)? (?:${KINDS})s?(?: each| apiece| per (?:${KINDS}))`,
  "one (?:each|apiece)",
  `${EACH}(${SOME_WORDS}) ${SINGLE} (?:of|${KINDS})`,
  `(?<=cost of \\S+ on )each (?:${DEEDS})|(?<=costs )per (?:${DEEDS})(?= are)`,
  `can all(?= the (?:${DEEDS})s be (?:covered|done))`,
];

const UNLABELLED = `((?:an?|the) (?:${KINDS}))(?![_\\p{L}]| \\p{L}+\\d| [:])(?<!in the order)`;

const BEST =
  "(?:minim(?:um|al|i[sz]e)|least|lowest|cheapest|smallest|shortest|best|optim(?:al|um)|maxim(?:um|al|i[sz]e)|highest|greatest|largest)";
const SUMMED =
  "cost|profit|score|benefit|rating|revenue|productivity|output|expense|outlay|bill|price";
const WHOLE = "total|overall|combined";

/** What may be asked for: the best total, or who does what. A time must be said to be a total. */
const AIMS = [
  `(?:${BEST}\\)? \\(?)*${BEST}\\)?(?: (?:the|possible|achievable))*(?: (?:${WHOLE})(?: (?:${SUMMED}|time|hours|minutes))?| (?:${SUMMED}|sum|assignment|allocation|matching|way)| we can pay)(?= ?(?:[.?,]|$)| (?:of (?:the|an) (?:assignment|allocation)|of +to|if|when|given|possible|assignment))`,
  `(?:${WHOLE}) (?:${SUMMED}|time)(?= ?(?:[.?,]|$))`,
  "as cheaply as possible|how cheaply|what does it cost|who should do what|what if",
];

const OWNER =
  "(?:an?|the|our) (?:company|firm|manager|workshop|factory) (?:has|(?:needs|wants|has) to|must)(?= (?:[a-z]+s\\b|assign|allocate|match))";
const UNITS = /\b(second(?=s)|minute|hour|day|week|dollar|euro|pound)s?\b/gi;

/** However they are put together, they only tell of the one pairing and its table. */
const WORDS = vocabulary(
  KINDS,
  `assign assignment allocate allocation match matching pair cost matrix table people staff solve
  hungarian method algorithm listed among between row column available perform handle below named
  distribute from sent cover find give get take what where problem following suppose let here now`,
);
const GAINS =
  /profits?|scores?|benefits?|ratings?|revenues?|productivity|production|outputs?|yields?|earn(?:s|ings)?|points/;

const MEASURES = [
  /\b(cost|charge|price|quote|bid|expense)/i,
  /\b(times?|hours?|minutes?|days?|seconds)\b/i,
  new RegExp(`\\b(${GAINS.source})\\b`, "i"),
];

/** "Job 2" becomes one label, and an opening "A" that is no label is put in lower case. */
function prepared(problem: string): string {
  const doer = new RegExp(`\\b(${DOERS})`, "i").exec(problem)?.[1];
  return problem
    .replace(/[$£€|]|-{3,}/g, " ")
    .replace(
      new RegExp(`\\b(${RANK}) (${KINDS})\\b`, "gi"),
      (_, rank, kind) => `${kind} ${numberNamed(rank)}`,
    )
    .replace(new RegExp(`\\bthe (${RANK})(?='s|:? \\d)`, "gi"), (said, rank) =>
      doer ? `${doer} ${numberNamed(rank)}` : said,
    )
    .replace(
      new RegExp(`\\b(${KINDS}) (\\d+)\\b`, "gi"),
      (_, kind, n) => `${kind.toLowerCase()}_${n}`,
    )
    .replace(
      /(?<=^|[.;?] )A (?!can|must|may|is|has|w(ill|ould)|does|n?or|and|should|\w+s\b)(?=[a-z])/g,
      "a ",
    )
    .replace(
      /\b(?:one[- ]to[- ]one|except that|with the (?:restriction|constraint|condition|exception) that|subject to|no two \w+ (?:share|get|do|take) (?:a|the same) \w+)/gi,
      "",
    )
    .replace(/ +/g, " ");
}

/** Crosses out every list that is as long as a side of the table. */
function takeLists(sheet: Sheet, { rows, costs }: Table): string[][] {
  const named = new RegExp(`(?:${KINDS})s: ((?:\\p{L}+,? )+\\p{L}+)\\.`, "u").exec(sheet.text)?.[1];
  const isLabel = (word: string) =>
    (word !== "and" && named?.split(/,? /).includes(word)) ||
    rows.includes(word) ||
    /^\p{Lu}$/u.test(word) ||
    (/^\p{Lu}|_\d/u.test(word) && ![GRAMMAR, WORDS].some((words) => words.has(stem(word))));

  const lists: string[][] = [[]];
  const words = sheet.text.matchAll(/(,? and |[^\p{L}\d_]*)([\p{L}\d_]+)/gu);
  for (const [, gap = "", word = ""] of words) {
    const last = lists.at(-1) ?? [];
    const isHeading = [word, last.at(-1) ?? ""].every((one) => /^\p{Lu}|_\d/u.test(one));
    const continues = /^(,? and |, ?)$/.test(gap) || (gap === " " && isHeading);
    const isAfterKind =
      last.length === 1 && /^\p{Ll}+s$/u.test(last.join()) && /^\p{Lu}/u.test(word);
    if (continues && isLabel(word) && !isAfterKind) last.push(word);
    else lists.push(isLabel(word) ? [word] : []);
  }

  const whole = lists.filter(({ length }) => [costs.length, costs[0]?.length].includes(length));
  for (const list of whole) sheet.take(list.join("(?:,? and |, ?| )"));
  return whole;
}

/** With a label for each row and column; or what must be said. */
function labelled(table: Table, sheet: Sheet): Table | string {
  const { costs } = table;
  const isAlike = (a: readonly string[], b: readonly string[]) =>
    a.toSorted().join() === b.toSorted().join();
  const lists = uniqueBy(takeLists(sheet, table), String).filter(
    (list) => !isAlike(list, table.rows) && !isAlike(list, table.columns),
  );
  const numbered = (kinds: string, count = 0) => {
    const kind = new RegExp(`\\b(${kinds})_\\d`).exec(sheet.text)?.[1];
    return range(count).map((k) => `${kind ?? (kinds === DOERS ? "row" : "column")}_${k + 1}`);
  };

  if (table.rows.length > 0) {
    if (lists.length > Number(table.columns.length === 0))
      return "The lists of labels do not agree.";
    const others = new RegExp(`^(${DEEDS})_`).test(table.rows.join()) ? DOERS : DEEDS;
    const columns = table.columns.length > 0 ? table.columns : lists[0];
    return { ...table, columns: columns ?? numbered(others, costs[0]?.length) };
  }

  const sides = new Sheet(sheet.text);
  for (const [side, kinds] of [
    ["rows?", DOERS],
    ["columns?", DEEDS],
  ])
    sides.takeAll(
      `${side}\\W+(?:are |for )?(?:the )?(?:${kinds})s?|(?:${kinds})s? (?:as |in |are )?(?:the )?\\(?${side}|row by row`,
    );
  const isTurned = sides.has("rows?|columns?");
  const opensWithDeeds = new RegExp(`^(?:(?!${DOERS}).)*\\b(${DEEDS})`, "i").test(sheet.text);
  const hasRules = lists.length > 0 || /_\d/.test(sheet.text);
  if (hasRules && (isTurned || opensWithDeeds || lists.length % 2 === 1 || lists.length > 2))
    return "Label each row of the table, so that its rows and columns cannot be confused.";

  const [rows = numbered(DOERS, costs.length), columns = numbered(DEEDS, costs[0]?.length)] = lists;
  return { rows, columns, costs };
}

export async function byAssignment({ problem }: Situation): Promise<Proposal | undefined> {
  if (!CUE.test(problem)) return undefined;
  // "For X, Y, Z respectively" gives the order of a row's figures.
  const ordering = / respectively(?=[^.]*\d, \d)|(?<=\d(?: \w+)?) respectively/g;
  const sheet = new Sheet(prepared(problem.replace(ordering, "")));
  const found = takeTable(sheet);
  if (!found)
    return /assign/i.test(problem) ? lacking("a table of costs, a row for each worker") : undefined;

  const table = labelled(found, sheet);
  if (typeof table === "string") return unclear(table);
  const { rows, columns, costs } = table;
  if (costs.length !== rows.length || costs.some(({ length }) => length !== columns.length))
    return unclear("Each row of costs must have one figure for each column.");
  if (rows.some((row) => WORDS.has(stem(row)) || /^(total|sum)/i.test(row)))
    return unclear("Give the table without its headings and totals.");
  if (/\d,\d{3}\b.*, \d|\d\/\d+,|, \d+\/\d/.test(problem))
    return unclear("Write each cost as a plain decimal, with no commas or fractions in it.");

  sheet.takeAll(
    `(${COUNT})(?= (?:different )?(?:${KINDS}|people|staff|deliverie)s?)`,
    ([count = ""]) => [rows.length, columns.length].includes(numberNamed(count)),
  );
  sheet.take(`${rows.length} ?(?:x|×|by) ?${columns.length}`);

  const isLeast = sheet.has(
    /minim\w+|least|low(?:e(?:r|st))?|cheap(?:est|ly)|small(?:e(?:r|st))?|shortest/,
  );
  const isGreatest = sheet.has(/maximi[sz]\w+|maxim(?:um|al)|highest|greatest|largest/);
  if (isLeast && isGreatest) return unclear("Say whether the total is to be least or greatest.");
  const maximize =
    isGreatest || (!isLeast && new Sheet(problem).has(GAINS) && !/cost/i.test(problem));
  const isAimless = (question: string) => !AIMS.some((aim) => new Sheet(question).has(aim));
  const questions = sheet.text.match(/[^.;:? ][^.;:?]*\?|\b(?:find|what)\b[^.;:?]*/gi) ?? [];
  const measured = MEASURES.filter((words) => words.test(problem));
  if (measured.length > 1) return unclear("Say which of costs, times or gains the table holds.");
  const isAimed =
    isLeast ||
    isGreatest ||
    sheet.has("assignment problem|hungarian") ||
    (measured.length > 0 && sheet.has(`${BEST}|who should`));
  // Outside the question, "if" makes one rule hang on another.
  const conditional = (sheet.text.match(/[^.;:?]*\b(?:if|when)\b[^.;:?]*/gi) ?? []).filter(
    isAimless,
  );
  const forbidden = uniqueBy(takeRules(sheet, table), ({ row, column }) => `${row} ${column}`);
  // What stands between "each" and "one" is read with the other words.
  const between = [...AIMS, ...ONE_EACH, OWNER, "needs? to"].flatMap((phrase) =>
    sheet.takeAll(phrase).flat(),
  );
  if (maximize) sheet.takeAll(GAINS);
  sheet.takeAll(UNITS);

  const isLabelled = (text: string) =>
    wordsIn(text).some((word) => rows.includes(word) || columns.includes(word));
  const [unread, others] = partition([...sheet.text.split(/[.;?](?= |$)/), ...between], isLabelled);

  const args = { costs, rows, columns, maximize: maximize || undefined, forbidden };
  const restatement = `Assign ${rows.join(", ")} to ${columns.join(", ")} for the ${maximize ? "greatest" : "least"} total`;
  if (!isAimed) return lacking("whether the total is to be least or greatest");
  if ([UNITS, /[$£€]/g].some((units) => new Set(problem.match(units)?.map(stem)).size > 1))
    return unclear("Give every figure in the same unit.");
  return accounted(plan(restatement, [goal("assignment", "am_assign", args)], "values.total"), [
    ...unread.map((sentence) => sentence.trim()),
    ...questions.filter(isAimless),
    ...conditional,
    // Where some go without, the words would have to say which, and that they may.
    ...(rows.length === columns.length
      ? []
      : [`${rows.length} rows for ${columns.length} columns`]),
    // One worker or one job, with no label, is not the whole of a side.
    ...new Sheet(sheet.text).takeAll(UNLABELLED).flat(),
    ...new Sheet(others.join(" ")).unused(WORDS, FUNCTION_WORDS),
  ]);
}
