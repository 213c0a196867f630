import {
  type CallToolResult,
  type Progress,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type Tool,
} from "@modelcontextprotocol/server";
import { nearestWord } from "../base/spelling.ts";
import type { OfferedTool } from "../guard/offer.ts";
import type { Outcome } from "../replies/reply.ts";
import { inputSchemaOf } from "../tools/schema.ts";
import { CHECKED_WORK } from "./resources.ts";

const HEARTBEAT_MILLISECONDS = 2_000;

const SHOWN_AS_CHECKED_WORK = ["am_check_text", "am_check_steps", "am_prove"];

export function serveTools(server: Server, tools: readonly OfferedTool[]): void {
  const byName = new Map<string, OfferedTool>(tools.map((tool) => [tool.declaration.name, tool]));

  server.setRequestHandler("tools/list", () => ({ tools: tools.map(listing) }));

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const tool = byName.get(params.name);
    if (!tool) {
      const nearest = nearestWord(params.name, byName.keys());
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `no such tool; the nearest is ${nearest}`,
      );
    }

    const progressToken = params._meta?.progressToken;
    const meter =
      progressToken === undefined
        ? undefined
        : startMeter((progress) =>
            mcpReq.notify({
              method: "notifications/progress",
              params: { progressToken, ...progress },
            }),
          );
    const options = { signal: mcpReq.signal, onProgress: meter?.advance };
    return toResult(await tool.call(params.arguments, options).finally(meter?.stop));
  });
}

function listing({ declaration, isOpenWorld = false }: OfferedTool): Tool {
  return {
    name: declaration.name,
    description: declaration.description,
    inputSchema: inputSchemaOf(declaration) as Tool["inputSchema"],
    annotations: { readOnlyHint: true, openWorldHint: isOpenWorld },
    ...(SHOWN_AS_CHECKED_WORK.includes(declaration.name) && {
      _meta: { ui: { resourceUri: CHECKED_WORK.uri } },
    }),
  };
}

/** Some clients show the model only the text, and others only the structure, so both are whole. */
function toResult({ reply, picture }: Outcome): CallToolResult {
  const text = { type: "text", text: JSON.stringify(reply) } as const;
  const isError = reply.status === "failed";
  return picture
    ? { content: [text, { type: "image", data: picture, mimeType: "image/png" }], isError }
    : { content: [text], structuredContent: reply, isError };
}

/**
 * Passes on an operation's progress, which the protocol wants ever increasing. While it reports
 * none, a heartbeat creeps forward, so that a client does not give up on a long call.
 */
function startMeter(notify: (progress: Progress) => void) {
  let reached = 0;
  const heartbeat = setInterval(
    () => advance(reached + (1 - reached) / 1000, "still working"),
    HEARTBEAT_MILLISECONDS,
  );

  function advance(fraction: number, message?: string): void {
    if (fraction <= reached || fraction > 1) return;
    reached = fraction;
    heartbeat.refresh();
    notify({ progress: fraction, total: 1, ...(message && { message }) });
  }
  return { advance, stop: () => clearInterval(heartbeat) };
}
