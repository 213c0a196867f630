// What Claude Desktop and Claude Code read to install Assay, as a map from each file to its JSON.
import { readFileSync } from "node:fs";

const { name, version, description, license, bin, engines } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const author = { name: "The Assay contributors" };
const about = { version, description, author, license };
const placeholder = (variable) => `\${${variable}}`;

const SHARED = { "package.json": { name, version, type: "module" } };

/** Each has a default, since a setting without a value is passed on as its placeholder. */
const SETTINGS = {
  planner: {
    type: "boolean",
    title: "Planner",
    description: "Adds tools that solve a problem given in words, and search. It stays offline.",
    default: false,
  },
  library: {
    type: "directory",
    title: "Library folder",
    description: "Your papers and notes, for Assay to search.",
    default: "",
  },
};

export const DESKTOP_EXTENSION = {
  ...SHARED,
  "manifest.json": {
    manifest_version: "0.2",
    name,
    display_name: "Assay",
    ...about,
    server: {
      type: "node",
      entry_point: bin.assay,
      mcp_config: {
        command: "node",
        args: [
          `${placeholder("__dirname")}/${bin.assay}`,
          ...Object.keys(SETTINGS).map((flag) => `--${flag}=${placeholder(`user_config.${flag}`)}`),
        ],
      },
    },
    user_config: SETTINGS,
    tools_generated: true,
    prompts_generated: true,
    compatibility: { runtimes: { node: engines.node } },
  },
};

/** A plugin is installed from a marketplace, so the folder is also a marketplace of itself. */
export const CODE_PLUGIN = {
  ...SHARED,
  ".claude-plugin/plugin.json": { name: "assay", ...about },
  ".claude-plugin/marketplace.json": {
    name: "assay",
    owner: author,
    metadata: { description },
    plugins: [{ name: "assay", source: "./", description }],
  },
  ".mcp.json": {
    mcpServers: {
      assay: { command: "node", args: [`${placeholder("CLAUDE_PLUGIN_ROOT")}/${bin.assay}`] },
    },
  },
};
