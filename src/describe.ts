// Amounts, times, shares and estimates in words, for the command and the page alike.

export interface Progress {
  /** The share of the work that is done, from 0 to 1, weighted by estimated cost. */
  readonly done: number;
  readonly secondsElapsed: number;
  /** An estimate; undefined until enough work is done to tell. */
  readonly secondsLeft: number | undefined;
}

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

/** Only an exact one has a `count`. */
export type Approximation =
  | { readonly kind: "exact"; readonly count: bigint }
  | {
      readonly kind: "range";
      /** Of the best guess at the number of solutions, and of the ends of its 95% range. */
      readonly log10: number;
      readonly lowLog10: number;
      readonly highLog10: number;
      /** How many independent estimates it rests on. */
      readonly runs: number;
    }
  /** The runs disagree too much, or too few of them got as far as a solution. */
  | { readonly kind: "unknown"; readonly runs: number; readonly runsThatFoundOne: number };

const FEWEST_DIGITS_AS_POWER = 6;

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

export function describeApproximation(result: Approximation): string {
  if (result.kind === "exact") return `exactly ${result.count}`;
  if (result.kind === "unknown") {
    const { runs, runsThatFoundOne: found } = result;
    const cause = found
      ? `${found} of its ${runs} runs reached a solution, and they differ too much`
      : `none of its ${runs} runs reached a solution`;
    return `the sample cannot support a range: ${cause}`;
  }
  const { log10, lowLog10, highLog10 } = result;
  // Enough for the ends to differ in their last two digits.
  const digits = Math.min(6, Math.max(2, 1 + Math.ceil(-Math.log10(highLog10 - lowLog10))));
  const [low, high] = [
    roundedPower(lowLog10, digits, Math.floor),
    roundedPower(highLog10, digits, Math.ceil),
  ];
  const short = roundedPower(log10, digits - 1, Math.round);
  const guess =
    low.log10 <= short.log10 && short.log10 <= high.log10
      ? short
      : roundedPower(log10, digits, Math.round);
  return `about ${guess.text} (${low.text} to ${high.text})`;
}

function roundedPower(
  log10: number,
  digits: number,
  round: (value: number) => number,
): { text: string; log10: number } {
  const [mantissa, carry] = round(10 ** (log10 - Math.floor(log10) + digits - 1))
    .toExponential(digits - 1)
    .split("e");
  const exponent = Math.floor(log10) + Number(carry) - digits + 1;
  const text = `${mantissa}e${exponent}`;
  return {
    text: Math.abs(exponent) < FEWEST_DIGITS_AS_POWER ? `${Number(text)}` : text,
    log10: Math.log10(Number(mantissa)) + exponent,
  };
}

export function describeProgress({ done, secondsLeft }: Progress): string {
  const percent = describeShare(done);
  if (secondsLeft === undefined) return `${percent} done, time left not known yet`;
  return `${percent} done, about ${describeDuration(Math.ceil(secondsLeft))} left`;
}
