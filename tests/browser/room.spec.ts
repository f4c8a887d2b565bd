import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { serveSite } from "../../scripts/static-server.js";
import { SITE } from "./built-site";
import { expect, test } from "./fixture";
import { scan } from "./qr-code";
import { button, visit } from "./reader";

/** The browser is told that this name is loopback, so the test needs no network. */
const ROOM = "classroom.test";

test("served to a room, no link or QR code says localhost", async () => {
  const { url, close } = await serveSite({ folder: SITE, base: process.env.BASE_PATH, room: ROOM });
  const options = launchOptions();
  const args = [
    ...options.args,
    `--host-resolver-rules=MAP ${ROOM} 127.0.0.1`,
    "--no-proxy-server",
  ];
  const browser = await chromium.launch({ ...options, args });
  try {
    const teacher = await browser.newPage();
    await visit(teacher, `${url.replace(ROOM, "localhost")}lessons/sticks/#puzzle`);
    await button(teacher.locator("#puzzle"), "More").click();
    await button(teacher.locator("#puzzle"), "Share or embed…").click();
    const panel = teacher.getByRole("dialog");
    const link = await panel.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    expect(link).toContain(`${url}lessons/sticks/`);
    expect(await scan(panel.getByRole("img"))).toBe(link);

    await visit(teacher, `${url}offline/`);
    await expect(teacher.getByRole("alert")).toContainText("only over HTTPS");
  } finally {
    await browser.close();
    await close();
  }
});
