// Calls a tool in this thread, exactly as the worker does, but with no guard around it.
import type { Served, Service, ServicePort } from "../../src/base/service.ts";
import { DEFAULT_SECONDS } from "../../src/tools/budget.ts";
import { TOOLS } from "../../src/tools/catalogue.ts";
import { runTool } from "../../src/tools/run.ts";

/** Answers nothing, so that no test waits for a service to load unless it means to. */
export const noServices: ServicePort = {
  ask: async () => ({ kind: "unanswered", reason: "services are off in this test" }),
};

const started = new Map<string, ReturnType<Service["start"]>>();

/** Runs each service in this thread. */
export const localServices: ServicePort = {
  async ask(service, request) {
    if (!started.has(service.name)) started.set(service.name, service.start());
    const respond = await started.get(service.name);
    return { kind: "answered", response: await respond?.(request as never) } as Served<never>;
  },
};

/** The reply, with any PNG as bytes under `picture`. A bug in the tool rejects, with its stack. */
export async function call(
  name: string,
  args: unknown,
  { services = noServices, tools = TOOLS } = {},
) {
  const { reply, picture } = await runTool(name, args, {
    tools,
    services,
    defaultSeconds: DEFAULT_SECONDS,
    progress() {},
    onParsed() {},
    onFault(error) {
      throw error;
    },
  });
  return picture ? { ...reply, picture: Buffer.from(picture, "base64") } : reply;
}
