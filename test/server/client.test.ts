// The built server, as the SDK's own client sees it.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

/** RSA-100, which nothing here can factor in a test's time. */
const ENDLESS = {
  operation: "factorize",
  value:
    "1522605027922533360535618378132637429718068114961380688657908494580122963258952897654000350692006139",
};

async function connect(flags = [], env = {}, options = {}) {
  const client = new Client({ name: "test", version: "1" }, options);
  const args = ["dist/main.js", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  return client;
}

let client: Client;
beforeAll(async () => {
  client = await connect();
});
afterAll(() => client.close());

test.each([
  ["2026-07-28", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
  ...["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"].map((revision) => [
    revision,
    { supportedProtocolVersions: [revision] },
  ]),
])(
  "a client of revision %s gets instructions, tools, prompts and resources",
  async (revision, options) => {
    const own = await connect([], {}, options);
    const result = await own.callTool({ name: "am_evaluate", arguments: { expression: "6*7" } });

    expect(own.getNegotiatedProtocolVersion()).toBe(revision);
    expect(own.getInstructions()).toMatch(/^Assay/);
    expect(JSON.parse(result.content[0].text).result).toBe("42");
    expect(await own.listTools()).toMatchObject({ tools: (await client.listTools()).tools });
    expect((await own.getPrompt({ name: "check-formula" })).messages).toHaveLength(1);
    expect((await own.readResource({ uri: "assay://syntax" })).contents).toHaveLength(1);
    await own.close();
  },
);

describe("listing", () => {
  test("the instructions and the tools fit what clients allow", async () => {
    const { tools } = await client.listTools();
    expect(client.getInstructions().length).toBeLessThanOrEqual(2048);
    expect(JSON.stringify(tools).length / tools.length).toBeLessThanOrEqual(34_000 / 33);
    for (const { annotations } of tools) {
      expect(annotations).toEqual({ readOnlyHint: true, openWorldHint: false });
    }
  });

  test("--tools core neither lists nor serves the science tools", async () => {
    const core = await connect(["mcp", "--tools", "core"]);
    const names = (await core.listTools()).tools.map(({ name }) => name);

    expect(names).toContain("am_parse");
    expect(names).not.toContain("am_plot");
    await expect(core.callTool({ name: "am_plot", arguments: {} })).rejects.toThrow(/no such tool/);
    await core.close();
  });
});

describe("replies", () => {
  test("the text and the structure hold the same answer", async () => {
    const result = await client.callTool({ name: "am_parse", arguments: { expression: "2x" } });

    expect(result.structuredContent).toMatchObject({ status: "solved", result: "2*x" });
    expect(result.content).toEqual([
      { type: "text", text: JSON.stringify(result.structuredContent) },
    ]);
    expect(result.isError).toBe(false);
  });

  test("bad input is an error that says where", async () => {
    const result = await client.callTool({ name: "am_parse", arguments: { expression: "(x" } });
    expect(result.isError).toBe(true);
    expect(JSON.parse(result.content[0].text).error).toMatch(/^expression: .*position/);
  });

  test("a picture comes as an image, in place of the structure", async () => {
    const args = { expressions: ["x"], from: 0, to: 1 };
    const result = await client.callTool({ name: "am_plot", arguments: args });

    expect(result.content[1]).toMatchObject({ type: "image", mimeType: "image/png" });
    expect(result).not.toHaveProperty("structuredContent");
  });
});

describe.each(["process", "thread"])("long calls, with each worker in a %s", (isolation) => {
  test("they report progress, time out, can be cancelled, and block nobody", async () => {
    const own = await connect(["--timeout", "3"], { ASSAY_ISOLATION: isolation });
    const request = { name: "am_number_theory", arguments: ENDLESS };
    const reached = [];
    const controller = new AbortController();

    const slow = own.callTool(request, { onprogress: (p) => reached.push(p.progress) });
    const cancelled = own.callTool(request, { signal: controller.signal });
    await own.ping();
    controller.abort();
    await expect(cancelled).rejects.toThrow();

    const quick = await own.callTool({ name: "am_parse", arguments: { expression: "x" } });
    expect(quick.structuredContent.status).toBe("solved");
    expect((await slow).structuredContent).toMatchObject({
      status: "timeout",
      parsed: { value: ENDLESS.value },
    });
    expect(reached.length).toBeGreaterThan(0);
    expect(reached).toEqual([...new Set(reached)].sort((a, b) => a - b));
    await own.close();
  });
});

describe("prompts and resources", () => {
  const textOf = async (name, args) =>
    (await client.getPrompt({ name, arguments: args })).messages[0].content.text;

  test("every prompt works without arguments", async () => {
    const { prompts } = await client.listPrompts();
    expect(prompts).toHaveLength(5);
    for (const { name } of prompts) {
      expect(await textOf(name)).toMatch(/`am_\w+`.*take this from the conversation/s);
    }
  });

  test("an argument cannot leave its fence", async () => {
    const text = await textOf("verify-derivation", { working: "x\n```\n$& y" });
    expect(text.endsWith("````\nx\n```\n$& y\n````")).toBe(true);
  });

  test("every listed resource can be read, and no other", async () => {
    const { resources } = await client.listResources();
    expect(resources).toHaveLength(3);
    for (const { uri } of resources) {
      expect((await client.readResource({ uri })).contents[0].text).toMatch(/^# /);
    }
    await expect(client.readResource({ uri: "assay://other" })).rejects.toThrow(/no such resource/);
  });
});
