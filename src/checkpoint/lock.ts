// Keeps a second writer out. The lock is a folder whose time its holder keeps renewing, so one
// that a killed process left behind goes stale by itself.

import fs from "node:fs";
import { realpath, rmdir, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { CheckpointError } from "../errors.ts";
import type { Notify } from "../run/options.ts";

const STALE_MILLISECONDS = 10_000;
const RENEW_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 200;

export interface Lock {
  /** Throws if the lock was lost, as when this process was suspended and another took over. */
  check(): void;
  release(): Promise<void>;
}

// proper-lockfile would die of this signal. With a listener, the write fails with EFBIG instead.
const outliveFileSizeLimit = (): void => {};

export async function lockFile(file: string, notify: Notify, signal?: AbortSignal): Promise<Lock> {
  let isLost = false;
  const release = await acquire(
    file,
    () => {
      isLost = true;
    },
    notify,
    signal,
  );
  process.on("SIGXFSZ", outliveFileSizeLimit);
  return {
    check() {
      if (isLost) throw new CheckpointError(`lost the lock on ${file}; run again to resume`);
    },
    async release() {
      // A lock that cannot be removed goes stale.
      await release().catch(() => {});
      process.off("SIGXFSZ", outliveFileSizeLimit);
    },
  };
}

async function acquire(
  file: string,
  onCompromised: () => void,
  notify: Notify,
  signal?: AbortSignal,
): Promise<() => Promise<void>> {
  const folder = `${await realpath(file)}.lock`;
  let firstSeen: number | undefined;
  for (let waited = 0; ; waited += RETRY_MILLISECONDS) {
    try {
      return await lockfile.lock(file, {
        stale: STALE_MILLISECONDS,
        update: RENEW_MILLISECONDS,
        onCompromised,
        fs: ownLockOnly(),
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    const renewedAt = (await stat(folder).catch(() => undefined))?.mtimeMs;
    if (waited === 0) notify(`${file} is locked; waiting up to 12 s in case its writer was killed`);
    firstSeen ??= renewedAt;
    if (renewedAt !== undefined && renewedAt !== firstSeen) {
      throw new CheckpointError(`${file} is in use by another count`);
    }
    // Unrenewed for this long, it is stale even if another machine's clock dated it in the future.
    if (waited > STALE_MILLISECONDS + RENEW_MILLISECONDS) await rmdir(folder).catch(ignoreMissing);
    await sleep(RETRY_MILLISECONDS);
    signal?.throwIfAborted();
  }
}

function ignoreMissing(error: NodeJS.ErrnoException): void {
  if (error.code !== "ENOENT") throw error;
}

/**
 * proper-lockfile removes the folder on release and on exit, whoever holds it by then. This leaves
 * it alone once it may have gone stale, as after a suspension.
 */
function ownLockOnly(): object {
  let renewedAt: number | undefined;
  const mayRemove = (): boolean =>
    renewedAt === undefined || Date.now() - renewedAt < STALE_MILLISECONDS;
  return {
    ...fs,
    utimes(path: string, accessed: Date, modified: Date, done: fs.NoParamCallback): void {
      renewedAt = Date.now();
      fs.utimes(path, accessed, modified, done);
    },
    rmdir: (path: string, done: fs.NoParamCallback) =>
      mayRemove() ? fs.rmdir(path, done) : done(null),
    rmdirSync: (path: string) => mayRemove() && fs.rmdirSync(path),
  };
}
