import { firstStep, type TracedMethod, trace } from "./trace.ts";

/** The nodes of a method's whole search, by their number of queens. */
export function nodesByDepth(method: TracedMethod, n: number): readonly number[] {
  if (method === "brute-force") {
    const nodes = [1];
    for (let row = 0; row < n; row++) nodes.push(nodes[row] * (n - row));
    return nodes;
  }
  // Backtracking has the same tree as bitmask.
  let last = firstStep(method === "mirror" ? method : "bitmask", n);
  for (last of trace(last));
  return last.nodes;
}

export function totalOf(nodes: readonly number[]): number {
  return nodes.reduce((sum, count) => sum + count);
}
