import { expect, test } from "@playwright/test";
import { expectAccessible, open } from "../support/site";
import { practiceKey, WatchPage } from "../support/watch";

test("a word gives the command's problem, and only a question that was tried shows its answer", async ({ page }) => {
  const { answers } = practiceKey("s1234567");
  await open(page, "/practice");
  await page.getByLabel("Your word").fill(" S1234567");
  await page.keyboard.press("Enter");
  await expect(page.locator(".sheet")).toContainText("The problem for “s1234567”");
  for (const { explanation } of answers) expect(await page.content()).not.toContain(explanation);

  const [right, wrong, , , , untried] = answers;
  await page.getByLabel(right.question).fill(String(right.answer));
  await page.getByLabel(wrong.question).fill("99");
  await page.reload();
  await page.getByRole("button", { name: "Mark my answers" }).click();
  await expect(page.locator(".sheet")).toContainText("1 right of 2, with 4 still to try.");
  await expect(page.locator(".sheet .error")).toContainText(`It is ${wrong.answer}. ${wrong.explanation}`);
  expect(await page.content()).not.toContain(untried.explanation);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Watch it" }).first().click();
  await expect(new WatchPage(page).stat("f")).toHaveText(String(right.answer));
});

test("a sheet prints on one page, with no buttons", async ({ page }) => {
  await open(page, "/practice?seed=<b>ada</b>");
  await expect(page.locator(".sheet h2")).toContainText("<b>ada</b>");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a word that is too long is refused", async ({ page }) => {
  await open(page, `/practice?seed=${"x".repeat(65)}`);
  await expect(page.locator("main").getByRole("alert")).toContainText("at most 64 characters");
});
