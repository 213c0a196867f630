// The errors for messages that never reach a handler.
import { ClientRequestSchema } from "@modelcontextprotocol/core";
import { type JSONRPCRequest, ProtocolErrorCode } from "@modelcontextprotocol/server";

const SCHEMAS = new Map<string, (typeof ClientRequestSchema.options)[number]>(
  ClientRequestSchema.options.map((schema) => [schema.shape.method.value, schema]),
);

/** Where the request's id is unknown the protocol leaves it out, unlike plain JSON-RPC's `null`. */
export function refusal(code: ProtocolErrorCode, message: string, id?: unknown): object {
  const isId = typeof id === "string" || typeof id === "number";
  return { jsonrpc: "2.0", ...(isId && { id }), error: { code, message } };
}

/** Undefined if the parameters suit the method. The SDK's own message is a dump of zod's. */
export function refusalOfParams(request: JSONRPCRequest): object | undefined {
  const refuse = (why: string) => refusal(ProtocolErrorCode.InvalidParams, why, request.id);
  const issue = SCHEMAS.get(request.method)?.safeParse(request).error?.issues[0];
  if (issue) return refuse(`${issue.path.join(".")}: ${issue.message}`);
  const isPaged = request.method.endsWith("/list") && request.params?.cursor;
  return isPaged ? refuse("params.cursor: no such cursor; every list comes whole") : undefined;
}
