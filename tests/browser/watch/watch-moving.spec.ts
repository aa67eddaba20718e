import { expect, test } from "@playwright/test";
import { numberIn, solve, trace, WatchPage } from "../support/watch";

const TRIANGLE = "board=triangle";

test("every route to a step shows the same screen, and the address links to it", async ({ page }) => {
  const step = 1_000_003;
  let watch = await WatchPage.openInFull(page, `board=english&step=${step}`);
  const linked = await watch.screen();
  for (const [from, key] of [[step - 3, "ArrowRight"], [step + 3, "ArrowLeft"]] as const) {
    await page.keyboard.press("End");
    await expect(watch.stat("best")).toHaveText("18");
    await watch.goTo(from);
    for (let press = 0; press < 3; press++) await page.keyboard.press(key);
    await watch.expectStep(step);
    expect(await watch.screen()).toEqual(linked);
  }
  await expect(page).toHaveURL(new RegExp(`step=${step}&iteration=\\d+&v=\\d+&view=full$`));
  watch = await WatchPage.open(page, new URL(page.url()).search.slice(1));
  expect(await watch.screen()).toEqual(linked);
});

test("the keys step by line, node, layer and iteration, and the ends hold", async ({ page }) => {
  const events = trace(TRIANGLE);
  const watch = await WatchPage.openInFull(page);
  await page.keyboard.press("ArrowLeft");
  expect(await watch.step()).toBe(0);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  expect(await watch.step()).toBe(1);
  await expect(watch.announcement).toContainText(`Step 1. ${await watch.sentence.textContent()}`);

  for (const [grain, event] of [["node", "expand"], ["layer", "layer"], ["iteration", "iteration"]]) {
    const steps = events.filter((each) => each.event === event).map((each) => each.step);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowUp");
    await expect(page.getByLabel("Step size")).toHaveValue(grain);
    for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");
    await watch.expectStep(steps[2]);
    await page.keyboard.press("ArrowLeft");
    await watch.expectStep(steps[1]);
  }

  await watch.goTo("99,999,999");
  await watch.expectStep(events.length - 1);
  await watch.goTo(-5);
  await watch.expectStep(0);
  await watch.goTo("soon");
  await expect(page.locator(".remark")).toContainText("whole number");

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toContainText(/Space.*PageUp.*Home.*Faster/s);
});

test("find goes to the next and previous of each kind", async ({ page }) => {
  const events = trace(TRIANGLE);
  const watch = await WatchPage.openInFull(page);
  const kinds = { cut: /^cut$/, prune: /prune$/, duplicate: /^duplicate$/, meeting: /^meet$/, cutoff: /^iteration-end$/ };
  for (const [kind, line] of Object.entries(kinds)) {
    const steps = events.filter((each) => line.test(each.line)).map((each) => each.step);
    await watch.button("Restart").click({ force: true });
    await page.getByLabel("What to find").selectOption(kind);
    await watch.button("Find next").click();
    await watch.button("Find next").click();
    await watch.expectStep(steps[1]);
    await watch.button("Find previous").click();
    await watch.expectStep(steps[0]);
    await watch.button("Find previous").click();
    await expect(page.locator(".remark")).toContainText(`There is no earlier ${kind}`);
  }
});

test("play stops at a breakpoint", async ({ page }) => {
  const meeting = trace(TRIANGLE).find((each) => each.line === "meet")!;
  const watch = await WatchPage.open(page);
  await page.getByLabel("Speed").selectOption("30,000 lines/s");
  await watch.button(/on the other frontier/).click();
  await page.keyboard.press("Space");
  await expect(page.locator(".remark")).toHaveText("Stopped at a breakpoint.");
  await watch.expectStep(meeting.step);
  await expect(watch.litLine).toHaveAttribute("aria-pressed", "true");
});

test("the timeline is marked with the iterations, and scrubs into them", async ({ page }) => {
  const { iterations } = solve(TRIANGLE);
  const watch = await WatchPage.openInFull(page);
  const stretches = page.locator(".stretches span");
  await expect(stretches).toHaveCount(iterations.length);
  for (const place of [iterations.length - 1, 1]) {
    const box = (await stretches.nth(place).boundingBox())!;
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await expect(page.locator(".ledger tbody tr")).toHaveCount(place + 1);
    await expect(watch.stat("direction")).toHaveText(iterations[place].side);
    await expect(watch.stat("cutoff")).toHaveText(String(iterations[place].cutoff));
  }
  const step = await watch.step();
  await page.keyboard.press("ArrowRight");
  await watch.expectStep(step + 1);
});

test("a link from another version opens at its iteration, with a notice", async ({ page }) => {
  const watch = await WatchPage.open(page, `step=7&iteration=3&v=${solve(TRIANGLE).trace_version + 1}`);
  await expect(watch.sentence).toContainText("Iteration 3 sets out");
  await expect(page.locator(".notice.warning")).toContainText("numbered its steps differently");
});

