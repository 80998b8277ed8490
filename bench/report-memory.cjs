// Preloaded into the measured process: reports its peak resident memory, all threads included.

const { existsSync, readFileSync, writeSync } = require("node:fs");

const STATUS_FILE = "/proc/self/status";

function peakKibibytes() {
  // On Linux maxRSS can carry over from the parent process; VmHWM cannot.
  const status = existsSync(STATUS_FILE) ? readFileSync(STATUS_FILE, "utf8") : "";
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

process.on("exit", () => writeSync(2, `peak bytes: ${peakKibibytes() * 1024}\n`));
