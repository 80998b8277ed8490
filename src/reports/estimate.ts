import { counted, describeDuration } from "./amounts.ts";

export interface Estimate {
  /** The engine that would count: "search", "split" or "boxes". */
  readonly method: string;
  /** The expected time of the count on this machine, start to end. */
  readonly seconds: number;
  /** The range that it should fall in, if the machine stays as busy as it is now. */
  readonly lowSeconds: number;
  readonly highSeconds: number;
  /** The threads that these times are for: at most one for each core. */
  readonly threads: number;
  /** The CPU time of all threads, which other work on the machine does not lengthen. */
  readonly coreSeconds: number;
}

export function describeEstimate({
  seconds,
  lowSeconds,
  highSeconds,
  threads,
  coreSeconds,
}: Omit<Estimate, "method">): string {
  const range = `${describeDuration(lowSeconds)} to ${describeDuration(highSeconds)}`;
  const onThreads = `on ${counted(threads, "thread")}`;
  const coreHours = coreSeconds / 3600;
  const work =
    coreHours < 1 || coreHours > 1e9
      ? ""
      : `, ${Number(coreHours.toPrecision(2)).toLocaleString("en")} core-hours`;
  return `about ${describeDuration(seconds)} (${range}) ${onThreads}${work}`;
}
