import { expect, type Locator, type Page, test } from "@playwright/test";
import { expectAccessible, open } from "../support/site";
import { complaints, numberIn, trace, WatchPage } from "../support/watch";

/** Counts the canvas's pixels that are clearly blue, and those that are clearly orange. */
const colours = (map: Locator) =>
  map.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    const counts = { blue: 0, orange: 0, paper: data[0] };
    for (let place = 0; place < data.length; place += 4) {
      counts.blue += Number(data[place + 2] - data[place] > 60);
      counts.orange += Number(data[place] - data[place + 2] > 90);
    }
    return counts;
  });

async function centreOf(part: Locator): Promise<[number, number]> {
  const box = (await part.boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const ring = (page: Page, kind = "here") => page.locator(`.map circle.${kind}:not(.edging)`);

test("a bare link opens the search from both ends on the triangle, and keeps it on another board", async ({ page }) => {
  const watch = await WatchPage.open(page, "");
  await expect(watch.map).toHaveAttribute("data-kind", "dots");
  await page.getByLabel("Board", { exact: true }).selectOption("english");
  await expect(watch.map).toHaveAttribute("data-kind", "cloud");
  await expect(page.getByLabel("Variant")).toHaveValue("bidirectional");
});

for (const variant of ["a-star", "ida-star", "bidirectional"]) {
  test(`the map of ${variant} has the positions that the command's trace has expanded`, async ({ page }) => {
    const query = `board=triangle&variant=${variant}&nodes=2000`;
    const events = trace(query);
    const watch = await WatchPage.openInFull(page, `${query}&step=2345`);
    for (const step of [2345, 4321, 777]) {
      if (step !== 2345) await watch.goTo(step);
      await watch.expectStep(step);
      const expanded = events.slice(0, step + 1).filter((each) => each.event === "expand");
      await expect(watch.map).toHaveAttribute("data-drawn", String(new Set(expanded.map((each) => String(each.position))).size));
    }
  });
}

test("the English meeting is two clouds in either theme, and a cloud that is too large says that it is a sample", async ({ page }) => {
  let watch = await WatchPage.open(page, "board=english&at=meeting");
  await expect(watch.map).toContainText("the two sides met here");
  const light = await colours(watch.map);
  expect(Math.min(light.blue, light.orange)).toBeGreaterThan(2000);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect.poll(async () => (await colours(watch.map)).paper).toBeLessThan(light.paper - 150);
  const drawn = Number(await watch.map.getAttribute("data-drawn"));

  watch = await WatchPage.open(page, "board=english&at=meeting&memory=10");
  await expect(page.locator(".map-note")).toContainText("This is a sample: each dot stands for 4");
  expect(Math.abs(4 * Number(await watch.map.getAttribute("data-drawn")) - drawn)).toBeLessThan(8);
});

test("the map zooms and pans, and a chosen dot shows its board and leads to its step", async ({ page }) => {
  const expansion = trace("board=triangle").filter((each) => each.event === "expand")[500];
  const watch = await WatchPage.open(page, `step=${expansion.step}`);
  const board = await page.locator(".node .board-view").getAttribute("aria-label");
  const [x, y] = await centreOf(ring(page));
  await page.mouse.move(x, y);
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -100);
  await expect(watch.button("Whole map")).toBeVisible();
  await page.mouse.down();
  await page.mouse.move(x - 80, y + 30, { steps: 8 });
  await page.mouse.up();
  await expect.poll(async () => x - (await centreOf(ring(page)))[0]).toBeGreaterThan(55);
  const dot = await centreOf(ring(page));

  await page.keyboard.press("End");
  await expect(watch.sentence).toContainText("Solved");
  await page.mouse.click(...dot);
  await expect(page.locator(".node .board-view")).toHaveAccessibleName(board!);
  await watch.button("Go to its step").click();
  await watch.expectStep(expansion.step);
  await watch.button("Whole map").click();
  await expect.poll(() => centreOf(ring(page))).toEqual([x, y]);
});

test("the keyboard chooses a dot of a cloud, is told of it, and goes to its step", async ({ page }) => {
  const watch = await WatchPage.open(page, "board=english&at=meeting");
  const step = await watch.step();
  await page.getByRole("application").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowUp", "+"]) await page.keyboard.press(key);
  await expect(watch.map.getByRole("status")).toContainText(/^15 pegs on .* Expanded (forward|backward) in iteration/);
  await expect(ring(page, "chosen")).toBeInViewport();
  const board = await page.locator(".node .board-view").getAttribute("aria-label");
  await page.keyboard.press("Enter");
  await expect(watch.litLine).toContainText("for each node");
  expect(await watch.step()).toBeLessThan(step);
  await expect(page.locator(".node .board-view")).toHaveAccessibleName(board!);
});

test("two fingers zoom a graph until its nodes show their boards", async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  await WatchPage.open(page, "preset=course&step=100");
  const [x, y] = await centreOf(page.locator(".graph-node.expanded").first());
  await expect(page.locator(".graph .mini-pegs")).toHaveCount(0);
  const touch = await page.context().newCDPSession(page);
  for (const [place, apart] of [6, 12, 20, 30, 40].entries()) {
    await touch.send("Input.dispatchTouchEvent", { type: place ? "touchMove" : "touchStart", touchPoints: [{ x: x - apart, y }, { x: x + apart, y }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator(".graph .mini-pegs").first()).toBeVisible();
  await page.close();
});

test("the film plays by itself, has a caption at each event, and ends with the solution on a large board", async ({ page }) => {
  const heard = complaints(page);
  await open(page, "/watch?view=film");
  const watch = new WatchPage(page);
  await expect(watch.stat("caption")).toContainText("Iteration 2: backward");
  await expect(page.locator(".code, .readouts")).toHaveCount(0);
  await watch.button("Pause").click();
  await expectAccessible(page);
  for (const caption of ["Iteration 3", "Iteration 4", "Iteration 5", "The two sides meet: a win in 10", "Proved: 10 moves"]) {
    await page.keyboard.press("e");
    await expect(watch.stat("caption")).toContainText(caption);
  }
  await expect(page.locator(".ending")).toContainText("Jump 2 of 13");
  expect((await page.locator(".ending .board-view").boundingBox())!.height).toBeGreaterThan(350);
  await expect(page).toHaveURL(/finish=a1&view=film$/);
  expect(heard).toEqual([]);
});

test("the film waits for Play where motion is not wanted", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/watch?view=film");
  const watch = new WatchPage(page);
  await expect(watch.stat("caption")).toContainText("From 14 pegs");
  await expect(watch.button("Play")).toBeVisible();
});

test("the home page's proof shows the English cloud growing", async ({ page }) => {
  await open(page, "/");
  const figure = page.locator(".figure-prove");
  await figure.getByRole("button", { name: "Prove it" }).click();
  const drawn = async () => numberIn(await figure.locator("[data-stat=map]").getAttribute("data-drawn"));
  await expect.poll(drawn, { timeout: 60_000 }).toBeGreaterThan(1000);
  expect(await drawn()).toBeLessThan(1_000_000);
  await expect(figure.getByRole("status").last()).toContainText(/^Proved\. It takes 18 moves.* 1,282,850 positions\.$/, { timeout: 100_000 });
  expect(await drawn()).toBeGreaterThan(1_000_000);
  await expect(figure.locator(".ending .board-view")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});
