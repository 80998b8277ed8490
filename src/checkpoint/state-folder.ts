// Where autosaves go.

import { lstatSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { CheckpointError } from "../errors.ts";

/** The best first. The temporary one serves where the user has no home, or cannot write to it. */
export function autosaveFolders(): string[] {
  return [stateFolder() ?? [], temporaryFolder()].flat();
}

/** The autosaves of one count, wherever any release has put them. */
export function findAutosaves(countName: string): string[] {
  const formerFolder = process.platform === "darwin" ? inHome("Library/Logs/nqueens") : undefined;
  return [autosaveFolders(), formerFolder ?? []].flat().flatMap((folder) => {
    try {
      checkPrivate(folder);
      return readdirSync(folder)
        .filter((name) => name.replace(/(\.\d+)?\.ckpt$/, "") === countName)
        .map((name) => join(folder, name));
    } catch {
      return [];
    }
  });
}

/** Makes an empty file under the first name that is free. */
export function newAutosave(folder: string, countName: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  checkPrivate(folder);
  for (let number = 1; ; number++) {
    const file = join(folder, `${countName}${number > 1 ? `.${number}` : ""}.ckpt`);
    try {
      writeFileSync(file, "", { flag: "wx" });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

function stateFolder(): string | undefined {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  switch (process.platform) {
    case "darwin":
      return inHome("Library/Application Support/nqueens");
    case "win32":
      return LOCALAPPDATA ? join(LOCALAPPDATA, "nqueens/Log") : inHome("AppData/Local/nqueens/Log");
    default:
      return XDG_STATE_HOME ? join(XDG_STATE_HOME, "nqueens") : inHome(".local/state/nqueens");
  }
}

function inHome(path: string): string | undefined {
  try {
    return homedir() ? join(homedir(), path) : undefined;
  } catch {
    // No HOME and no passwd entry, as in many containers.
    return undefined;
  }
}

function temporaryFolder(): string {
  return join(tmpdir(), `nqueens-${process.getuid?.() ?? "state"}`);
}

/** Anyone can make a folder of that name, and plant wrong sums in it. */
function checkPrivate(folder: string): void {
  if (folder !== temporaryFolder() || !process.getuid) return;
  const { uid, mode } = lstatSync(folder);
  if (uid !== process.getuid() || mode & 0o022) {
    throw new CheckpointError(`other users can write to ${folder}`);
  }
}
