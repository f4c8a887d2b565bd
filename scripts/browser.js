import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { binOf } from "./run.js";

// The headless shell comes first: it is the same engine, with no windows to keep up.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** They keep the browser from calling its maker while it is being tested or timed. */
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

function usualPlaces(env, platform) {
  if (platform === "darwin") {
    return ["/Applications", path.join(env.HOME ?? "/", "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (platform === "win32") {
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA]
      .filter(Boolean)
      .flatMap((folder) =>
        ["Google/Chrome", "Chromium"].map((app) =>
          path.join(folder, app, "Application/chrome.exe"),
        ),
      );
  }
  return [];
}

function works(file, platform) {
  try {
    if (!statSync(file).isFile()) return false;
  } catch {
    return false;
  }
  // Ubuntu has a stub on PATH that only asks for a snap. On Windows, --version opens a window.
  return platform === "win32" || spawnSync(file, ["--version"]).status === 0;
}

/**
 * The path of an installed Chrome or Chromium: `CHROME_PATH`, or one on PATH or in a usual place.
 * @returns {string | undefined}
 */
export function findBrowser(env = process.env, platform = process.platform) {
  if (env.CHROME_PATH) {
    if (works(env.CHROME_PATH, platform)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is “${env.CHROME_PATH}”, which is not a browser that runs.`);
  }
  const suffix = platform === "win32" ? ".exe" : "";
  const onPath = (env.PATH ?? "")
    .split(path.delimiter)
    .filter(Boolean)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name + suffix)));
  return [...onPath, ...usualPlaces(env, platform)].find((file) => works(file, platform));
}

function succeeds(program, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { env, stdio: "inherit" }).status === 0;
}

function downloaded() {
  const file = chromium.executablePath();
  return works(file, process.platform) ? file : undefined;
}

function installWithApt() {
  if (process.getuid?.() !== 0 || spawnSync("apt-get", ["--version"]).status !== 0)
    return undefined;
  console.log("No Chrome or Chromium was found. Installing Debian's Chromium with apt…");
  // One unreachable source fails the update, and the install may still work.
  succeeds("apt-get", ["update"]);
  // Older releases have no package for the headless shell.
  ["chromium-headless-shell", "chromium"].some((name) =>
    succeeds("apt-get", ["install", "--yes", "--no-install-recommends", name]),
  );
  return findBrowser();
}

function download() {
  console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium…");
  const playwright = binOf("@playwright/test", "playwright");
  succeeds(process.execPath, [playwright, "install", "--no-shell", "chromium"]);
  return downloaded();
}

/**
 * The path of a browser, which is installed first if there is none.
 * @returns {string}
 */
function ensureBrowser() {
  const file = findBrowser() ?? downloaded() ?? installWithApt() ?? download();
  if (file === undefined) {
    throw new Error(
      "No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH.",
    );
  }
  return file;
}

/** Options for Playwright's `chromium.launch`. */
export function launchOptions() {
  return { executablePath: ensureBrowser(), args: QUIET_FLAGS };
}
