// Users' text keeps its own direction inside the page's, wherever it is shown.

import assert from "node:assert/strict";
import { test } from "node:test";

import { field, list, pick, server, settled, unfold, visit } from "./make-support.js";
import { audit, HEBREW, PHONE, press } from "./support.js";

const SUM = "60 − 4";
const SUMS = HEBREW.map(({ text }) => ({ text, clue: SUM }));

/** Each place where the sum is on show has its 60 to the left of its 4. */
async function sumReadsForwards(area) {
  const places = area.getByText(SUM).filter({ visible: true });
  await places.first().waitFor();
  const orders = await places.evaluateAll(
    (elements, sum) =>
      elements.map((element) => {
        // A bingo square has a text node for each word.
        element.normalize();
        const text = [...element.childNodes].find(({ data }) => data?.includes(sum));
        const leftOf = (offset) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(sum) + offset);
          range.setEnd(text, range.startOffset + 1);
          return range.getBoundingClientRect().left;
        };
        return leftOf(0) < leftOf(sum.indexOf("−")) ? sum : "backwards";
      }),
    SUM,
  );
  assert.deepEqual(new Set(orders), new Set([SUM]));
}

test("a sum reads forwards in the preview of a Hebrew game", async (t) => {
  const page = await visit(t);
  await list(page).fill(SUMS.map(({ text, clue }) => `${text}\t${clue}`).join("\n"));
  await pick(page, "Crossword");
  await settled(page);
  await sumReadsForwards(page.locator("#sheet"));
  await pick(page, "Scramble");
  await field(page, "Hint").selectOption("Clue");
  await unfold(page, "More settings");
  await field(page, "Language of the words").selectOption("Hebrew");
  await settled(page);
  await sumReadsForwards(page.locator("#sheet"));
});

for (const [kind, settings, grant] of [
  ["crossword", {}, {}],
  ["scramble", { hint: "clue" }, {}],
  ["word-search", {}, { bank: "clues" }],
]) {
  test(`a sum reads forwards in a Hebrew ${kind}`, async (t) => {
    const request = { list: SUMS, title: SUM, instructions: SUM };
    const game = await server.game(kind, { ...request, settings: { ...settings, language: "he" } });
    const page = await server.visit(t, (await server.link(game, grant)).path, PHONE);
    await page.locator(".score").waitFor();
    await sumReadsForwards(page);
    await audit(page, `hebrew-${kind}`);
  });
}

for (const locale of ["he", "en"]) {
  test(`a sum reads forwards in Hebrew bingo, with the page's words in ${locale}`, async (t) => {
    const list = [SUM, ..."אחת שתיים שלוש ארבע חמש שש שבע שמונה".split(" ")];
    const settings = { size: 3, freeSpace: false, pattern: "blackout", names: [SUM] };
    const game = await server.game("bingo", { list, settings: { ...settings, language: "he" } });
    const { path } = await server.link(game, { card: 1 });
    const page = await server.visit(t, `${path}&locale=${locale}`);
    await page.locator(".card").waitFor();
    await sumReadsForwards(page);
    await audit(page, `hebrew-card-${locale}`);

    await page.goto("about:blank");
    await page.goto(`${server.url}/play#${game.token}&caller&locale=${locale}`);
    await page.locator(".claims select").selectOption("1");
    await page.locator(".claims button").click();
    await sumReadsForwards(page.locator(".claims .notice"));
    await audit(page, `hebrew-claim-${locale}`);
    const turn = game.solution.calls.findIndex(({ text }) => text === SUM);
    for (let call = 0; call <= turn; call++) await page.locator(".caller .large").click();
    await sumReadsForwards(page);
  });
}

test("words that a message quotes do not run into each other", async (t) => {
  const page = await visit(t);
  await pick(page, "Bingo");
  await unfold(page, "More settings");
  await field(page, "On every card").fill(`שלום\n${SUM}\nחתול`);
  await press(page, "Make my game");
  await sumReadsForwards(page.locator("#problems"));
});
