import { useLayoutEffect, useState } from "preact/hooks";

export interface Lock {
  readonly isHeld: boolean;
  /** Another tab had it when this one asked. */
  readonly wasTaken: boolean;
}

/** Waits for a lock that all tabs share, and holds it until the name changes. */
export function useLock(name: string | undefined): Lock {
  const [latest, setLatest] = useState<Lock & { name?: string }>();

  useLayoutEffect(() => {
    if (name === undefined) return undefined;
    const over = new AbortController();
    const released = new Promise((resolve) => over.signal.addEventListener("abort", resolve));
    function report(lock: Lock): Promise<unknown> {
      if (!over.signal.aborted) setLatest({ ...lock, name });
      return released;
    }
    async function take(name: string): Promise<void> {
      const hold = (wasTaken: boolean) => report({ isHeld: true, wasTaken });
      await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && hold(false));
      void report({ isHeld: false, wasTaken: true });
      await navigator.locks.request(name, { signal: over.signal }, () => hold(true));
    }
    // Without https, or without storage, there are no locks, and each tab goes ahead.
    take(name).catch(() => report({ isHeld: true, wasTaken: false }));
    return () => {
      over.abort();
      setLatest(undefined);
    };
  }, [name]);

  return latest && latest.name === name ? latest : { isHeld: false, wasTaken: false };
}
