import { readFileSync } from "node:fs";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { packagePath } from "../base/assets.ts";

/** The protocol's code for it. */
const RESOURCE_NOT_FOUND = -32002;

/** The text of each is `resources/<name>.md`. */
const RESOURCES = Object.entries({
  syntax: "How to write expressions, and how doubtful ones are read",
  reliability: "What each status and evidence level means, and how far to trust an answer",
  curiosities: "Calls whose answers surprise: near misses, lost roots and rounding",
}).map(([name, description]) => ({
  uri: `assay://${name}`,
  name,
  description,
  mimeType: "text/markdown",
}));

export function serveResources(server: Server): void {
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: RESOURCES }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));

  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => {
    const resource = RESOURCES.find(({ uri }) => uri === params.uri);
    if (!resource) {
      const uris = RESOURCES.map(({ uri }) => uri).join(", ");
      throw new McpError(RESOURCE_NOT_FOUND, `no such resource; there are ${uris}`);
    }
    const text = readFileSync(packagePath("resources", `${resource.name}.md`), "utf8");
    return { contents: [{ uri: resource.uri, mimeType: resource.mimeType, text }] };
  });
}
