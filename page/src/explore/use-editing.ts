// Edits of the board, in a form that Undo can take back.

import { useRef } from "preact/hooks";
import { type ExploreState, type OnChange, writeAddress } from "../address.ts";
import { resized } from "./edits.ts";

export function useEditing(
  state: ExploreState,
  onChange: OnChange<ExploreState>,
  earlier: ExploreState[],
) {
  const lastResized = useRef<ExploreState>(null);

  function edit(next: ExploreState, before = state): void {
    if (writeAddress(next) !== writeAddress(before)) earlier.push(before);
    onChange(next);
  }

  /** Changes of size in a row are one edit: typing 14 passes through 1, which fits no mark. */
  function resize(n: number): void {
    const start = (lastResized.current === state && earlier.pop()) || state;
    const next = resized(start, n);
    lastResized.current = n === start.n ? null : next;
    edit(next, start);
  }

  return { edit, resize, undo: () => onChange(earlier.pop() ?? state) };
}
