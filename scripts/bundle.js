// Bundles the two files that start a process or a thread, in place. Node takes half a millisecond
// to load each module, which was a tenth of the time of `nqueens 16`. The library stays as it is.
import { chmodSync, rmSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const COMMAND = "dist/cli/main.js";
/** For each entry, a module that reaches all the code that it always loads. */
const CORES = {
  [COMMAND]: "dist/cli/count.js",
  "dist/run/node/worker.js": "dist/run/worker-api.js",
};

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which cuts the core in
 * twenty. If every lazy module seems to need all of the core, it stays in one.
 */
const keepWhole = (core) => ({
  name: "keep-core-whole",
  setup(bundler) {
    bundler.onResolve({ filter: /^[.#]/ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(".", found.path), namespace: "lazy" };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(core))}; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: ".",
    }));
  },
});

// Chunks are named by their contents, so old ones would pile up.
rmSync("dist/chunks", { recursive: true, force: true });
for (const [entry, core] of Object.entries(CORES)) {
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
    plugins: [keepWhole(core)],
  });
}
chmodSync(COMMAND, 0o755);
