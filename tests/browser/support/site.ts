import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Loads a page and waits until its wasm is running. */
export async function open(page: Page, url: string) {
  await page.goto(url);
  await expect(page.locator("html")).toHaveAttribute("data-ready");
}

/** Follows a link of the site's header, and first opens its menu if it is in one. */
export async function followHeader(page: Page, name: string) {
  const link = page.getByRole("navigation", { name: "Site" }).getByRole("link", { name, exact: true, includeHidden: true });
  if (await link.isHidden()) await link.locator("../../button").click();
  await link.click();
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(" | ")}`)).toEqual([]);
}

/** Names each control or run of text that lies off the page's side, or is cut by a box that does not scroll. */
export function cutOff(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = new Set<string>();
    const check = (box: DOMRect, element: Element, own: boolean) => {
      const name = `${element.tagName}.${element.className} ${element.textContent?.slice(0, 30)}`;
      for (let outer = own ? element.parentElement : element; outer; outer = outer.parentElement) {
        const { overflowX, position } = getComputedStyle(outer);
        if (/auto|scroll/.test(overflowX) && outer.tagName !== "DIALOG") return;
        const bounds = outer === document.documentElement ? { left: 0, right: outer.clientWidth } : outer.getBoundingClientRect();
        const clips = overflowX !== "visible" || outer === document.documentElement || outer.tagName === "BUTTON";
        if (clips && (box.left < bounds.left - 1 || box.right > bounds.right + 1)) return void faults.add(name);
        if (position === "fixed") return;
      }
    };
    for (const element of document.querySelectorAll("body *")) {
      if (element.closest("svg, .visually-hidden, option, textarea") || !element.checkVisibility({ visibilityProperty: true })) continue;
      if (element.matches("button, select, input")) check(element.getBoundingClientRect(), element, true);
      for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
        const range = new Range();
        range.selectNode(text);
        check(range.getBoundingClientRect(), element, false);
      }
    }
    return [...faults];
  });
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  expect(overflow).toBe(0);
}

/** The familiar boards, each with its standard problem and a jump from it. A test holds this to those that /play shows first. */
export const BOARDS = [
  { title: "English", holes: 33, vacancy: "d4", goal: "d4", jump: "d2-d4" },
  { title: "European", holes: 37, vacancy: "d2", goal: "d6", jump: "d4-d2" },
  { title: "Triangle", holes: 15, vacancy: "a1", goal: "a1", jump: "a3-a1" },
  { title: "Large triangle", holes: 21, vacancy: "a1", goal: "a1", jump: "a3-a1" },
  { title: "Diamond", holes: 41, vacancy: "d2", goal: "f2", jump: "f2-d2" },
];
