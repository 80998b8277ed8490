import { defineConfig } from "vite";

export default defineConfig({
  // Relative links, so that the site works from any folder of any host.
  base: "./",
  server: { host: "127.0.0.1" },
});
