import { useEffect, useRef, useState } from "preact/hooks";
import {
  DEFAULTS,
  type Link,
  readAddress,
  type State,
  VIEWS,
  type View,
  writeAddress,
} from "./address.ts";
import { Count } from "./count/count.tsx";
import { Explore } from "./explore/explore.tsx";
import { Learn } from "./learn/learn.tsx";

const TITLES: Record<View, string> = { learn: "Learn", explore: "Explore", count: "Count" };
/** Browsers refuse more than a few changes of address a second. */
const ADDRESS_DELAY_MILLISECONDS = 120;

interface Visit extends Link {
  /** Goes up with each link that is followed, which starts its view afresh. */
  readonly number: number;
}

export function App() {
  const [visit, setVisit] = useState<Visit>(() => ({ ...readAddress(location.search), number: 0 }));
  const { state, problem, number } = visit;
  const lastStates = useRef<Record<View, State>>({ ...DEFAULTS });
  lastStates.current[state.view] = state;
  const addressTimer = useRef<number>(undefined);

  function follow(link: Link): void {
    clearTimeout(addressTimer.current);
    setVisit((last) => ({ ...link, number: last.number + 1 }));
  }

  function change(next: State): void {
    setVisit({ state: next, number });
    clearTimeout(addressTimer.current);
    addressTimer.current = setTimeout(
      () => history.replaceState(null, "", writeAddress(next)),
      ADDRESS_DELAY_MILLISECONDS,
    );
  }

  function open(event: MouseEvent, view: View): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (view === state.view) return;
    history.pushState(null, "", writeAddress(lastStates.current[view]));
    follow({ state: lastStates.current[view] });
  }

  useEffect(() => {
    const onPopState = (): void => follow(readAddress(location.search));
    addEventListener("popstate", onPopState);
    return () => removeEventListener("popstate", onPopState);
  }, []);

  useEffect(() => {
    document.title = `${TITLES[state.view]} · N-Queens`;
  }, [state.view]);

  const isSharedCount = number === 0 && !problem && new URLSearchParams(location.search).has("n");
  return (
    <>
      <header class="masthead">
        <p class="brand">N-Queens</p>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a
              key={view}
              href={writeAddress(lastStates.current[view])}
              aria-current={view === state.view ? "page" : undefined}
              onClick={(event) => open(event, view)}
            >
              {TITLES[view]}
            </a>
          ))}
        </nav>
      </header>
      <main key={number}>
        {problem && (
          <p class="notice" role="alert">
            This link cannot be opened: {problem}.
          </p>
        )}
        {state.view === "learn" && <Learn state={state} onChange={change} />}
        {state.view === "explore" && <Explore state={state} onChange={change} />}
        {state.view === "count" && (
          <Count state={state} onChange={change} isShared={isSharedCount} />
        )}
      </main>
      <footer>
        Everything here is computed in your browser. The address is a link to what you see.
      </footer>
    </>
  );
}
