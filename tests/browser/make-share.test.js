import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { gameOn, pick, server, settled, visit } from "./make-support.js";
import { audit, NO_LINKS, PHONE, press, shows, startServer, startSite } from "./support.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("the copied curl command makes the same game, whatever quotes the title holds", async (t) => {
  const page = await visit(t);
  const title = `Ms O'Neil's "$5" quiz`;
  await page.getByLabel("Title", { exact: true }).fill(title);
  const { id } = await gameOn(page);
  await press(page, "Share");
  await page.getByText("For developers").click();
  await press(page, "Copy curl");
  await shows(page.locator("#share-status"), "The command is copied.");
  const game = JSON.parse(execFileSync("sh", ["-c", await clipboard(page)], { stdio: "pipe" }));
  assert.deepEqual([game.id, game.puzzle.title], [id, title]);
});

test("a copied link can name one bingo card", async (t) => {
  const page = await visit(t, PHONE);
  await pick(page, "Bingo");
  await settled(page);
  await press(page, "Share");
  await page.getByLabel("card number").fill("7");
  await press(page, "Copy link");
  await shows(page.locator("#share-status"), "The link is copied.");
  await audit(page, "make-share");
  await page.goto(await clipboard(page));
  await shows(page.locator("h2"), "Card 7");
});

test("Share gives the players' link with its QR code and HTML, and the host's link apart", async (t) => {
  const page = await visit(t);
  const game = await gameOn(page);
  await press(page, "Share");
  await page.getByLabel("Show players").selectOption("Only the clues");
  await page.getByLabel("Allow hints").check();
  await press(page, "Copy link");
  await shows(page.locator("#share-status"), "The link is copied.");
  const link = await server.link(game, { bank: "clues", hints: true, base: server.url });
  assert.equal(await clipboard(page), server.url + link.path);
  const drawn = await page.locator("#share-qr path").evaluate((path, { length }) => {
    const line = (draw) => Array.from({ length }, (_, at) => draw(at + 0.5));
    return line((y) => line((x) => (path.isPointInFill(new DOMPoint(x, y)) ? "#" : ".")).join(""));
  }, link.qrCode);
  assert.deepEqual(drawn, link.qrCode);
  await press(page, "Fill the screen");
  await page.locator("svg:fullscreen").waitFor();
  await page.evaluate(() => document.exitFullscreen());

  assert.equal(await page.getByLabel("Host’s link").isVisible(), false);
  await page.getByText("For you only").click();
  assert.equal(
    await page.getByLabel("Host’s link").inputValue(),
    `${server.url}/play#${game.token}`,
  );
  await audit(page, "make-share");
  await page.getByText("Put it in your own page").click();
  await press(page, "Copy HTML");
  await shows(page.locator("#share-status"), "The HTML is copied.");
  const embedded = await server.visit(t, await startSite(t, await clipboard(page)));
  await shows(embedded.locator(".score"), "Found: 0 of 16");
});

test("a server with keys has the page ask for one, until it is right, and only once", async (t) => {
  const key = "a-key-for-the-staff-room";
  const guarded = await startServer({ ...NO_LINKS, FAIRGRID_API_KEYS: key });
  const page = await guarded.visit(t, "/", PHONE);
  await page.getByLabel("API key").fill("a-guess");
  await press(page, "Use this key");
  await page.getByText("That key was not accepted.").waitFor();
  await audit(page, "make-key");
  await page.getByLabel("API key").fill(key);
  await press(page, "Use this key");
  await shows(page.locator("#verdict"), /^Ready to play/);
  await shows(page.getByLabel("Theme"), /Ocean/);
  const command = await page.locator("#share-curl").inputValue();
  assert.ok(command.includes("$FAIRGRID_API_KEY") && !command.includes(key));

  await press(page, "Share");
  await shows(page.locator("#link-notice"), /set FAIRGRID_LINK_KEYS/);
  assert.equal(await page.getByLabel("Players’ link").isVisible(), false);
  await press(page, "Close");

  await press(page, "Play");
  await shows(page.locator(".score"), "Found: 0 of 16");
  assert.equal(page.url(), `${guarded.url}/play`);
});
