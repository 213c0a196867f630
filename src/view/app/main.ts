// The script of the page as an MCP App. It runs in the host's sandboxed frame.
import { App, applyDocumentTheme, type McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import { version } from "../../../package.json";
import { type Fields, fieldsIn, recordsIn } from "../notes.ts";
import { proofSheet } from "../proof.ts";
import { sheetAsHtml } from "../sheet.ts";
import { stepsSheet } from "../steps.ts";
import { textSheet } from "../text.ts";

const app = new App({ name: "Assay", version });
const main = document.querySelector("main") ?? document.body;
let args: Fields = {};

/** Not every host names the tool, but each of the three has an argument of its own. */
function show(reply: Fields): void {
  const sheetOf = "steps" in args ? stepsSheet : "claim" in args ? proofSheet : textSheet;
  main.innerHTML = sheetAsHtml(sheetOf(args, reply), "work").markup;
}

function replyIn({ structuredContent, content }: Fields): Fields {
  const text = String(recordsIn(content)[0]?.text ?? "");
  try {
    return fieldsIn(structuredContent ?? JSON.parse(text));
  } catch {
    return { status: "failed", error: text };
  }
}

/** The place of every formula would only cost the model tokens, so the page asks for it itself. */
async function markEachFormula(reply: Fields): Promise<void> {
  if (!reply.counts || reply.formulas || !app.getHostCapabilities()?.serverTools) return;
  const asked = args;
  const request = { name: "am_check_text", arguments: { ...asked, formulas: true } };
  const again = await app.callServerTool(request).then(replyIn, (): Fields => ({}));
  const agrees = JSON.stringify(again.counts) === JSON.stringify(reply.counts);
  if (agrees && asked === args) show({ ...reply, formulas: again.formulas, checked_lines: [] });
}

function follow({ theme }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
}

app.addEventListener("hostcontextchanged", follow);
app.addEventListener("toolinput", (input) => {
  args = input.arguments ?? {};
});
app.addEventListener("toolresult", (result) => {
  const reply = replyIn(result);
  show(reply);
  void markEachFormula(reply);
});
app.addEventListener("toolcancelled", () => {
  main.textContent = "The check was cancelled.";
});

// In a frame with no address of its own, a link to a row would load the host's page.
main.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link) return;
  event.preventDefault();
  document.getElementById(link.hash.slice(1))?.focus();
});

await app.connect();
follow(app.getHostContext());
