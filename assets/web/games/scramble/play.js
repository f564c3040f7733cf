// Plays a word scramble, by typing or by tapping its tiles.

/** @import { ScramblePlayerGame } from "fairgrid-api" */
/** @import { Session } from "../../player/element.js" */

import { drawBank } from "../../boards/bank.js";
import { drawScramble } from "./board.js";
import { fill, h } from "../../common/dom.js";
import { answerInput } from "../../player/answer-input.js";
import { Marker } from "../../player/marker.js";
import { createScore, keepProgress } from "../../player/progress.js";
import { tileRack } from "./tile-rack.js";

/** An answer that looks unfinished waits this long, since "ß" or "œ" may stand for two tiles. */
const TYPING_PAUSE_MS = 700;

/**
 * @param {ScramblePlayerGame} game
 * @param {Session} session
 */
export async function play({ id, puzzle }, session) {
  const { words } = session;
  const score = createScore(session);
  /** The item that a hint is for. */
  let latest = 0;
  let pause = 0;

  const blank = puzzle.items.map(() => "");
  const typed = keepProgress(session, id, blank, () => {
    render();
    clearTimeout(pause);
    if (rows.some((_, index) => isFull(index) && !markOf(index))) marker.update();
    else pause = setTimeout(() => marker.update(), TYPING_PAUSE_MS);
  });
  /** @param {number} index */
  const guessFor = (index) => ({ number: index + 1, text: typed.value[index].trim() });
  const guesses = () => blank.map((_, index) => guessFor(index)).filter(({ text }) => text);
  const marker = new Marker(session, guesses, render);
  /** @param {number} index */
  const markOf = (index) => marker.markOf(guessFor(index));
  /**
   * The letters that are typed for an item. A word more than it has is taken for its article.
   * @param {number} index
   */
  function lettersFor(index) {
    const parts = typed.value[index].trimStart().split(/\s+/);
    const gaps = puzzle.items[index].tiles.filter((tile) => tile === " " || tile === "-");
    const hasArticle = parts.length > gaps.length + 1 && parts[1] !== "";
    return rows[index].rack.split(parts.slice(hasArticle ? 1 : 0).join(" "));
  }
  /** @param {number} index */
  const isFull = (index) => lettersFor(index).length >= rows[index].rack.size;
  /**
   * @param {number} index
   * @param {string} text
   */
  function write(index, text) {
    latest = index;
    typed.change((texts) => texts.with(index, text));
  }

  const inputs = puzzle.items.map(({ number }) =>
    answerInput(words.say("answer-label", { number })),
  );
  const remarks = inputs.map(() => h("p", { class: "remark", role: "status" }));
  const list = drawScramble(puzzle, (index) => h("div", {}, inputs[index], remarks[index]), {
    words,
    tag: "button",
  });
  const rows = inputs.map((input, index) => {
    input.addEventListener("focus", () => (latest = index));
    input.addEventListener("input", () => write(index, input.value));
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) inputs[index + 1]?.focus();
    });
    const element = list.children[index];
    const tiles = [...element.querySelectorAll("button")];
    const rack = tileRack(tiles, session.language, (text) => write(index, text));
    return { element, input, rack, remark: remarks[index] };
  });

  const hint = marker.hintButton(
    () => {
      const unsolved = [latest, ...rows.keys()].find((index) => !markOf(index)?.correct) ?? 0;
      // With its last letter left off, even an answer that runs on too long has one to be given.
      const begun = lettersFor(unsolved).slice(0, rows[unsolved].rack.size - 1);
      const number = unsolved + 1;
      // The other answers tell the server which anagrams are taken.
      const others = guesses().filter((guess) => guess.number !== number);
      const own = begun.length > 0 ? [{ number, text: begun.join("") }] : [];
      return { number, guesses: [...others, ...own] };
    },
    ({ number = 1, index, letter }) => {
      const right = lettersFor(number - 1).slice(0, index);
      write(number - 1, [...right, letter].join(""));
      rows[number - 1].element.scrollIntoView({ block: "nearest" });
    },
  );

  /** @param {number} index */
  function remarkOn(index) {
    const mark = markOf(index);
    if (mark?.almost) return words.say("answer-almost");
    return mark && !mark.correct && isFull(index) ? words.say("answer-wrong") : "";
  }

  function render() {
    const solved = rows.map((_, index) => Boolean(markOf(index)?.correct));
    rows.forEach(({ element, input, rack, remark }, index) => {
      // Writing to an input, even the same text, would end a composition under way.
      if (input.value !== typed.value[index]) input.value = typed.value[index];
      input.ariaDescription = solved[index] ? words.say("solved") : null;
      element.classList.toggle("done", solved[index]);
      rack.show(typed.value[index], solved[index]);
      if (remark.textContent !== remarkOn(index)) fill(remark, remarkOn(index) || null);
    });
    const [done, total] = [solved.filter(Boolean).length, solved.length];
    if (hint) hint.disabled = done === total;
    const message = done === total ? "scramble-solved" : "solved-count";
    score.show({ done, total }, words.say(message, { solved: done, total }));
  }

  await marker.update();
  render();
  return [
    score.element,
    drawBank(puzzle, words),
    list,
    marker.notice,
    h("div", { class: "row centred" }, hint, typed.resetButton),
    h("p", { class: "hint centred" }, words.say("scramble-help")),
  ];
}
