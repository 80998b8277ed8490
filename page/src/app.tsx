import { useEffect, useRef } from "preact/hooks";
import { type ExploreState, VIEWS, type View } from "./address.ts";
import { Badge } from "./count/badge.tsx";
import { Count } from "./count/count.tsx";
import { useCounting } from "./count/use-counting.ts";
import { Explore } from "./explore/explore.tsx";
import { Learn } from "./learn/learn.tsx";
import { useAddress } from "./use-address.ts";

const TITLES: Record<View, string> = { learn: "Learn", explore: "Explore", count: "Count" };

export function App() {
  // Held here, so that a count goes on while another view is on show.
  const counting = useCounting();
  const { activity } = counting;
  const countedN = activity?.phase === "cancelled" ? undefined : activity?.n;
  const address = useAddress(countedN);
  const { state, problem, asksForCount = false, linksFollowed, linkTo, open, change } = address;
  const earlierBoards = useRef<ExploreState[]>([]).current;
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = `${TITLES[state.view]} · N-Queens`;
    // The focus may have gone with the view that was left.
    if (linksFollowed && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [linksFollowed]);

  function onLinkClick(event: MouseEvent, view: View): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (view !== state.view) open(view);
  }

  return (
    <>
      <header class="masthead">
        <p class="brand">N-Queens</p>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a
              key={view}
              href={linkTo(view)}
              aria-current={view === state.view ? "page" : undefined}
              onClick={(event) => onLinkClick(event, view)}
            >
              {TITLES[view]}
              {view === "count" && <Badge counting={counting} isOnShow={state.view === view} />}
            </a>
          ))}
        </nav>
      </header>
      <main key={linksFollowed} ref={main} tabIndex={-1}>
        {problem && (
          <p class="notice" role="alert">
            This link cannot be opened: {problem}.
          </p>
        )}
        {state.view === "learn" && <Learn state={state} onChange={change} />}
        {state.view === "explore" && (
          <Explore state={state} onChange={change} earlier={earlierBoards} />
        )}
        {state.view === "count" && (
          <Count state={state} onChange={change} counting={counting} asksForCount={asksForCount} />
        )}
      </main>
      <footer>
        Everything here is computed in your browser. The address is a link to what you see.
      </footer>
    </>
  );
}
