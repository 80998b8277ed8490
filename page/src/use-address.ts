// Keeps the state on show and the browser's address and history in step.

import { useEffect, useRef, useState } from "preact/hooks";
import {
  DEFAULTS,
  type Link,
  readAddress,
  type State,
  type View,
  writeAddress,
} from "./address.ts";

/** Browsers refuse more than a few changes of address a second. */
const WRITE_GAP_MILLISECONDS = 400;

export interface Address extends Link {
  /** Goes up with each link that is followed, which starts its view afresh. */
  readonly linksFollowed: number;
  /** The link to a view, as it was last left. */
  linkTo(view: View): string;
  open(view: View): void;
  change(state: State): void;
}

export function useAddress(): Address {
  const [visit, setVisit] = useState(() => ({ ...readAddress(location.search), linksFollowed: 0 }));
  const lastStates = useRef<Record<View, State>>({ ...DEFAULTS }).current;
  lastStates[visit.state.view] = visit.state;
  const writing = useRef<{ unwritten?: State; timer?: number }>({}).current;

  function flush(): void {
    if (writing.unwritten) history.replaceState(null, "", writeAddress(writing.unwritten));
    writing.unwritten = undefined;
  }

  function writeThenWait(): void {
    writing.timer = writing.unwritten && setTimeout(writeThenWait, WRITE_GAP_MILLISECONDS);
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
    change(state) {
      setVisit({ state, linksFollowed: visit.linksFollowed });
      writing.unwritten = state;
      if (!writing.timer) writeThenWait();
    },
  };
}
