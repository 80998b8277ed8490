import type { Counting } from "./use-counting.ts";

/** For the navigation: how a count is getting on, or how it ended behind another view. */
export function Badge({ counting, isOnShow }: { counting: Counting; isOnShow: boolean }) {
  const { activity, progress } = counting;
  const percent = `${Math.floor(100 * (progress?.done ?? 0))}%`;
  const outcomes: Record<string, string> = { finished: "done", failed: "failed", asking: "asks" };
  const text =
    activity?.phase === "counting" ? percent : !isOnShow && outcomes[activity?.phase ?? ""];
  return text ? <small> {text}</small> : null;
}
