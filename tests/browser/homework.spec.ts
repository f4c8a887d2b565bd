import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { type Assignment, questionsFor } from "@/solver/homework/assignment";
import { codeOf } from "@/solver/homework/code";
import { newWork, withAttempt } from "@/solver/homework/work";
import { mark, solutionOf } from "@/solver/puzzles/marking";
import { PASS } from "@/solver/puzzles/puzzle";
import { PHONE, expect, test } from "./fixture";
import { scan } from "./qr-code";
import { arrive, button, paste } from "./reader";

/** It opens with a nim-sum, which one press answers. */
const SET: Assignment = { topics: ["nim-sum"], level: "easy", seed: 7, questions: 6 };
const QUERY = "?topics=nim-sum&level=easy&seed=7&questions=6&v=1";

const sumFor = (name: string): number => solutionOf(questionsFor(SET, name)[0]!)[0]!;
const answer = (page: Page | Locator, sum: number): Promise<void> =>
  button(page, String(sum)).click();

async function saved(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

async function start(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Start").click();
}

test("homework is set, done by two pupils on one phone, handed in and marked", async ({
  page,
  newVisitor,
}) => {
  await arrive(page, `teach/assign/${QUERY}`);
  const link = (await scan(page.getByRole("img", { name: "QR code of the link" })))!;
  expect(link.endsWith(`/homework/${QUERY}`)).toBe(true);

  const phone = await newVisitor(PHONE);
  await arrive(phone, link);
  await start(phone, "João Lima");
  await button(phone, "Hint").click();
  await phone.reload();
  await answer(phone, sumFor("João Lima"));
  await button(phone, "Not you?").click();
  await start(phone, "=1+1");
  await answer(phone, sumFor("=1+1") + 1);
  await button(phone, "Hand in").click();
  const wrong = await phone.locator("code").innerText();
  await button(phone, "Not you?").click();
  await start(phone, "joao  LIMA");
  await button(phone, "Hand in").click();
  const file = await saved(phone, "Save as a file");

  await arrive(page, "teach/results/");
  const other = codeOf(
    withAttempt(newWork({ ...SET, seed: 8 }, "Bia"), 0, { answer: [1], hints: 0 }),
  );
  await paste(
    page.getByLabel("Hand-ins"),
    `${wrong}. Again: ${wrong}\n${other}, ${other.slice(0, -4)}.`,
  );
  await expect(page.getByText("1 duplicate, counted once: =1+1")).toBeVisible();
  await expect(page.getByText(/For another assignment .*: Bia/)).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("from Bia: ask for it again");
  await paste(page.getByLabel("Hand-ins"), wrong.slice(0, -4));
  await expect(page.getByRole("alert")).toContainText("=1+1, whose other code is marked");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: file });
  await page.getByLabel("Class list").fill("LIMA, Joao\nReis, Caio");
  await expect(page.locator("[data-missing]")).toHaveText("Missing (1): Reis, Caio");

  await page.reload();
  await expect(button(page, "João Lima. Question 1: right after a hint")).toBeVisible();
  await button(page, "=1+1. Question 1: wrong").click();
  await expect(page.getByRole("dialog")).toContainText("Not quite.");
  await page.keyboard.press("Escape");
  await expect(button(page, "=1+1. Question 1: wrong")).toBeFocused();
  const csv = String(await saved(page, "Download CSV"));
  expect(csv).toContain(`\n"'=1+1",0,6,0,wrong,`);
  expect(csv).toContain("\nJoão Lima,1,6,1,right after a hint,");

  await button(page, "Erase all hand-ins and the list").click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/LS1|Caio/);
  await button(page, "Undo").click();
  await expect(page.locator("[data-missing]")).toContainText("Caio");
});

test("a replay tells the teacher that the pupil saw no winning move", async ({ page }) => {
  const set: Assignment = { ...SET, questions: 20 };
  const at = questionsFor(set, "Bia").findIndex(
    (puzzle) => puzzle.kind === "move" && mark(puzzle, PASS) === false,
  );
  await arrive(page, "teach/results/");
  await paste(
    page.getByLabel("Hand-ins"),
    codeOf(withAttempt(newWork(set, "Bia"), at, { answer: PASS, hints: 0 })),
  );
  await button(page, `Bia. Question ${at + 1}: wrong`).click();
  const replay = page.getByRole("dialog");
  await expect(replay).toContainText("Not quite. Bia said that no move wins.");
  await expect(button(replay, `Question ${at + 1}: wrong`)).toHaveCSS("border-width", "0px");
});

interface Course {
  Scorm12API: new (settings: object) => Course["API"];
  API: { loadFromJSON(data: object): void; cmi: object; LMSGetLastError(): string };
}

test("a SCORM package runs alone on any path, reports its score and resumes", async ({
  page,
  baseURL,
}) => {
  await arrive(page, `teach/assign/${QUERY}`);
  const files = unzipSync(await saved(page, "Download SCORM 1.2 zip"));
  const listed = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("file")].map((file) =>
        file.getAttribute("href"),
      ),
    strFromU8(files["imsmanifest.xml"]!),
  );
  expect([...listed, "imsmanifest.xml"].sort()).toEqual(Object.keys(files).sort());

  // From here on the site is gone, and anything outside the package is an error.
  const folder = new URL("/course/a%20b/7/", baseURL).href;
  const TYPES: Record<string, string> = {
    html: "text/html",
    js: "text/javascript",
    css: "text/css",
  };
  await page.route("**", (route) => {
    const name = route.request().url().replace(folder, "");
    const body = name === "lms.html" ? "<iframe width=800 height=700></iframe>" : files[name];
    if (body === undefined) return route.abort();
    return route.fulfill({ body: Buffer.from(body), contentType: TYPES[name.split(".").pop()!] });
  });
  const sco = page.frameLocator("iframe").locator("body");
  const launch = async (cmi: object): Promise<void> => {
    await page.goto(`${folder}lms.html`);
    await page.addScriptTag({ path: "node_modules/scorm-again/dist/scorm12.min.js" });
    await page.evaluate((data) => {
      const course = window as unknown as Course;
      course.API = new course.Scorm12API({});
      course.API.loadFromJSON({ cmi: data });
      document.querySelector("iframe")!.src = "index.html";
    }, cmi);
  };
  const record = (): Promise<{ suspend_data: string; core: object }> =>
    page.evaluate(() => JSON.parse(JSON.stringify((window as unknown as Course).API.cmi)));

  const core = { student_id: "7", student_name: "Lima, João" };
  await launch({ core });
  await answer(sco, sumFor("João Lima"));
  const left = await record();
  expect(left.core).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "17" },
  });

  await launch({ core: { ...core, entry: "resume" }, suspend_data: left.suspend_data });
  await expect(button(sco, "Question 1: right")).toBeVisible();
  await button(sco, "Hand in").click();
  await expect(sco).toContainText("Your score is in your course.");
  expect((await record()).core).toMatchObject({ lesson_status: "completed", score: { raw: "17" } });
});
