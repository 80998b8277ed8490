// Amounts, times and shares in words, for the command and the page alike.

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
