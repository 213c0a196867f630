// The page around the sheets. Everything is inside it, so that it asks nothing of the network.
import { readFileSync } from "node:fs";
import { packagePath, readAsset } from "../base/assets.ts";
import { type Content, Html, html } from "./html.ts";

export function documentOf(title: string, head: Content, main: Content): string {
  const font = `data:font/woff2;base64,${readAsset("Temml.woff2").toString("base64")}`;
  const styles = [
    readAsset("temml.css").toString().replace("url('Temml.woff2')", `url(${font})`),
    readFileSync(packagePath("resources", "checked-work.css"), "utf8"),
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${head}
<title>${title}</title>
<style>${new Html(styles.join("\n"))}</style>
</head>
<body><main>${main}</main></body>
</html>
`.markup;
}

/** The page as an MCP App, which fills itself in from its host's call. The build makes the script. */
export function appPage(): string {
  const script = readFileSync(packagePath("dist", "assets", "checked-work.js"), "utf8");
  const safe = new Html(script.replaceAll("<!--", "\\x3C!--"));
  return documentOf("Assay", html`<script type="module">${safe}</script>`, html`<p>Checking…</p>`);
}
