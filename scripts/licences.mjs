import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/** The licence and notices of each package that one of these files belongs to. */
export function licenceNotices(paths) {
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(resolve(path)) ?? []));
  const notices = [...folders].sort((a, b) => basename(a).localeCompare(basename(b))).map(noticeOf);
  const introduction =
    "Assay is distributed with parts of these packages, under their own licences.";
  return `${[introduction, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license = "see below" } = manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());

  if (/(?<!L)GPL/.test(license) && !/ OR /.test(license)) throw new Error(`${name} is ${license}`);
  const source = manifest.repository?.url ?? manifest.repository ?? manifest.homepage ?? "npm";
  const heading = `${name} ${version} (${license})\nSource: ${source}`;
  const byReference = `The package has no licence file. The terms: https://spdx.org/licenses/${license}.html`;
  return [heading, ...(texts.length > 0 ? texts : [byReference])].join("\n\n");
}
