import { expect, test } from "@playwright/test";
import { BERGHOLT, PlayPage } from "../support/play";

test("a link is played and resumed apart from the saved game", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.play("d2-d4 b3-d3 c1-c3");
  await PlayPage.open(page, "board=english&vacate=d1&finish=d1");
  await expect(play.stat("pegs")).toHaveText("32");
  await play.play("d3-d1");
  await play.reload();
  await expect(play.stat("pegs")).toHaveText("31");
  await page.getByRole("link", { name: "Back to my game" }).click();
  await expect(play.stat("pegs")).toHaveText("29");
  await expect(page.locator(".play-table :focus")).toHaveCount(1);

  await page.goBack();
  await play.button("Make this my game").click();
  await PlayPage.open(page, "board=english");
  await expect(play.hole("d1")).toHaveAccessibleName(/peg, goal/);
  await play.otherGames.filter({ hasText: "Standard problem" }).click();
  await expect(play.stat("pegs")).toHaveText("29");
  await expect(page.getByText("with help")).toHaveCount(0);
});

test("a game is copied as a link or as text, and either brings it back", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const play = await PlayPage.open(page, "board=triangle&vacate=a3&finish=a3");
  await play.play("a1-a3 a4-a2");
  const copy = async (button: string): Promise<string> => {
    await play.button("Share").click();
    await play.button(button).click();
    await expect(page.getByText("Copied.")).toBeVisible();
    await play.button("Close").click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [link, text] = [await copy("Copy game link"), await copy("Copy as text")];
  expect(link).toMatch(/\/play\/\?board=triangle&vacate=a3&finish=a3&moves=a1-a3,a4-a2$/);

  for (const pasted of [text, link]) {
    await play.chooseBoard("English");
    await play.loadSolution(pasted);
    await expect(page).toHaveURL(`${link}&replay=1`);
    await expect(play.stat("pegs")).toHaveText("14");
  }
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(play.stat("moves")).toHaveText("2");
});

test("a replay keeps its place across a reload and Back, and is shared whole", async ({ page }) => {
  const query = "board=triangle&vacate=a1&finish=a1&moves=a3-a1,c3-a3,e5-c3&replay=1";
  const play = await PlayPage.open(page, query);
  await play.button("Next").click();
  await play.button("Next").click();
  await expect(page).toHaveURL(/&replay=1&at=2$/);
  await play.reload();
  await expect(play.stat("pegs")).toHaveText("12");
  await play.chooseBoard("English");
  await page.goBack();
  await expect(play.stat("pegs")).toHaveText("12");
  await play.button("Share").click();
  await expect(page.getByLabel("Link to this game")).toHaveValue(new RegExp(`${query}$`));
});

test("a link that cannot be read says why, as text", async ({ page }) => {
  for (const [query, reason] of [
    ["board=<b>chess</b>", 'no board called "<b>chess</b>"'],
    ["board=triangle&vacate=e1", 'no hole "e1"'],
    ["board=triangle&moves=a3-a1,a3-c3", "Jump 2 (a3-c3) is illegal: there is no peg on a3"],
  ]) {
    const play = await PlayPage.open(page, query);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(play.stat("moves")).toHaveText("0");
  }
});

test("a loaded solution can be played through, and sets no record", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.button("Load a solution").click();
  await page.getByLabel("Choose a file").setInputFiles("tests/data/solutions/windows-title.txt");
  await expect(play.stat("reading")).toHaveText("Read with holes named by letter and number. Line 1 was passed over.");
  await expect(play.stat("pegs")).toHaveText("32");
  await play.button(/b4-d4/).click();
  await expect(play.stat("rating")).toHaveText("Perfect");
  await expect(play.stat("moves")).toHaveText("18");
  await play.button(/a3-a5-c5/).click();
  await expect(play.stat("pegs")).toHaveText("7");
  await play.button("Play through").click();
  await expect(play.stat("pegs")).toHaveText("1");
  await expect(play.stat("record-pegs")).toHaveText("–");
});

test("a faulty or oversized solution is refused, and keys in the field are left alone", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.play("d2-d4");
  await play.loadSolution(`<img src=x>\n${BERGHOLT.replace("e7-e5", "e7-c7")}`);
  const [field, alert] = [page.getByRole("textbox", { name: "Solution" }), page.getByRole("alert")];
  await expect(alert).toHaveText("Jump 3 (e7-c7, line 2) is illegal: c7 is not empty.");
  await field.clear();
  await field.pressSequentially("hurry wasd zp");
  await expect(field).toHaveValue("hurry wasd zp");
  await page.getByLabel("Choose a file").setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(65_537, " ") });
  await expect(alert).toContainText("over 64 KiB");
  await field.fill("d2-d4".padEnd(65_537));
  await expect(alert).toHaveCount(0);
  await play.button("Replay").click();
  await expect(alert).toContainText("over 64 KiB");
  await expect(play.stat("pegs")).toHaveText("31");
});

