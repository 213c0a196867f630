// Every list of tools is merged here, for the server, the shell and the library alike.
// What the options do not ask for is never loaded.
import type { Guard } from "./guard/guard.ts";
import { guardedTools, type OfferedTool } from "./guard/offer.ts";
import type { Models } from "./model/client.ts";
import type { ModelSettings } from "./model/settings.ts";

export interface Offering extends ModelSettings {
  readonly coreOnly?: boolean | undefined;
  readonly planner?: boolean | undefined;
  /** The folder of the user's documents. */
  readonly library?: string | undefined;
}

export async function offerTools(guard: Guard, offering: Offering): Promise<OfferedTool[]> {
  const { CORE_TOOLS, TOOLS } = await import("./tools/catalogue.ts");
  const tools = guardedTools(guard, offering.coreOnly ? CORE_TOOLS : TOOLS);
  if (!offering.planner && offering.library === undefined) return tools;

  const models = await modelsFor(offering);
  const { offerSearch } = await import("./search/offer.ts");
  tools.push(offerSearch(guard, offering, models));
  if (!offering.planner) return tools;

  const { offerPlanner } = await import("./planner/offer.ts");
  const hasLibrary = offering.library !== undefined;
  return [...tools, offerPlanner({ tools, model: models.chat, hasLibrary })];
}

async function modelsFor(settings: ModelSettings): Promise<Models> {
  if (!settings.model && !settings.embeddingModel) return {};
  return (await import("./model/client.ts")).connectModels(settings);
}
