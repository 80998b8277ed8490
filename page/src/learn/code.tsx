import { useEffect, useRef } from "preact/hooks";
import { lineOf, SOURCE_LINES } from "./sources.ts";
import type { Step } from "./trace.ts";

export function Code({ step }: { step: Step }) {
  const pane = useRef<HTMLElement>(null);
  const current = lineOf(step);

  // scrollIntoView would move the whole page too.
  useEffect(() => {
    const line = pane.current?.querySelector<HTMLElement>("[aria-current]");
    if (!pane.current || !line) return;
    const { scrollTop, clientHeight } = pane.current;
    const isInView =
      line.offsetTop >= scrollTop && line.offsetTop + line.offsetHeight <= scrollTop + clientHeight;
    if (!isInView) pane.current.scrollTop = line.offsetTop - clientHeight / 2;
  }, [current]);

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
            {code}
            <span class="comment">{comment}</span>
          </code>
        );
      })}
    </section>
  );
}
