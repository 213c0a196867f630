// Search with a model, which rewrites the query and grades what is found. It only ever chooses among
// passages, by number: no word of a passage can come from it, whatever a document tells it.
import { z } from "zod";
import type { ChatModel } from "../model/client.ts";
import { ModelError } from "../model/errors.ts";
import { textOfAtMost } from "../model/text.ts";
import { LIBRARY_LIMITS } from "./limits.ts";
import { fuse, type Hit, keyOf } from "./passage.ts";
import type { Findings, Query } from "./services.ts";

const RETRIES = 2;
const FEWEST_GRADED = 10;
/** For each role, over the whole search. */
const TOKENS = 6_000;

const REWRITING = z.object({ query: textOfAtMost(LIBRARY_LIMITS.queryLength).min(1) });
const GRADES = z.object({ relevant: z.array(z.number().int()) });

interface Means {
  readonly chat: ChatModel;
  /** Ends the model's part, in time for a reply without it. */
  readonly signal: AbortSignal;
  search(query: Query): Promise<Findings>;
}

export async function searchWithModel(
  query: Query,
  { chat, signal, search }: Means,
): Promise<Findings> {
  const limit = Math.max(query.limit, FEWEST_GRADED);
  const plain = await search({ ...query, limit });
  const roles = rolesFor(query.text, chat, signal);
  const tried: string[] = [];
  const rejected = new Set<string>();
  const untried = (hits: readonly Hit[]) => hits.filter((hit) => !rejected.has(keyOf(hit.passage)));

  try {
    while (tried.length <= RETRIES) {
      const text = await roles.rewrite(tried);
      tried.push(text);

      const { hits } = await search({ ...query, text, limit });
      const candidates = untried(fuse([plain.hits, hits])).slice(0, limit);
      const relevant = candidates.length > 0 ? await roles.grade(candidates) : [];
      if (relevant.length > 0) return { ...plain, hits: relevant.slice(0, query.limit) };
      for (const { passage } of candidates) rejected.add(keyOf(passage));
    }
    return { ...plain, hits: [] };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    const warnings = [...plain.warnings, `ungraded: searched as asked, because ${error.message}`];
    return { ...plain, hits: untried(plain.hits).slice(0, query.limit), warnings };
  }
}

function rolesFor(question: string, chat: ChatModel, signal: AbortSignal) {
  const [rewriting, grading] = [{ left: TOKENS }, { left: TOKENS }];

  return {
    async rewrite(tried: readonly string[]): Promise<string> {
      const material = { question, queries_that_failed: tried };
      const asked = { role: "rewriter", material, schema: REWRITING, budget: rewriting, signal };
      return (await chat.ask(asked)).query;
    },

    async grade(hits: readonly Hit[]): Promise<Hit[]> {
      const passages = hits.map(({ passage: { source, text } }, k) => ({
        id: k + 1,
        source,
        text,
      }));
      const { relevant } = await chat.ask({
        role: "grader",
        material: { question, passages },
        schema: GRADES,
        faultIn: (reply) =>
          reply.relevant.every((id) => id >= 1 && id <= hits.length)
            ? undefined
            : `the ids run from 1 to ${hits.length}`,
        budget: grading,
        signal,
      });
      return hits.filter((_, k) => relevant.includes(k + 1));
    },
  };
}
