import type { Readable, Writable } from "node:stream";
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../package.json";
import type { OfferedTool } from "../guard/offer.ts";
import { servePrompts } from "./prompts.ts";
import { serveResources } from "./resources.ts";
import { serveTools } from "./tools.ts";
import { LineTransport } from "./transport.ts";

/** Some clients load only this and the tools' names at first, so it says when to reach for them. */
const INSTRUCTIONS = `Assay checks and computes mathematics exactly, in milliseconds. \
Use it whenever a result matters, even if the algebra looks easy: dropped signs, lost or extra \
roots, wrong branches and slips in long arithmetic all look right to whoever made them.

- Before you present any working, give the whole draft to am_check_text, which reports each slip \
at its line.
- After rearranging anything yourself, or to compare code with a formula: am_verify_equal. For a \
verdict on every step of a derivation: am_check_steps.
- For any number or digits: am_evaluate. To solve, differentiate, integrate, factor, expand, take \
limits or series, or work with matrices, primes, bits or logic: the tool of that name.
- If they are listed, for units, constants, physical laws, orbits, differential equations, \
optimisation, stability, tensors or plots: the science tools.

Write plain text, Python or LaTeX. In every reply read "parsed" (is that what you meant?), \
"warnings" and "conditions", then "status". Only "solved" is a checked answer; "declined", \
"timeout" and "suspect" mean not known, never false or "no solution". "evidence" says how sure: \
proved, bounded (every digit right) or tested. Pass those qualifications on to the user.`;

/** Serves MCP until the input has ended and every request is answered. */
export async function serve(
  tools: readonly OfferedTool[],
  input: Readable,
  output: Writable,
): Promise<void> {
  await new Promise<void>((resolve) => {
    const transport = new LineTransport(input, output, () => resolve(connection.close()));
    // The client's first message decides the revision of the protocol.
    const connection = serveStdio(() => serverOf(tools), { transport });
  });
}

function serverOf(tools: readonly OfferedTool[]): Server {
  const server = new Server(
    { name: "assay", title: "Assay", version },
    { capabilities: { tools: {}, prompts: {}, resources: {} }, instructions: INSTRUCTIONS },
  );
  serveTools(server, tools);
  servePrompts(server);
  serveResources(server);
  return server;
}
