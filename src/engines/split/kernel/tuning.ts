// The bridge's thresholds, described in src/engines/split/tuning.ts.

export let listBytes: usize = 0;
export let sliceCost: f32 = 0;
export let tilesAtOnce: i32 = 0;
export let spareSlotShare: f32 = 0;
export let trimCost: f32 = 0;
export let counterLimit: u8 = 0;
export let cellLimit: u16 = 0;

export function tuneSizes(list: usize, tiles: i32, spareSlots: f32): void {
  listBytes = list;
  tilesAtOnce = tiles;
  spareSlotShare = spareSlots;
}

export function tuneCosts(slicing: f32, trimming: f32): void {
  sliceCost = slicing;
  trimCost = trimming;
}

export function tuneLimits(counter: u8, cell: u16): void {
  counterLimit = counter;
  cellLimit = cell;
}
