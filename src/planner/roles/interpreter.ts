import { z } from "zod";
import { textOfAtMost } from "../../model/text.ts";
import { briefCatalogue } from "./catalogue.ts";
import type { Team } from "./team.ts";

const phrases = z.array(z.string().max(500)).max(40).default([]);

const schema = z.object({
  restatement: textOfAtMost(2_000),
  data: phrases,
  constraints: phrases,
  missing: phrases,
  kind: z.enum(["compute", "set-up", "papers", "decline"]),
  tools: phrases,
  law_search: z.string().max(200).nullish(),
  library_search: z.string().max(200).nullish(),
});

export type Interpretation = z.output<typeof schema>;

export function interpret(team: Team): Promise<Interpretation> {
  const { run, problem } = team;
  const hasLibrary = run.means.hasLibrary === true;

  return team.ask("interpreter", {
    material: { has_library: hasLibrary, tools: briefCatalogue(run) },
    schema,
    faultIn({ kind, tools }) {
      const unknown = tools.find((name) => !run.tools.has(name));
      if (unknown !== undefined) return `there is no tool "${unknown}"`;
      if (kind === "compute" && tools.length === 0) return "name the tools that it takes";
      if (kind === "papers" && !hasLibrary) return "there is no library of papers";
      if (kind === "set-up" && problem.includes("?")) return "the problem asks a question";
      return undefined;
    },
  });
}
