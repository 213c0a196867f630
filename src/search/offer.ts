// am_search. It runs on the main thread, where it only waits: for the index, and for the model.
import type { z } from "zod";
import { InputError, Unsupported } from "../base/errors.ts";
import type { CallOptions, Guard } from "../guard/guard.ts";
import type { OfferedTool } from "../guard/offer.ts";
import type { ChatModel, Models } from "../model/client.ts";
import type { ModelSettings } from "../model/settings.ts";
import { roundToDigits } from "../present/numbers.ts";
import type { Reply } from "../replies/reply.ts";
import { budgetOf, INTERNAL_FAULT, outOfTime } from "../tools/budget.ts";
import { schemaOf } from "../tools/schema.ts";
import { validate } from "../tools/validate.ts";
import { SEARCH, type SEARCH_ARGUMENTS } from "./declaration.ts";
import { resolveFolder } from "./folder.ts";
import { Library } from "./library.ts";
import { searchWithModel } from "./refine.ts";
import type { Findings, Query } from "./services.ts";

/** A model takes longer than most tools are given, and clients give up at a minute. */
const SECONDS_WITH_MODEL = 55;
const MODEL_SHARE_OF_TIME = 0.9;

interface Request extends CallOptions {
  readonly query: Query;
  readonly seconds: number;
}

export function offerSearch(
  guard: Pick<Guard, "services" | "timeoutSeconds">,
  {
    library: given,
    embeddingModel,
    modelUrl,
    modelApi,
  }: ModelSettings & { readonly library?: string | undefined },
  { chat }: Models,
): OfferedTool {
  const library = new Library(guard.services, {
    folder: given === undefined ? undefined : resolveFolder(given),
    embedding: embeddingModel ? { embeddingModel, modelUrl, modelApi } : undefined,
  });
  const usualSeconds = Math.max(guard.timeoutSeconds, chat ? SECONDS_WITH_MODEL : 0);

  async function replyTo(args: unknown, options?: CallOptions): Promise<Reply> {
    const {
      query: text,
      limit,
      within,
    } = validate(schemaOf(SEARCH), args) as z.output<z.ZodObject<typeof SEARCH_ARGUMENTS>>;
    if (within === "library" && given === undefined) {
      throw new Unsupported("there is no library; start Assay with --library and a folder");
    }
    const search = {
      ...options,
      query: { text, limit, within },
      seconds: budgetOf(args, usualSeconds),
    };
    const { status, ...fields } = await runSearch(search, library, chat).catch(replyToError);
    return { status, parsed: { query: text }, ...fields };
  }

  return {
    declaration: SEARCH,
    isOpenWorld: Boolean(chat || embeddingModel),
    call: async (args, options) => ({ reply: await replyTo(args, options).catch(replyToError) }),
  };
}

/** Settles with the first of the answer, the end of the time, and the caller's giving up. */
function runSearch(
  { query, seconds, signal, onProgress }: Request,
  library: Library,
  chat: ChatModel | undefined,
): Promise<Reply> {
  const cancelled: Reply = { status: "declined", note: "the call was cancelled" };
  if (signal?.aborted) return Promise.resolve(cancelled);

  const deadline = performance.now() + seconds * 1000;
  const left = () => Math.max(1, deadline - performance.now());
  const search = (asked: Query) => library.search(asked, left());
  const ended = new AbortController();
  let ifLate: Reply = stillIndexing("the index is starting");

  async function answer(): Promise<Reply> {
    await library.catchUp(({ done, total }) => {
      const state = `${done} of ${total} files are indexed`;
      ifLate = stillIndexing(state);
      if (!ended.signal.aborted) onProgress?.(done / total, state);
    });
    if (ended.signal.aborted) return cancelled;
    ifLate = outOfTime(seconds);
    if (!chat) return replyWith(await search(query));

    const timeout = AbortSignal.timeout(Math.ceil(left() * MODEL_SHARE_OF_TIME));
    const asking = new AbortController();
    timeout.addEventListener("abort", () => asking.abort(timeout.reason));
    ended.signal.addEventListener("abort", () => asking.abort());
    return replyWith(await searchWithModel(query, { chat, search, signal: asking.signal }));
  }

  const interruption = new Promise<Reply>((resolve) => {
    const timer = setTimeout(() => resolve(ifLate), left());
    ended.signal.addEventListener("abort", () => clearTimeout(timer));
    signal?.addEventListener("abort", () => resolve(cancelled), { signal: ended.signal });
  });
  return Promise.race([answer(), interruption]).finally(() => ended.abort());
}

function stillIndexing(state: string): Reply {
  return {
    status: "declined",
    retry: true,
    note: `${state}, and the work goes on; ask again shortly`,
  };
}

function replyWith({ hits, warnings, isProvisional }: Findings): Reply {
  const remarks = {
    ...(warnings.length > 0 && { warnings }),
    ...(isProvisional && { retry: true }),
  };
  if (hits.length === 0) {
    return {
      status: "declined",
      note: "no passage is relevant; try other words, or fewer",
      ...remarks,
    };
  }
  const passages = hits.map(({ passage: { text, source, page }, score }) => ({
    text,
    source,
    page,
    score: roundToDigits(score, 3),
  }));
  return { status: "solved", passages, ...remarks };
}

function replyToError(error: unknown): Reply {
  if (error instanceof InputError) return { status: "failed", error: error.message };
  if (error instanceof Unsupported) return { status: "declined", note: error.message };
  console.error("assay: a fault in am_search:", error);
  return INTERNAL_FAULT;
}
