/** `docs/search.md` states each. */
export const LIBRARY_LIMITS = {
  queryLength: 2_000,
  passagesInReply: 50,
  fileMegabytes: 64,
  /** Characters of text in one document, and in all of them. */
  documentLength: 5_000_000,
  libraryLength: 30_000_000,
  /** Files and folders of any kind that are looked at. */
  entries: 50_000,
  secondsForPdf: 60,
} as const;
