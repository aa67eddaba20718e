import { expect, type Page, test } from "@playwright/test";
import { followHeader, open } from "./support/site";

test("moving between routes stays inside the app", async ({ page }) => {
  await open(page, "/");
  let loads = 0;
  page.on("load", () => loads++);
  await followHeader(page, "Rules");
  await expect(page).toHaveURL("/rules");
  await expect(page).toHaveTitle(/^Rules/);
  await expect(page.locator(".site-header [aria-current=page]")).toHaveText("Rules");
  expect(loads).toBe(0);
});

test("embed=1 hides the header", async ({ page }) => {
  await open(page, "/watch?embed=1");
  await expect(page.getByRole("banner")).toBeHidden();
});

const scrollTop = (page: Page) => page.evaluate(() => Math.round(scrollY));

test("each route can be reached from the one before, with its own description and live parts", async ({ page }) => {
  await open(page, "/rules");
  for (const name of ["Play", "Watch", "Compare", "Strategy", "History", "Algorithm", "Questions", "Rules"]) {
    await followHeader(page, name.replace("Algorithm", "The algorithm"));
    const direct = await (await page.request.get(`/${name.toLowerCase()}/`)).text();
    await expect(page.locator("html")).toHaveAttribute("data-route", name.toLowerCase());
    expect(direct).toContain(`<title>${await page.title()}</title>`);
    expect(direct).toContain(`"${await page.locator("meta[name=description]").getAttribute("content")}"`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    await expect(page.locator("main").getByRole("button").first()).toBeVisible();
    await expect(page.locator(".diagram")).toHaveCount(0);
  }
});

test("a new page starts at the top with the focus, and Back returns to the place left", async ({ page }) => {
  await open(page, "/rules");
  const link = page.getByRole("link", { name: "Play a round" });
  await link.scrollIntoViewIfNeeded();
  const place = await scrollTop(page);
  expect(place).toBeGreaterThan(1000);
  await link.click();
  await expect(page).toHaveURL(/\/play/);
  await expect(page.locator("main")).toBeFocused();
  await expect.poll(() => scrollTop(page)).toBe(0);

  await page.goBack();
  await expect(page).toHaveTitle(/^Rules/);
  await expect.poll(() => scrollTop(page)).toBe(place);
  await page.goForward();
  await expect(page).toHaveTitle(/^Play/);
});

test("a link to a heading on another page lands on it", async ({ page }) => {
  await open(page, "/algorithm");
  await page.getByRole("link", { name: "pagodas", exact: true }).click();
  await expect(page).toHaveURL("/strategy#pagodas");
  await expect(page.locator("#pagodas")).toBeInViewport();
  await expect(page.locator("#pagodas")).toBeFocused();

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-ready");
  await expect(page.locator("#pagodas")).toBeInViewport();
});

test("a link within a page keeps its figures as they are, and Back returns", async ({ page }) => {
  await open(page, "/history");
  const replay = page.locator(".figure-replay");
  await replay.getByRole("button", { name: "Next jump" }).click();
  const source = page.locator(".footnote-reference a").first();
  await source.click();
  await expect(page.locator("#mercure")).toBeInViewport();
  await page.goBack();
  await expect(source).toBeInViewport();
  await expect(replay).toContainText("Jump 1 of 31");
});

test("the skip link moves the focus past the menu", async ({ page }) => {
  await open(page, "/rules");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("main")).toBeFocused();
});

test("a link from an app lands on its heading, though the prose has yet to be fetched", async ({ page }) => {
  await open(page, "/play");
  await page.getByRole("button", { name: "Set up a problem" }).click();
  await page.getByRole("link", { name: "How position class rules holes out" }).click();
  await expect(page.locator("#position-class")).toBeInViewport();
  await expect(page.locator("#position-class")).toBeFocused();
});

test("a link's query reaches a page that was loaded under another spelling of its route", async ({ page }) => {
  await open(page, "/watch/index.html?board=triangle&step=5");
  await expect(page.locator("[data-stat=step]")).toHaveText("5");
  await followHeader(page, "Watch");
  await expect(page.locator("[data-stat=step]")).toHaveText("0");
});

for (const address of ["/algorithm#a-star", "/algorithm/"]) {
  test(`Back to ${address} returns to the place left, with the focus on the link followed`, async ({ page }) => {
    await open(page, address);
    const link = page.getByRole("link", { name: "pagodas", exact: true });
    await link.scrollIntoViewIfNeeded();
    const place = await scrollTop(page);
    await link.click();
    await expect(page.locator("#pagodas")).toBeFocused();
    await page.mouse.wheel(0, -700);
    await expect(page.locator("#pagodas")).not.toBeInViewport();
    const [later] = await page.evaluate(() => new Promise<number[]>((done) => requestAnimationFrame(() => done([Math.round(scrollY)]))));

    await page.goBack();
    await expect(link).toBeFocused();
    await expect.poll(() => scrollTop(page)).toBe(place);
    await page.goForward();
    await expect(page).toHaveTitle(/^Strategy/);
    await expect.poll(() => scrollTop(page)).toBe(later);
  });
}

test("a link changes the address after any run of Back and Forward", async ({ page }) => {
  await open(page, "/");
  await followHeader(page, "Watch");
  await followHeader(page, "Rules");
  await expect(page).toHaveTitle(/^Rules/);
  await page.goBack();
  await page.goForward();
  await followHeader(page, "Watch");
  await expect(page).toHaveURL("/watch");
  await expect(page.locator("[data-stat=step]")).toHaveText("0");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/\/watch\/\?.*step=1/);
  await page.goBack();
  await expect(page).toHaveURL("/rules");
});

test("figures are as the reader left them", async ({ page }) => {
  await open(page, "/");
  for (const hole of ["d2", "d4"]) await page.locator(`.opening [data-hole=${hole}]`).click();
  await followHeader(page, "History");
  await page.getByRole("button", { name: "Next jump" }).click();
  await page.goBack();
  await expect(page.locator(".opening .board-status")).toHaveText("31 pegs");
  await page.goForward();
  await page.reload();
  await expect(page.locator(".figure-replay")).toContainText("Jump 1 of 31");
});

test("a double click on a button that changes is one action", async ({ page }) => {
  await open(page, "/history");
  await page.getByRole("button", { name: "Prove it" }).first().dblclick();
  await expect(page.locator(".figure-prove .notice")).toContainText("18 moves");
  await open(page, "/compare?board=english&variants=tuned");
  await page.getByRole("button", { name: "Run all" }).dblclick();
  await expect(page.locator("[data-stat=moves]")).toHaveText("18");
});

test("every link with a query names its route's folder, so that no host has to redirect it", async ({ page }) => {
  for (const route of ["", "rules/", "algorithm/", "play/", "compare/"]) {
    await open(page, `/${route}`);
    await expect(page.locator("main a[href*='/?']").first()).toBeAttached();
    await expect(page.locator("a[href^='/'][href*='?']:not([href*='/?'])")).toHaveCount(0);
  }
});
