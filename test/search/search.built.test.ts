import { expect, test } from "vitest";
import { startGuard } from "../../src/guard/guard.ts";
import { assay } from "../support/command.ts";
import { folderOf, pdfOf, searcher } from "./support.ts";

test("the built command reads a PDF, and keeps a broken one off its output", () => {
  const library = folderOf({
    "broken.pdf": "%PDF-1.4 and no more",
    "paper.pdf": pdfOf([["Contents"], ["The Kestrel thruster runs on krypton."]]),
  });
  const { stdout, status } = assay(["search", "kestrl", "--library", library, "--json"]);

  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    passages: [{ source: "paper.pdf", page: 2, text: "The Kestrel thruster runs on krypton." }],
    warnings: expect.arrayContaining([expect.stringContaining("broken.pdf")]),
  });
});

test("indexing starts no process once the guard is closed", async () => {
  const guard = startGuard();
  const search = searcher({}, guard.services);
  guard.close();
  expect((await search("Hohmann")).note).toContain("it was closed");
});
