// Bundles the two files that start a process or a thread, in place. Node takes half a millisecond
// to load each module, which was a tenth of the time of `nqueens 16`. The library stays as it is.
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";

const COMMAND = "dist/cli/main.js";

// Chunks are named by their contents, so old ones would pile up.
rmSync("dist/chunks", { recursive: true, force: true });
for (const entry of [COMMAND, "dist/run/node/worker.js"]) {
  await build({
    entryPoints: [entry],
    outbase: "dist",
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    // It finds the worker by its own path.
    external: ["#launch-worker"],
  });
}
chmodSync(COMMAND, 0o755);
