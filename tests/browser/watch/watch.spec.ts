import { expect, test } from "@playwright/test";
import { followHeader, open } from "../support/site";
import { complaints, numberIn, solve, trace, WatchPage, written } from "../support/watch";

/** Runs until its budget is gone. */
const HEAVY = "board=diamond&variant=breadth-first";

test("it opens paused, and steps through the command's own trace", async ({ page }) => {
  const events = trace("board=triangle");
  const watch = await WatchPage.openInFull(page);
  await expect(page.getByLabel("Board", { exact: true })).toHaveValue("triangle");
  await expect(watch.button("Play")).toBeVisible();
  await expect(watch.stat("last-step")).toHaveText(written(events.length - 1));
  await expect(watch.litLine).toContainText("procedure");

  for (const { step, event, g, h, jump } of events.slice(1, 40)) {
    await page.keyboard.press("ArrowRight");
    await watch.expectStep(step);
    await expect(watch.litLine).toHaveCount(1);
    if (g !== undefined && h !== undefined) await expect(watch.stat("f")).toHaveText(String(g + h));
    if (event === "child") await expect(page.locator(".cards .latest")).toContainText(jump!);
  }
  await watch.button("Restart").click();
  await watch.expectStep(0);
});

for (const [query, moves, papersNodes] of [
  ["board=english&vacate=d4&finish=d4", 18, 3_900_000],
  ["board=european&vacate=d2&finish=d6", 20, 5_840_000],
] as const) {
  test(`the worker proves ${moves} moves for ${query}, with the native totals`, async ({ page }) => {
    test.slow();
    const watch = await WatchPage.openInFull(page, `${query}&step=end`);
    const native = solve(query);
    await expect(watch.stat("best")).toHaveText(String(moves));
    await expect(watch.stat("proved")).toHaveText(String(moves));
    await expect(watch.stat("expanded")).toHaveText(written(native.expanded));
    expect(native.expanded).toBeLessThanOrEqual(papersNodes);
    await watch.expectStep(native.steps - 1);
    await expect(page.locator(".ledger td:last-child")).toHaveText(native.iterations.map((each) => written(each.expanded)));
    await expect(page.locator(".ending .move-chips li")).toHaveCount(moves);
  });
}

test("at the end the solution plays itself", async ({ page }) => {
  const watch = await WatchPage.open(page);
  await page.keyboard.press("End");
  await expect(watch.sentence).toHaveText("Solved in 10 moves (13 jumps). No solution is shorter.");
  await expect(page.locator(".ending")).toContainText("Jump 13 of 13, move 10 of 10", { timeout: 60_000 });
  await expect(page.locator(".ending .board-view")).toHaveAccessibleName("1 peg on a1");
});

test("play follows the speed, pauses, and flat out reaches the end", async ({ page }) => {
  await page.clock.install();
  const watch = await WatchPage.open(page);
  const speed = page.getByLabel("Speed");
  await expect(speed).toHaveValue("auto speed");
  await speed.selectOption("1 line/s");
  await page.keyboard.press("+");
  await expect(speed).toHaveValue("2 lines/s");
  await page.keyboard.press("-");
  await expect(speed).toHaveValue("1 line/s");

  await page.keyboard.press("Space");
  await expect.poll(async () => numberIn(await watch.stat("step").textContent())).toBeGreaterThan(1);
  await page.keyboard.press("Space");
  const paused = await watch.step();
  await page.clock.runFor(1500);
  await watch.expectStep(paused);

  await speed.selectOption("flat out");
  await watch.button("Play").click();
  await expect(watch.sentence).toContainText("Solved in 10 moves");
});

test("a long run shows its progress, and Cancel returns to the step", async ({ page }) => {
  const watch = await WatchPage.open(page, `${HEAVY}&step=5`);
  const expanded = (await watch.stat("expanded").textContent())!;
  await expect(watch.button("Count")).toBeVisible();
  await page.keyboard.press("End");
  await expect(watch.sentence).toContainText("Searching");
  const early = numberIn(await watch.stat("expanded").textContent());
  await expect.poll(async () => numberIn(await watch.stat("expanded").textContent())).toBeGreaterThan(early);
  await watch.button("Cancel").click();
  expect(await watch.step()).toBe(5);
  await expect(watch.stat("expanded")).toHaveText(expanded);
  await page.keyboard.press("ArrowRight");
  await watch.expectStep(6);
});

