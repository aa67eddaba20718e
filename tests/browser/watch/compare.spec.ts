import { expect, type Page, test } from "@playwright/test";
import { expectAccessible, followHeader, open } from "../support/site";
import { complaints, numberIn, solve, WatchPage, written } from "../support/watch";

const VARIANTS = ["breadth-first", "forward", "backward", "bidirectional", "tuned"];

const result = (page: Page, variant: string) => page.locator(`[data-variant="${variant}"][data-outcome]`);
const stat = (page: Page, variant: string, name: string) => result(page, variant).locator(`[data-stat="${name}"]`);

test("every variant agrees on the moves, with the command's own totals", async ({ page }) => {
  await open(page, "/compare?board=triangle");
  for (const variant of VARIANTS) {
    const native = solve(`board=triangle&variant=${variant}`);
    await expect(stat(page, variant, "moves")).toHaveText("10");
    await expect(stat(page, variant, "expanded")).toHaveText(written(native.expanded));
    await expect(stat(page, variant, "time")).toHaveText(/\d ms/);
    await expect(stat(page, variant, "memory")).toHaveText(/[1-9]\d* KiB/);
    const rows = result(page, variant).locator("tbody tr:not(.avoided) td:nth-child(2)");
    await expect(rows).toHaveText(native.iterations.map((each) => written(each.expanded)));
  }
  await expect(page.locator(".findings")).toContainText("never ran the last iteration, at cutoff 10");
  await expect(result(page, "bidirectional").locator(".avoided")).toContainText("never run");
  await expectAccessible(page);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a switch changes the runs, and the variant opens in the visualizer without it", async ({ page }) => {
  await open(page, "/compare?preset=tiny");
  await expect(result(page, "breadth-first")).toBeVisible();
  await page.getByText("Switches and limits").click();
  await page.getByLabel("Pagodas").uncheck();
  await expect(page).toHaveURL(/off=pagodas$/);
  const { expanded } = solve(`${new URL(page.url()).search}&variant=forward`);
  await expect(stat(page, "forward", "expanded")).toHaveText(written(expanded));
  await expect(result(page, "forward")).toContainText("with the usual switches");

  await page.getByRole("link", { name: "Watch Forward BFIDA*" }).click();
  const watch = new WatchPage(page);
  await expect(watch.litLine).toContainText("Forward-BFIDA*");
  await expect(page).toHaveURL(/off=pagodas/);
  await page.keyboard.press("End");
  await expect(watch.stat("expanded")).toHaveText(written(expanded));
  await page.goBack();
  await expect(result(page, "forward")).toContainText("with the usual switches");
});

test("nothing heavy starts unasked, and a run that is out of budget says so", async ({ page }) => {
  await open(page, "/compare?board=english&memory=2&variants=breadth-first,forward");
  await expect(page.getByText("Not run.")).toHaveCount(2);
  expect(page.workers()).toHaveLength(0);
  await page.getByRole("button", { name: "Run all" }).click();
  await expect(result(page, "breadth-first")).toContainText("Gave up: the memory budget ran out");
  await expect(page.locator(".bars")).toContainText("gave up");
  await expect(page.locator("main")).not.toContainText("Unsolvable");
});

test("Stop and leaving both end the worker", async ({ page }) => {
  const heard = complaints(page);
  await open(page, "/compare?board=diamond&variants=breadth-first");
  for (const exit of [() => page.getByRole("button", { name: "Stop" }).click(), () => followHeader(page, "History")]) {
    await page.getByRole("button", { name: "Run all" }).click();
    await expect(page.locator(".verdict")).toHaveText("Running…");
    await exit();
    await expect.poll(() => page.workers().length).toBe(0);
  }
  expect(heard).toEqual([]);
});

test("a bad link and a missing worker each get a message", async ({ page }) => {
  await open(page, "/compare?board=square");
  await expect(page.locator("main").getByRole("alert")).toContainText('no board called "square"');

  await page.route("**/worker_bg.wasm", (route) => route.abort());
  await open(page, "/compare");
  await expect(page.locator("main").getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("[data-outcome=solved]")).toHaveCount(8);
  await expect(page.locator("[data-outcome=found]")).toHaveCount(2);
});

test("a problem from the editor in /play can be compared and watched", async ({ page }) => {
  await open(page, "/play?board=triangle&vacate=a2&finish=a2");
  await page.getByRole("button", { name: "Set up a problem" }).click();
  await page.getByRole("dialog").getByRole("link", { name: "Compare searches" }).click();
  const { moves } = solve("board=triangle&vacate=a2&finish=a2");
  await expect(stat(page, "bidirectional", "moves")).toHaveText(String(moves));
  await page.getByRole("link", { name: "Watch Bidirectional BFIDA*" }).click();
  await expect(page.locator(".caption")).toContainText("a2 empty, finish on a2");
});

test("A* and IDA* give up at their limits on the English board, and say what they have proved", async ({ page }) => {
  await open(page, "/compare?board=english&memory=8&nodes=200000&variants=a-star,ida-star");
  await page.getByRole("button", { name: "Run all" }).click();
  await expect(result(page, "a-star")).toContainText(/memory budget ran out.*at least 1\d moves/);
  await expect(result(page, "ida-star")).toContainText(/limit on nodes.*at least 1\d moves/);
  await expect(page.locator(".bars")).toContainText(/Memory.*MiB/);
});

test("four searches race on one map, a node each at a time, above the table", async ({ page }) => {
  await open(page, "/compare");
  const [maps, counts] = ["map", "race-expanded"].map((name) => page.locator(`[data-stat=${name}]`));
  const totals = ["breadth-first&on=type-prune,pagodas", "a-star", "forward", "bidirectional"].map((each) => solve(`board=triangle&variant=${each}`).expanded);
  await expect(counts).toHaveText(totals.map(written));
  for (const map of await maps.all()) await expect(map).toBeInViewport({ ratio: 0.99 });

  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByLabel("Timeline").fill("900");
  await expect(counts).toHaveText(totals.map((total) => written(Math.min(total, 900))));
  await expect(maps.first()).toHaveAttribute("data-drawn", "900");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(counts.first()).not.toHaveText("900");
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.locator(".race")).toHaveAttribute("data-seeking", "false");
  const turn = numberIn(await page.locator("[data-stat=race-position]").textContent());
  await expect(counts).toHaveText(totals.map((total) => written(Math.min(total, turn))));

  await page.getByText("Searches", { exact: true }).click();
  await page.getByRole("checkbox", { name: "IDA*", exact: true }).check();
  await expect(maps).toHaveCount(5);
});

test("results are still there after Watch and Back, and after a reload", async ({ page }) => {
  await open(page, "/compare?board=english&variants=bidirectional,tuned");
  await page.getByRole("button", { name: "Run all" }).click();
  const moves = page.locator("[data-stat=moves]");
  await expect(moves).toHaveText(["18", "18"]);
  await page.getByRole("link", { name: "Watch Tuned" }).click();
  await new WatchPage(page).expectStep(0);
  await page.goBack();
  await expect(moves).toHaveText(["18", "18"]);
  await page.reload();
  await expect(moves).toHaveText(["18", "18"]);
});