test("a column shows real boards, and fates that add up", async ({ page }) => {
  await WatchPage.openInFull(page, "board=english&step=end");
  await page.getByRole("radio", { name: "16 pegs" }).check();
  const layers = page.locator("div.layer");
  await expect(layers).toHaveCount(2);
  for (const layer of await layers.all()) {
    await expect(layer).toContainText("A sample");
    await expect(layer.locator("li")).toHaveCount(4);
    await expect(layer.locator("li").first()).toContainText(/^([a-g]\d,){15}[a-g]\d:/);
    const [generated, ...parts] = (await layer.locator(".fates b").allTextContents()).map(numberIn);
    expect(parts.length).toBeGreaterThan(2);
    expect(parts.reduce((sum, part) => sum + part)).toBe(generated);
  }
});

test("the lit line follows the run after a change of search", async ({ page }) => {
  const watch = await WatchPage.open(page, "preset=course&variant=a-star");
  await page.getByLabel("Variant").selectOption("ida-star");
  await expect(watch.litLine).toContainText("procedure IDA*");
  const cut = trace("pegs=a3,b3,e3,f3,b4,d4,f4,a5,c6&variant=ida-star").find((each) => each.line === "cut")!;
  for (let press = 0; press < cut.step; press++) await page.keyboard.press("PageDown");
  await expect(watch.litLine).toContainText("if f(child) > cutoff");
});

test("the keys step after a list or a field has been used", async ({ page }) => {
  const watch = await WatchPage.openInFull(page);
  const boards = page.getByLabel("Board", { exact: true });
  await boards.focus();
  await boards.selectOption("english");
  await expect(watch.sentence).toContainText("32 pegs");
  await page.keyboard.press("ArrowRight");
  await watch.expectStep(1);
  await page.keyboard.press("ArrowUp");
  await expect(page.getByLabel("Step size")).toHaveValue("node");
  await page.keyboard.press("ArrowDown");
  for (const list of [boards, page.getByLabel("Variant")]) {
    await list.focus();
    await page.keyboard.press("End");
    await expect(watch.stat("best")).toHaveText("18");
    await page.keyboard.press("Home");
    await watch.expectStep(0);
  }
  await expect(boards).toHaveValue("english");
  await expect(page.getByLabel("Variant")).toHaveValue("bidirectional");
  await page.getByLabel("Go to step").fill("20");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await watch.expectStep(21);
});

test("repeats of a held key do not pile up behind a slow step", async ({ page }) => {
  const watch = await WatchPage.open(page);
  await page.evaluate(() => {
    for (let press = 0; press < 50; press++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", repeat: press > 0, bubbles: true }));
    }
  });
  await watch.expectStep(1);
  expect(await watch.step()).toBe(1);
});

for (const variant of ["depth-first", "uniform-cost", "greedy", "a-star", "ida-star"]) {
  test(`${variant} shows what it remembers, and ends with the command's totals`, async ({ page }) => {
    const query = `board=english&pegs=a3,b3,e3,f3,b4,d4,f4,a5,c6&variant=${variant}`;
    const step = trace(query).filter((each) => each.event === "expand")[1].step - 1;
    const watch = await WatchPage.openInFull(page, `${query}&step=${step}`);
    const waiting = page.getByRole("region", { name: "Nodes waiting" });
    await expect(waiting).toContainText(/depth|ida/.test(variant) ? "Stack" : "Open list");
    await expect(waiting.getByRole("listitem")).toHaveCount(numberIn(await watch.stat("frontier-forward").textContent()));
    await page.keyboard.press("End");
    await expect(watch.stat("expanded")).toHaveText(String(solve(query).expanded));
    await expect(watch.sentence).toContainText(/depth|greedy/.test(variant) ? "Found a win" : "Solved in 5");
  });
}

test("a run that is too long to step gives up with its bound, and a link past the limit is refused", async ({ page }) => {
  const watch = await WatchPage.open(page, "board=english&variant=a-star&step=end");
  await expect(watch.sentence).toContainText(/stepped through 50,000 expansions.*at least 1\d moves/);
  await page.goto("/watch/?board=english&variant=a-star&nodes=60000");
  await expect(page.locator("main").getByRole("alert")).toContainText("50,000 expansions, not 60,000");
});

test("one press goes to the next event that matters, and a clicker can be set to do the same", async ({ page }) => {
  const events = trace(TRIANGLE).filter((each) => each.event === "iteration" || each.event === "finish" || each.improved);
  const watch = await WatchPage.open(page, "view=present");
  await watch.button("Next event").click();
  await watch.expectStep(events[0].step);
  await expect(page.getByLabel("Step size")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Step size").selectOption("event");
  for (const { step } of events.slice(1)) {
    await page.keyboard.press("PageDown");
    await watch.expectStep(step);
  }
  await expect(page).toHaveURL(/view=present&by=event$/);
  expect((await page.locator(".ending .board-view").boundingBox())!.height).toBeGreaterThan(280);
});
