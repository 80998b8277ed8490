import { useEffect, useRef, useState } from "preact/hooks";
import { type GenericSchema, parse } from "valibot";

/**
 * State that outlives the page: in this tab, or in all tabs of this browser. A browser may forbid
 * either, and it then lasts until a reload. The schema has a fallback for what is missing or damaged.
 */
export function useStored<T>(
  storage: "sessionStorage" | "localStorage",
  key: string,
  schema: GenericSchema<unknown, T>,
): [T, (update: (last: T) => T) => void] {
  function read(fallback: T): T {
    try {
      return parse(schema, JSON.parse(window[storage].getItem(key) ?? ""));
    } catch {
      return fallback;
    }
  }
  const [value, setValue] = useState(() => read(parse(schema, null)));
  const latest = useRef(value);
  function keep(next: T): void {
    latest.current = next;
    setValue(next);
  }

  useEffect(() => {
    const onOtherTab = (): void => keep(read(latest.current));
    addEventListener("storage", onOtherTab);
    return () => removeEventListener("storage", onOtherTab);
  }, []);

  function change(update: (last: T) => T): void {
    keep(update(latest.current));
    try {
      window[storage].setItem(key, JSON.stringify(latest.current));
    } catch {
      // It is still in memory.
    }
  }
  return [value, change];
}
