// The plain trace: an explanation made only of what the tools replied, in Markdown with LaTeX.
import { isRecord } from "../base/records.ts";
import type { Reply } from "../replies/reply.ts";
import { valueText } from "../science/units/express.ts";
import type { Request } from "./declaration.ts";
import type { FinishedGoal } from "./proposal.ts";
import {
  checksIn,
  findingsOf,
  isAnswered,
  isSure,
  isValue,
  textsIn,
  troubleIn,
} from "./replies.ts";

const LONGEST_FINDING = 400;

export interface Account {
  readonly restatement: string | undefined;
  /** The final reply. */
  readonly reply: Reply;
  readonly steps: readonly FinishedGoal[];
}

export function traceOf(account: Account, detail: Request["explanation_detail"]): string {
  const { restatement, reply, steps } = account;
  const headline = headlineOf(reply);
  if (detail === "brief") return headline;

  const isVerbose = detail === "verbose";
  const lines = steps.flatMap((step, k) => [
    `${k + 1}. ${step.purpose ? `${step.purpose} (${step.tool})` : step.tool}: ${findingOf(step.reply)}`,
    ...(isVerbose ? detailsOf(step.reply).map((line) => `   - ${line}`) : []),
  ]);
  const checks = checksIn(reply)
    .filter(({ verdict }) => isVerbose || verdict !== "pass")
    .map(({ name, verdict, detail }) => `${name} (${verdict}): ${detail}`);

  const paragraphs = [
    restatement,
    lines.join("\n"),
    isVerbose && listed("Assumptions", textsIn(reply.assumptions)),
    listed("Checks", checks),
    listed("Warnings", textsIn(reply.warnings)),
    headline,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** The answer in a line, with all that qualifies it. */
export function headlineOf(reply: Reply): string {
  if (!isAnswered(reply)) return `No answer: ${troubleIn(reply)}`;

  const figure = isRecord(reply.answer) ? String(reply.answer.as_asked) : undefined;
  const exact = typeof reply.latex === "string" && reply.definite_value === undefined;
  const isRounded = figure !== undefined && exact && reply.result !== figure;
  const conditions = textsIn(reply.conditions).join(" and ");

  return [
    isSure(reply) ? "Answer: " : "Unconfirmed answer: ",
    isRounded ? `$${reply.latex}$, which is ${figure}` : (figure ?? findingOf(reply)),
    conditions && `, provided ${conditions}`,
    reply.complete === false ? ". There may be other solutions" : "",
    isSure(reply) ? "" : `. ${troubleIn(reply)}`,
  ].join("");
}

function findingOf(reply: Reply): string {
  if (!isAnswered(reply)) return `${reply.status}: ${troubleIn(reply)}`;
  if (typeof reply.summary === "string") return reply.summary;

  const definite = reply.definite_value ?? reply.numeric_definite_value;
  if (definite !== undefined) return String(definite);
  const isWhole = typeof reply.latex === "string" && reply.converges !== false;
  return clipped(isWhole ? `$${reply.latex}$` : inWords(findingsOf(reply)));
}

function detailsOf(reply: Reply): string[] {
  const values = isRecord(reply.values) ? Object.entries(reply.values) : [];
  return [
    isRecord(reply.parsed) ? `read as ${clipped(inWords(reply.parsed))}` : "",
    ...values.map(([name, value]) => clipped(typeset(name, value))),
    reply.evidence ? `${reply.evidence}: ${reply.method}` : "",
    isAnswered(reply) && reply.note ? String(reply.note) : "",
  ].filter(Boolean);
}

function typeset(name: string, value: unknown): string {
  if (!isValue(value)) return "";
  const upright = (text: string) => `\\mathrm{${text.replace(/[_%#&${}]/g, "\\$&")}}`;
  const figures = valueText({ ...value, unit: "" })
    .replace(/e(-?\d+)/g, " \\times 10^{$1}")
    .replace("±", "\\pm");
  const unit = upright(value.unit)
    .replace(/\^(-?\d+)/g, "^{$1}")
    .replaceAll("*", "\\,");
  return `$${upright(name)} = ${figures}${value.unit && `\\ ${unit}`}$`;
}

/** JSON as a person would write it, with each quantity beside its unit. */
export function inWords(part: unknown): string {
  if (isValue(part)) return valueText(part, 10);
  if (Array.isArray(part)) return `[${part.map(inWords).join(", ")}]`;
  if (!isRecord(part)) return String(part);

  const entries = Object.entries(part).filter(([, value]) => value !== undefined);
  const nested = (value: unknown) =>
    isRecord(value) && !isValue(value) ? `(${inWords(value)})` : inWords(value);
  return entries.map(([name, value]) => `${name}: ${nested(value)}`).join("; ");
}

export function clipped(text: string, length = LONGEST_FINDING): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function listed(title: string, items: readonly string[]): string {
  return items.length > 0 ? [`${title}:`, ...items.map((item) => `- ${item}`)].join("\n") : "";
}
