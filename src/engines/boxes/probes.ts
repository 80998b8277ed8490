// The cells of a box that are spot-checked: a random one of each member.

import { randomBelow, type SpotChecks } from "../spot-checks.ts";
import { cellOf, type Side } from "./sides.ts";

export interface Probe {
  readonly member: number;
  readonly lane: number;
  readonly term: number;
  count: number;
}

export function probesOf({ members, lanes, terms }: Side): Probe[] {
  return members.map((_, member) => ({
    member,
    lane: randomBelow(lanes.length),
    term: randomBelow(terms.length),
    count: 0,
  }));
}

/** First one that is not empty, since that proves more. Then any, while there is time. */
export function checkProbes(checks: SpotChecks, side: Side, probes: Probe[]): void {
  let at = Math.max(
    0,
    probes.findIndex(({ count }) => count > 0),
  );
  for (; probes.length > 0; at = randomBelow(probes.length)) {
    const [{ member, lane, term, count }] = probes.splice(at, 1);
    checks.check(side.color, ...cellOf(side, member, lane, term), count);
    if (!checks.isDue) return;
  }
}
