// `assay check FILE...`: the findings of `am_check_text`, as a linter prints them.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { OfferedTool } from "../guard/offer.ts";
import type { Reply } from "../replies/reply.ts";
import type { TextReply } from "../replies/text.ts";
import { decodeWholly, tidyText } from "../search/decode.ts";
import type { CheckedText } from "../view/page.ts";
import { readToolWords } from "./arguments.ts";
import { EXIT } from "./exit.ts";
import { type CommandLine, splitFlag, takeValue } from "./flags.ts";
import { harmless } from "./readable.ts";
import { callShowingProgress } from "./shell.ts";

const STANDARD_INPUT = "-";
const DOCUMENT = /\.(?:md|markdown|mdx|qmd|rmd|tex|ltx|txt|rst)$/i;

export async function checkFromShell(tool: OfferedTool, { words, flags }: CommandLine) {
  const { paths, options, page } = sorted(words.slice(1));
  if (paths.length === 0 && process.stdin.isTTY)
    throw new InputError("name the files to check, or pipe a text in");
  if (page && (DOCUMENT.test(page) || paths.some((path) => resolve(path) === resolve(page))))
    throw new InputError(`--html would overwrite a document; name a page, not ${page}`);
  const common = {
    ...(page && { formulas: true }),
    ...(!flags.has("timeout") && { timeout_seconds: LIMITS.timeoutSeconds }),
    ...readToolWords(tool.declaration, options),
  };

  const texts: CheckedText[] = [];
  const codes: number[] = [];
  for (const path of paths.length > 0 ? paths.flatMap(documentsAt) : [STANDARD_INPUT]) {
    const file = path === STANDARD_INPUT ? "<stdin>" : path;
    const { text, reply } = await checked(path, tool, common);
    if (page) texts.push({ name: file, text, reply });
    if (flags.has("json")) console.log(JSON.stringify({ file, ...reply }));
    else if (reply.status === "solved") console.log(report(file, reply as TextReply));
    else console.error(harmless(`${file}: not checked: ${reply.error ?? reply.note}`));
    codes.push(exitCodeOf(reply));
  }
  if (page) await writePage(page, texts);
  const gravest = [EXIT.badInput, EXIT.claimIsFalse, EXIT.noAnswer];
  return gravest.find((code) => codes.includes(code)) ?? EXIT.answered;
}

function sorted(words: readonly string[]) {
  const [paths, options, rest] = [[] as string[], [] as string[], [...words]];
  let page: string | undefined;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const flag = splitFlag(word);
    if (!flag) paths.push(...(word === "--" ? rest.splice(0) : [word]));
    else if (flag.name === "html") page = flag.value ?? takeValue(flag.name, rest);
    else if (flag.name === "formulas") options.push(word);
    else options.push(`--${flag.name}=${flag.value ?? takeValue(flag.name, rest)}`);
  }
  return { paths, options, page };
}

/** A folder stands for the documents in it, hidden ones and installed packages aside. */
function documentsAt(path: string): string[] {
  if (path === STANDARD_INPUT || !statSync(path, { throwIfNoEntry: false })?.isDirectory())
    return [path];
  const within = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((entry) => {
        const inner = join(folder, entry.name);
        return entry.isDirectory() ? within(inner) : DOCUMENT.test(inner) ? [inner] : [];
      });
  const found = within(path).sort();
  if (found.length === 0) throw new InputError(`${path} holds no .md, .tex or .txt file`);
  return found;
}

async function checked(
  path: string,
  tool: OfferedTool,
  common: object,
): Promise<{ text: string; reply: Reply }> {
  let text: string;
  try {
    const bytes = path === STANDARD_INPUT ? await buffer(process.stdin) : readFileSync(path);
    text = tidyText(decodeWholly(bytes));
  } catch (error) {
    return { text: "", reply: { status: "failed", error: (error as Error).message } };
  }
  const format = /\.(?:tex|ltx)$/i.test(path)
    ? "latex"
    : /\.(?:md|markdown)$/i.test(path)
      ? "markdown"
      : undefined;
  const { reply } = await callShowingProgress(tool, { ...(format && { format }), ...common, text });
  return { text, reply };
}

async function writePage(path: string, texts: readonly CheckedText[]): Promise<void> {
  const page = (await import("../view/page.ts")).checkedPage(texts);
  try {
    writeFileSync(path, page);
  } catch (error) {
    throw new InputError(`${path} cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

function report(file: string, { findings, unread, counts }: TextReply): string {
  const oneLine = (quote: string) => quote.replace(/\s+/g, " ");
  const rows = [
    ...findings.map(({ line, severity, quote, why, should_be }) => {
      const mend = should_be && !why.includes(should_be) ? ` It should be ${should_be}.` : "";
      return { line, text: `${severity}: ${oneLine(quote)}: ${why}${mend}` };
    }),
    ...unread.map(({ line, quote }) => ({ line, text: `unread: ${oneLine(quote)}` })),
  ].sort((a, b) => a.line - b.line);
  const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const { checked, errors, doubts } = counts;
  return [
    ...rows.map(({ line, text }) => `${file}:${line}: ${text}`),
    `${file}: ${checked} checked, ${counted(errors, "error")}, ${counted(doubts, "doubt")}, ${counts.unread} unread`,
  ]
    .map(harmless)
    .join("\n");
}

function exitCodeOf(reply: Reply): number {
  if (reply.status !== "solved") return reply.status === "failed" ? EXIT.badInput : EXIT.noAnswer;
  return (reply as TextReply).counts.errors > 0 ? EXIT.claimIsFalse : EXIT.answered;
}
