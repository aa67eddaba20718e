import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { cutOff, expectAccessible, open } from "../support/site";
import { WatchPage } from "../support/watch";

const TWO_SIDED = ["direction", "cutoff", "f", "expanded", "held", "frontier-forward", "frontier-backward"];
/** Each run, with the readouts that mean something for it. */
const RUNS: [string, string[]][] = [
  ["", TWO_SIDED],
  ["preset=course&variant=ida-star&step=119", ["cutoff", "f", "expanded", "held", "frontier-forward"]],
  ["board=english&at=meeting", TWO_SIDED],
  ["variant=breadth-first&step=500", ["g", "expanded", "held"]],
  ["step=end", TWO_SIDED],
];

const textSize = (part: Locator) => part.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

/** Whole, and not behind the bar of controls. */
async function expectOnScreen(page: Page, parts: Locator[]) {
  const controls = (await page.locator(".controls").boundingBox())!;
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const box = (await part.boundingBox())!;
    expect(box.y + box.height).toBeLessThanOrEqual(controls.y + 1);
  }
}

const essentials = (watch: WatchPage, readouts: string[]) => [watch.sentence, watch.litLine, ...readouts.map((name) => watch.stat(name))];

for (const [view, height, least] of [["simple", 590, 14], ["present", 720, 22]] as const) {
  test(`the ${view} view fits 1280 by ${height}, with its main text at ${least} px or more`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height });
    for (const [run, readouts] of RUNS) {
      const watch = await WatchPage.open(page, `${run}&view=${view}`);
      await expectOnScreen(page, [...essentials(watch, readouts), watch.stat("proved"), watch.stat("best"), watch.map]);
      await expect(page.locator(".readouts [data-stat]")).toHaveCount(readouts.length);
      await expect(page.locator(".transport .primary")).toBeInViewport({ ratio: 1 });
      for (const part of essentials(watch, readouts)) expect(await textSize(part)).toBeGreaterThanOrEqual(least);
    }
    await expectAccessible(page);
  });
}

for (const [view, width, share] of [["simple", 1280, 0.45], ["present", 1280, 0.45], ["simple", 390, 0.35]] as const) {
  test(`the map takes ${100 * share}% of the ${view} view at ${width} by 720, with all else in view`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    for (const [run, readouts] of RUNS) {
      const watch = await WatchPage.open(page, `${run}&view=${view}`);
      const map = (await watch.map.boundingBox())!;
      expect.soft((map.width * map.height) / (width * 720), run).toBeGreaterThanOrEqual(share);
      await expectOnScreen(page, [watch.map, page.locator(".watch .board-view"), ...essentials(watch, readouts)]);
    }
  });
}

test("no line of any search's pseudocode is cut off on a projector", async ({ page }) => {
  await WatchPage.open(page, "preset=course&view=present");
  for (const variant of await page.getByLabel("Variant").locator("option").evaluateAll((all) => all.map((each) => each.getAttribute("value")))) {
    await WatchPage.open(page, `preset=course&view=present&variant=${variant}`);
    expect.soft(await cutOff(page), variant!).toEqual([]);
  }
});

test("the main button is in view at 1280 by 590 in the full view and in the course", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 590 });
  for (const [query, name] of [["view=full", "Play"], ["chapter=a-star&stop=3", "Next"], ["chapter=both-ends&stop=5&view=full", "Show me"]]) {
    const watch = await WatchPage.open(page, query);
    await expect(watch.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("the simple view has about a dozen controls, and the rest are one press away", async ({ page }) => {
  const watch = await WatchPage.open(page, "");
  const controls = page.locator(".toolbar, .controls").locator("button:visible, select:visible, input:visible");
  await expect(controls).toHaveCount(12);
  await watch.button("More").click();
  await expect(page).toHaveURL(/view=full/);
  for (const name of ["Switches", "Share", "Predict", "Find next"]) await expect(watch.button(name)).toBeVisible();
  await expect(page.locator(".ledger")).toBeVisible();
});

for (const [where, screen, embed] of [
  ["a phone", { width: 390, height: 720 }, ""],
  ["an embed", { width: 760, height: 560 }, "&embed=1"],
] as const) {
  test(`${where} has the board, the lit line with its neighbours, the readouts and the sentence together`, async ({ page }) => {
    await page.setViewportSize(screen);
    for (const [run, readouts] of RUNS.slice(1, -1)) {
      const watch = await WatchPage.open(page, run + embed);
      const neighbours = [".code :has(+ [aria-current])", ".code [aria-current] + *"].map((each) => page.locator(each));
      await expectOnScreen(page, [...essentials(watch, readouts), ...neighbours, page.locator(".node .board-view")]);
    }
  });
}

test("on a phone a question about a cut has its children on screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const watch = await WatchPage.openInFull(page, "step=200");
  await watch.button("Predict").click();
  await watch.button("Which is cut?").click();
  await expect(page.locator(".choices")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".children")).toContainText("h = ");
  await expectOnScreen(page, [page.locator(".children")]);
});

test("any panel fills the screen, goes on stepping, and is saved as a picture", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "preset=course&variant=a-star&step=30");
  let step = 30;
  for (const name of ["search-map", "node", "chart", "children", "waiting", "code", "bounds", "readouts", "ledger"]) {
    const panel = page.locator(`section.${name}`);
    await panel.getByRole("button", { name: "Fill the screen" }).click();
    await expect.poll(async () => (await panel.boundingBox())!.width).toBe(1280);
    await page.keyboard.press("ArrowRight");
    await watch.expectStep(++step);
    for (const line of await panel.locator(".line").all()) await expect(line).toBeInViewport({ ratio: 0.99 });
    const [download] = await Promise.all([page.waitForEvent("download"), watch.button("Save as a picture").click()]);
    const picture = await readFile(await download.path());
    expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 2560]);
    await page.keyboard.press("Escape");
    await expect(panel).toHaveAttribute("data-panel", "shown");
  }
});

test("a saved picture is set in the site's own font", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "preset=course&variant=a-star&step=30");
  await page.locator("section.code").getByRole("button", { name: "Fill the screen" }).click();
  const picture = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), watch.button("Save as a picture").click()]);
    return readFile(await download.path());
  };
  const [first, second] = [await picture(), await picture()];
  await page.route("**/literata.woff2", (request) => request.fulfill({ body: "" }));
  expect([first.equals(second), first.equals(await picture())]).toEqual([true, false]);
});

test("the graph is saved as the graph, in plain colours, with its switches in its title", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "preset=course&variant=forward&off=pagodas&step=60");
  await expect(page.locator(".map .graph")).toBeVisible();
  await watch.button("Share").click();
  const svg = await watch.download(/as SVG/);
  expect(svg.match(/<line/g)).toHaveLength(await page.locator(".map .graph line").count());
  expect(svg).not.toContain("var(");
  expect(svg).toMatch(/<title>[^<]*pagodas/i);
});

test("the light and dark switch holds across pages and visits", async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "/rules");
  const dark = await paper();
  await page.emulateMedia({ colorScheme: "light" });
  const light = await paper();
  expect(light).not.toBe(dark);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect.poll(paper).toBe(dark);
  await expect(page.locator("[data-theme-switch]")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("meta[name=theme-color][media=all]")).toHaveAttribute("content", "#1b1714");
  await open(page, "/watch?view=present");
  expect(await paper()).toBe(dark);
  await page.locator(".controls").getByRole("button", { name: "Switch between light and dark" }).click();
  await expect.poll(paper).toBe(light);
});
