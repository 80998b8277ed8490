// Run before the tests, so that no command of theirs reads or writes the user's own state folder.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function useScratchStateFolder() {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-state-"));
  process.env.XDG_STATE_HOME = folder;
  delete process.env.NQUEENS_QUEUE;
  return () => rmSync(folder, { recursive: true, force: true });
}
