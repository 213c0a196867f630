// Packs the built server as assay.mcpb, an extension for Claude Desktop.
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It validates the manifest as it packs. Only this script needs it, so it is not installed. */
const PACKER = "@anthropic-ai/mcpb@2.1.2";

const { name, version, description, license, files, bin, engines } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

const manifest = {
  manifest_version: "0.2",
  name,
  display_name: "Assay",
  version,
  description,
  author: { name: "The Assay contributors" },
  license,
  server: {
    type: "node",
    entry_point: bin.assay,
    mcp_config: { command: "node", args: [`\${__dirname}/${bin.assay}`] },
  },
  tools_generated: true,
  prompts_generated: true,
  compatibility: { runtimes: { node: engines.node } },
};

const stage = mkdtempSync(join(tmpdir(), "assay-bundle-"));
try {
  for (const path of [...files, "LICENSE"]) cpSync(path, join(stage, path), { recursive: true });
  writeFileSync(join(stage, "manifest.json"), JSON.stringify(manifest, null, 2));
  writeFileSync(join(stage, "package.json"), JSON.stringify({ name, version, type: "module" }));
  execSync(`npx --yes ${PACKER} pack "${stage}" assay.mcpb`, { stdio: "inherit" });
} finally {
  rmSync(stage, { recursive: true });
}
