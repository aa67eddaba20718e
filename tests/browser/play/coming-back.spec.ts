import { expect, type Page, test } from "@playwright/test";
import { PlayPage, TRIANGLE_WIN } from "../support/play";
import { expectAccessible, followHeader, open } from "../support/site";

const FIRST_BLOCK = "d2-d4 b3-d3 c1-c3 d4-d2 d1-d3-b3";
const CROSS_PUZZLE = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4";
const pegs = (page: Page) => page.locator('.play-table [aria-label*=", peg"]');
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

async function playByHints(play: PlayPage, jumps: number) {
  for (let made = 0; made < jumps; made++) {
    await play.button("Hint").click();
    await expect(play.stat("task")).toContainText("keeps par in reach");
    const [, from, to] = /Jump (\w+) over \w+ to (\w+)/.exec(await play.stat("task").innerText())!;
    await play.play(`${from}-${to}`);
  }
}

test("Back to my game leads to the round that was left, on any board and after a reload", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.play("d2-d4 b3-d3");
  await PlayPage.open(page, "board=triangle&moves=a3-a1");
  await play.link("Back to my game").click();
  await expect(play.stat("pegs")).toHaveText("30");

  await PlayPage.open(page, "board=triangle&moves=a3-a1");
  await play.play("c3-a3");
  await play.useHelp("Show a solution");
  await expect(play.message).toContainText("Jump 3 of 13");
  await play.reload();
  await play.link("Back to my game").click();
  await expect(page.getByText("You have gone your own way")).toBeVisible();
  await expect(play.stat("pegs")).toHaveText("12");
  await PlayPage.open(page);
  await expect(play.stat("pegs")).toHaveText("30");
});

test("a problem from More is the player's own game", async ({ page }) => {
  const play = await PlayPage.open(page);
  await play.button("More").click();
  await page.getByRole("link", { name: "European, from the centre" }).click();
  await expect(play.stat("problem")).toContainText("European");
  await play.play("d2-d4");
  await PlayPage.open(page);
  await expect(play.stat("pegs")).toHaveText("35");
  await expect(page.getByText("came from a link")).toHaveCount(0);
});

test("the jumps on the front page's board go on as the player's own game", async ({ page }) => {
  await open(page, "/");
  for (const hole of ["d2", "d4", "b3", "d3"]) await page.locator(`.opening [data-hole=${hole}]`).click();
  const play = new PlayPage(page);
  await play.link("Play it").click();
  await expect(play.stat("pegs")).toHaveText("30");
  await play.reload();
  await expect(play.stat("pegs")).toHaveText("30");
  await expect(page.getByText(/with help|came from a link/)).toHaveCount(0);
});

test("a lesson and a puzzle wait in a new tab, and a puzzle that was won opens at its start", async ({ page, context }) => {
  await open(page, "/learn?lesson=9");
  await new PlayPage(page).play(`${FIRST_BLOCK} f3-d3`);
  await open(page, "/puzzles?puzzle=cross");
  await new PlayPage(page).play("d3-b3 d5-d3 e3-c3");
  await page.close();

  const play = new PlayPage(await context.newPage());
  await open(play.page, "/learn");
  await expect(play.stat("lesson")).toContainText("Block 2 of 7");
  await expect(pegs(play.page)).toHaveCount(25);
  await open(play.page, "/puzzles?puzzle=cross");
  await expect(pegs(play.page)).toHaveCount(3);
  await play.play("b3-d3 d2-d4");
  await expect(play.stat("rating")).toHaveText("Par!");
  await play.page.reload();
  await expect(pegs(play.page)).toHaveCount(6);
});

test("Back from a lesson shows the one before", async ({ page }) => {
  await open(page, "/learn");
  const play = new PlayPage(page);
  await play.play("f3-d3 e1-e3");
  for (const hole of ["d3", "f3"]) await play.hole(hole).click();
  await play.play("f3-d3 e1-e3 d3-f3");
  await play.link("Next lesson").click();
  await expect(page.getByText("lesson 2 of 10")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("lesson 1 of 10")).toBeVisible();
});

test("a course's last lesson begins a round that has had no help", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.button("Hint").click();
  await expect(page.getByText("with help")).toBeVisible();
  await open(page, "/learn?board=triangle&lesson=8");
  await play.link("Go and win it").click();
  await expect(play.stat("problem")).toBeAttached();
  await play.play(TRIANGLE_WIN);
  await expect(play.stat("course")).toContainText("the last lesson of the course “The triangle”, with 7 earlier ones passed over");
  await expect(play.stat("record-moves")).toHaveText("10");
});

