// The bridge's thresholds, described in src/engines/split/tuning.ts.

export let programSteps: i32 = 0;
export let listBytes: usize = 0;
export let blockGroups: i32 = 0;
export let sliceCost: f32 = 0;
export let sparseFrom: i32 = 0;
export let counterLimit: u8 = 0;
export let cellLimit: u16 = 0;

export function tuneSizes(steps: i32, bytes: usize, groups: i32): void {
  programSteps = steps;
  listBytes = bytes;
  blockGroups = groups;
}

export function tuneChoices(slicing: f32, sparse: i32): void {
  sliceCost = slicing;
  sparseFrom = sparse;
}

export function tuneLimits(counter: u8, cell: u16): void {
  counterLimit = counter;
  cellLimit = cell;
}
