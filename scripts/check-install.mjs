// Installs Assay outside the checkout, from a tarball and from a git URL, and uses each copy.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const LINEAR_PROGRAMME = {
  operation: "maximize",
  objective: "3*x + 5*y",
  constraints: ["x <= 4", "2*y <= 12", "3*x + 2*y <= 18", "x >= 0", "y >= 0"],
};

/** Valid both as JavaScript and, against the shipped types, as TypeScript. */
const PROGRAM = `import { createAssay } from "assay-math";
const assay = createAssay({ timeoutSeconds: 30 });
const reply = await assay.call("am_evaluate", { expression: "6*7" });
console.log(reply.status, reply.result);
await assay.close();
`;

function run(cwd, command, args, input = "") {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, input, encoding: "utf8" });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  assert.doesNotMatch(stderr, /EBADENGINE/);
  return { stdout, stderr };
}

function callOverStdio(folder, assay, name, args) {
  const request = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name, arguments: args },
  };
  const { stdout, stderr } = run(folder, assay, [], JSON.stringify(request));
  assert.equal(stderr, "");
  const [text, picture] = JSON.parse(stdout).result.content;
  return { ...JSON.parse(text.text), picture };
}

function checkCopy(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true, "type": "module"}');
  run(folder, "npm", ["install", "--no-audit", "--no-fund", source]);

  const assay = join(folder, "node_modules/.bin/assay");
  run(folder, assay, ["--selftest"]);

  const call = (name, args) => callOverStdio(folder, assay, name, args);
  assert.equal(call("am_evaluate", { expression: "6*7" }).result, "42");
  assert.equal(call("am_optimize", LINEAR_PROGRAMME).values.objective.value, 36);
  const { picture } = call("am_plot", { expressions: ["sin(x)"], from: "0", to: "pi" });
  assert.equal(Buffer.from(picture.data, "base64").toString("latin1", 1, 4), "PNG");

  for (const file of ["use.js", "use.ts"]) writeFileSync(join(folder, file), PROGRAM);
  assert.equal(run(folder, process.execPath, ["use.js"]).stdout, "solved 42\n");
  run(folder, resolve("node_modules/.bin/tsc"), ["--noEmit", "--module", "nodenext", "use.ts"]);

  const notices = join(folder, "node_modules/assay-math/dist/THIRD-PARTY-LICENSES.txt");
  assert.match(readFileSync(notices, "utf8"), /^@modelcontextprotocol\/server /m);
  console.log(`ok  installed from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), "assay-install-"));
try {
  const { stdout } = run(".", "npm", ["pack", "--silent", "--pack-destination", scratch]);
  checkCopy(join(scratch, "from-tarball"), join(scratch, stdout.trim().split("\n").at(-1)));
  checkCopy(join(scratch, "from-git"), `git+${pathToFileURL(resolve("."))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
