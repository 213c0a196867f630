import { z } from "zod";
import { textOfAtMost } from "../../model/text.ts";
import type { Run } from "../run.ts";
import { briefCatalogue } from "./catalogue.ts";
import type { Team } from "./team.ts";

const MOST_TOOLS = 6;

const phrases = z.array(z.string().max(500)).max(40).default([]);

const schemaFor = (run: Run) =>
  z.object({
    restatement: textOfAtMost(2_000),
    data: phrases,
    constraints: phrases,
    missing: phrases,
    kind: z.enum(["compute", "set-up", "papers", "decline"]),
    tools: z
      .array(z.enum([...run.tools.keys()]))
      .max(MOST_TOOLS)
      .default([]),
    law_search: z.string().max(200).nullish(),
    library_search: z.string().max(200).nullish(),
  });

export type Interpretation = z.output<ReturnType<typeof schemaFor>>;

export async function interpret(team: Team): Promise<Interpretation> {
  const { run, problem } = team;
  const hasLibrary = run.means.hasLibrary === true;
  const { suggestionsFor } = await import("../suggest.ts");
  const offered = run.means.tools.map(({ declaration }) => declaration);
  const likely = suggestionsFor(problem, [], offered).map(({ tool }) => tool);

  return team.ask("interpreter", {
    material: { has_library: hasLibrary, tools: briefCatalogue(run), likely_tools: likely },
    schema: schemaFor(run),
    faultIn({ kind, tools }) {
      if (kind === "compute" && tools.length === 0) return "name the tools that it takes";
      if (kind === "papers" && !hasLibrary) return "there is no library of papers";
      if (kind === "set-up" && problem.includes("?")) return "the problem asks a question";
      return undefined;
    },
  });
}
