// Times a first visit to /play on a slow phone: from asking for the page until a tap has made a jump.
import { inChromium, printHeader, printRow, printTargets } from "./support.js";

const NETWORK = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const CPU_SLOWDOWN = 4;
const VISITS = 5;

/** Runs in the page, from its start. */
function jumpWhenAble() {
  /** @param {string} name */
  const hole = (name) => /** @type {HTMLElement | null} */ (document.querySelector(`.play-table [data-hole=${name}]`));
  const watcher = new MutationObserver(() => {
    if (document.querySelector("[data-stat=pegs]")?.textContent === "31") {
      watcher.disconnect();
      requestAnimationFrame(() => (document.documentElement.dataset.playable = `${performance.now()}`));
    } else if (hole("d2")?.ariaLabel === "d2, peg, can jump to d4") {
      hole("d2")?.click();
      hole("d4")?.click();
    }
  });
  watcher.observe(document, { childList: true, subtree: true, characterData: true });
}

await inChromium(async (first, site, version) => {
  const browser = /** @type {import("@playwright/test").Browser} */ (first.context().browser());
  console.log(`A first visit in Chromium ${version}, at 400 kbit/s, 400 ms and a quarter of the CPU\n`);
  printHeader(["Visit", "Playable after", "Received by then", "The network's share"]);
  const times = [];
  for (let visit = 1; visit <= VISITS; visit++) {
    const page = await browser.newPage({ viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", NETWORK);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await page.addInitScript(jumpWhenAble);
    await page.goto(`${site}play/`, { waitUntil: "commit" });
    const millis = Number(await page.locator("html[data-playable]").getAttribute("data-playable"));
    const bytes = await page.evaluate((until) => {
      const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
      return entries.filter((entry) => entry.responseEnd < until).reduce((sum, entry) => sum + entry.transferSize, 0);
    }, millis);
    const share = bytes / NETWORK.downloadThroughput / (millis / 1000);
    printRow([visit, `${(millis / 1000).toFixed(2)} s`, `${Math.round(bytes / 1000)} kB`, `${Math.round(100 * share)}%`]);
    times.push(millis);
    await page.close();
  }
  printTargets({ "the board is playable within 8 s": Math.max(...times) <= 8000 });
});
