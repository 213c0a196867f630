/** Cuts at the separators that no bracket holds. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const piece of text.split(
    new RegExp(`(${separator.source}|\\\\begin|\\\\end|[()[\\]{}])`),
  )) {
    if (/^(?:[([{]|\\begin)$/.test(piece)) depth++;
    if (/^(?:[)\]}]|\\end)$/.test(piece)) depth--;
    if (depth === 0 && new RegExp(`^(?:${separator.source})$`).test(piece)) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
