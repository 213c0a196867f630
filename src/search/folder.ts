// All that touches the user's folder. No link is followed: what one leads to is either in the
// folder, and is met there, or outside it, and is not to be read.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
} from "node:fs";
import { extname, isAbsolute, join, relative, sep } from "node:path";
import { InputError } from "../base/errors.ts";
import { LIBRARY_LIMITS } from "./limits.ts";

export type Format = "markdown" | "text" | "latex" | "pdf";

const FORMATS = new Map<string, Format>([
  [".md", "markdown"],
  [".markdown", "markdown"],
  [".txt", "text"],
  [".text", "text"],
  [".tex", "latex"],
  [".latex", "latex"],
  [".pdf", "pdf"],
]);

/** Documents that their owner may expect to be searched, unlike pictures or data. */
const OTHER_DOCUMENT = /\.(docx?|odt|rtf|epub|djvu|ps|pptx?|html?|rst)$/i;

const CAUSES = new Map([
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["ENOENT", "it does not exist"],
]);

export interface Listing {
  /** By path, with `/` between folders. The stamp changes whenever the file does. */
  readonly files: Map<string, { readonly format: Format; readonly stamp: string }>;
  /** Why each was passed over. */
  readonly skipped: Map<string, string>;
}

/** Fit for a reply: unlike the system's messages, it holds no absolute path. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { code = "an unknown fault" } = error as NodeJS.ErrnoException;
  return CAUSES.get(code) ?? `it could not be read (${code})`;
}

export function resolveFolder(given: string): string {
  try {
    if (given === "") throw new InputError("it is empty");
    const folder = realpathSync(given);
    if (lstatSync(folder).isDirectory()) return folder;
    throw new InputError("it is a file");
  } catch (error) {
    throw new InputError(`the library "${given}" must be a folder, but ${causeOf(error)}`);
  }
}

export function listFolder(folder: string): Listing {
  const listing: Listing = { files: new Map(), skipped: new Map() };
  const paths = ["."];

  for (const [count, path] of paths.entries()) {
    if (count > LIBRARY_LIMITS.entries) {
      const most = LIBRARY_LIMITS.entries;
      listing.skipped.set(path, `it and all after it are past the limit of ${most} entries`);
      break;
    }
    try {
      for (const name of visit(folder, path, listing)) {
        paths.push(path === "." ? name : `${path}/${name}`);
      }
    } catch (error) {
      listing.skipped.set(path, causeOf(error));
    }
  }
  return listing;
}

/** Lists a file, or gives the names in a folder. */
function visit(folder: string, path: string, { files }: Listing): string[] {
  const place = join(folder, path);
  const status = lstatSync(place);
  const format = FORMATS.get(extname(path).toLowerCase());

  if (status.isDirectory()) {
    return readdirSync(place)
      .filter((name) => !name.startsWith(".") && name !== "node_modules")
      .sort();
  }
  if (status.isSymbolicLink()) {
    resolveInside(folder, place);
  } else if (format) {
    files.set(path, { format, stamp: `${status.size} ${status.mtimeMs} ${status.ctimeMs}` });
  } else if (OTHER_DOCUMENT.test(path)) {
    throw new InputError("only Markdown, text, LaTeX and PDF are read");
  }
  return [];
}

function resolveInside(folder: string, place: string): string {
  const real = realpathSync(place);
  const way = relative(folder, real);
  if (way.split(sep)[0] !== ".." && !isAbsolute(way)) return real;
  throw new InputError("it is a link that leads outside the library");
}

/** The path is checked afresh, as a link may have taken its place since it was listed. */
export function readInside(folder: string, path: string): Buffer {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const file = openSync(resolveInside(folder, join(folder, path)), flags);
  try {
    const status = fstatSync(file);
    if (!status.isFile()) throw new InputError("it is not an ordinary file");
    if (status.size > LIBRARY_LIMITS.fileMegabytes * 2 ** 20) {
      throw new InputError(`it is larger than ${LIBRARY_LIMITS.fileMegabytes} MB`);
    }
    return readFileSync(file);
  } finally {
    closeSync(file);
  }
}
