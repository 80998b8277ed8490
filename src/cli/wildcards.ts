// Expands * and ? in the names of files, since no shell does so on Windows.

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** As in a shell, a pattern that matches nothing stands for itself. */
export function expandWildcards(name: string): string[] {
  if (!isPattern(name)) return [name];
  // A running count has its lock, a folder, beside its file.
  const files = matchesOf(name).filter((path) => existsSync(path) && statSync(path).isFile());
  return files.length > 0 ? files : [name];
}

/** The root of a long path on Windows holds a question mark, and is its own folder. */
function isPattern(path: string): boolean {
  return /[*?]/.test(path) && !existsSync(path) && dirname(path) !== path;
}

function matchesOf(path: string): string[] {
  if (!isPattern(path)) return [path];
  const source = basename(path)
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const pattern = new RegExp(`^${source}$`, process.platform === "win32" ? "iu" : "u");
  return matchesOf(dirname(path)).flatMap((folder) => {
    if (!/[*?]/.test(basename(path))) return join(folder, basename(path));
    return namesIn(folder)
      .filter((name) => pattern.test(name) && (name[0] !== "." || source.startsWith("\\.")))
      .sort()
      .map((name) => join(folder, name));
  });
}

function namesIn(folder: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder);
}
