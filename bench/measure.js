// Times one problem, natively or in Chromium, and the baseline that times are set against.
import { execFileSync } from "node:child_process";
import { workerBytes } from "./support.js";

/** @typedef {{ board: string, vacate: string, finish: string }} Problem */
/** @typedef {{ outcome: string, moves: number, nodes: number, scouted?: number, seconds: number, bytes: number }} Measure */

export const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const RELEASE = `${TARGET}/release`;

/** @param {Problem} problem */
export const nameOf = ({ board, vacate, finish }) => `${board} ${vacate}, ${finish}`;

export function baselineSeconds() {
  const began = performance.now();
  const moves = execFileSync(`${RELEASE}/examples/exhaustive`, { input: "english -d4 d4\n" }).toString().trim();
  if (moves !== "18") throw new Error(`the baseline answered ${moves}`);
  return (performance.now() - began) / 1000;
}

/**
 * @param {Problem} problem
 * @param {string} variant
 * @param {string} memory
 * @returns {Measure}
 */
export function natively({ board, vacate, finish }, variant, memory, command = `${RELEASE}/lastpeg`) {
  const flags = ["--board", board, "--vacate", vacate, "--finish", finish, "--variant", variant, "--memory", memory];
  const began = performance.now();
  const found = JSON.parse(execFileSync(command, ["solve", "--json", ...flags], { stdio: "pipe" }).toString());
  const seconds = (performance.now() - began) / 1000;
  const bytes = found.peak_resident_bytes ?? found.peak_bytes;
  return { outcome: found.outcome, moves: found.moves, nodes: found.expanded, scouted: found.scouted ?? 0, seconds, bytes };
}

/**
 * Runs one variant on /compare, in a new worker with the page's 1 GiB budget.
 * @param {import("@playwright/test").Page} page
 * @param {string} site
 * @param {Problem} problem
 * @param {string} variant
 * @returns {Promise<Measure>}
 */
export async function inBrowser(page, site, { board, vacate, finish }, variant) {
  await page.goto(`${site}compare/?board=${board}&vacate=${vacate}&finish=${finish}&variants=${variant}`);
  await page.getByRole("button", { name: /^Run/ }).first().click();
  const result = page.locator(`[data-variant="${variant}"][data-outcome]`);
  const outcome = (await result.getAttribute("data-outcome")) ?? "";
  /** @param {string} name */
  const stat = async (name) => Number((await result.locator(`[data-stat="${name}"]`).innerText()).replace(/\D/g, ""));
  const seconds = Number(await result.getAttribute("data-millis")) / 1000;
  return { outcome, moves: await stat("moves"), nodes: await stat("expanded"), seconds, bytes: await workerBytes(page) };
}
