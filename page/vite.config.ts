import { defineConfig } from "vite";

export default defineConfig({
  // Relative links, so that the site works from any folder of any host.
  base: "./",
  // The worker reads no files, but the tables of the file formats would otherwise stay in it.
  worker: { rolldownOptions: { treeshake: { propertyReadSideEffects: false } } },
  server: { host: "127.0.0.1" },
});
