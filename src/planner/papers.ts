// Answers from the user's papers. They are quotations with their places, and carry no evidence.
import { minBy } from "../base/lists.ts";
import { stemOf } from "../base/words.ts";
import type { Reply } from "../replies/reply.ts";
import { contentWords, subjectOf } from "../search/words.ts";
import type { Attempt } from "./attempt.ts";
import { type PlannedBy, withWarnings } from "./doubt.ts";
import { type Execution, execute } from "./execute.ts";
import { Graph } from "./graph.ts";
import { textsIn } from "./replies.ts";
import type { Run } from "./run.ts";

const LONGEST_QUERY = 500;
const MOST_SENTENCES_QUOTED = 3;

export interface Passage {
  readonly text: string;
  readonly source: string;
  readonly page?: number | undefined;
}

export interface Search {
  readonly execution: Execution;
  readonly passages: readonly Passage[];
}

export async function searchPapers(question: string, run: Run): Promise<Search> {
  const query = question.slice(0, LONGEST_QUERY);
  const goal = { id: "papers", tool: "am_search", arguments: { query, within: "library" } };
  const graph = new Graph([goal], [...run.tools.keys()], { turns: [], notes: undefined });

  const execution = await execute(graph, run);
  const found = (execution.last.reply.passages ?? []) as Passage[];
  return { execution, passages: found.map(({ text, source, page }) => ({ text, source, page })) };
}

export function placeOf({ source, page }: Passage): string {
  return page === undefined ? source : `${source}, page ${page}`;
}

export function citing(
  citations: readonly Passage[],
  { execution }: Search,
  plannedBy: PlannedBy,
  summary?: string,
): Attempt {
  const quotations = citations.map((each) => `"${each.text}" (${placeOf(each)})`);
  const note = "this is what the papers say; Assay has not checked it";
  const reply: Reply = { status: "solved", summary: summary ?? quotations[0], citations, note };
  return {
    plannedBy,
    execution,
    reply: withWarnings(reply, textsIn(execution.last.reply.warnings)),
    explanation: [summary, ...quotations].filter(Boolean).join("\n\n"),
  };
}

/** A search that did not finish, or skipped a file, cannot show that the papers are silent. */
export function silence({ execution }: Search, run: Run, besides?: unknown): Reply {
  const { status, retry, note, error, warnings, passages } = execution.last.reply;
  const wasRefused = status === "declined" && run.exhaustion !== undefined;
  const wasWhole = !retry && !wasRefused && (status === "solved" || status === "declined");

  const finding = wasWhole
    ? "The papers do not say, as far as a search of them shows."
    : `The papers could not all be searched: ${note ?? error ?? "ask again shortly"}.`;
  return {
    status: status === "timeout" ? status : "declined",
    note: [besides, finding].filter(Boolean).join(" "),
    retry,
    warnings,
    passages,
  };
}

/** With no model to read them, a passage answers only where it has every word of the subject. */
export async function quoteFromPapers(
  question: string,
  declined: Attempt,
  run: Run,
): Promise<Attempt> {
  const search = await searchPapers(question, run);
  const subject = subjectOf(question).map(stemOf);

  const citations = search.passages.flatMap((passage) => {
    const text = subject.length > 0 ? shortestCovering(subject, passage.text) : undefined;
    return text === undefined ? [] : [{ ...passage, text }];
  });
  if (citations.length > 0) return citing(citations, search, "strategies");
  return {
    ...declined,
    reply: { ...declined.reply, ...silence(search, run, declined.reply.note) },
  };
}

/** The shortest run of sentences with all of these stems. A heading alone answers nothing. */
function shortestCovering(stems: readonly string[], text: string): string | undefined {
  const sentences = text.split(/(?<=[.!?])\s+(?=[^a-z])|\n\s*\n/).map(squeezed);
  const runs = sentences.flatMap((_, from) =>
    sentences
      .slice(from, from + MOST_SENTENCES_QUOTED)
      .map((_, k, following) => following.slice(0, k + 1).join(" ")),
  );
  const covering = runs.filter((run) => {
    const present = new Set(contentWords(run).map(stemOf));
    return stems.every((stem) => present.has(stem)) && present.size > new Set(stems).size;
  });
  return minBy(covering, ({ length }) => length);
}

export function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