test("the daily puzzle follows the calendar, but one under way stays, and only its own day adds to the streak", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-21T23:59:00");
  await open(page, "/puzzles");
  const play = new PlayPage(page);
  await playByHints(play, 5);
  await expect(page.locator(".play-ending")).toContainText("Your streak is 1 day.");

  await page.clock.setFixedTime("2026-12-22T08:00:00");
  await expect(page.getByText("22 December 2026 · level")).toBeVisible();
  await expect(page.getByLabel("An earlier date")).toHaveAttribute("max", "2026-12-22");
  await playByHints(play, 2);

  await page.clock.setFixedTime("2026-12-23T08:00:00");
  await expect(heading(page)).toContainText("Tuesday’s puzzle");
  await expect(page).toHaveURL(/date=2026-12-22/);
  await playByHints(play, 4);
  await expect(play.stat("streak")).toHaveText("You have no streak now. Your longest was 1 day.");
  await play.link("Open today’s puzzle").click();
  await expect(page.getByText("23 December 2026 · level")).toBeVisible();
  await followHeader(page, "Your progress");
  await expect(page.getByRole("region", { name: "Days solved" }).getByRole("link")).toHaveText([/^22 December/, /^21 December/]);
});

test("a puzzle is reviewed on its own page, and the review outlasts a reload", async ({ page }) => {
  await open(page, "/puzzles?puzzle=cross");
  const play = new PlayPage(page);
  await play.play("d3-d1 d5-d3 d3-b3");
  await play.button("Review the game").click();
  await expect(play.stat("review")).toHaveText("Jump 1, d3-d1, lost the game.");
  await page.reload();
  await expect(play.stat("review")).toHaveText("Jump 1, d3-d1, lost the game.");
  await expect(heading(page)).toContainText("The Cross");
  await play.play("d3-b3");
  await play.button("Play on from here").click();
  await play.play("d5-d3 e3-c3 b3-d3 d2-d4");
  await expect(play.stat("rating")).toHaveText("Solved with help");
});

test("progress is reset only on a second word, with an export on offer that brings it back", async ({ page }) => {
  await open(page, "/puzzles?puzzle=cross");
  const play = new PlayPage(page);
  await play.play(CROSS_PUZZLE);
  await followHeader(page, "Your progress");
  const solved = page.getByRole("region", { name: "Solved", exact: true });
  await play.button("Reset progress").click();
  await play.button("Keep my progress").click();
  await expect(solved).toContainText("1 of 6 solved");
  await play.button("Reset progress").click();
  const [download] = await Promise.all([page.waitForEvent("download"), play.button("Export first").click()]);
  await expectAccessible(page);
  await play.button("Reset for good").click();
  await expect(solved).toContainText("0 of 6 solved");
  await page.reload();
  await expect(solved).toContainText("0 of 6 solved");
  await page.getByLabel("Import a file").setInputFiles(await download.path());
  await expect(solved).toContainText("1 of 6 solved");
});

test("the reader's place outlasts a reload of the page that a link led to", async ({ page }) => {
  await open(page, "/algorithm");
  const link = page.locator("#prose a[href*='/watch']").last();
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => Math.round(scrollY));
  expect(place).toBeGreaterThan(1000);
  await link.click();
  await expect(page).toHaveTitle(/^Watch/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-ready");
  await page.goBack();
  await expect(link).toBeFocused();
  await expect.poll(() => page.evaluate(() => Math.round(scrollY))).toBe(place);
});

test("a figure keeps its choices and its proof", async ({ page }) => {
  const choices = page.locator(".figure [aria-pressed]:not(.board-hole)");
  const pressed = () => choices.evaluateAll((all) => all.map((button) => button.ariaPressed));
  for (const route of ["/algorithm", "/strategy"]) {
    await open(page, route);
    const before = await pressed();
    for (const figure of await page.locator(".figure:has([aria-pressed=false]:not(.board-hole))").elementHandles()) {
      await (await figure.$$("[aria-pressed=false]:not(.board-hole)")).at(-1)!.click();
    }
    const chosen = await pressed();
    expect(chosen).not.toEqual(before);
    await page.reload();
    await expect.poll(pressed).toEqual(chosen);
  }
  await open(page, "/questions");
  await page.getByRole("button", { name: "Prove it" }).click();
  await expect(page.locator(".figure-prove .notice")).toContainText("Proved.");
  await page.getByRole("link", { name: "Watch it work" }).click();
  await page.goBack();
  await expect(page.locator(".figure-prove .notice")).toContainText("Proved.");
});
