export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The lowest `width` bits, in the opposite order. */
export function reverseBits(width: number, word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return ((bits >>> 16) | (bits << 16)) >>> (32 - width);
}

/** The places of the set bits, in ascending order. */
export function bitsOf(word: number): number[] {
  const places: number[] = [];
  for (let rest = word; rest; rest &= rest - 1) places.push(31 - Math.clz32(rest & -rest));
  return places;
}

/** The places of n bits, from both ends to the center. */
export function outsideIn(n: number): number[] {
  return Array.from({ length: n }, (_, step) => (step % 2 ? n - 1 - (step >> 1) : step >> 1));
}
