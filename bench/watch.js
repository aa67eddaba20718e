// Times the visualizer in Chromium on the English and European runs: from a key press to the new step on the page.
import { MIB, inChromium, printHeader, printRow, printTargets, workerBytes } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */

const PLACES = [0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 0.999];

/**
 * Presses a key, and waits for the step on show to change.
 * @param {Page} page
 * @param {string} key
 * @returns {Promise<number>} Milliseconds, by the page's clock.
 */
async function timeKey(page, key) {
  const timer = await page.evaluateHandle(() => {
    const shown = () => document.querySelector('[data-stat="step"]')?.textContent;
    const before = shown();
    let began = 0;
    addEventListener("keydown", () => (began = performance.now()), { once: true, capture: true });
    /** @type {Promise<number>} */
    const millis = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (shown() === before) return;
        observer.disconnect();
        // Reading a size makes the browser lay the new step out.
        document.body.getBoundingClientRect();
        resolve(performance.now() - began);
      });
      observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    });
    return { millis };
  });
  await page.keyboard.press(key);
  return timer.evaluate(({ millis }) => millis);
}

/**
 * @param {Page} page
 * @param {number} step
 */
async function timeSeek(page, step) {
  const field = page.getByLabel("Go to step");
  await field.fill(String(step));
  const millis = await timeKey(page, "Enter");
  await field.blur();
  return millis;
}

/** @param {Page} page */
async function stepOnShow(page) {
  const text = await page.locator('[data-stat="step"]', { hasText: /\d/ }).innerText();
  return Number(text.replace(/\D/g, ""));
}

/**
 * @param {Page} page
 * @param {string} link
 */
async function measure(page, link) {
  /** @type {Record<"cold" | "warm" | "step", number[]>} */
  const times = { cold: [], warm: [], step: [] };
  await page.goto(`${link}&step=end`);
  const last = await stepOnShow(page);
  const steps = PLACES.map((place) => Math.round(place * last));
  for (const step of steps) {
    await page.goto(link);
    await stepOnShow(page);
    times.cold.push(await timeSeek(page, step));
  }
  for (const step of steps) {
    times.warm.push(await timeSeek(page, step));
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"]) times.step.push(await timeKey(page, key));
    // The dearest steps cross into another block, as these do at the start of a layer.
    for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    await timeKey(page, "ArrowLeft");
    for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    for (const key of ["ArrowRight", ...Array(5).fill("ArrowLeft")]) times.step.push(await timeKey(page, key));
  }
  const [cold, warm, step] = Object.values(times).map((each) => Math.max(...each));
  const median = times.step.sort((a, b) => a - b)[times.step.length >> 1];
  const most = times.step[Math.ceil(0.95 * times.step.length) - 1];
  return { last, cold, warm, step, median, most, bytes: await workerBytes(page) };
}

await inChromium(async (page, site, version) => {
  console.log(`The visualizer in Chromium ${version}\n`);
  printHeader(["Run", "Steps", "Median step", "95% of steps", "Slowest step", "Slowest first seek", "Slowest later seek", "Memory"]);
  const results = [];
  for (const board of ["english", "european"]) {
    const result = await measure(page, `${site}watch/?view=full&board=${board}`);
    const times = [result.median, result.most, result.step, result.cold, result.warm].map((millis) => `${millis.toFixed(0)} ms`);
    printRow([board, (result.last + 1).toLocaleString("en"), ...times, `${Math.ceil(result.bytes / MIB)} MiB`]);
    results.push(result);
  }
  const [english] = results;
  printTargets({
    "95% of steps within 33 ms": results.every(({ most }) => most < 33),
    "every step within 50 ms": results.every(({ step }) => step <= 50),
    "every seek in english d4, d4 within 1.5 s": Math.max(english.cold, english.warm) <= 1500,
    "english d4, d4 within 384 MiB": english.bytes <= 384 * MIB,
  });
});
