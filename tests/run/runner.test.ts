import { getEventListeners, once } from "node:events";
import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { METHODS } from "../../src/engines/index.ts";
import { count, type Progress, WorkerError } from "../../src/index.ts";
import { onWorkers } from "../../src/run/worker-pool.ts";
import { planned } from "../../src/work/work.ts";
import { runModule } from "../support/process.ts";

/** Takes hours, in one job: a test that does not stop it mid-job times out. */
const endless = (options = {}) => count(20, { method: "bitmask", threads: 2, ...options });
const ON_WORKERS = { n: 15, method: "search", threads: 2, total: 2279184n } as const;
const ON_CALLING_THREAD = { n: 12, method: "split", threads: 2, total: 14200n } as const;

let exits: Promise<unknown>[];
const watch = (worker: Worker) => exits.push(new Promise((done) => worker.on("exit", done)));
const nextWorker = async () => (await once(process, "worker"))[0] as Worker;

beforeEach(() => {
  exits = [];
  process.on("worker", watch);
});

// Every worker must end, however its count did.
afterEach(async () => {
  process.off("worker", watch);
  await Promise.all(exits);
});

describe("threads", () => {
  test("a small board starts no worker", async () => {
    for (let n = 0; n <= 12; n++) await count(n, { threads: 8 });
    expect(exits).toHaveLength(0);
  });

  test("a light chunk of a large board stays off the calling thread", async () => {
    expect(await count(25, { chunks: [4088] })).toBe(208n);
    expect(exits.length).toBeGreaterThan(0);
  });

  test("a count starts as many workers as it is allowed, but no more than there are cores", async () => {
    await count(15, { method: "search", threads: 1024 });
    expect(exits.length).toBeLessThanOrEqual(availableParallelism());
    expect(exits.length).toBeGreaterThanOrEqual(Math.min(availableParallelism(), 8));
  });

  test("a pool starts no more workers than there are jobs, and runs each job once", async () => {
    const jobs = [0, 0].map((piece) => ({ pieces: [piece], cost: 1 }));
    const sums: bigint[] = [];
    const record = (_, counted) => sums.push(...counted.sums);
    await onWorkers("count", 8, { task: planned(emptyPuzzle(8), METHODS.bitmask), jobs, record });
    expect(sums).toEqual([92n, 92n]);
    expect(exits).toHaveLength(2);
  });

  test("calls may overlap, and aborting one spares the others", async () => {
    const controller = new AbortController();
    const doomed = expect(endless({ signal: controller.signal })).rejects.toThrow("enough");
    const others = Promise.all([count(14, { method: "bitmask" }), count(15), count(8), count(13)]);
    await nextWorker();
    controller.abort(new Error("enough"));
    await doomed;
    expect(await others).toEqual([365596n, 2279184n, 92n, 73712n]);
  });

  test("a script exits by itself after a finished and an aborted count", () => {
    const output = runModule(`
      import { count } from "nqueens";
      console.log(await count(14, { method: "bitmask", threads: 2 }));
      const signal = AbortSignal.timeout(200);
      await count(24, { threads: 2, signal }).catch((error) => console.log(error.name));`);
    expect(output).toBe("365596n\nTimeoutError\n");
  });
});

describe("a failing worker", () => {
  test.each(["online", "message"])(
    "killed at its first %s event rejects the count",
    async (event) => {
      const counting = count(16, { method: "search", threads: 2 });
      const worker = await nextWorker();
      worker.once(event, () => worker.terminate());
      await expect(counting).rejects.toThrow(WorkerError);
      expect(await count(8)).toBe(92n);
    },
  );

  test("that throws rejects the count, with the cause", async () => {
    const jobs = [{ pieces: [0], cost: 1 }];
    const task = { puzzle: { n: -1, isEmpty: true }, engine: METHODS.backtrack };
    await expect(onWorkers("count", 1, { task, jobs, record() {} })).rejects.toMatchObject({
      name: "WorkerError",
      cause: { message: "Invalid array length" },
    });
  });
});

describe("abort", () => {
  test("beforehand starts nothing", async () => {
    await expect(endless({ signal: AbortSignal.abort("no") })).rejects.toBe("no");
    expect(exits).toHaveLength(0);
  });

  test.each([1, 2])("from a timer stops %i threads in the middle of a job", async (threads) => {
    const counting = endless({ threads, signal: AbortSignal.timeout(200) });
    await expect(counting).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe.each([
  ["on workers", ON_WORKERS],
  ["on the calling thread", ON_CALLING_THREAD],
])("%s", (_, { n, total, ...options }) => {
  test("progress rises from 0 to 1", async () => {
    const reports: Progress[] = [];
    const onProgress = (progress: Progress) => reports.push(progress);
    expect(await count(n, { ...options, onProgress })).toBe(total);

    const shares = reports.map(({ done }) => done);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(3);
    expect(reports[0]).toMatchObject({ done: 0, secondsLeft: undefined });
    expect(reports.at(-1)).toMatchObject({ done: 1, secondsLeft: 0 });
  });

  test("the event loop turns before the count ends", async () => {
    let turned = false;
    setImmediate(() => {
      turned = true;
    });
    await count(n, options);
    expect(turned).toBe(true);
  });

  test("an abort midway rejects, and leaves no listener", async () => {
    const controller = new AbortController();
    const onProgress = ({ done }: Progress) => done > 0 && controller.abort();
    const counting = count(n, { ...options, signal: controller.signal, onProgress });
    await expect(counting).rejects.toMatchObject({ name: "AbortError" });
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  });

  test("an error from onProgress rejects the count", async () => {
    const error = new Error("from the caller");
    const onProgress = ({ done }: Progress) => {
      if (done > 0) throw error;
    };
    await expect(count(n, { ...options, onProgress })).rejects.toBe(error);
  });
});

test("garbage collection does not end the workers that have run out of jobs", () => {
  // Two workers share fifteen jobs, so one is idle while the last runs.
  const output = runModule(`
    import { setFlagsFromString } from "node:v8";
    import { runInNewContext } from "node:vm";
    import { count } from "./dist/index.js";
    setFlagsFromString("--expose-gc");
    setInterval(runInNewContext("gc"), 5).unref();
    console.log(await count(15, { method: "search", threads: 2 }));
  `);
  expect(output).toContain("2279184n");
});

test("progress moves while a long job is still running", async () => {
  const stop = new AbortController();
  const shares = new Set();
  const onProgress = ({ done }) => {
    if (shares.add(done).size === 3) stop.abort();
  };
  // The chunk takes days, and its first job minutes.
  const options = { chunks: [700], threads: 1, signal: stop.signal, onProgress };
  await expect(count(30, options)).rejects.toThrow();
  expect([...shares].toSorted((a, b) => a - b)).toEqual([...shares]);
  expect(shares.size).toBe(3);
});
