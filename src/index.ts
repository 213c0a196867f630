// Assay as a library. The public types are all here, so that one declaration file describes them.
import { startGuard } from "./guard/guard.ts";

export interface AssayOptions {
  /** The budget of a call that asks for none: 20 unless given, and at most 600. */
  readonly timeoutSeconds?: number;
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

export function createAssay({ timeoutSeconds }: AssayOptions = {}): Assay {
  const guard = startGuard({ timeoutSeconds });
  return {
    async call(tool, args, options) {
      const { reply, picture } = await guard.call(tool, args, options);
      return picture ? { ...reply, picture: Buffer.from(picture, "base64") } : reply;
    },
    close: async () => guard.close(),
  };
}
