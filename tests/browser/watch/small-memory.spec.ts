import { expect, test } from "@playwright/test";
import { open } from "../support/site";

const HARD = "board=european&vacate=d3&finish=a5";

// A browser that lets wasm have 40 MiB, far less than the budget.
test.use({
  launchOptions: async ({ launchOptions }, use) => use({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=640"] }),
});

test("a search that the browser refuses memory gives up with its bound", async ({ page }) => {
  await open(page, `/compare/?${HARD}&variants=bidirectional`);
  await page.getByRole("button", { name: "Run all" }).click();
  await expect(page.locator(".verdict")).toContainText(/ran out of memory before the budget did\. Any solution takes at least 1\d moves/);
});

test("the visualizer does too, and can still step back", async ({ page }) => {
  await open(page, `/watch/?${HARD}&step=end`);
  await expect(page.locator(".narration")).toContainText("ran out of memory before the budget did", { timeout: 60_000 });
  const step = page.locator("[data-stat=step]");
  const last = Number((await step.innerText()).replaceAll(",", ""));
  await page.keyboard.press("ArrowLeft");
  await expect(step).toHaveText((last - 1).toLocaleString("en"), { timeout: 60_000 });
});
