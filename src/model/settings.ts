import { InputError } from "../base/errors.ts";

const LOCAL_OLLAMA = "http://localhost:11434";

/** As the user gave them. Plain JSON, with no key in it: that is read from the environment. */
export interface ModelSettings {
  readonly model?: string | undefined;
  readonly modelUrl?: string | undefined;
  readonly modelApi?: string | undefined;
  readonly embeddingModel?: string | undefined;
}

export interface Endpoint {
  readonly api: "ollama" | "openai";
  /** What the routes of that protocol are appended to. */
  readonly base: URL;
}

export function endpointOf({ modelUrl = LOCAL_OLLAMA, modelApi }: ModelSettings): Endpoint {
  const base = URL.canParse(modelUrl) ? new URL(modelUrl) : undefined;
  if (!base || !/^https?:$/.test(base.protocol)) {
    throw new InputError("the model's URL must start with http:// or https://");
  }
  if (base.username || base.password) {
    throw new InputError("the model's URL must hold no credentials; set ASSAY_API_KEY");
  }

  const path = base.pathname.replace(/\/+$/, "");
  const api = modelApi ?? (path.endsWith("/v1") ? "openai" : "ollama");
  if (api !== "ollama" && api !== "openai") {
    throw new InputError("the model's API is ollama or openai");
  }
  base.pathname = `${api === "openai" ? path || "/v1" : path.replace(/\/(api|v1)$/, "")}/`;
  return { api, base };
}
