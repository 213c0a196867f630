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
        message: z.object({ content: z.string().nullish() }),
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

const openAi: Protocol = {
  async chat(post, { model, messages, schema, mostTokens }) {
    const send = (settings: object) =>
      post("chat/completions", { model, messages, stream: false, ...settings });
    const usual = {
      temperature: 0,
      max_tokens: mostTokens,
      response_format: { type: "json_schema", json_schema: { name: "reply", schema } },
    };

    const json = await send(usual).catch((error: unknown) => {
      const complaint = error instanceof Refusal ? error.message : "";
      // Some servers take no schema, and some reasoning models no temperature or `max_tokens`.
      if (/response_format|json_schema/.test(complaint)) {
        return send({ ...usual, response_format: { type: "json_object" } });
      }
      if (!/max_tokens|temperature/.test(complaint)) throw error;
      return send({ max_completion_tokens: mostTokens, response_format: usual.response_format });
    });

    const { choices, usage } = unwrap(openAiChat, json);
    const { message, finish_reason } = at(choices, 0);
    const wasCut = finish_reason === "length";
    return { text: message.content ?? "", tokens: usage?.completion_tokens, wasCut };
  },

  async embed(post, model, input) {
    const { data } = unwrap(openAiVectors, await post("embeddings", { model, input }));
    return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  },
};

export const PROTOCOLS: Record<Endpoint["api"], Protocol> = { ollama, openai: openAi };
