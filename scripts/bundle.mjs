// Packs the built server for clients that run no build: assay.mcpb, an extension for Claude
// Desktop, and assay-plugin/, a plugin for Claude Code.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CODE_PLUGIN, DESKTOP_EXTENSION } from "./manifests.mjs";

/** It validates the manifest as it packs. Only this script needs it, so it is not installed. */
const PACKER = "@anthropic-ai/mcpb@2.1.2";
const PLUGIN = "assay-plugin";

const { files } = JSON.parse(readFileSync("package.json", "utf8"));
const isNeededToRun = (path) => !path.endsWith(".d.ts");

function fill(folder, manifests, extras = []) {
  for (const path of [...files, "LICENSE", ...extras]) {
    cpSync(path, join(folder, path), { recursive: true, filter: isNeededToRun });
  }
  for (const [path, manifest] of Object.entries(manifests)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(manifest, null, 2));
  }
}

rmSync(PLUGIN, { recursive: true, force: true });
fill(PLUGIN, CODE_PLUGIN, ["skills"]);

const stage = mkdtempSync(join(tmpdir(), "assay-bundle-"));
try {
  fill(stage, DESKTOP_EXTENSION);
  execSync(`npx --yes ${PACKER} pack "${stage}" assay.mcpb`, {
    stdio: ["ignore", "pipe", "inherit"],
  });
} finally {
  rmSync(stage, { recursive: true });
}

console.log(`Claude Desktop: open assay.mcpb
Claude Code:    claude plugin marketplace add ./${PLUGIN} && claude plugin install assay@assay`);
