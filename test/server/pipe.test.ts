// JSON-RPC piped by hand: no `initialize`, and input that ends at once.
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { LineSplitter } from "../../src/base/lines.ts";
import { assay } from "../support/command.ts";

const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const parse = (id, expression) =>
  request(id, "tools/call", { name: "am_parse", arguments: { expression } });
const resultOf = (response) => response.result.structuredContent.result;

function pipe(input) {
  const { stdout, stderr, status } = assay([], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout.split("\n").filter(Boolean).map(JSON.parse);
}

test("a BOM, CRLF, blank lines, a reused id and no last newline are all served", () => {
  const responses = pipe(`\uFEFF${parse(1, "x")}\r\n\r\n${parse(1, "y")}`);
  expect(responses.map(resultOf).sort()).toEqual(["x", "y"]);
});

test("each bad line gets its own error, and the next is served", () => {
  const lines = ["{", "[]", '{"id":7}', "x".repeat(LIMITS.lineBytes + 1), request(8, "no/such")];
  const responses = pipe([...lines, parse(9, "x")].join("\n"));

  expect(responses.map(({ id, error }) => [id, error?.code])).toEqual([
    [undefined, -32700],
    [undefined, -32600],
    [7, -32600],
    [undefined, -32600],
    [8, -32601],
    [9, undefined],
  ]);
});

test("parameters that do not suit the method are refused by name", () => {
  const [{ error }] = pipe(request(1, "tools/call", { name: "am_parse", arguments: "x" }));
  expect(error).toEqual({ code: -32602, message: expect.stringMatching(/^params.arguments: /) });
});

test("a cursor that was never given is refused", () => {
  const lists = ["tools/list", "prompts/list", "resources/list", "resources/templates/list"];
  const responses = pipe(
    lists.map((method, id) => request(id, method, { cursor: "x" })).join("\n"),
  );
  expect(responses.map(({ error }) => error.code)).toEqual(lists.map(() => -32602));
});

test("a call that asks to be a task is served as a plain call", () => {
  const params = { name: "am_parse", arguments: { expression: "x" }, task: { ttl: 1000 } };
  expect(pipe(request(1, "tools/call", params)).map(resultOf)).toEqual(["x"]);
});

test("in revision 2026-07-28, an open subscription ends with the input", () => {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const lines = [
    request(1, "server/discover", { _meta }),
    request(2, "subscriptions/listen", { _meta, notifications: { toolsListChanged: true } }),
    request(3, "tools/call", { _meta, name: "am_parse", arguments: { expression: "x" } }),
  ];
  const responses = pipe(lines.join("\n")).filter(({ result }) => result);

  expect(responses.map(({ id }) => id)).toEqual([1, 3, 2]);
  expect(responses[0].result.supportedVersions).toContain("2026-07-28");
  expect(resultOf(responses[1])).toBe("x");
});

test("a batch is answered as one", () => {
  const notice = request(undefined, "notifications/initialized");
  const [batch, ...others] = pipe(`[${parse(1, "x")},${notice},${request(2, "ping")}]`);

  expect(batch.map(({ id }) => id)).toEqual([1, 2]);
  expect(others).toEqual([]);
});

test("a cancelled request gets no response, and does not hold the server open", () => {
  const cancel = request(undefined, "notifications/cancelled", { requestId: 1 });
  expect(pipe([parse(1, "x"), cancel, parse(2, "y")].join("\n")).map(resultOf)).toEqual(["y"]);
});

test("an integer too large for a double keeps its digits", () => {
  const line = parse(1, "N").replace('"N"', "100000000000000000001");
  expect(resultOf(pipe(line)[0])).toBe("100000000000000000001");
});

test("a character split between chunks survives, and chunks may be strings", () => {
  const onLine = vi.fn();
  const lines = new LineSplitter(onLine);
  for (const byte of Buffer.from("π\n√")) lines.push(Buffer.of(byte));
  lines.push("2\n");

  expect(onLine.mock.calls.flat()).toEqual(["π", "√2"]);
});
