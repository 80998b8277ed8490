// The definitions in docs/split.md, by plain enumeration. Shares no code with src/.

const bits = (n, mask) => Array.from({ length: n }, (_, i) => i).filter((i) => (mask >> i) & 1);
const reversed = (n, mask) => bits(n, mask).reduce((sum, i) => sum + 2 ** (n - 1 - i), 0);
const complement = (n, mask) => 2 ** n - 1 - mask;
export const ofParity = (n, parity) =>
  bits(n, -1).reduce((sum, i) => sum + (i % 2 === parity ? 2 ** i : 0), 0);

/** For each set of columns, the placements of one color (0 is even) on exactly these rows. */
export function colorCounts(n, color, rows, allowedColumns = -1) {
  const counts = new Map();
  const rowList = bits(n, rows);
  const queens: [number, number][] = [];
  function place(columns) {
    if (queens.length === rowList.length) {
      counts.set(columns, (counts.get(columns) ?? 0) + 1);
      return;
    }
    const row = rowList[queens.length];
    for (let column = (row + color) % 2; column < n; column += 2) {
      if (!((allowedColumns >> column) & 1)) continue;
      if (queens.some(([r, c]) => c === column || Math.abs(c - column) === row - r)) continue;
      queens.push([row, column]);
      place(columns + 2 ** column);
      queens.pop();
    }
  }
  place(0);
  return counts;
}

function invariant(n, lines) {
  const [even, odd] = [ofParity(n, 0), ofParity(n, 1)];
  if (n % 2) {
    const key = (set) => BigInt(set & odd) * 2n ** BigInt(n) + BigInt(set & even);
    return [lines, reversed(n, lines)].map(key).sort((a, b) => Number(a - b))[0];
  }
  const h = (set) => Math.min(set, set ^ odd);
  const [u, v] = [h(lines & odd), h(reversed(n, lines & even))];
  return BigInt(Math.min(u, v)) * 2n ** BigInt(n) + BigInt(Math.max(u, v));
}

export function orbit(n, rows) {
  const mirrors = [rows, reversed(n, rows)];
  return new Set(n % 2 ? mirrors : [...mirrors, ...mirrors.map((set) => complement(n, set))]);
}

/** The smallest member of each orbit that can hold one color's queens. */
export function plainRowSets(n) {
  return Array.from({ length: 2 ** n }, (_, rows) => rows).filter((rows) => {
    const surplus = bits(n, rows & ofParity(n, 0)).length - bits(n, rows & ofParity(n, 1)).length;
    return surplus === n % 2 && rows === Math.min(...orbit(n, rows));
  });
}

export function plainRowSetSum(n, rows) {
  const odd = colorCounts(n, 1, complement(n, rows));
  const own = invariant(n, rows);
  let sum = 0;
  for (const [columns, even] of colorCounts(n, 0, rows)) {
    const other = invariant(n, columns);
    const lambda = other > own ? 2 : other === own ? 1 : 0;
    sum += lambda * even * (odd.get(complement(n, columns)) ?? 0);
  }
  return BigInt(sum * orbit(n, rows).size);
}
