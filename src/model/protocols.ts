// The two ways in which model servers are spoken to.
import { z } from "zod";
import { at } from "../base/lists.ts";
import { ModelError, Refusal } from "./errors.ts";
import type { Endpoint } from "./settings.ts";

/** Ollama's default of 4,096 would cut the catalogue short. One size for all saves reloading. */
export const CONTEXT_TOKENS = 32_768;

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

interface ChatRequest {
  readonly model: string;
  readonly messages: readonly Message[];
  readonly schema: object;
  readonly mostTokens: number;
}

interface Completion {
  readonly text: string;
  /** Those generated, reasoning included, if the server counts them. */
  readonly tokens: number | undefined;
  readonly wasCut: boolean;
  /** What the model said in place of an answer. */
  readonly refusal?: string | null | undefined;
}

type Post = (route: string, body: object) => Promise<unknown>;

export interface Protocol {
  chat(post: Post, request: ChatRequest): Promise<Completion>;
  embed(post: Post, model: string, input: readonly string[]): Promise<number[][]>;
}

const count = z.number().nonnegative().optional();
const vector = z.array(z.number()).min(1);

const ollamaChat = z.object({
  message: z.object({ content: z.string() }),
  eval_count: count,
  done_reason: z.string().optional(),
});

const ollamaVectors = z.object({ embeddings: z.array(vector) });

const openAiChat = z.object({
  choices: z
    .array(
      z.object({
        message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
        finish_reason: z.string().nullish(),
      }),
    )
    .min(1),
  usage: z.object({ completion_tokens: count }).nullish(),
});

const openAiVectors = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: vector })),
});

function unwrap<T>(envelope: z.ZodType<T>, json: unknown): T {
  const { data } = envelope.safeParse(json);
  if (data !== undefined) return data;
  throw new ModelError("the model server's reply does not follow the protocol; see --model-api");
}

const ollama: Protocol = {
  // `think` is left out: a model that can think then does, and one that cannot would refuse it.
  async chat(post, { model, messages, schema, mostTokens }) {
    const options = { temperature: 0, num_ctx: CONTEXT_TOKENS, num_predict: mostTokens };
    const body = { model, messages, format: schema, stream: false, options };
    const reply = unwrap(ollamaChat, await post("api/chat", body));
    const wasCut = reply.done_reason === "length";
    return { text: reply.message.content, tokens: reply.eval_count, wasCut };
  },

  async embed(post, model, input) {
    return unwrap(ollamaVectors, await post("api/embed", { model, input })).embeddings;
  },
};

/** What a server has been found to accept. */
interface Form {
  readonly format: "json_schema" | "json_object" | undefined;
  readonly limit: "max_tokens" | "max_completion_tokens";
  readonly temperature: 0 | undefined;
  readonly mostTokens: number;
}

const USUAL: Form = {
  format: "json_schema",
  limit: "max_tokens",
  temperature: 0,
  mostTokens: Infinity,
};
const FEWEST_TOKENS = 256;

/** The form without what was complained of. Each change gives something up, so they come to an end. */
function mended(form: Form, complaint: string, asked: number): Form | undefined {
  if (form.format && /response_format|json_schema|json_object|grammar/.test(complaint))
    return { ...form, format: form.format === "json_schema" ? "json_object" : undefined };
  if (form.temperature === 0 && /temperature/.test(complaint))
    return { ...form, temperature: undefined };
  if (
    form.limit === "max_tokens" &&
    /max_tokens.*(not supported|instead)|unsupported.*max_tokens/i.test(complaint)
  )
    return { ...form, limit: "max_completion_tokens" };
  if (!/max_(completion_|new_)?tokens|context length/.test(complaint)) return undefined;

  // A limit on the context counts the messages too, so it is no limit on the reply.
  const said = /context/.test(complaint)
    ? []
    : (complaint.replace(/^.*? answered \d+/, "").match(/\d+/g) ?? []);
  const limits = said.map(Number).filter((limit) => limit >= FEWEST_TOKENS && limit < asked);
  const mostTokens = limits.length > 0 ? Math.max(...limits) : Math.floor(asked / 2);
  return mostTokens >= FEWEST_TOKENS ? { ...form, mostTokens } : undefined;
}

const openAi = (accepted = USUAL): Protocol => ({
  async chat(post, { model, messages, schema, mostTokens }) {
    const send = async (form: Form): Promise<unknown> => {
      const { format: type, limit, temperature } = form;
      const json_schema = type === "json_schema" ? { name: "reply", schema } : undefined;
      const asked = Math.min(mostTokens, form.mostTokens);
      const settings = {
        temperature,
        [limit]: asked,
        response_format: type && { type, json_schema },
      };
      try {
        const json = await post("chat/completions", {
          model,
          messages,
          stream: false,
          ...settings,
        });
        accepted = form;
        return json;
      } catch (error) {
        const next = error instanceof Refusal && mended(form, error.message, asked);
        if (next) return send(next);
        throw error;
      }
    };

    const { choices, usage } = unwrap(openAiChat, await send(accepted));
    const { message, finish_reason } = at(choices, 0);
    const { content, refusal } = message;
    const wasCut = finish_reason === "length";
    return { text: content ?? "", tokens: usage?.completion_tokens, wasCut, refusal };
  },

  async embed(post, model, input) {
    const { data } = unwrap(openAiVectors, await post("embeddings", { model, input }));
    return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  },
});

/** A protocol is for one server, since it remembers what that server accepts. */
export function protocolFor(api: Endpoint["api"]): Protocol {
  return api === "ollama" ? ollama : openAi();
}
