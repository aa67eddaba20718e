import { expect, type Locator, type Page } from "@playwright/test";
import { jumpsOf } from "./play";

/** One way of working the page, and no other. */
export interface Hands {
  press(control: Locator): Promise<void>;
  play(line: string): Promise<void>;
}

const hole = (page: Page, name: string) => page.locator(`.play-table [data-hole=${name}]`);

export function byTouch(page: Page): Hands {
  return {
    press: (control) => control.tap(),
    async play(line) {
      for (const name of jumpsOf(line).flat()) await hole(page, name).tap();
    },
  };
}

export function byKeyboard(page: Page): Hands {
  const cursor = () => page.evaluate(() => document.activeElement?.getAttribute("data-hole") ?? "");
  const tabTo = async (control: Locator) => {
    await expect(control).toBeVisible();
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(150);
      await page.keyboard.press("Tab");
    }
  };
  /** Along the row where a hole lies that way, and otherwise up or down. */
  const steerTo = async (name: string) => {
    const holes = await page.locator(".play-table [data-hole]").evaluateAll((all) => all.map((each) => each.getAttribute("data-hole")));
    for (let at = await cursor(); at !== name; at = await cursor()) {
      const sideways = at[0] !== name[0] && holes.includes(name[0] + at[1]);
      await page.keyboard.press(sideways ? (at[0] < name[0] ? "ArrowRight" : "ArrowLeft") : at[1] < name[1] ? "ArrowDown" : "ArrowUp");
    }
  };
  return {
    async press(control) {
      await tabTo(control);
      await page.keyboard.press("Enter");
    },
    async play(line) {
      await tabTo(page.locator(".play-table [tabindex='0']"));
      for (const name of jumpsOf(line).flat()) {
        await steerTo(name);
        await page.keyboard.press("Space");
      }
    },
  };
}
