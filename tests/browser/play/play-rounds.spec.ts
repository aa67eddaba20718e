import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { BERGHOLT, PlayPage, TRIANGLE_WIN } from "../support/play";
import { followHeader } from "../support/site";

test("a tab follows what another has saved, and writes no older game over it", async ({ page, context }) => {
  const first = await PlayPage.open(page, "board=triangle");
  await first.play("a3-a1 c3-a3");
  const second = await PlayPage.open(await context.newPage(), "board=triangle");
  await second.play("e5-c3 b2-d4");
  await second.page.close();
  await expect(first.stat("pegs")).toHaveText("10");
  for (const key of "hyp") await page.keyboard.press(key);
  await first.reload();
  await expect(first.stat("pegs")).toHaveText("10");
});

test("Undo stops at a round's start, and earlier rounds wait in the list", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.play("d2-d4 b3-d3");
  await play.setUp("d1");
  await play.play("d3-d1");
  for (const key of "zzz") await page.keyboard.press(key);
  await expect(play.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await expect(play.otherGames).toHaveText([/30 pegs left, after 2 moves\s*Standard problem/]);
  await play.otherGames.click();
  await expect(play.stat("pegs")).toHaveText("30");
  await expect(play.otherGames).toHaveText([/32 pegs left, 1 jump to redo\s*d1 empty, finish on d4/]);
});

test("the address names the problem, Back follows it, and the standard game is one tap away", async ({ page }) => {
  const play = await PlayPage.open(page);
  await expect(page).toHaveURL(/\/play\/\?board=english&vacate=d4&finish=d4$/);
  await play.chooseBoard("Triangle");
  await play.button("Share").click();
  await expect(play.button("Copy problem link")).toBeVisible();
  await page.goBack();
  await expect(play.stat("problem")).toContainText("English");
  await expect(page.getByRole("dialog")).toBeHidden();

  await play.setUp("d1");
  await PlayPage.open(page, "board=english");
  await expect(page).toHaveURL(/vacate=d1&finish=d4$/);
  await play.link("Play the standard game").click();
  await expect(play.stat("problem")).toContainText("d4 empty");
  await followHeader(page, "Rules");
  await play.link("English").click();
  await expect(play.stat("problem")).toContainText("d4 empty");
});

test("Back from a loaded solution returns to the game that was there", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&vacate=d1&finish=d1");
  await play.play("d3-d1 b3-d3");
  await play.loadSolution("d3-d1 f3-d3 e1-e3");
  await expect(play.button("Next")).toBeVisible();
  await page.goBack();
  await expect(play.stat("pegs")).toHaveText("30");
});

test("a game's link shows that game again, and a reload shows what was played on from it", async ({ page }) => {
  const link = "board=triangle&moves=a3-a1,c3-a3";
  const play = await PlayPage.open(page, link);
  await play.play("e5-c3 b2-d4");
  await play.reload();
  await expect(play.stat("pegs")).toHaveText("10");
  await PlayPage.open(page, link);
  await expect(play.stat("pegs")).toHaveText("12");
  await expect(play.otherGames).toHaveText([/10 pegs left.*played on from a replay/]);
});

test("a game can be removed, but only on a second word", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.play("a3-a1");
  await play.button("Restart").click();
  await play.button("All games, and backup").click();
  await play.button("Remove").click();
  await expect(page.getByRole("dialog")).toContainText("Triangle: 1 of 200");
  await play.button("Remove for good?").click();
  await expect(page.getByRole("dialog")).toContainText("No games yet");
});

