// A model server on loopback that follows both protocols, and says whatever a test scripts.
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** In a script, in place of what the model says: the test handles the response itself. */
export class Raw {
  readonly respond;

  constructor(respond) {
    this.respond = respond;
  }
}

export const SILENCE = new Raw(() => {});

export const status = (code, body) =>
  new Raw((response) => response.writeHead(code).end(JSON.stringify(body)));

const ENVELOPES = {
  "/api/chat": (content) => ({
    message: { role: "assistant", content, thinking: "Let me see." },
    done: true,
    done_reason: "stop",
    eval_count: 100,
  }),
  "/v1/chat/completions": (content) => ({
    choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: { completion_tokens: 100 },
  }),
  "/api/embed": (vectors) => ({ embeddings: JSON.parse(vectors) }),
  "/v1/embeddings": (vectors) => ({
    data: JSON.parse(vectors)
      .map((embedding, index) => ({ index, embedding }))
      .reverse(),
  }),
};

/**
 * `script` gives each role, and `embed`, a reply or a list of them, whose last is repeated. A reply
 * is text, JSON, `Raw`, or a function of the request. The server closes when the test ends.
 */
export async function scriptedServer(script) {
  const requests = [];

  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const [system, user] = body.messages ?? [];
    const role = system ? /^You are the (\w+)/.exec(system.content)?.[1] : "embed";
    const material = user && JSON.parse(user.content);
    const heard = { role, material, body, path: request.url, headers: request.headers };

    const replies = [script[role] ?? status(500, { error: `no script for ${role}` })].flat();
    const turn = requests.filter((earlier) => earlier.role === role).length;
    requests.push(heard);

    const scripted = replies[Math.min(turn, replies.length - 1)];
    const reply = typeof scripted === "function" ? scripted(heard) : scripted;
    if (reply instanceof Raw) return reply.respond(response);
    const text = typeof reply === "string" ? reply : JSON.stringify(reply);
    response.end(JSON.stringify(ENVELOPES[request.url](text)));
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);

  const roles = () => requests.map(({ role }) => role);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, roles, close };
}
