// Times a review and a daily puzzle in Chromium, from the press to the words or the board on the page.
import { inChromium, printHeader, printRow, printTargets } from "./support.js";

const GAMES = 40;
const DAYS = 112;

/**
 * Runs in the page.
 * @param {{ control: string, result: string, words: string }} task
 * @returns {Promise<number>}
 */
function timePress({ control, result, words }) {
  return new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver(() => {
      const isShown = new RegExp(words).test(document.querySelector(result)?.textContent ?? "");
      if (isShown) requestAnimationFrame(() => resolve(performance.now() - began));
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
    /** @type {HTMLElement} */ (document.querySelector(control)).click();
  });
}

/**
 * Runs in the page. Plays seeded random jumps to the end, after following hints for a while in every other game.
 * @param {number} seed
 */
async function playAGame(seed) {
  const frame = () => new Promise(requestAnimationFrame);
  for (let state = seed + 1, made = 0; !document.querySelector("[data-stat=rating]"); made++) {
    const movable = [...document.querySelectorAll(".play-table [aria-label*='can jump to']")];
    state = (state * 48271) % 2147483647;
    let jump = /^(\w+), .*can jump to (\w+)/.exec(movable[state % movable.length].ariaLabel ?? "");
    if (made < (seed % 2) * (seed % 20)) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
      while (!document.querySelector("[data-verdict]")) await frame();
      jump = /Jump (\w+) over \w+ to (\w+)/.exec(document.querySelector("[data-verdict]")?.textContent ?? "");
    }
    for (const hole of jump?.slice(1) ?? []) /** @type {HTMLElement} */ (document.querySelector(`.play-table [data-hole=${hole}]`)).click();
    await frame();
  }
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function summarise(name, times) {
  times.sort((a, b) => a - b);
  const figures = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
  printRow([name, times.length, ...figures.map((millis) => `${millis.toFixed(0)} ms`)]);
  return figures[2];
}

await inChromium(async (page, site, version) => {
  await page.addInitScript(() => localStorage.clear());
  const [reviews, dailies] = /** @type {number[][]} */ ([[], []]);
  for (let seed = 0; seed < GAMES; seed++) {
    await page.goto(`${site}play/?board=english`);
    await page.getByText("fewest possible 18").waitFor();
    await page.evaluate(playAGame, seed);
    const task = { control: ".play-ending button.primary", result: "[data-stat=review]", words: "^(Jump|The)" };
    reviews.push(await page.evaluate(timePress, task));
    const said = await page.locator(task.result).innerText();
    if (!said.startsWith("Jump")) throw new Error(`game ${seed}: ${said}`);
  }
  for (let day = 0; day < DAYS; day++) {
    const date = new Date(Date.UTC(2026, 0, 5 + day)).toISOString().slice(0, 10);
    await page.goto(`${site}puzzles/?puzzle=1`);
    await page.getByLabel("An earlier date").fill(date);
    dailies.push(await page.evaluate(timePress, { control: "form button", result: ".puzzle-heading", words: "level" }));
  }
  console.log(`The coach in Chromium ${version}\n`);
  printHeader(["From a press to", "Runs", "Median", "95%", "Slowest"]);
  printTargets({
    "every review within 1 s": summarise("The losing jump of an English game", reviews) <= 1000,
    "every daily puzzle within 300 ms": summarise("A daily puzzle", dailies) <= 300,
  });
});
