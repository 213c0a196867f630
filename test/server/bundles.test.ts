// The server, started as each bundle's manifest says.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CODE_PLUGIN, DESKTOP_EXTENSION } from "../../scripts/manifests.mjs";

function toolsServedBy({ args }, variables): string[] {
  const filled = args.map((word) =>
    word.replace(/\$\{(?:user_config\.)?(\w+)\}/g, (_, name) => variables[name]),
  );
  const input = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
  const { stdout, stderr } = spawnSync(process.execPath, filled, { input, encoding: "utf8" });
  expect(stderr).toBe("");
  return JSON.parse(stdout).result.tools.map(({ name }) => name);
}

test.each([
  [{}, []],
  [{ planner: true }, ["am_search", "am_solve_problem"]],
  [{ library: "resources" }, ["am_search"]],
])("the Desktop extension's settings %j add the tools %j", (chosen, added) => {
  const { server, user_config } = DESKTOP_EXTENSION["manifest.json"];
  const defaults = Object.entries(user_config).map(([name, setting]) => [name, setting.default]);
  const variables = { __dirname: ".", ...Object.fromEntries(defaults), ...chosen };

  const tools = toolsServedBy(server.mcp_config, variables);
  expect(tools.filter((name) => /search|solve_problem/.test(name))).toEqual(added);
});

test("the plugin serves every tool that its skill names", () => {
  const tools = toolsServedBy(CODE_PLUGIN[".mcp.json"].mcpServers.assay, {
    CLAUDE_PLUGIN_ROOT: ".",
  });
  const named = readFileSync("skills/check-mathematics/SKILL.md", "utf8").match(/am_\w+/g);
  expect(tools).toEqual(expect.arrayContaining(named));
});
