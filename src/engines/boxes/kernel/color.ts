// The color in hand: its diagonals, and its sets of walked columns as ../column-sets.ts lists them.

export let boardSize: i32 = 0;
export let color: i32 = 0;
let sets: usize = 0;
let places: usize = 0;
let additions: usize = 0;

export function setColor(
  n: i32,
  which: i32,
  setsAt: usize,
  placesAt: usize,
  additionsAt: usize,
): void {
  boardSize = n;
  color = which;
  sets = setsAt;
  places = placesAt;
  additions = additionsAt;
}

export function setAt(place: i32): u32 {
  return load<u16>(sets + 2 * place);
}

export function placeOf(set: u32): i32 {
  return load<u16>(places + 2 * set);
}

export function additionsTo(set: u32): u32 {
  return load<u16>(additions + 2 * set);
}

/** A color has n rising diagonals, and then n falling ones, even with a column past the board. */
export function rising(row: i32, column: i32): i32 {
  return (row + column) >> 1;
}

export function falling(row: i32, column: i32): i32 {
  return boardSize + ((column - row + boardSize - 1) >> 1);
}

export function diagonalsOf(row: i32, column: i32): u64 {
  return (u64(1) << rising(row, column)) | (u64(1) << falling(row, column));
}

/** The board's row for a line of a member. */
export function walkedRow(line: i32): i32 {
  return 2 * line + color;
}

/** How many lines of a set come before `line`. */
export function indexIn(set: u32, line: i32): i32 {
  return popcnt(set & ((1 << line) - 1));
}
