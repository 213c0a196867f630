import { z } from "zod";
import { textOfAtMost } from "../../model/text.ts";
import type { Attempt } from "../attempt.ts";
import { citing, searchPapers, silence, squeezed } from "../papers.ts";
import { sourcesIn, unfoundedIn } from "../provenance.ts";
import type { Team } from "./team.ts";

const SHORTEST_QUOTE = 12;

const schema = z.object({
  quotes: z.array(z.object({ passage: z.int(), text: z.string().min(SHORTEST_QUOTE) })).max(5),
  answer: textOfAtMost(2_000),
});

/** Each quotation must be in its passage, and each figure of the answer in a quotation. */
export async function readPapers(team: Team, query: string): Promise<Attempt> {
  const search = await searchPapers(query, team.run);
  const { passages, execution } = search;
  const silent = { plannedBy: "model", execution, reply: silence(search, team.run) } as const;
  if (passages.length === 0) return silent;

  const { quotes, answer } = await team.ask("reader", {
    material: { passages: passages.map((each, passage) => ({ passage, ...each })) },
    schema,
    faultIn: (reply) =>
      reply.quotes.every(({ passage, text }) => isQuoted(text, passages[passage]?.text))
        ? undefined
        : "a quotation is not in its passage; copy it exactly",
  });
  if (quotes.length === 0) return silent;

  const citations = quotes.flatMap(({ passage, text }) => {
    const quoted = passages[passage];
    return quoted ? [{ ...quoted, text: squeezed(text) }] : [];
  });
  const isFounded = unfoundedIn(answer, sourcesIn(quotes.map(({ text }) => text))).length === 0;
  return citing(citations, search, "model", (isFounded && answer.trim()) || undefined);
}

/** Whole words only, so that `4321 s` is not quoted as `321 s`. */
function isQuoted(quotation: string, passage = ""): boolean {
  const [before = "", after] = squeezed(passage).split(squeezed(quotation));
  const cutsWord = /([\p{L}\d]|\d[.,])$/u.test(before) || /^([\p{L}\d]|[.,]\d)/u.test(after ?? "");
  return after !== undefined && quotation.trim() !== "" && !cutsWord;
}
