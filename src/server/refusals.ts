// The errors for messages that never reach a handler.
import {
  ClientRequestSchema,
  ErrorCode,
  type JSONRPCRequest,
} from "@modelcontextprotocol/sdk/types.js";

const SCHEMAS = new Map<string, (typeof ClientRequestSchema.options)[number]>(
  ClientRequestSchema.options.map((schema) => [schema.shape.method.value, schema]),
);

export function refusal(code: ErrorCode, message: string, id: unknown = null): object {
  const isId = typeof id === "string" || typeof id === "number";
  return { jsonrpc: "2.0", id: isId ? id : null, error: { code, message } };
}

/** Undefined if the parameters suit the method. The SDK would call bad ones an internal error. */
export function refusalOfParams(request: JSONRPCRequest): object | undefined {
  const issue = SCHEMAS.get(request.method)?.safeParse(request).error?.issues[0];
  if (!issue) return undefined;
  return refusal(ErrorCode.InvalidParams, `${issue.path.join(".")}: ${issue.message}`, request.id);
}
