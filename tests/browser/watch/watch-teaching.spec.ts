import { expect, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "../support/site";
import { jsonLines, solve, trace, WatchPage } from "../support/watch";

test("each fate shows its reason", async ({ page }) => {
  let watch = await WatchPage.openInFull(page, "preset=tiny&at=cut");
  await expect(page.locator(".cards .latest")).toContainText("over the cutoff");
  await expect(watch.stat("f")).toHaveClass("fresh");
  await watch.button(/^corners/).click();
  await expect(page.locator(".caption")).toContainText(/\d corners? to/);

  watch = await WatchPage.open(page, "preset=tiny&at=duplicate");
  await expect(page.locator(".twin")).toContainText("twin");
  await expect(watch.sentence).toContainText("already has this position");

  const events = trace("board=triangle");
  await WatchPage.openInFull(page, `step=${events.find((each) => each.continued)!.step}`);
  await expect(page.locator(".cards .latest mark")).toHaveText("+0");

  await WatchPage.open(page, `step=${events.find((each) => each.line === "pagoda-prune")!.step}`);
  const weights = await page.locator(".node .mark-label.on-peg").allTextContents();
  const sum = weights.reduce((total, weight) => total + Number(weight.replace("−", "-")), 0);
  await expect(page.locator(".caption")).toContainText(new RegExp(`^Weights under the pegs:.* ${sum} here`));

  watch = await WatchPage.openInFull(page, "preset=tiny&at=meeting");
  await expect(page.locator(".cards")).toContainText("meeting");
  for (const side of ["forward", "backward"]) await expect(page.locator(`.half.tone-${side}`).first()).toBeVisible();
  await expect(watch.stat("best")).toHaveClass("fresh");
  await expect(page.locator(".map .met")).toHaveCount(1);
});

test("a question hides its answer, and the solver marks it", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "step=200");
  await watch.button("Predict").click();
  const quiz = page.getByRole("region", { name: "Predict" });

  await watch.button("What is h?").click();
  await expect(quiz).toContainText("Moves still needed");
  await expect(page.locator(".caption")).toContainText("h = ?");
  await expect(watch.stat("f")).toHaveText("–");
  const { h } = trace("board=triangle")[await watch.step()];
  await quiz.getByRole("button", { name: String(h), exact: true }).click();
  await expect(quiz).toContainText(new RegExp(`Right\\. h = .* = ${h}\\.`));

  await watch.button("May we stop?").click();
  await watch.button("Yes").click();
  await expect(quiz).toContainText(/Not so\..*1 right of 2/);
  await expect(watch.sentence).toContainText("the search goes on");

  for (const topic of ["Which is cut?", "Which side?"]) {
    await watch.button(topic).click();
    await expect(watch.button(topic)).toHaveAttribute("aria-pressed", "true");
    await quiz.locator(".choices button").first().click();
    const answer = (await quiz.locator(".right").textContent())!.replace(" ✓", "");
    await expect(watch.sentence).toContainText(answer);
  }
});

test("the ledger, the chart and the trace can be saved", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "step=end");
  await watch.button("Share").click();
  const rows = (await watch.download("Ledger as CSV")).trim().split("\r\n").slice(1).map((row) => row.split(","));
  expect(rows.map((row) => [row[1], Number(row[2]), Number(row[5])])).toEqual(
    solve("board=triangle").iterations.map(({ side, cutoff, expanded }) => [side, cutoff, expanded]),
  );

  const bars = await page.evaluate((svg) => {
    const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
    return drawing.querySelector("parsererror") ? 0 : drawing.querySelectorAll("rect").length;
  }, await watch.download("Chart as SVG"));
  expect(bars).toBe(await page.locator(".plot .fronts rect").count());

  await page.getByLabel("From step").fill("100");
  await page.getByLabel("To step", { exact: true }).fill("349");
  expect(jsonLines(await watch.download("Trace as JSON Lines"))).toEqual(trace("board=triangle").slice(100, 350));
});

for (const view of ["simple", "full", "present"]) {
  test(`an embed shared from the ${view} view fits a column of 760 px, with its numbers clear of its controls`, async ({ page }) => {
    const watch = await WatchPage.open(page, `board=english&at=meeting&view=${view}`);
    await watch.button("Share").click();
    const code = await page.getByLabel("To embed it in your notes").inputValue();
    await page.route("**/notes", (route) => route.fulfill({ contentType: "text/html", body: `<div style="width:760px">${code}</div>` }));
    await page.goto("/notes");
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("[data-stat=best]")).toHaveText("18");
    const [numbers, controls] = await Promise.all([".readouts", ".controls"].map((part) => frame.locator(part).boundingBox()));
    expect(numbers!.y + numbers!.height).toBeLessThanOrEqual(controls!.y);
    expect(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  });
}

test("the embed code works in a frame, and stays embedded", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "preset=tiny&step=12");
  await watch.button("Share").click();
  const code = await page.getByLabel("To embed it in your notes").inputValue();
  await page.route("**/notes", (route) => route.fulfill({ contentType: "text/html", body: code }));
  await page.goto("/notes");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step forward" }).click();
  await expect(frame.locator("[data-stat=step]")).toHaveText("13");
  await expect(frame.locator(".site-header")).toBeHidden();
  await expect.poll(() => page.frames()[1].url()).toMatch(/step=13&.*&embed=1$/);
});

for (const query of ["tour=6", "preset=course&variant=a-star&step=30", "board=english&at=meeting", "board=diamond&step=90000", "step=end"]) {
  test(`${query} is accessible, fits a projector, and keeps its controls in reach on a phone`, async ({ page }) => {
    const watch = await WatchPage.open(page, query);
    await expect(watch.map.locator("table")).toHaveCount(1);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expectAccessible(page);
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    await expectNoSidewaysScroll(page);

    await page.setViewportSize({ width: 1024, height: 768 });
    await expectNoSidewaysScroll(page);

    await page.setViewportSize({ width: 390, height: 844 });
    await expect(watch.button("Step forward")).toBeInViewport({ ratio: 1 });
    await expect(query.startsWith("tour") ? page.locator(".course-words") : watch.sentence).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  });
}
