import type { OpenQueue } from "../store.ts";

export { hasSavedWork, openStore } from "../../checkpoint/store.ts";

// BullMQ takes a fifth of a second to load, so a checkpoint alone does without it.
export const openQueue: OpenQueue = async (...args) =>
  (await import("../../queue/submit.ts")).openQueue(...args);
