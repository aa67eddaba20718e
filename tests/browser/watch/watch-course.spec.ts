import { expect, test } from "@playwright/test";
import { complaints, WatchPage } from "../support/watch";

for (const [view, screen] of [
  ["simple", { width: 1280, height: 720 }],
  ["present", { width: 1280, height: 720 }],
  ["simple", { width: 390, height: 720 }],
] as const) {
  test(`a clicker goes through the course, with each stop's words and panel on a ${screen.width} px ${view} screen`, async ({ page }) => {
    test.slow();
    const heard = complaints(page);
    await page.setViewportSize(screen);
    const watch = await WatchPage.open(page, `chapter=breadth-first&view=${view}`);
    const course = page.getByRole("region", { name: "The course" });
    let pages = 0;
    for (; ; pages++) {
      await watch.step();
      const words = await course.innerText();
      await expect(course, words).toBeInViewport({ ratio: 0.99 });
      expect(await course.evaluate((box) => box.scrollHeight - box.clientHeight), words).toBeLessThanOrEqual(1);
      if (!words.includes("The answer is")) await expect(page.locator("[data-panel=spot]"), words).toBeInViewport({ ratio: 0.9 });
      await expect(watch.litLine, words).toHaveCount(1);
      if (await course.getByRole("link", { name: "Practise" }).isVisible()) break;
      await page.keyboard.press("PageDown");
      await expect(course).not.toHaveText(words, { useInnerText: true });
    }
    expect(pages).toBe(27 + 8);
    expect(heard).toEqual([]);
  });
}

test("a prediction is marked, and the run then shows the answer", async ({ page }) => {
  const watch = await WatchPage.open(page, "");
  await watch.button("Course").click();
  await page.getByLabel("Chapter").selectOption("ida-star");
  await expect(page).toHaveURL(/chapter=ida-star&stop=1$/);
  await watch.button("Kept").click();
  await expect(page.locator(".lesson")).toContainText("Not so. The answer is “Cut”.");
  await expect(watch.litLine).toContainText("f(child) > cutoff");
});

test("a step away from a stop drops its words and gets a link of its own", async ({ page }) => {
  const watch = await WatchPage.open(page, "tour=6");
  const stop = await watch.step();
  await expect(page.locator(".lesson")).toContainText("The stack is empty");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(new RegExp(`step=${stop + 1}&`));
  await expect(page.locator(".lesson")).not.toContainText("The stack is empty");
  await watch.button("Return to the stop").click();
  await watch.expectStep(stop);
});

test("sharing a stop shares the stop", async ({ page }) => {
  const watch = await WatchPage.openInFull(page, "chapter=a-star&stop=2");
  await watch.button("Share").click();
  await expect(page.getByLabel("To embed it in your notes")).toHaveValue(/chapter=a-star&(amp;)?stop=2/);
});
