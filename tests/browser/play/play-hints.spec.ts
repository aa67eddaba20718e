import { expect, test } from "@playwright/test";
import { PlayPage } from "../support/play";
import { expectAccessible } from "../support/site";

for (const [board, pegs] of [["triangle", 14], ["diamond", 40]] as const) {
  test(`following hints wins on the ${board}`, async ({ page }) => {
    test.slow();
    const play = await PlayPage.open(page, `board=${board}`);
    for (let left = pegs; left > 1; left--) {
      await page.keyboard.press("h");
      const hint = await play.message.getByText(/^Jump .. over .. to ..\.$/).innerText();
      const [, from, , , , to] = hint.split(/[ .]/);
      await play.play(`${from}-${to}`);
    }
    await expect(play.stat("rating")).toHaveText("Perfect");
  });
}

test("position class is shown as a colouring, with a jump towards another hole", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&vacate=d4&finish=c4");
  await play.button("Hint").click();
  await expect(play.message).toContainText(/The goal, c4, is out of reach\. You can still leave one peg, on ..: jump/);
  await expect(play.message).toContainText("out of reach from the start");
  await expect(play.message.getByRole("row", { name: /^Now/ })).toContainText(/10 even11 odd11 odd/);
  await expect(play.hole("d4")).toHaveAccessibleName(/marked A/);
  await expectAccessible(page);
});

test("a pagoda's weights are drawn on the board, and add up to the sums given", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&pegs=c2,c3,d3,b4,a5,c5,e5,c6,e6");
  await play.button("Hint").click();
  await expect(play.message).toContainText("One peg is impossible");
  await expect(play.message).toContainText("The pegs now weigh");
  const number = (text: string): number => Number(text.replace("−", "-"));
  const sum = async (kind: string): Promise<number> => {
    const holes = page.locator(`.play-table [aria-label*=", ${kind}"]`);
    const names = await holes.evaluateAll((all) => all.map((hole) => hole.ariaLabel!));
    return names.reduce((total, name) => total + number(/marked (−?\d+)/.exec(name)![1]), 0);
  };
  expect(await sum("peg")).toBe(number(await play.stat("pagoda-now").innerText()));
  expect(await sum("goal")).toBe(number(await play.stat("pagoda-goal").innerText()));
  expect(await sum("peg")).toBeLessThan(await sum("goal"));
});

test("a loss by exhaustion gives the count, and the way back to a position that wins", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.play("a3-a1 a5-a3 c5-a5");
  await play.button("Hint").click();
  await expect(play.message).toContainText(/exhausted \d+ positions/);
  await play.button("Go back 2 jumps, to the last position that could still win").click();
  await expect(play.stat("pegs")).toHaveText("13");
  await play.button("Hint").click();
  await expect(play.message).toContainText("keeps the goal, a1, in reach");
});

test("the coach marks each jump before it is made", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.useHelp("Coach");
  await expect(play.hole("a3")).toHaveAccessibleName("a3, peg, can jump to a1 (safe)");
  await play.play("a3-a1");
  await expect(play.hole("c3")).toHaveAccessibleName("c3, peg, can jump to a3 (safe)");
  await expect(play.hole("c4")).toHaveAccessibleName("c4, peg, can jump to a2 (losing)");
  await play.chooseBoard("English");
  await expect(play.button("Coach")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByText("with help")).toHaveCount(0);
});

test("undo drops a hint that is still on its way", async ({ page }) => {
  let letLoad = (): void => {};
  const mayLoad = new Promise<void>((resolve) => (letLoad = resolve));
  await page.context().route("**/worker-loader.js", (route) => mayLoad.then(() => route.continue()));
  const play = await PlayPage.open(page, "board=triangle");
  await play.play("a3-a1");
  await play.button("Hint").click();
  await expect(play.message).toContainText("Searching");
  await play.button("Undo").click();
  letLoad();
  await expect(page.getByText("fewest possible 10")).toBeVisible();
  await expect(play.message.getByText("Tap a peg")).toBeVisible();
  await expect(page.getByText("with help")).toHaveCount(0);
});

test("without the worker the game goes on, and a hint says what failed", async ({ page }) => {
  await page.context().route("**/worker-loader.js", (route) => route.abort());
  const play = await PlayPage.open(page, "board=triangle");
  await play.button("Hint").click();
  await expect(play.message.locator(".error")).toContainText(/solver/i);
  await play.play("a3-a1");
  await page.context().unrouteAll();
  await play.button("Hint").click();
  await expect(play.message).toContainText("keeps the goal");
});

test("a worker that never arrives is given up on", async ({ page }) => {
  await page.clock.install();
  await page.context().route("**/worker-loader.js", () => {});
  const play = await PlayPage.open(page, "board=triangle");
  await play.button("Hint").click();
  await expect(play.message).toContainText("Searching");
  await page.clock.runFor(20_000);
  await expect(play.message.locator(".error")).toContainText("did not load");
});

test("a hint asked for before its code has come is answered when it does", async ({ page }) => {
  let letLoad = (): void => {};
  const mayLoad = new Promise<void>((resolve) => (letLoad = resolve));
  await page.route("**/split_play_panels.wasm", (route) => mayLoad.then(() => route.continue()));
  await page.goto("/play/?board=triangle");
  const play = new PlayPage(page);
  await play.play("a3-a1");
  await play.button("Hint").click();
  letLoad();
  await expect(play.message).toContainText("keeps the goal");
});

test("the board names the holes that a hint speaks of", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&pegs=d2,c3,b3");
  await play.button("Hint").click();
  await expect(play.message).toContainText("Jump b3 over c3 to d3. That keeps the goal, d4, in reach.");
  await expect(page.locator(".play-table .mark-tag")).toHaveText(["b3", "c3", "d3", "d4"]);
});

test("a problem that the colours allow but the solver refutes says so, on every visit", async ({ page }) => {
  const play = await PlayPage.open(page, "board=diamond&vacate=e1&finish=e3");
  for (let visit = 0; visit < 2; visit++) {
    await expect(page.getByText("This problem cannot be won: the solver has ruled out")).toBeVisible();
    await expect(page.getByText("with help")).toHaveCount(0);
    await play.reload();
  }
});
