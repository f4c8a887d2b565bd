import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";
import { siteUrl } from "./scripts/static-server.js";

const { BASE_PATH, CI, PORT, TEST_URL } = process.env;

// Not the port of `npm start`, so that the two can run together.
const port = PORT || "4380";
// Tests give relative paths, such as "lessons/", so that they hold under a base path too.
const baseURL = TEST_URL ? TEST_URL.replace(/\/?$/, "/") : siteUrl(port, BASE_PATH);

// Playwright asks for 200 frames, and then records a stack for every message to the browser.
Error.stackTraceLimit = 10;

const { executablePath, args } = launchOptions();
const LIGHTER = [
  // A tab keeps its frame from page to page, which spares a sixth of each load. The first feature
  // is Playwright's own, and this flag would otherwise replace it.
  "--enable-features=CDPScreenshotNewSurface,RenderDocument:level/subframe,NetworkServiceInProcess2",
  // That last feature and these two spare each request and each frame a journey between processes.
  "--in-process-gpu",
  "--disable-gpu",
  // Little of a test's page runs long enough to repay compiling it well, or tidying up after it.
  "--js-flags=--no-turbofan --invocation-count-for-maglev=5000 --no-flush-bytecode --min-semi-space-size=16",
];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  // A run empties its folder first, so runs against different servers each need their own.
  outputDir: `test-results/${new URL(baseURL).port || "site"}`,
  fullyParallel: true,
  // One more than two cores hold, since many tests wait on the computer's pause before a reply.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(CI),
  // Only a hang should reach these, even on a busy machine.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL,
    launchOptions: { executablePath, args: [...args, ...LIGHTER] },
  },
  webServer: TEST_URL
    ? undefined
    : // A build of a few lessons has no home page to wait for.
      { command: "node scripts/serve.js", url: `${baseURL}favicon.svg`, env: { PORT: port } },
});
