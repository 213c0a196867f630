import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { connectModels } from "../../src/model/client.ts";
import { offerSearch } from "../../src/search/offer.ts";
import { localServices } from "../support/call.ts";

/** A folder of these files, which goes when the test ends. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "assay-library-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** am_search, with its services in this thread unless others are given. */
export function searcher(offering = {}, services = localServices) {
  const tool = offerSearch({ services, timeoutSeconds: 50 }, offering, connectModels(offering));
  return async (query, args = {}, options = {}) =>
    (await tool.call({ query, ...args }, options)).reply;
}

export const sourcesIn = (reply) => reply.passages?.map(({ source }) => source) ?? [];

/** A PDF with these lines on each page, in Windows-1252. */
export function pdfOf(pages) {
  const kids = pages.map((_, k) => `${4 + 2 * k} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 612 792] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((lines, k) => {
      const text = `BT /F 10 Tf 12 TL 40 760 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * k} 0 R >>`,
        `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
      ];
    }),
  ];

  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [k, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${k + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(body + table + trailer, "latin1");
}
