import { expect, type Page, test } from "@playwright/test";
import { expectAccessible, followHeader, open } from "../support/site";
import { complaints, WatchPage } from "../support/watch";

const PHONE = { width: 390, height: 720 };

/** Phrases by which a stop points at something, and what must then be in its picture. */
const POINTERS: [RegExp, string][] = [
  [/gauge/, ".gauge"],
  [/ringed (child|node|state)|the goal, in the ring/, ".pointed"],
  [/ringed pegs/, ".mark-ring"],
  [/double ring/, ".mark-goal"],
  [/does it expand next|Choose the node/, ".choice"],
  [/halos/, ".graph .halo"],
  [/green line|join into a solution/, ".solution .line"],
  [/green band/, ".winning-band"],
  [/\b[Rr]ed (states|node)/, ".repeated, .repeat"],
  [/red (edge|roads)/, ".edge.faulty"],
  [/hollow (one|and)|are hollow/, ".graph-node.waiting"],
  [/dashed/, ".cut"],
  [/numbers on the line/, ".jump-cost"],
  [/slider/, "input[type=range]"],
  [/\+\sbutton/, ".steppers"],
  [/painted gold|pink holes?/, ".mark-tint"],
];

/** Names each part of the stop on show that is missing, or that is not wholly in view. */
function outOfView(page: Page, selectors: string[]): Promise<string[]> {
  return page.evaluate((pointedAt) => {
    const picture = document.querySelector(".course-picture")!;
    const buttons = document.querySelector(".course-buttons")!;
    const faults = pointedAt.filter((selector) => ![...picture.querySelectorAll(selector)].some((each) => each.checkVisibility()));
    const parts = [picture, buttons, ...document.querySelectorAll(".course-words :is(h2, p, button)"), ...picture.querySelectorAll([".map", ...pointedAt].join())];
    for (const part of parts.filter((each) => each.checkVisibility())) {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const floor = part.closest(".course-words") ? buttons.getBoundingClientRect().top : innerHeight;
      if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > floor + 1) faults.push(part.outerHTML.slice(0, 80));
    }
    if (picture.querySelectorAll(".pointed, .here:not(.edging)").length > 1) faults.push("more than one ring");
    return faults;
  }, selectors);
}

for (const [view, screen] of [
  ["simple", { width: 1280, height: 720 }],
  ["present", { width: 1280, height: 720 }],
  ["simple", PHONE],
] as const) {
  test(`every stop's words and what they point at are in view together on a ${screen.width} px ${view} screen`, async ({ page }) => {
    test.slow();
    const heard = complaints(page);
    await page.setViewportSize(screen);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const watch = await WatchPage.open(page, `topic=states&view=${view}`);
    const [words, used] = [page.locator(".course-words"), new Set<string>()];
    for (;;) {
      await watch.step();
      const text = await words.innerText();
      const selectors = POINTERS.filter(([phrase]) => phrase.test(text)).map(([, selector]) => selector);
      selectors.forEach((selector) => used.add(selector));
      await expect.poll(() => outOfView(page, selectors), { message: text, intervals: [30] }).toEqual([]);
      if (text.startsWith("The end of the course")) break;
      await page.keyboard.press("PageDown");
      await page.waitForFunction((before) => document.querySelector<HTMLElement>(".course-words")!.innerText !== before, text);
    }
    expect(used.size).toBe(POINTERS.length);
    await open(page, "/course");
    await expect(watch.stat("course-progress")).toHaveText(/^Finished all \d+ stops$/);
    expect(heard).toEqual([]);
  });
}

test("a student finds the course, answers on the picture, leaves, and finds the place and score kept", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "/");
  await followHeader(page, "Search course");
  await page.getByText("Depth-first search", { exact: true }).click();
  await page.getByRole("link", { name: "The nodes that wait" }).click();
  const watch = new WatchPage(page);
  await watch.button("Next").click();
  await expect(page.locator(".watch")).toHaveClass(/is-playing/);
  await page.locator("[data-choice='2']").click();
  await expect(page.locator(".prediction")).toContainText("Right. The answer is C.");
  await watch.expectStep(22);

  await watch.button("Step forward").click();
  await expect(watch.litLine).toBeVisible();
  await expect(page).toHaveURL(/topic=depth-first&step=23$/);
  await page.reload();
  await watch.button("Return to the stop").click();
  await expect(page.locator(".prediction")).toContainText("Right.");
  await watch.button("Back").click();
  await watch.button("A").click();
  await expect(page.locator(".prediction")).toContainText("Not so. The answer is C.");

  await followHeader(page, "Your progress");
  await expect(page.getByRole("region", { name: "Learnt" })).toContainText("1 of 1 prediction right. You are at “Take the newest”");
  await followHeader(page, "Watch");
  await watch.button("Course").click();
  await page.getByRole("link", { name: "stack" }).click();
  await expect(page.locator("#stack")).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".course")).toHaveAttribute("data-topic", "depth-first");
});

test("a step away from a stop shows the whole pseudocode beside the map", async ({ page }) => {
  const watch = await WatchPage.open(page, "topic=greedy-result");
  await page.keyboard.press("ArrowLeft");
  await expect(watch.sentence).toBeInViewport({ ratio: 1 });
  for (const line of ["procedure Greedy", "return failure"]) await expect(page.getByRole("button", { name: line })).toBeInViewport({ ratio: 0.99 });
  expect((await watch.litLine.boundingBox())!.width).toBeGreaterThan(300);
});

test("the slider shrinks the painted region to one solution", async ({ page }) => {
  const watch = await WatchPage.open(page, "topic=why-a-star-saves");
  await expect(watch.map).toHaveAttribute("data-drawn", /^\d{4}$/);
  await page.getByRole("slider").press("End");
  await expect(watch.map).toHaveAttribute("data-drawn", "14");
  await expectAccessible(page);
});

test("a change of h makes the check fail, and pass again", async ({ page }) => {
  const watch = await WatchPage.open(page, "topic=admissible");
  for (let press = 0; press < 3; press++) await watch.button("Raise h at P").press("Enter");
  await expect(page.locator(".course-checks")).toContainText("Not admissible: P has h = 6, but its true cost is 5.");
  await expectAccessible(page);
  await watch.button("Lower h at P").click();
  await expect(page.locator(".course-checks .success")).toBeVisible();
});

test("the route that A* returns is drawn once it has been predicted", async ({ page }) => {
  const watch = await WatchPage.open(page, "topic=overestimate");
  await expect(page.locator(".edge.taken")).toHaveCount(0);
  await watch.button("Through Q").click();
  await expect(page.locator(".edge.taken")).toHaveCount(3);
});

test("maps, predictions and recaps are accessible in the dark theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  for (const topic of ["goal-test", "dominance", "pagoda", "a-star-recap"]) {
    await WatchPage.open(page, `topic=${topic}`);
    await expectAccessible(page);
  }
});

test("the table for revision prints on one page", async ({ page }) => {
  await open(page, "/revision");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "20mm", right: "20mm", bottom: "20mm", left: "20mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test("sharing a stop that an old link opened shares its topic", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "chapter=a-star&stop=2");
  await watch.button("Share").click();
  await expect(page.getByLabel("To embed it in your notes")).toHaveValue(/topic=gold-moves/);
});
