// The parts of the API that need files or sockets: `import { status } from "nqueens/node"`.

import { checkFiles, checkOptions, checkQueue } from "./api/validate.ts";
import type { Audit, AuditOptions } from "./audit/audit.ts";
import { readStatus, type Status, type StatusOptions } from "./checkpoint/status.ts";
import type { WorkOptions } from "./queue/work.ts";

export type { Audit, AuditOptions, Status, StatusOptions, WorkOptions };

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
  return readStatus(files, options, options.onNotice ?? ignore);
}

/** Recounts a random sample of the saved pieces by a method that shares no code with the kernel. */
export async function audit(files: readonly string[], options: AuditOptions = {}): Promise<Audit> {
  checkFiles(files);
  checkOptions(options, ["seconds", "seed", "against", "threads", "signal", "onNotice"]);
  const { runAudit } = await import("./audit/audit.ts");
  return runAudit(files, options, options.onNotice ?? ignore);
}

/** Counts the jobs that `count` puts in a queue, until `signal` aborts. Then it resolves. */
export async function work(queue: string, options: WorkOptions = {}): Promise<void> {
  checkQueue(queue);
  checkOptions(options, ["threads", "signal", "onNotice"]);
  const { serveQueue } = await import("./queue/work.ts");
  return serveQueue(queue, options);
}