test("everything is exported to a file, which another browser merges with its own", async ({ page, browser, baseURL }) => {
  const home = await PlayPage.open(page, "board=triangle");
  await home.play(TRIANGLE_WIN);
  await home.button("All games, and backup").click();
  const [download] = await Promise.all([page.waitForEvent("download"), home.button("Export to a file").click()]);
  const buffer = readFileSync(await download.path());

  const away = await PlayPage.open(await browser.newPage({ baseURL, serviceWorkers: "block" }), "board=triangle");
  await away.play("c3-a1");
  await away.button("All games, and backup").click();
  const choose = (buffer: Buffer) => away.page.getByLabel("Import a file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await choose(buffer.subarray(0, 200));
  await expect(away.page.getByRole("alert")).toContainText("nothing has changed: it is damaged or cut short");
  await choose(buffer);
  await expect(away.page.getByRole("dialog").getByRole("status")).toContainText("Imported 1 game, and records for 1 problem");
  await away.button("Close").click();
  await expect(away.stat("pegs")).toHaveText("13");
  await expect(away.otherGames).toHaveText([/Perfect, in 10 moves/]);
  await expect(away.stat("record-moves")).toHaveText("10");
  await away.page.close();
});

for (const [agrees, words] of [[true, "has agreed to keep them"], [false, "after seven days without a visit"]] as const) {
  test(`the first jump asks the browser to keep storage, and the page says that it ${agrees ? "will" : "may not"}`, async ({ page }) => {
    await page.addInitScript((agrees) => {
      navigator.storage.persist = async () => (sessionStorage.setItem("asked", "yes"), agrees);
      navigator.storage.persisted = async () => agrees && sessionStorage.getItem("asked") === "yes";
    }, agrees);
    const play = await PlayPage.open(page, "board=triangle");
    await play.play("a3-a1");
    expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");
    await play.button("All games, and backup").click();
    await expect(play.stat("storage")).toContainText(words);
  });
}

test("a coach left on is no help until a jump is made with it", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  const help = page.getByText("with help");
  await play.useHelp("Coach");
  await play.play("a3-a1");
  for (const turnOff of [false, true]) {
    await play.button("Restart").click();
    await expect(play.hole("a3")).toHaveAccessibleName(/safe/);
    await expect(help).toHaveCount(0);
    if (turnOff) await play.useHelp("Coach");
    await play.play("a3-a1");
    await expect(help).toHaveCount(turnOff ? 0 : 1);
  }
});

test("a paused game's move list cannot be used, and a click off the board puts a peg down", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.play("a3-a1");
  await play.hole("c3").click();
  await expect(play.hole("c3")).toHaveAccessibleName(/picked up/);
  await play.stat("moves").click();
  await expect(play.hole("c3")).not.toHaveAccessibleName(/picked up/);
  await play.button("Pause").click();
  await expect(play.button(/a3-a1$/)).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a loaded solution starts at the start, beside its controls, and trying a jump does it no harm", async ({ page }) => {
    const play = await PlayPage.open(page, "board=english");
    await play.loadSolution(BERGHOLT);
    await expect(play.message).toContainText("Jump 1 of 31 is d6-d4");
    for (const part of [play.hole("d1"), play.button("Next")]) await expect(part).toBeInViewport({ ratio: 1 });
    await play.button("Next").tap();
    await play.play("b5-d5");
    await play.button("Undo").click();
    await expect(play.message).toContainText("Jump 2 of 31 is f5-d5");
    await play.play("b5-d5 c7-c5");
    await play.button("Back to the replay").click();
    await play.button(/b4-d4/).click();
    await play.button("Back to the start").click();
    await expect(play.message).toContainText("Jump 1 of 31");
  });

  test("a double tap on Play again is one action", async ({ page }) => {
    const play = await PlayPage.open(page, "board=english&pegs=d2,d3");
    await play.play("d2-d4");
    await play.button("Play again").scrollIntoViewIfNeeded();
    // Whatever takes the button's place hears of each click that gets through.
    await page.evaluate(() => document.addEventListener("click", () => (document.body.dataset.clicks += "|")));
    await page.evaluate(() => (document.body.dataset.clicks = ""));
    const { x, y, width, height } = (await play.button("Play again").boundingBox())!;
    const input = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    for (const [type, delay] of [["touchStart", 0], ["touchEnd", 0.04], ["touchStart", 0.15], ["touchEnd", 0.19]] as const) {
      const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
      await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + delay });
    }
    await expect(play.stat("pegs")).toHaveText("2");
    await expect(page.locator("body")).toHaveAttribute("data-clicks", "|");
  });

  test("a pinch that begins on a peg zooms, and makes no jump", async ({ page }) => {
    const play = await PlayPage.open(page, "board=english");
    const [from, to, other] = [await play.centre("d2"), await play.centre("d4"), await play.centre("d1")];
    const input = await page.context().newCDPSession(page);
    const fingers = (share: number) => [
      { id: 0, x: from.x, y: from.y + share * (to.y - from.y) },
      { id: 1, x: other.x, y: other.y - share * 90 },
    ];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0).slice(0, 1) });
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0) });
    for (let tenth = 1; tenth <= 10; tenth++) {
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(tenth / 10) });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => visualViewport!.scale)).toBeGreaterThan(1.2);
    await expect(play.stat("pegs")).toHaveText("32");
  });
});
