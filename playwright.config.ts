import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.LASTPEG_PORT ?? 8099);
const origin = `http://127.0.0.1:${port}`;
const chromium = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: Number(process.env.LASTPEG_WORKERS ?? 2),
  reporter: "list",
  // Generous, because real searches run here and the machine may be busy.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: origin,
    viewport: { width: 1280, height: 720 },
    // A service worker would answer requests before a test's own routes could.
    serviceWorkers: "block",
    // With its usual hinting, the headless shell sets text wider than a browser does.
    launchOptions: { executablePath: chromium, args: ["--font-render-hinting=none"] },
  },
  webServer: {
    command: `node scripts/file-server.js "${process.env.LASTPEG_DIST ?? "dist"}" ${port}`,
    url: origin,
    timeout: 20_000,
  },
});
