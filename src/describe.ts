// Amounts, times, shares and estimates in words, for the command and the page alike.

export interface Progress {
  /** The share of the work that is done, from 0 to 1, weighted by estimated cost. */
  readonly done: number;
  readonly secondsElapsed: number;
  /** An estimate; undefined until enough work is done to tell. */
  readonly secondsLeft: number | undefined;
}

export interface Estimate {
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

const UNITS = [
  ["years", 365 * 86_400],
  ["days", 86_400],
  ["h", 3_600],
  ["min", 60],
] as const;

export function counted(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** In the largest unit that fits twice, to two digits: an estimate deserves no more. */
export function describeDuration(seconds: number): string {
  const [name, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["s", 1];
  const amount = seconds / length;
  if (amount >= 1e6) return `${amount.toExponential(1)} ${name}`;
  return `${amount < 10 ? Number(amount.toPrecision(2)) : Math.round(amount)} ${name}`;
}

/** Rounded down, so that 100% means all. A tiny share keeps one digit. */
export function describeShare(share: number): string {
  if (share > 0 && share < 0.001)
    return `${(share * 100).toFixed(1 - Math.ceil(Math.log10(share * 100)))}%`;
  return `${(Math.floor(share * 1000) / 10).toFixed(1)}%`;
}

export function describeEstimate({
  seconds,
  lowSeconds,
  highSeconds,
  threads,
  coreSeconds,
}: Estimate): string {
  const range = `${describeDuration(lowSeconds)} to ${describeDuration(highSeconds)}`;
  const onThreads = `on ${counted(threads, "thread")}`;
  const coreHours = coreSeconds / 3600;
  const work =
    coreHours < 1 || coreHours > 1e9
      ? ""
      : `, ${Number(coreHours.toPrecision(2)).toLocaleString("en")} core-hours`;
  return `about ${describeDuration(seconds)} (${range}) ${onThreads}${work}`;
}

export function describeProgress({ done, secondsLeft }: Progress): string {
  const percent = describeShare(done);
  if (secondsLeft === undefined) return `${percent} done, time left not known yet`;
  return `${percent} done, about ${describeDuration(Math.ceil(secondsLeft))} left`;
}
