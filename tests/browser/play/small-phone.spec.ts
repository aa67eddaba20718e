import { expect, test } from "@playwright/test";
import { PlayPage } from "../support/play";
import { open } from "../support/site";

const WHOLE = { ratio: 0.99 };

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

test("a review's board, words and refusal are in view together", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&pegs=d2,c3,d3,e3,d4,d5");
  await play.play("d3-d1 d5-d3 d3-b3");
  await play.button("Review the game").tap();
  await expect(play.stat("cause")).toContainText("Play d3-");
  const parts = [page.locator(".play-table .board"), page.locator(".play-review")];
  for (const part of parts) await expect(part).toBeInViewport(WHOLE);
  for (const hole of ["d3", "d1"]) await play.hole(hole).tap();
  await expect(page.locator(".play-review .error")).toContainText("d3-d1 loses the goal");
  for (const part of parts) await expect(part).toBeInViewport(WHOLE);
});

test("a review whose solver does not load says only that, and can try again", async ({ page, context }) => {
  await context.route("**/worker-loader.js", (route) => route.abort());
  const play = await PlayPage.open(page, "board=english&pegs=d2,c3,d3,e3,d4,d5");
  await play.play("d3-d1 d5-d3 d3-b3");
  await play.button("Review the game").tap();
  await expect(page.locator(".play-review .error")).toContainText(/solver/i);
  await expect(page.getByText("Looking for the jump")).toHaveCount(0);
  await context.unrouteAll();
  await play.button("Try again").click();
  await expect(play.stat("review")).toContainText("lost the game");
});

test("a finished lesson has its board, its words and the way on in view", async ({ page }) => {
  await open(page, "/learn");
  const play = new PlayPage(page);
  for (const hole of "f3 d3 e1 e3 d3 f3 f3 d3 e1 e3 d3 f3".split(" ")) await play.hole(hole).tap();
  for (const part of [page.locator(".play-table .board"), play.stat("lesson"), play.link("Next lesson")]) {
    await expect(part).toBeInViewport(WHOLE);
  }
});

test("a double tap on Next puzzle is one action, however long the page takes to draw", async ({ page, context }) => {
  await open(page, "/puzzles?puzzle=cross");
  const play = new PlayPage(page);
  await play.play("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4");
  await play.link("Next puzzle").click({ trial: true });
  const { x, y, width, height } = (await play.link("Next puzzle").boundingBox())!;
  await page.evaluate(() => {
    document.body.dataset.clicks = "";
    document.addEventListener("click", () => {
      document.body.dataset.clicks += "|";
      for (const end = performance.now() + 600; performance.now() < end; );
    });
  });
  const input = await context.newCDPSession(page);
  const timestamp = Date.now() / 1000;
  // The second tap comes 700 ms after the first, which is at most 100 ms after the page has answered.
  for (const [type, delay] of [["touchStart", 0], ["touchEnd", 0.04], ["touchStart", 0.7], ["touchEnd", 0.74]] as const) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + delay });
  }
  await expect(page.getByRole("heading", { level: 1 })).toContainText("The Plus");
  await expect(page.locator("body")).toHaveAttribute("data-clicks", "|");
});

test("the editor undoes every change, and its problem opens in view with a whole solution", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const play = await PlayPage.open(page, "board=triangle");
  const dialog = page.getByRole("dialog");
  const press = (name: string) => dialog.getByRole("button", { name, exact: true }).click();
  const pegs = dialog.locator('[aria-label*=", peg"]');
  await play.button("Set up a problem").click();
  await press("Clear");
  for (const hole of "a2 b2 b3 a4 b4 c4 d4 e5".split(" ")) await dialog.locator(`[data-hole=${hole}]`).click();
  await press("Empty hole");
  await dialog.locator("[data-hole=a3]").click();
  await expect(pegs).toHaveCount(14);
  await press("Undo");
  await expect(pegs).toHaveCount(8);

  await press("Draw a board");
  const holes = dialog.locator("[data-cell][aria-pressed=true]");
  await press("Clear");
  await expect(holes).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(holes).toHaveCount(15);
  await press("Back");

  await press("Play this problem");
  for (const part of [page.locator(".play-table .board"), page.getByText("This problem cannot be won")]) {
    await expect(part).toBeInViewport(WHOLE);
  }
  await play.useHelp("Show a solution");
  await expect(page.getByText("No line from your position ends on a1")).toBeVisible();
  await play.button("Print it").click();
  await expect(page.locator(".solution-sheet li")).toHaveCount(7);
});

test("at 320 by 568 nothing covers the editor's board", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const play = await PlayPage.open(page);
  await play.button("Set up a problem").click();
  const board = page.getByRole("dialog").locator(".board");
  await expect(board).toBeInViewport(WHOLE);
  const [{ y, height }, footer] = [(await board.boundingBox())!, (await page.locator(".editor-outcome").boundingBox())!];
  expect(footer.y).toBeGreaterThanOrEqual(y + height);
});
