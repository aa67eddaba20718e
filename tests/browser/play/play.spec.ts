import { expect, test } from "@playwright/test";
import { BERGHOLT, jumpsOf, PlayPage, TRIANGLE_WIN } from "../support/play";
import { BOARDS, expectAccessible, expectNoSidewaysScroll } from "../support/site";

test("each board opens on its standard problem", async ({ page }) => {
  const play = await PlayPage.open(page);
  await expect(page.getByRole("navigation", { name: "Boards" }).getByRole("link")).toHaveText(BOARDS.map(({ title }) => title));
  for (const { title, holes, vacancy, goal } of BOARDS) {
    const pegs = holes - 1;
    await play.chooseBoard(title);
    await expect(play.stat("pegs")).toHaveText(`${pegs}`);
    await expect(page.getByText(`started with ${pegs}`)).toBeVisible();
    await expect(play.hole(vacancy)).toHaveAccessibleName(/, empty/);
    await expect(play.hole(goal)).toHaveAccessibleName(/, goal/);
  }
});

test("a marble keeps its element, and each of its hops is animated", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&pegs=d1,d2,d4,a4&finish=d5");
  const marbles = page.locator(".play-table .marble:not(.captured)");
  await marbles.evaluateAll((all) => all.forEach((marble, place) => marble.setAttribute("data-seen", `${place}`)));
  for (const [jump, left] of [["d1-d3", ["0", "2", "3"]], ["d3-d5", ["0", "2"]]] as const) {
    const hopped = page.locator('.play-table [data-seen="0"]').evaluate(
      (marble) => new Promise((ended) => marble.addEventListener("animationend", (event) => event.target === marble && ended(null))),
    );
    await play.play(jump);
    await hopped;
    expect((await marbles.evaluateAll((all) => all.map((marble) => marble.getAttribute("data-seen")))).sort()).toEqual(left);
  }
});

test("Bergholt's line is Perfect in 18 moves, the fewest possible", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await expect(play.hole("d2")).toHaveAccessibleName("d2, peg, can jump to d4");
  await play.play(BERGHOLT);
  await expect(play.stat("rating")).toHaveText("Perfect");
  await expect(play.stat("moves")).toHaveText("18");
  await expect(play.announcement).toHaveText("b4 over c4 to d4. Perfect. One peg, on the goal, in 18 moves.");
  await expect(play.message).toContainText("ratings are informal");
  await expect(page.getByText("fewest possible 18")).toBeVisible({ timeout: 90_000 });
  await expectAccessible(page);
});

test("the triangle is won by dragging with a mouse", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  for (const [from, to] of jumpsOf(TRIANGLE_WIN)) {
    await play.hole(from).dragTo(play.hole(to));
    await expect(play.hole(to)).toHaveAccessibleName(/, peg/);
  }
  await expect(play.stat("rating")).toHaveText("Perfect");
});

test("the triangle is won by keyboard alone", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  const cursor = async (): Promise<string> => (await page.locator(":focus").getAttribute("data-hole"))!;
  const choose = async (hole: string, key: string): Promise<void> => {
    for (let at = await cursor(); at !== hole; at = await cursor()) {
      const vertical = at[1] < hole[1] ? "ArrowDown" : "w";
      await page.keyboard.press(at[1] !== hole[1] ? vertical : at[0] < hole[0] ? "d" : "ArrowLeft");
    }
    await page.keyboard.press(key);
  };
  await page.keyboard.press("Space");
  await choose("c3", "Space");
  await expect(play.hole("a1")).toHaveAccessibleName(/c3 can land here/);
  await page.keyboard.press("Escape");
  await expect(play.hole("c3")).not.toHaveAccessibleName(/picked up/);
  for (const [from, to] of jumpsOf(TRIANGLE_WIN)) {
    await choose(from, "Space");
    await choose(to, "Enter");
  }
  await expect(play.stat("rating")).toHaveText("Perfect");
  await expect(page.locator(".play-table [tabindex='0']")).toHaveCount(1);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the triangle is won by tapping", async ({ page }) => {
    const play = await PlayPage.open(page, "board=triangle");
    for (const [from, to] of jumpsOf(TRIANGLE_WIN)) {
      await play.hole(from).tap();
      await expect(play.hole(to)).toHaveAccessibleName(/can land here/);
      await play.hole(to).tap();
    }
    await expect(play.stat("rating")).toHaveText("Perfect");
    await expect(play.button("Play again")).toBeInViewport();
    await expect(play.stat("moves")).toHaveText("10");
    await expectNoSidewaysScroll(page);
  });

  test("a finger or a pen drags a peg without scrolling the page", async ({ page }) => {
    const play = await PlayPage.open(page, "board=english");
    const input = await page.context().newCDPSession(page);
    // The first of these pegs has no jump.
    for (const [start, end] of [["e7", "e3"], ["d6", "d4"]]) {
      const [from, to] = [await play.centre(start), await play.centre(end)];
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const touchPoints = [{ x: from.x, y: from.y + share * (to.y - from.y) }];
        await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
      }
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expect(play.stat("pegs")).toHaveText("31");

    const stroke = [["mousePressed", "f5"], ["mouseMoved", "d5"], ["mouseReleased", "d5"]] as const;
    for (const [type, hole] of stroke) {
      const point = await play.centre(hole);
      await input.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, pointerType: "pen" });
    }
    await expect(play.stat("pegs")).toHaveText("30");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the controls are in view, and the move list brings the board back into it", async ({ page }) => {
    const play = await PlayPage.open(page, "board=english&moves=d2-d4,b3-d3");
    await expect(play.button("Hint")).toBeInViewport({ ratio: 1 });
    for (const name of [/d2-d4/, "Play through"]) {
      await play.button(name).evaluate((button) => button.scrollIntoView());
      await play.button(name).tap();
      await expect(play.hole("d1")).toBeInViewport();
    }
  });

  test("the holes of the 7x7 boards are at least 44 px", async ({ page }) => {
    const play = await PlayPage.open(page);
    for (const board of ["English", "European"]) {
      await play.chooseBoard(board);
      const { width, height } = (await play.hole("a4").boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await expectNoSidewaysScroll(page);
    }
  });
});

