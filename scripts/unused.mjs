// Parts of the SDK and of zod that load at start-up although Assay never reaches them, and that
// tree shaking cannot remove. Each is replaced by a stand-in, or marked as safe to remove.
import { readFileSync } from "node:fs";

const STAND_INS = [
  // Validates the answers to elicitation, which Assay never asks for. The SDK exports it as `n`.
  [/[\\/]ajvProvider-[^\\/]+\.mjs$/, "export class n {}"],
  [/zod[\\/]v4[\\/]locales[\\/]index\.js$/, 'export { default as en } from "./en.js";'],
];

/** The SDK builds a schema for each type of the protocol as it loads, used or not. */
const SDK_SCHEMAS = /@modelcontextprotocol[\\/]core[\\/]dist[\\/](?:schemas|auth)-[^\\/]+\.mjs$/;
const SCHEMA = /^(const \w+Schema = )(.*?);$(?!\n[\t}])/gms;

export const leaveOutUnused = {
  name: "leave-out-unused",
  setup(build) {
    for (const [filter, contents] of STAND_INS) build.onLoad({ filter }, () => ({ contents }));

    build.onLoad({ filter: SDK_SCHEMAS }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(SCHEMA, "$1/* @__PURE__ */ (() => $2)();"),
    }));

    // esbuild shakes a namespace that is imported as one, but keeps all of one that is re-exported.
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = source.replace('import { z } from "zod"', 'import * as z from "zod"');
      return { contents, loader: "ts" };
    });
  },
};
