import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { type Host, releaseFolder, ROUTES, test, WITHOUT_A_BOARD } from "./support/publish";
import { followHeader, open } from "./support/site";

test.use({ serviceWorkers: "allow" });

const releaseOf = (page: Page) => page.locator("html").getAttribute("data-release");
const storedReleases = (page: Page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => /app-\w+/.exec(name)?.[0]));
const restyle = (project: string) => appendFileSync(join(project, "style/base.css"), ".new { top: 0 }");

async function visitOnce(page: Page, host: Host) {
  await open(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Has the browser look for a new service worker, and gives the state that it ends in. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active!;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return worker.state;
  });
}

async function solveTheTriangle(page: Page) {
  await followHeader(page, "Questions");
  await page.getByRole("button", { name: "Prove it" }).click();
  await expect(page.locator(".figure-prove .notice")).toContainText(/^Proved\. .*10 moves/);
}

test("after one visit every route and the solver work offline", async ({ page, host }) => {
  await visitOnce(page, host);
  await host.stop();
  for (const route of [...ROUTES, "rules/", "rules/index.html", "watch?board=triangle"]) {
    await open(page, host.url + route);
    await expect(page.locator("html")).toHaveAttribute("data-route", route.split(/[/?]/)[0]);
    await expect(page.locator("main").locator(WITHOUT_A_BOARD[route] ?? page.getByRole("button")).first()).toBeVisible();
  }
  await solveTheTriangle(page);
  await open(page, `${host.url}nowhere`);
  await expect(page).toHaveTitle(/^Page not found/);
});

test("the site can be installed", async ({ page, host }) => {
  await visitOnce(page, host);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data!).icons) {
    expect((await page.request.get(host.url + src)).ok(), src).toBe(true);
  }
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window, from which nothing may be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new release takes over, while an open page keeps its own worker", async ({ page, context, host }) => {
  await visitOnce(page, host);
  const old = releaseFolder(host.folder);
  host.publish(restyle);
  const fresh = releaseFolder(host.folder);
  expect(fresh).not.toBe(old);

  const second = await context.newPage();
  await open(second, host.url);
  expect(await releaseOf(second)).toContain(fresh);
  expect(await update(second)).toBe("activated");
  await open(second, host.url);

  for (const [tab, release] of [[page, old], [second, fresh]] as const) {
    const started = tab.waitForEvent("worker");
    await solveTheTriangle(tab);
    expect((await started).url()).toContain(release);
  }

  await page.close();
  await host.stop();
  await open(second, `${host.url}rules`);
  expect(await releaseOf(second)).toContain(fresh);
  await expect.poll(() => storedReleases(second)).toEqual([fresh]);
});

const HALF_PUBLISHED: Record<string, (host: Host, oldRules: Buffer) => void> = {
  "a file missing": ({ folder }) => rmSync(join(folder, releaseFolder(folder), "worker_bg.wasm")),
  "a stale page": ({ folder }, oldRules) => writeFileSync(join(folder, "rules/index.html"), oldRules),
};

for (const [fault, spoil] of Object.entries(HALF_PUBLISHED)) {
  test(`a release with ${fault} does not replace the stored one`, async ({ page, host }) => {
    await visitOnce(page, host);
    const old = releaseFolder(host.folder);
    const oldRules = readFileSync(join(host.folder, "rules/index.html"));
    host.publish(restyle);
    spoil(host, oldRules);
    expect(await update(page)).toBe("redundant");

    await host.stop();
    await open(page, host.url);
    expect(await storedReleases(page)).toEqual([old]);
    await solveTheTriangle(page);
  });
}

test("a file that fails once is fetched again, and the page says whether there is an offline copy", async ({ page, host }) => {
  const file = join(host.folder, "history/index.html");
  const contents = readFileSync(file);
  rmSync(file);
  await open(page, host.url);
  await expect(page.getByText("There is no offline copy yet")).toBeVisible();
  writeFileSync(file, contents);
  await expect(page.getByText("A copy is stored here")).toBeVisible({ timeout: 60_000 });
  await host.stop();
  await open(page, `${host.url}history`);
  await expect(page).toHaveTitle(/^History/);
});

test("a copy that the browser has deleted is not claimed, and is stored again with its icons", async ({ page, host }) => {
  await visitOnce(page, host);
  const icon = join(host.folder, "icon-512.png");
  const contents = readFileSync(icon);
  rmSync(icon);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await open(page, host.url);
  await expect(page.getByText("There is no offline copy yet")).toBeVisible();
  writeFileSync(icon, contents);
  await expect(page.getByText("A copy is stored here")).toBeVisible({ timeout: 60_000 });
  await host.stop();
  await open(page, `${host.url}rules`);
  expect(await page.evaluate(async (url) => (await fetch(url)).ok, `${host.url}icon-512.png`)).toBe(true);
});

test("a page is asked of the host again, whatever the browser has cached", async ({ page, host }) => {
  await visitOnce(page, host);
  await open(page, `${host.url}rules/`);
  host.publish(restyle);
  await open(page, `${host.url}history/`);
  await open(page, `${host.url}rules/`);
  expect(await releaseOf(page)).toContain(releaseFolder(host.folder));
});
