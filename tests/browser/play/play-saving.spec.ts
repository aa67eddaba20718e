import { readFileSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { PlayPage, TRIANGLE_WIN } from "../support/play";
import { BOARDS, followHeader } from "../support/site";

const [ALL_BUT_LAST, LAST_JUMP] = [TRIANGLE_WIN.replace(/-a1$/, ""), "c3-a1"];

/** Opens the triangle with a clock that moves only when the test says so. */
async function openWithStillClock(page: Page): Promise<PlayPage> {
  await page.addInitScript(() => {
    performance.now = () => Number(sessionStorage.getItem("now"));
  });
  return PlayPage.open(page, "board=triangle");
}

async function wait(page: Page, seconds: number): Promise<void> {
  await page.evaluate((ms) => sessionStorage.setItem("now", `${performance.now() + ms}`), seconds * 1000);
}

async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

async function openWithStored(page: Page, items: Record<string, string>): Promise<PlayPage> {
  await page.goto("/icon.svg");
  await page.evaluate((items) => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text)), items);
  return PlayPage.open(page);
}

test("each board's game, history and clock survive a reload", async ({ page }) => {
  const play = await openWithStillClock(page);
  for (const [place, { title, jump }] of BOARDS.entries()) {
    await play.chooseBoard(title);
    await play.play(jump);
    await wait(page, 10 + place);
  }
  await play.reload();
  for (const [place, { title, holes }] of BOARDS.entries()) {
    await play.chooseBoard(title);
    await expect(play.stat("pegs")).toHaveText(`${holes - 2}`);
    await expect(play.stat("time")).toHaveText(`0:${10 + place}`);
    await play.button("Undo").click();
    await expect(play.stat("pegs")).toHaveText(`${holes - 1}`);
  }
});

test("undone jumps and a Restart survive a reload, beside another board's game", async ({ page }) => {
  const play = await openWithStillClock(page);
  await play.play("a3-a1 c3-a3 e5-c3");
  await play.button("Undo").click();
  await play.chooseBoard("English");
  await play.play("d2-d4");
  await play.chooseBoard("Triangle");
  await wait(page, 42);
  await PlayPage.open(page);
  await expect(play.stat("pegs")).toHaveText("12");
  await expect(play.stat("time")).toHaveText("0:42");
  await play.button("Redo").click();
  await play.button("Restart").click();
  await play.reload();
  await play.button("Undo").click();
  await expect(play.stat("pegs")).toHaveText("11");
  await play.chooseBoard("English");
  await expect(play.stat("pegs")).toHaveText("31");
});

test("the clock runs from the first jump, except while paused, under a dialog, hidden, away or finished", async ({ page }) => {
  const play = await openWithStillClock(page);
  const goTo = (name: string) => followHeader(page, name);
  const interruptions: [() => Promise<unknown>, () => Promise<unknown>][] = [
    [async () => {}, () => play.play(ALL_BUT_LAST)],
    [() => page.keyboard.press("p"), () => play.button("Resume").click()],
    [() => play.button("Share").click().then(() => play.button("Close").waitFor()), () => play.button("Close").click()],
    [() => setHidden(page, true), () => setHidden(page, false)],
    [
      () => goTo("Rules").then(() => expect(play.stat("time")).toHaveCount(0)),
      () => goTo("Play").then(() => expect(play.stat("time")).toBeVisible()),
    ],
    [() => play.play(LAST_JUMP), () => play.button(/Start$/).click().then(() => wait(page, 600)).then(() => play.play("c3-a1"))],
  ];
  for (const [count, [stop, resume]] of interruptions.entries()) {
    await stop();
    await wait(page, 600);
    await resume();
    await wait(page, 1);
    await expect(play.stat("time")).toHaveText(`0:0${count + 1}`);
  }
});

test("a paused game takes no jumps, and stays paused after a reload", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await play.play("a3-a1");
  await play.button("Pause").click();
  await play.reload();
  await expect(play.hole("c3")).toHaveAccessibleName("c3, peg");
  await page.keyboard.press("z");
  await page.keyboard.press("p");
  await expect(play.hole("c3")).toHaveAccessibleName("c3, peg, can jump to a3");
});

test("records keep the best rounds, and a round that is ended twice has one place", async ({ page }) => {
  const play = await openWithStillClock(page);
  for (const seconds of [30, 20]) {
    await play.play(ALL_BUT_LAST);
    await wait(page, seconds);
    await play.play(LAST_JUMP);
    await expect(play.message.getByText("New record: best time")).toHaveCount(seconds === 20 ? 1 : 0);
    await play.button("Undo").click();
    await play.play(LAST_JUMP);
    await play.reload();
    await expect(play.stat("pegs")).toHaveText("14");
  }
  await expect(play.stat("record-pegs")).toHaveText("1");
  await expect(play.stat("record-moves")).toHaveText("10");
  await expect(play.stat("record-time")).toHaveText("0:20");
  await expect(play.leaderboard).toHaveText([/^1Perfect100:20/, /^2Perfect100:30/]);
  await play.chooseBoard("English");
  await expect(play.leaderboard).toHaveCount(0);
});

