// The built server behind a bare JSON-RPC client, which keeps all that should not have been written.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export function startServer(flags: readonly string[], environment = {}) {
  const child = spawn(process.execPath, ["dist/main.js", ...flags], {
    env: { ...process.env, ...environment },
  });
  const ended = once(child, "close");
  const waiting = new Map();
  const strayLines: string[] = [];
  let log = "";
  let lastId = 0;

  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  createInterface(child.stdout).on("line", (line) => {
    const message = line.startsWith("{") ? JSON.parse(line) : {};
    const resolve = waiting.get(message.id);
    waiting.delete(message.id);
    if (resolve) resolve(message);
    else strayLines.push(line);
  });

  function send(message): void {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }

  function request(method: string, params = {}) {
    const id = ++lastId;
    const response = new Promise((resolve) => waiting.set(id, resolve));
    send({ id, method, params });
    return { id, response };
  }

  return {
    pid: child.pid,
    /** What answers no request, or answers one for the second time. */
    strayLines,

    listTools: async () => (await request("tools/list").response).result.tools,

    call(name: string, args: unknown) {
      const { id, response } = request("tools/call", { name, arguments: args });
      return {
        reply: response.then(({ result, error }) => error ?? JSON.parse(result.content[0].text)),
        cancel: () => send({ method: "notifications/cancelled", params: { requestId: id } }),
      };
    },

    /** What reached stderr since this was last asked. */
    takeLog(): string {
      const taken = log;
      log = "";
      return taken;
    },

    kill: () => void child.kill("SIGKILL"),

    /** Ends the input, and gives the exit code. */
    async close() {
      child.stdin.end();
      return (await ended)[0];
    },
  };
}