test("tapping an empty hole jumps only when one peg can reach it", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.hole("d4").click();
  await expect(page.getByText("More than one peg can reach d4")).toBeAttached();
  await play.play("d2-d4");
  await play.hole("d2").click();
  await expect(play.stat("pegs")).toHaveText("31");
  await play.play("b3-d3");
  await play.hole("a4").click();
  await play.hole("b3").click();
  await expect(play.stat("pegs"), "a4 cannot jump, and no other peg goes in its place").toHaveText("30");
  await play.hole("b3").click();
  await expect(play.hole("b5")).toHaveAccessibleName(/, empty/);
});

test("undo, redo, the move list and restart all lead back and forth", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.play("a3-a1 c3-a3 e5-c3");
  for (const [key, pegs] of [["z", 12], ["u", 13], ["Backspace", 14], ["y", 13], ["Y", 12], ["r", 14], ["z", 12]] as const) {
    await page.keyboard.press(key);
    await expect(play.stat("pegs"), key).toHaveText(`${pegs}`);
  }
  await play.button(/e5-c3/).click();
  await expect(play.stat("pegs")).toHaveText("11");
  await play.button(/a3-a1/).click();
  await expect(play.stat("moves")).toHaveText("1");
  await page.keyboard.press("Control+z");
  await play.button("Redo").click();
  await expect(play.stat("moves")).toHaveText("2");
});

test("undo, restart and a change of board put the peg down", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  const held = page.locator("[aria-label*='picked up']");
  for (const key of ["z", "r"]) {
    const { x, y } = await play.centre("a1");
    await play.hole("a3").hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await expect(held).toHaveCount(1);
    await page.keyboard.press(key);
    await expect(held).toHaveCount(0);
    await page.mouse.up();
    await expect(play.stat("pegs")).toHaveText("14");
  }
  await play.hole("a3").click();
  await expect(held).toHaveCount(1);
  await play.chooseBoard("Large triangle");
  await expect(held).toHaveCount(0);
});

test("a round is rated by the pegs that it leaves", async ({ page }) => {
  for (const [others, rating] of [
    ["", "Genius"],
    [",a4", "Excellent"],
    [",a4,g4", "Very good"],
    [",a4,g4,d7", "Good"],
    [",a4,g4,d7,c5", "Game over"],
  ]) {
    const play = await PlayPage.open(page, `board=english&pegs=d2,d3${others}`);
    await expect(play.stat("rating")).toHaveCount(0);
    await play.play("d3-d1");
    await expect(play.stat("rating")).toHaveText(rating);
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the page and its dialogs are accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const play = await PlayPage.open(page, "board=triangle&moves=a3-a1,c3-a3");
    await play.button("Undo").click();
    await expectAccessible(page);
    for (const name of ["Set up a problem", "Share", "Load a solution", "All games, and backup"]) {
      await play.button(name).click();
      await expect(page.getByRole("dialog", { name: name.replace(/^All.*/, "Your games") })).toBeVisible();
      await expect(page.getByText("Loading…")).toHaveCount(0);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expect(play.button(name)).toBeFocused();
    }
  });
}

test("a problem with no jump says so, and is not rated", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle&pegs=a1,e5&finish=a1");
  await expect(play.message).toContainText("no jump to make");
  await expect(play.stat("rating")).toHaveCount(0);
});
