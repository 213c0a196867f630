import { readFileSync } from "node:fs";
import { ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";
import { packagePath } from "../base/assets.ts";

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

/** An MCP App, which hosts find through the tools that name it. No model should read it: unlisted. */
export const CHECKED_WORK = {
  uri: "ui://assay/checked-work.html",
  mimeType: "text/html;profile=mcp-app",
  _meta: { ui: { prefersBorder: true } },
};

export function serveResources(server: Server): void {
  server.setRequestHandler("resources/list", () => ({ resources: RESOURCES }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));

  server.setRequestHandler("resources/read", async ({ params }) => {
    if (params.uri === CHECKED_WORK.uri) {
      const { appPage } = await import("../view/document.ts");
      return { contents: [{ ...CHECKED_WORK, text: appPage() }] };
    }
    const resource = RESOURCES.find(({ uri }) => uri === params.uri);
    if (!resource) {
      const uris = RESOURCES.map(({ uri }) => uri).join(", ");
      throw new ResourceNotFoundError(params.uri, `no such resource; there are ${uris}`);
    }
    const text = readFileSync(packagePath("resources", `${resource.name}.md`), "utf8");
    return { contents: [{ uri: resource.uri, mimeType: resource.mimeType, text }] };
  });
}
