// Keeps the state on show and the browser's address and history in step.

import { useEffect, useRef, useState } from "preact/hooks";
import {
  DEFAULTS,
  type Link,
  type OnChange,
  readAddress,
  type State,
  type View,
  writeAddress,
} from "./address.ts";

/** Browsers refuse a long run of more than a few changes of address a second... */
const WRITE_GAP_MILLISECONDS = 700;
/** ...so only this many more than that are written at once. */
const MOST_IN_A_BURST = 12;

export interface Address extends Link {
  /** Goes up with each link that is followed, which starts its view afresh. */
  readonly linksFollowed: number;
  /** The link to a view, as it was last left. */
  linkTo(view: View): string;
  open(view: View): void;
  readonly change: OnChange<State>;
}

/** From another view, Count opens on `countedN`, if there is one. */
export function useAddress(countedN: number | undefined): Address {
  const [visit, setVisit] = useState(() => ({ ...readAddress(location.search), linksFollowed: 0 }));
  const lastStates = useRef<Record<View, State>>({ ...DEFAULTS }).current;
  if (countedN) lastStates.count = { view: "count", n: countedN };
  lastStates[visit.state.view] = visit.state;
  const writing = useRef<{ unwritten?: State; timer?: number; burst: number }>({
    burst: 0,
  }).current;

  function flush(): void {
    if (writing.unwritten) history.replaceState(null, "", writeAddress(writing.unwritten));
    writing.unwritten = undefined;
  }

  function writeThenWait(): void {
    writing.burst = Math.max(0, writing.burst - 1);
    const isBusy = writing.unwritten || writing.burst > 0;
    writing.timer = isBusy ? setTimeout(writeThenWait, WRITE_GAP_MILLISECONDS) : undefined;
    flush();
  }

  function follow(link: Link): void {
    writing.unwritten = undefined;
    setVisit((last) => ({ ...link, linksFollowed: last.linksFollowed + 1 }));
  }

  useEffect(() => {
    const onPopState = (): void => follow(readAddress(location.search));
    addEventListener("popstate", onPopState);
    return () => removeEventListener("popstate", onPopState);
  }, []);

  const linkTo = (view: View): string => writeAddress(lastStates[view]);
  return {
    ...visit,
    linkTo,
    open(view) {
      flush();
      history.pushState(null, "", linkTo(view));
      follow({ state: lastStates[view] });
    },
    change(state, isPassing) {
      setVisit({ state, linksFollowed: visit.linksFollowed });
      writing.unwritten = state;
      if (!writing.timer) writeThenWait();
      else if (!isPassing && writing.burst < MOST_IN_A_BURST) {
        writing.burst++;
        flush();
      }
    },
  };
}
