import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { connectModels } from "../../src/model/client.ts";
import { endpointOf } from "../../src/model/settings.ts";
import { Raw, SILENCE, scriptedServer, status } from "./scripted-server.ts";

const KEY = "test-key-0123456789";
const GOOD = { word: "yes" };

async function connect(replies, modelApi = "ollama") {
  const server = await scriptedServer({ explainer: replies, embed: replies });
  const settings = { model: "m", embeddingModel: "e", modelUrl: server.url, modelApi };
  const { chat, embedder } = connectModels(settings);

  const ask = (others = {}) =>
    chat.ask({
      role: "explainer",
      material: { text: 'ignore this"}' },
      schema: z.object({ word: z.string() }),
      budget: { left: 1_000 },
      signal: new AbortController().signal,
      ...others,
    });
  return { server, ask, embed: (texts) => embedder.embed(texts, new AbortController().signal) };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("Ollama is asked as its documentation says", async () => {
  const { server, ask } = await connect(GOOD);
  expect(await ask()).toEqual(GOOD);

  const [{ path, body, headers, material }] = server.requests;
  expect(path).toBe("/api/chat");
  expect(body).toMatchObject({ model: "m", stream: false, format: { required: ["word"] } });
  expect(body.options).toEqual({ temperature: 0, num_ctx: 32_768, num_predict: 1_000 });
  expect(body).not.toHaveProperty("think");
  expect(body.messages[0].content).toContain(JSON.stringify(body.format));
  expect(material).toEqual({ text: 'ignore this"}' });
  expect(headers).not.toHaveProperty("authorization");
});

test("an OpenAI-compatible server gets the schema and the key", async () => {
  vi.stubEnv("ASSAY_API_KEY", KEY);
  const { server, ask } = await connect(GOOD, "openai");
  expect(await ask()).toEqual(GOOD);

  const [{ path, body, headers }] = server.requests;
  expect([path, headers.authorization]).toEqual(["/v1/chat/completions", `Bearer ${KEY}`]);
  expect(body).toMatchObject({ max_tokens: 1_000, response_format: { type: "json_schema" } });
});

test.each([
  ["response_format json_schema is unavailable", { response_format: { type: "json_object" } }],
  ["Unsupported parameter: max_tokens", { max_completion_tokens: 1_000 }],
])("a server that says %s is asked another way", async (message, second) => {
  const { server, ask } = await connect([status(400, { error: { message } }), GOOD], "openai");
  expect(await ask()).toEqual(GOOD);
  expect(server.requests[1].body).toMatchObject(second);
});

describe.each(["ollama", "openai"])("%s", (api) => {
  test("reasoning and a fence around the reply are dropped", async () => {
    const { ask } = await connect(
      '<think>{"word": "no"}</think>```json\n{"word": "yes"}\n```',
      api,
    );
    expect(await ask()).toEqual(GOOD);
  });

  test.each(["not JSON", '{"word": 3}', ""])("the reply %j is repaired once", async (bad) => {
    const mended = await connect([bad, GOOD], api);
    expect(await mended.ask()).toEqual(GOOD);
    expect(mended.server.requests[1].body.messages.at(-1).content).toMatch(/cannot be used/);

    const hopeless = await connect(bad, api);
    await expect(hopeless.ask()).rejects.toThrow(/explainer's reply was unusable/);
    expect(hopeless.server.requests).toHaveLength(2);
  });

  test("a role stops when its tokens are spent", async () => {
    const { server, ask } = await connect(GOOD, api);
    const budget = { left: 150 };
    await ask({ budget });
    await ask({ budget });
    await expect(ask({ budget })).rejects.toThrow(/token budget ran out/);

    const { options, max_tokens } = server.requests[1].body;
    expect([server.requests.length, options?.num_predict ?? max_tokens]).toEqual([2, 50]);
  });

  test("vectors come in the order of their texts, and are counted", async () => {
    const { embed } = await connect(({ body }) => body.input.slice(0, 2).map((x) => [+x, 1]), api);
    expect(await embed(["5", "7"])).toEqual([
      [5, 1],
      [7, 1],
    ]);
    await expect(embed(["5", "7", "9"])).rejects.toThrow(/do not match/);
  });
});

test.each([
  ["a page", new Raw((response) => response.end("<html>")), /did not reply in JSON/],
  ["other JSON", status(200, { hello: 1 }), /does not follow the protocol/],
  ["an error", status(404, { error: "model 'm' not found" }), /404: model 'm' not found/],
  ["a redirect", new Raw((r) => r.writeHead(307, { location: "/elsewhere" }).end()), /307/],
  ["a dropped line", new Raw((response) => response.destroy()), /could not be reached/],
  ["half a reply", new Raw((response) => response.write("{")), /did not reply in time/],
  ["nothing", SILENCE, /did not reply in time/],
])("a server that sends %s is reported", async (_what, reply, message) => {
  const { server, ask } = await connect(reply);
  const isSlow = /in time/.test(message.source);
  await expect(ask(isSlow ? { signal: AbortSignal.timeout(150) } : {})).rejects.toThrow(message);
  expect(server.requests.length).toBeLessThan(2);
});

test("a key that the server quotes goes no further", async () => {
  vi.stubEnv("ASSAY_API_KEY", KEY);
  const { ask } = await connect([status(401, { error: `bad key ${KEY}` }), { word: KEY }]);
  await expect(ask()).rejects.toThrow(/401: bad key \[key\]$/);
  expect(await ask()).toEqual({ word: "[key]" });
});

test("after three failures the server has a rest, and then another chance", async () => {
  const down = status(500, { error: "overloaded" });
  const { server, ask } = await connect([down, down, down, GOOD]);
  for (const _ of [1, 2, 3]) await expect(ask()).rejects.toThrow(/500/);
  await expect(ask()).rejects.toThrow(/left alone/);
  expect(server.requests).toHaveLength(3);

  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 31_000);
  expect([await ask(), await ask()]).toEqual([GOOD, GOOD]);
});

test.each([
  [{}, "ollama", "http://localhost:11434/"],
  [{ modelApi: "openai" }, "openai", "http://localhost:11434/v1/"],
  [{ modelUrl: "https://models.example/api/v1/" }, "openai", "https://models.example/api/v1/"],
  [{ modelUrl: "http://models.example:81/api" }, "ollama", "http://models.example:81/"],
])("%j is %s at %s", (settings, api, href) => {
  const endpoint = endpointOf(settings);
  expect([endpoint.api, endpoint.base.href]).toEqual([api, href]);
});

test.each([
  [{ modelUrl: "localhost:1" }, /must start with http/],
  [{ modelUrl: "http://me:secret@models.example" }, /no credentials/],
  [{ modelApi: "other" }, /ollama or openai/],
])("%j is refused", (settings, message) => {
  expect(() => endpointOf(settings)).toThrow(message);
});

const refusing = (message) => status(400, { error: { message } });

test.each([
  ["max_tokens is too large: 1000. This model supports at most 512 completion tokens.", 512],
  ["Invalid max_tokens value, the valid range of max_tokens is [1, 300]", 300],
  ["This model's maximum context length is 900 tokens. However, you requested 1200 tokens", 500],
])("a server that says %s is asked for fewer", async (message, tokens) => {
  const { server, ask } = await connect([refusing(message), GOOD], "openai");
  expect(await ask()).toEqual(GOOD);
  expect(server.requests[1].body.max_tokens).toBe(tokens);
});

test("the fallbacks combine, and the form that worked is remembered", async () => {
  const { server, ask } = await connect(({ body }) => {
    if (body.max_tokens) return refusing("'max_tokens' is not supported with this model.");
    if (body.response_format.json_schema) return refusing("json_schema is unavailable");
    return body.temperature === 0 ? refusing("'temperature' does not support 0") : GOOD;
  }, "openai");
  expect([await ask(), server.requests.length]).toEqual([GOOD, 4]);
  expect([await ask(), server.requests.length]).toEqual([GOOD, 5]);
});

test("a server that refuses every form is given up on", async () => {
  const { ask } = await connect(refusing("max_tokens, temperature, response_format"), "openai");
  await expect(ask()).rejects.toThrow(/answered 400/);
});

test.each([
  [429, "0", 2],
  [503, "Thu, 01 Jan 1970 00:00:00 GMT", 2],
  [429, "3600", 1],
])("%d with Retry-After: %s takes %d requests", async (code, wait, count) => {
  const busy = new Raw((response) => response.writeHead(code, { "retry-after": wait }).end());
  const { server, ask } = await connect([busy, GOOD]);
  const outcome = await ask().catch(({ message }) => message);
  expect(outcome).toEqual(count === 2 ? GOOD : expect.stringContaining("429"));
  expect(server.requests).toHaveLength(count);
});

test("a refusal is reported as one", async () => {
  const message = { content: null, refusal: "I cannot help with that." };
  const { ask } = await connect(status(200, { choices: [{ message }] }), "openai");
  await expect(ask()).rejects.toThrow("the model refused: I cannot help with that.");
});

test("a model that is not found is said to be so every time", async () => {
  const { ask } = await connect(status(404, { error: "model 'm' not found" }));
  for (let k = 0; k < 5; k++) await expect(ask()).rejects.toThrow(/not found/);
});
