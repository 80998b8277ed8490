import { useLayoutEffect, useRef } from "preact/hooks";
import { lineOf, SOURCE_LINES } from "./sources.ts";
import type { Step } from "./trace.ts";

export function Code({ step }: { step: Step }) {
  const pane = useRef<HTMLElement>(null);
  const current = lineOf(step);

  // scrollIntoView would move the whole page too.
  useLayoutEffect(() => {
    const view = pane.current;
    const line = view?.querySelector<HTMLElement>("[aria-current]");
    if (!view || !line) return undefined;
    function showLine(view: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
      const room = view.clientHeight - offsetHeight;
      if (offsetTop < view.scrollTop || offsetTop > view.scrollTop + room)
        view.scrollTop = offsetTop - room / 2;
    }
    showLine(view, line);
    const observer = new ResizeObserver(() => showLine(view, line));
    observer.observe(view);
    return () => observer.disconnect();
  }, [step.method, step.index]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={pane} class="code" tabIndex={0} aria-label={`Source of ${step.method}`}>
      {SOURCE_LINES[step.method].map((text, index) => {
        const [, indent, code, comment] = /^( *)(.*?)(\/[/*].*)?$/.exec(text) ?? [];
        return (
          <code
            key={index}
            style={{ "--indent": indent.length }}
            aria-current={index === current ? "step" : undefined}
          >
            {indent + code}
            <span class="comment">{comment}</span>
            {"\n"}
          </code>
        );
      })}
    </section>
  );
}
