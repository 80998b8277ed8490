import { defineConfig } from "vite";

export default defineConfig({
  // Relative links, so that the site works from any folder of any host.
  base: "./",
  server: { host: "127.0.0.1" },
  // The library's workers load some of their code lazily.
  worker: { format: "es" },
});
