/** The first stride from `least` on that visits every place of a ring before it repeats one. */
export function fullStride(least: number, size: number): number {
  return commonDivisor(least, size) > 1 ? fullStride(least + 1, size) : least;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
