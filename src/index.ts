// Assay as a library. The public types are all here, so that one declaration file describes them.
import { startGuard } from "./guard/guard.ts";
import type { OfferedTool } from "./guard/offer.ts";
import { offerTools } from "./offer.ts";

export interface AssayOptions {
  /** The budget of a call that asks for none: 20 unless given, and at most 600. */
  readonly timeoutSeconds?: number;
  /** Adds `am_solve_problem` and `am_search`. With no `model` it is still offline. */
  readonly planner?: boolean;
  /** The language model to plan with. A key is read only from `ASSAY_API_KEY`. */
  readonly model?: string;
  /** Its server: Ollama on localhost unless given. */
  readonly modelUrl?: string;
  readonly modelApi?: "ollama" | "openai";
  /** The model whose vectors `am_search` also ranks by. */
  readonly embeddingModel?: string;
  /** A folder of documents for `am_search`, which it also turns on. */
  readonly library?: string;
}

export interface CallOptions {
  /** Aborting it stops the work, and the call ends as `declined`. */
  readonly signal?: AbortSignal;
  /** Hears how far a long call has come, from 0 to 1. */
  readonly onProgress?: (fraction: number, message?: string) => void;
}

/** The fields that every tool shares. Each tool adds its own. */
export interface Reply {
  readonly status:
    | "solved"
    | "unchanged"
    | "declined"
    | "suspect"
    | "timeout"
    | "failed"
    | "conflict";
  /** Each expression or quantity as it was understood, by argument name. */
  readonly parsed?: Readonly<Record<string, unknown>>;
  readonly result?: unknown;
  readonly latex?: string;
  readonly evidence?: "proved" | "bounded" | "tested";
  readonly method?: string;
  /** The trusted procedures, beyond the kernel, that a proof rests on. */
  readonly rests_on?: readonly string[];
  /** Fields that the evidence does not cover. */
  readonly unproved?: readonly string[];
  readonly conditions?: readonly string[];
  readonly warnings?: readonly string[];
  readonly note?: string;
  readonly error?: string;
  /** A PNG, where the tool drew one. */
  readonly picture?: Uint8Array;
  readonly [field: string]: unknown;
}

export interface Assay {
  /** Calls a tool, such as `am_verify_equal`. It never rejects: trouble is a `status`. */
  call(
    tool: string,
    args: Readonly<Record<string, unknown>>,
    options?: CallOptions,
  ): Promise<Reply>;
  /** Ends the workers. Idle ones do not keep a program from exiting, but they do hold memory. */
  close(): Promise<void>;
}

export function createAssay({ timeoutSeconds, ...offering }: AssayOptions = {}): Assay {
  const guard = startGuard({ timeoutSeconds });
  const isExtended = offering.planner || offering.library !== undefined;
  let offered: Promise<OfferedTool[]> | undefined;

  async function dispatch(name: string, args: unknown, options?: CallOptions) {
    if (!isExtended) return guard.call(name, args, options);
    offered ??= offerTools(guard, offering);
    const tool = (await offered).find(({ declaration }) => declaration.name === name);
    return tool ? tool.call(args, options) : guard.call(name, args, options);
  }

  return {
    async call(tool, args, options) {
      const { reply, picture } = await dispatch(tool, args, options).catch(forBadOptions);
      return picture ? { ...reply, picture: Buffer.from(picture, "base64") } : reply;
    },
    close: async () => guard.close(),
  };
}

function forBadOptions({ message }: Error): { reply: Reply; picture?: undefined } {
  return { reply: { status: "failed", error: message } };
}
