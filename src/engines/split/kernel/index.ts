import { report } from "./bridge";
import { Colors } from "./colors";
import { Batch, readSettings } from "./input";

export { workDone } from "./sweep";

/** Reads a batch and reports each of its row sets, in order. It keeps nothing from the last one. */
export function sumBatch(): void {
  heap.reset();
  readSettings();
  const batch = new Batch();
  const colors = new Colors(batch);
  for (let index = 0; index < batch.strips.length; index++) {
    const strip = batch.strips[index];
    colors.sum(strip);
    for (let at = 0; at < strip.rowSets.length; at++) {
      const rowSet = strip.rowSets[at];
      report(rowSet.sum, rowSet.evenCount, rowSet.oddCount);
    }
  }
}
