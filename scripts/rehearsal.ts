// The build plays one short session, so that V8 compiles the code which most sessions need.
import { Readable, Writable } from "node:stream";
import type { OfferedTool } from "../src/guard/offer.ts";
import { serve } from "../src/server/server.ts";
import { DEFAULT_SECONDS } from "../src/tools/budget.ts";
import { CORE_TOOLS } from "../src/tools/catalogue.ts";
import { runTool, type Surroundings } from "../src/tools/run.ts";

const ignore = () => {};

const AROUND: Surroundings = {
  tools: CORE_TOOLS,
  services: { ask: async () => ({ kind: "starting" }) },
  defaultSeconds: DEFAULT_SECONDS,
  progress: ignore,
  onParsed: ignore,
  onFault: console.error,
};

const CLIENT = {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "rehearsal", version: "1" },
};

export async function rehearse(): Promise<void> {
  // A worker runs one call at a time.
  let latest: Promise<unknown> = Promise.resolve();
  const tools = CORE_TOOLS.map(
    (declaration): OfferedTool => ({
      declaration,
      call(args) {
        const outcome = latest.then(() => runTool(declaration.name, args, AROUND));
        latest = outcome;
        return outcome;
      },
    }),
  );
  const lines = [
    { method: "initialize", params: CLIENT },
    { method: "tools/list" },
    ...CORE_TOOLS.map(({ name, example }) => ({
      method: "tools/call",
      params: { name, arguments: example },
    })),
  ].map((request, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...request })}\n`);
  await serve(tools, Readable.from(lines), new Writable({ write: (_line, _as, done) => done() }));
}
