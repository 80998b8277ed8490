// Keeps a second writer out. The lock is a folder whose time its holder keeps renewing. Machines
// that share a disk do not share a clock, so that time is only ever compared with itself: a lock
// is stale once it has been watched for a while, and has not changed.

import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { onExit } from "signal-exit";
import { delayOf } from "../delays.ts";
import { CheckpointError } from "../errors.ts";
import type { Notify } from "../work/work.ts";

const RENEWALS_UNTIL_STALE = 10;
const LOOKS_UNTIL_STALE = 50;

export interface Lock {
  /** Throws if the lock was lost, as when this process was suspended and another took over. */
  check(): void;
  release(): void;
}

export async function lockFile(file: string, notify: Notify, signal?: AbortSignal): Promise<Lock> {
  const folder = `${fs.realpathSync(file)}.lock`;
  while (!succeeds(() => fs.mkdirSync(folder), "EEXIST")) {
    notify(
      `${file} is locked; waiting up to ${delayOf("staleLock") / 1000} s in case its writer was killed`,
    );
    await outwait(file, folder, signal);
  }

  let renewedAt = timeOf(folder);
  const isHeld = (): boolean => timeOf(folder) === renewedAt;
  const renewal = setInterval(() => {
    try {
      if (!isHeld()) return;
      fs.utimesSync(folder, new Date(), new Date());
      renewedAt = timeOf(folder);
    } catch {
      // The disk may be back for the next renewal.
    }
  }, delayOf("staleLock") / RENEWALS_UNTIL_STALE).unref();

  function release(): void {
    clearInterval(renewal);
    try {
      if (isHeld()) fs.rmdirSync(folder);
    } catch {
      // A lock that cannot be removed goes stale.
    }
  }
  // With a listener of ours, a file that may grow no more fails its write, and kills nobody.
  const outliveFileSizeLimit = (): void => {};
  process.on("SIGXFSZ", outliveFileSizeLimit);
  const removeExitHook = onExit(release);

  return {
    check() {
      if (!isHeld()) throw new CheckpointError(`lost the lock on ${file}`);
    },
    release() {
      release();
      removeExitHook();
      process.off("SIGXFSZ", outliveFileSizeLimit);
    },
  };
}

/** Returns when the lock is gone, and removes it if it is stale. Throws if it is renewed. */
async function outwait(file: string, folder: string, signal?: AbortSignal): Promise<void> {
  const firstSeen = timeOf(folder);
  for (let look = 0; look < LOOKS_UNTIL_STALE; look++) {
    await sleep(delayOf("staleLock") / LOOKS_UNTIL_STALE);
    signal?.throwIfAborted();
    const seen = timeOf(folder);
    if (seen === undefined) return;
    if (seen !== firstSeen) throw new CheckpointError(`${file} is in use by another count`);
  }
  fs.rmSync(folder, { recursive: true, force: true });
}

/** Undefined if there is no such folder. It is opened because NFS may answer `stat` from a cache. */
function timeOf(folder: string): number | undefined {
  let time: number | undefined;
  succeeds(() => {
    const descriptor = fs.openSync(folder, "r");
    time = fs.fstatSync(descriptor).mtimeMs;
    fs.closeSync(descriptor);
  }, "ENOENT");
  return time;
}

function succeeds(action: () => void, expectedFailure: string): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === expectedFailure) return false;
    throw error;
  }
}