test("a cancelled run agrees with its bounds, offers its best win, and outlasts Esc and Back", async ({ page }) => {
  const watch = await WatchPage.open(page, "board=wiegleb&variant=tuned");
  await page.keyboard.press("End");
  await expect(watch.sentence).toContainText(/Building a pattern database on 28 holes: \d+% .*best win 2/, { timeout: 100_000 });
  await watch.button("Cancel").click();
  await expect(page.locator(".narration")).toContainText("Stopped. Any solution takes at least");
  await page.keyboard.press("Escape");
  const [least, best] = await Promise.all(["proved", "best"].map((name) => watch.stat(name).textContent()));
  const said = `Stopped. Any solution takes at least ${least} moves. The best found takes ${best} moves.`;
  await expect(page.locator(".narration")).toContainText(said);
  await page.getByRole("link", { name: "Replay that win" }).click();
  await expect(page).toHaveURL(/play.*board=wiegleb.*moves=/);
  // The address changes before the page does.
  await expect(page.locator(".play-table")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".watch .notice")).toContainText(said);
});

test("the European board with its centre empty is refused without a search", async ({ page }) => {
  const watch = await WatchPage.open(page, "board=european&vacate=d4&finish=d4");
  await expect(watch.sentence).toContainText("different position classes");
  await expect(watch.stat("expanded")).toHaveText("0");
  await expect(page.getByRole("table", { name: "Pegs on each colour" })).toContainText("12, even");
  await expect(page.getByRole("link", { name: "More on position class" })).toHaveAttribute("href", "/strategy#position-class");
});

test("odd problems get a verdict", async ({ page }) => {
  for (const [query, verdict] of [
    ["board=english&pegs=d4&finish=d4", "Already solved"],
    ["board=english&pegs=d1&finish=d4", "no peg can jump"],
    ["board=english&memory=1&step=end", "Gave up: the memory budget ran out"],
  ]) {
    const watch = await WatchPage.open(page, query);
    await expect(watch.sentence).toContainText(verdict);
  }
});

test("a bad link names its cause as text, and offers a way on", async ({ page }) => {
  const triangle = "a1,a2,b2,a3,b3,c3,a4,b4,c4,d4,a5,b5,c5,d5,e5";
  for (const [query, cause] of [
    ["board=<b>square</b>", 'no board called "<b>square</b>"'],
    ["board=english&vacate=a1", 'no hole "a1"'],
    ["board=english&pegs=", "The board is empty"],
    [`board=triangle&pegs=${triangle}`, "The board is full"],
    ["variant=dfs", 'no variant called "dfs"'],
  ]) {
    await open(page, `/watch?${query}`);
    await expect(page.locator("main").getByRole("alert")).toContainText(cause);
    expect(page.workers()).toHaveLength(0);
  }
  await page.getByRole("link", { name: /Watch another/ }).click();
  await new WatchPage(page).expectStep(0);
});

test("a worker that does not load gets a message and a retry", async ({ page }) => {
  await page.route("**/worker_bg.wasm", (route) => route.abort());
  await open(page, "/watch?step=30");
  const watch = new WatchPage(page);
  await expect(page.locator("main").getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await watch.button("Try again").click();
  await watch.expectStep(30);
});

test("a worker that dies gets a message, and the retry keeps the place", async ({ page }) => {
  const watch = await WatchPage.open(page, "step=30");
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("out of memory"))));
  await expect(page.locator("main").getByRole("alert")).toContainText("stopped unexpectedly");
  await watch.button("Try again").click();
  await watch.button("Step forward").click();
  await watch.expectStep(31);
});

test("leaving in mid-run leaves no worker and a clean console", async ({ page }) => {
  await page.clock.install();
  const heard = complaints(page);
  for (const key of ["End", "Space"]) {
    const watch = await WatchPage.open(page, HEAVY);
    await page.keyboard.press(key);
    await expect(watch.button(key === "End" ? "Cancel" : "Pause")).toBeVisible();
    await followHeader(page, "History");
    await expect.poll(() => page.workers().length).toBe(0);
    await page.keyboard.press("ArrowRight");
    await page.clock.runFor(1200);
    await expect(page).toHaveURL(/\/history$/);
  }
  expect(heard).toEqual([]);
});

test("the choosers change the run and its pseudocode, and Back returns to the step", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "step=25");
  await page.getByLabel("Variant").selectOption("breadth-first");
  await expect(watch.litLine).toContainText("procedure Breadth-First");
  await expect(page.locator(".code")).not.toContainText(/cutoff|prune/);

  await watch.button("Switches").click();
  await page.getByLabel("Pagodas").check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".code")).toContainText("prune");
  await watch.button("Run to the end").click();
  await expect(watch.stat("expanded")).toHaveText(written(solve("board=triangle&variant=breadth-first&on=pagodas").expanded));

  await page.goBack();
  await page.goBack();
  await watch.expectStep(25);
  await page.getByLabel("Board", { exact: true }).selectOption("english");
  await expect(watch.sentence).toContainText("32 pegs");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("the default budget is a share of the device's memory", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 2 }));
    await page.goto("/compare/");
    await page.getByText("Switches and limits").click();
    await expect(page.getByLabel("Memory budget")).toHaveValue("128");
  });
});
