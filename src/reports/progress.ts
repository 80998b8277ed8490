import { describeDuration, describeShare } from "./amounts.ts";

export interface Progress {
  /** The share of the work that is done, from 0 to 1, weighted by estimated cost. */
  readonly done: number;
  readonly secondsElapsed: number;
  /** An estimate; undefined until enough work is done to tell. */
  readonly secondsLeft: number | undefined;
}

export function describeProgress({ done, secondsLeft }: Progress): string {
  const percent = describeShare(done);
  if (secondsLeft === undefined) return `${percent} done, time left not known yet`;
  return `${percent} done, about ${describeDuration(Math.ceil(secondsLeft))} left`;
}
