import { describeDuration } from "nqueens";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
const GROUPED = new Intl.NumberFormat("en");

export function grouped(amount: number | bigint): string {
  return GROUPED.format(amount);
}

/** At most four characters, to fit a square. */
export function compact(amount: bigint): string {
  return amount < 10_000n ? `${amount}` : COMPACT.format(amount);
}

/** Rounded down, so that 100% means all. */
export function percent(share: number): string {
  return share > 0 && share < 0.01 ? "under 1%" : `${Math.floor(100 * share)}%`;
}

export function duration(seconds: number): string {
  return seconds < 0.01 ? "under 0.01 s" : describeDuration(seconds);
}

export function counted(amount: number | bigint, noun: string): string {
  return `${grouped(amount)} ${noun}${Number(amount) === 1 ? "" : "s"}`;
}
