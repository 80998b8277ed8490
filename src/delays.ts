// How long the product waits for things, in milliseconds.

const DELAYS = {
  /** For the sample of an estimate. */
  sampling: 7000,
  /** A task that is planned to be shorter will not last until its autosave, even on a slow machine. */
  worthSaving: 1000,
  /** Before a count saves itself, and before it tries again where it could not. */
  autosave: 10_000,
  /** A checkpoint's lock that is not renewed for this long has lost its holder. */
  staleLock: 10_000,
  /** For Redis's first answer. */
  connect: 4000,
  /** For any later answer, before the submitter says that Redis is silent. */
  answer: 5000,
  /** For a worker to get all its connections. */
  workerStart: 20_000,
  /** A killed worker's jobs go to another after this, and about half as long again. */
  jobLock: 10_000,
  /** Between the submitter's looks for lost jobs and for workers. */
  rollCall: 2000,
  /** Without a result, before the submitter says why. */
  stall: 30_000,
};

/** Tests shorten these with NQUEENS_TEST_DELAYS, a JSON object, which reaches child processes too. */
export function delayOf(name: keyof typeof DELAYS): number {
  return JSON.parse(globalThis.process?.env.NQUEENS_TEST_DELAYS || "{}")[name] ?? DELAYS[name];
}
