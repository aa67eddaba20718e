// Measures the memory that a search holds when it runs out of budget, in the command and in the worker.
import { execFileSync } from "node:child_process";
import { inChromium, MIB, printHeader, printRow, printTargets, workerBytes } from "./support.js";

const COMMAND = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/lastpeg`;
const HARDEST = { board: "european", vacate: "d3", finish: "a5" };
/** @type {[variant: string, mebibytes: number][]} */
const RUNS = [["bidirectional", 4], ["bidirectional", 16], ["tuned", 64], ["bidirectional", 256], ["tuned", 256], ["breadth-first", 256], ["bidirectional", 2048]];

/** @param {number} mebibytes */
const allowed = (mebibytes) => 1.1 * mebibytes + 16;

/**
 * @param {Record<string, string>} settings
 * @returns {{ peak_resident_bytes: number, steps: number }}
 */
function solve(settings) {
  const flags = Object.entries(settings).flatMap(([key, value]) => [`--${key}`, value]);
  return JSON.parse(execFileSync(COMMAND, ["solve", "--json", ...flags]).toString());
}

/**
 * Goes to the run's end and back into it, which rebuilds layers that the checkpoints could not keep.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {number} steps
 */
async function wander(page, address, steps) {
  await page.goto(`${address}&step=end`);
  for (const step of [steps - 1, Math.round(0.97 * steps), Math.round(0.3 * steps), steps - 2]) {
    if (step !== steps - 1) {
      await page.locator(".go-to input").fill(`${step}`);
      await page.keyboard.press("Enter");
    }
    await page.locator("[data-seeking=false] [data-stat=step]", { hasText: step.toLocaleString("en") }).waitFor();
  }
  return workerBytes(page);
}

await inChromium(async (page, site, version) => {
  console.log(`Memory on european d3, a5, natively and in Chromium ${version}\n`);
  printHeader(["Variant", "Budget", "Allowed", "The command", "The visualizer's worker"]);
  let worst = 0;
  for (const [variant, mebibytes] of RUNS) {
    const settings = { ...HARDEST, variant, memory: `${mebibytes}` };
    const native = solve(settings);
    const held = [native.peak_resident_bytes, await wander(page, `${site}watch/?view=full&${new URLSearchParams(settings)}`, native.steps)];
    const cells = held.map((bytes) => `${Math.round(bytes / MIB)} MiB, ${(bytes / MIB / mebibytes).toFixed(2)}x`);
    printRow([variant, `${mebibytes} MiB`, `${Math.round(allowed(mebibytes))} MiB`, ...cells]);
    worst = Math.max(worst, ...held.map((bytes) => bytes / MIB / allowed(mebibytes)));
  }
  printTargets({ "within the budget plus a tenth and 16 MiB": worst <= 1 });
});
