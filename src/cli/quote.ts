/** One word for a POSIX shell, or for a Windows one. */
export function quoteForShell(word: string, platform: NodeJS.Platform = "linux"): string {
  if (/^[\w./:=@+,-]+$/.test(word)) return word;
  return platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
