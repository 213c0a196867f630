import { writeFileSync } from "node:fs";
import { importSource } from "./bundling.mjs";

const { referencePage } = await importSource("scripts/reference.ts");
writeFileSync("docs/tools.md", referencePage());