test("the editor sets up any vacancy, finish or pegs, and shows the holes ruled out", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  const hole = (name: string) => page.getByRole("dialog").locator(`[data-hole=${name}]`);
  await play.button("Set up a problem").click();
  await hole("c1").click();
  await play.button("Finish").click();
  await expect(hole("d4")).toHaveAccessibleName(/ruled out/);
  await expect(hole("c4")).not.toHaveAccessibleName(/ruled out/);
  await hole("c4").click();
  await play.button("Play this problem").click();
  await play.reload();
  await expect(play.stat("problem")).toHaveText("English board, c1 empty, finish on c4");

  await play.button("Set up a problem").click();
  await play.button("Clear").click();
  await expect(play.button("Play this problem")).toBeDisabled();
  for (const name of ["c2", "c3"]) await hole(name).click();
  await play.button("Play this problem").click();
  await play.play("c2-c4");
  await expect(play.stat("rating")).toHaveText("Perfect");
});

test("the European centre says that it cannot be won, and offers the two pegs that it can leave", async ({ page }) => {
  const play = await PlayPage.open(page, "board=european&vacate=d4&finish=d4");
  await play.play("d2-d4");
  await expect(play.stat("pegs")).toHaveText("35");
  await expect(page.getByText("This problem cannot be won")).toBeVisible();
  await expect(page.getByRole("link", { name: "See the proof" })).toHaveAttribute("href", "/strategy#position-class");
  await page.getByRole("link", { name: /2 pegs on a4 and g4/ }).click();
  await expect(play.hole("a4")).toHaveAccessibleName(/goal/);
  await expect(page.getByText("This problem cannot be won")).toHaveCount(0);

  await play.chooseBoard("English");
  await play.button("Set up a problem").click();
  await play.button("European, centre empty").click();
  await play.button("Play this problem").click();
  await expect(play.stat("problem")).toHaveText("European board, d4 empty, finish on a4 and g4");
});

test("a link's moves may be in any notation", async ({ page }) => {
  const play = await PlayPage.open(page, "board=triangle&moves=4-1+6-4");
  await expect(play.stat("pegs")).toHaveText("12");
});

test("files in UTF-16 and Windows-1252 are read", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  const files = { "d2-d4": Buffer.from("\ufeffd2–d4", "utf16le"), "d6-d4": Buffer.from("Probl\xe8me\r\nd6\x96d4", "latin1") };
  for (const [jump, buffer] of Object.entries(files)) {
    await play.button("Load a solution").click();
    await page.getByLabel("Choose a file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await expect(play.message).toContainText(`Jump 1 of 1 is ${jump}`);
  }
});

test("a solution to another problem is offered on that problem", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english&vacate=d1&finish=d1");
  await play.loadSolution(BERGHOLT);
  await expect(page.getByRole("alert")).toContainText("d4 is not empty");
  await play.button("Replay it on that problem").click();
  await expect(play.stat("problem")).toHaveText("English board, d4 empty, finish on d4");
  await expect(play.message).toContainText("Jump 1 of 31");
});

for (const viewport of [{ width: 390, height: 720 }, { width: 720, height: 340 }]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("the editor shows its whole board and its verdict together", async ({ page }) => {
      const play = await PlayPage.open(page, "board=english");
      await play.button("Set up a problem").tap();
      const dialog = page.getByRole("dialog");
      await dialog.locator("[data-hole=c1]").tap();
      await expect(dialog.getByRole("status")).toContainText("Position class rules out d4");
      for (const part of await dialog.locator("[data-hole], [role=status], .primary").all()) {
        const isUncovered = await part.evaluate((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return [2, height - 2].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down)));
        });
        expect(isUncovered, `${await part.getAttribute("data-hole")}`).toBe(true);
      }
    });
  });
}

test("the editor's draft outlasts the page", async ({ page }) => {
  const play = await PlayPage.open(page, "board=english");
  await play.button("Set up a problem").click();
  await page.getByRole("dialog").locator("[data-hole=c1]").click();
  await play.link("How position class rules holes out").click();
  await expect(page).toHaveTitle(/^Strategy/);
  await page.goBack();
  await play.button("Set up a problem").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("c1 empty");
});

test("a dialog whose code fails or hangs says so", async ({ page }) => {
  await page.clock.install();
  const play = await PlayPage.open(page, "board=triangle");
  await page.route("**/split_dialogs.wasm", (route) => route.abort());
  await play.button("Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("did not load");
  let letLoad = (): void => {};
  const mayLoad = new Promise<void>((resolve) => (letLoad = resolve));
  await page.route("**/split_dialogs.wasm", (route) => mayLoad.then(() => route.continue()));
  await play.button("Try again").click();
  await expect(page.getByRole("dialog")).toContainText("Loading…");
  await page.clock.runFor(11_000);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("did not load");
  letLoad();
  await expect(play.button("Copy problem link")).toBeVisible();
});