const HELP: Record<string, (play: PlayPage) => Promise<unknown>> = {
  "a hint": (play) => play.button("Hint").click(),
  "the coach": (play) => play.useHelp("Coach"),
  "the visualizer": async (play) => {
    const { page } = play;
    await play.useHelp("Watch the search from here");
    await expect(page).toHaveURL(/\/watch\/?\?board=triangle&pegs=a1,b2,b3,c3,a4,.*&finish=a1/);
    await page.goBack();
  },
};

for (const [name, takeHelp] of Object.entries(HELP)) {
  test(`after ${name}, even undone, a win counts only for fewest pegs`, async ({ page }) => {
    const play = await PlayPage.open(page, "board=triangle");
    await play.play("a3-a1");
    await takeHelp(play);
    await expect(page.getByText("with help")).toBeVisible();
    await play.button("Undo").click();
    await play.reload();
    await play.play(TRIANGLE_WIN);
    await expect(play.stat("record-pegs")).toHaveText("1");
    await expect(play.stat("record-time")).toHaveText("–");
    await expect(play.leaderboard).toHaveCount(0);
  });
}

test("two tabs keep each other's records", async ({ page, context }) => {
  const tabs = [await PlayPage.open(page, "board=triangle"), await PlayPage.open(await context.newPage(), "board=triangle")];
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.play(TRIANGLE_WIN);
  }
  for (const tab of tabs) await expect(tab.leaderboard).toHaveCount(2);
});

test("a tab whose clock alone has moved leaves another tab's jumps saved", async ({ page, context }) => {
  const idle = await PlayPage.open(page, "board=triangle");
  await idle.play("a3-a1");
  const busy = await PlayPage.open(await context.newPage(), "board=triangle");
  await busy.play("c3-a3 e5-c3");
  await expect.poll(async () => (await idle.stored())["lastpeg.v3.rounds.triangle"]).toContain("e5-c3");
  await idle.reload();
  await expect(idle.stat("pegs")).toHaveText("11");
});

test("data saved in version 1 is still read", async ({ page }) => {
  const saved: Record<string, unknown> = JSON.parse(readFileSync("tests/data/saved-v1.json", "utf8"));
  const items = Object.fromEntries(Object.entries(saved).map(([key, value]) => [key, JSON.stringify(value)]));
  const play = await openWithStored(page, items);
  await expect(play.stat("pegs")).toHaveText("12");
  await expect(play.stat("time")).toHaveText("0:07");
  await expect(play.leaderboard).toHaveText([/^1Perfect100:30/]);
  await expect(page.getByLabel("Show hole names")).toBeChecked();
  await PlayPage.open(page, "board=english&vacate=d1&finish=d1");
  await expect(play.stat("pegs")).toHaveText("31");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [kind, text, message] of [
  ["corrupt", '{"version":1,"data":{"rou', "could not be read"],
  ["newer", '{"version":2,"data":"from the future"}', "newer version"],
]) {
  test(`${kind} data is set aside with a message, and saving goes on`, async ({ page }) => {
    const play = await openWithStored(page, { "lastpeg.game.english": text, "lastpeg.records": text });
    await expect(page.getByRole("alert")).toContainText([message, message]);
    await play.play("d2-d4");
    await play.reload();
    await expect(play.stat("pegs")).toHaveText("31");
    expect(await play.stored()).toMatchObject({ "lastpeg.game.english.set-aside.1": text, "lastpeg.records.set-aside.1": text });
  });
}

test("with storage blocked the game is playable, and says that it is not being saved", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  const play = await PlayPage.open(page, "board=triangle");
  await expect(page.getByRole("alert")).toHaveText(/not being saved, because this browser blocks/);
  await play.play(ALL_BUT_LAST);
  await play.chooseBoard("English");
  await play.chooseBoard("Triangle");
  await play.play(LAST_JUMP);
  await expect(play.leaderboard).toHaveCount(1);
});

test("with storage full the game says so, and saves again once there is room", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much; try half.
      }
    }
  });
  await play.play("a3-a1");
  await expect(page.getByRole("alert")).toHaveText(/not being saved, because this browser’s storage is full/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await play.play("c3-a3");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await play.reload();
  await expect(play.stat("pegs")).toHaveText("12");
});
