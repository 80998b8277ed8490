import type { Puzzle } from "../board/puzzle.ts";
import type { EngineName } from "../engines/index.ts";
import type { Ledger } from "../work/ledger.ts";
import type { Subject } from "../work/subject.ts";
import type { Engine } from "../work/work.ts";

/** What some files hold of one count. */
export interface SavedCount {
  readonly subject: Subject<EngineName>;
  readonly puzzle: Puzzle;
  readonly engine: Engine;
  readonly ledger: Ledger;
}
