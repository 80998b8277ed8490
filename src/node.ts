// The parts of the API that need files or sockets: `import { status } from "nqueens/node"`.

import type { CountOptions } from "./api/options.ts";
import { checkCount, checkFileName, checkFiles, checkOptions, checkQueue } from "./api/validate.ts";
import type { Audit, AuditOptions } from "./audit/audit.ts";
import type { Board } from "./board/board.ts";
import { type DropOptions, type Dropped, dropWork } from "./checkpoint/drop.ts";
import { readCheckpoints } from "./checkpoint/read.ts";
import { type Status, type StatusOptions, statusOf } from "./checkpoint/status.ts";
import { refuse } from "./checks.ts";
import { InvalidInputError } from "./errors.ts";
import type { Cancelled } from "./queue/cancel.ts";
import type { WorkOptions } from "./queue/work.ts";

export type {
  Audit,
  AuditOptions,
  Cancelled,
  DropOptions,
  Dropped,
  Status,
  StatusOptions,
  WorkOptions,
};

export interface CancelOptions
  extends Pick<CountOptions, "method" | "chunks" | "shard" | "checkpoint" | "signal" | "onNotice"> {
  readonly queue: string;
}

const ignore = (): void => {};

/**
 * Reads the checkpoints of one count, and merges them: a piece that is in several counts once.
 * Rejects with `CheckpointError` if two records of a piece disagree.
 */
export async function status(
  files: readonly string[],
  options: StatusOptions = {},
): Promise<Status> {
  checkFiles(files);
  checkOptions(options, ["chunks", "shard", "onNotice"]);
  return statusOf(await readCheckpoints(files, options.onNotice ?? ignore), options);
}

/** Recounts a random sample of the saved pieces by another route. The files may be pnqueens's. */
export async function audit(files: readonly string[], options: AuditOptions = {}): Promise<Audit> {
  checkFiles(files);
  checkOptions(options, [
    "pieces",
    "seconds",
    "seed",
    "against",
    "chunks",
    "shard",
    "threads",
    "signal",
    "onProgress",
    "onNotice",
  ]);
  const { runAudit } = await import("./audit/audit.ts");
  return runAudit(files, options, options.onNotice ?? ignore);
}

/** Writes a new file: `file` without some chunks, or without the work of some machines. */
export async function drop(file: string, copy: string, options: DropOptions): Promise<Dropped> {
  checkFileName(file, "the checkpoint");
  checkFileName(copy, "the copy");
  checkOptions(options, ["chunks", "shard", "machines", "onNotice"]);
  const { chunks, shard, machines } = options;
  if ([chunks, shard, machines].filter((given) => given !== undefined).length !== 1)
    throw new InvalidInputError("say what to leave out: either chunks, a shard or a machine");
  if (machines !== undefined && !Array.isArray(machines)) refuse("machines", "an array", machines);
  for (const id of machines ?? [])
    if (!/^[\da-f]{8}$/.test(id)) refuse("a machine", "an id of 8 hexadecimal digits", id);
  return dropWork(file, copy, options);
}

/** Removes the jobs that `count` left in a queue. Their results are saved first, as `count` would. */
export async function cancel(board: number | Board, options: CancelOptions): Promise<Cancelled> {
  checkOptions(options, ["queue", "method", "chunks", "shard", "checkpoint", "signal", "onNotice"]);
  checkQueue(options.queue);
  const { cancelCount } = await import("./api/cancel.ts");
  return cancelCount(checkCount(board, options));
}

/** Counts the jobs that `count` puts in a queue, and resolves when `signal` aborts or `idleSeconds` pass. */
export async function work(queue: string, options: WorkOptions = {}): Promise<void> {
  checkQueue(queue);
  checkOptions(options, ["threads", "idleSeconds", "signal", "onNotice"]);
  const { serveQueue } = await import("./queue/work.ts");
  return serveQueue(queue, options);
}
