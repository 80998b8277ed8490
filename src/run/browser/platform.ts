export function localThreads(asked = Infinity): number {
  return Math.min(asked, globalThis.navigator?.hardwareConcurrency || 1);
}

/** By message, because browsers stretch a zero timeout to 4 ms, or 1 s in a background tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
