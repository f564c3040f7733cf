// The caller's screen: makes the calls of each round.

/** @import { BingoGame, BingoRound, Call } from "fairgrid-api" */
/** @import { Child } from "../../common/dom.js" */
/** @import { Translator } from "../../common/translator.js" */
/** @import { Session } from "../../player/element.js" */

import { linesGoal } from "./board.js";
import { directionOf, fill, h, isolated, measured, singleButton } from "../../common/dom.js";
import { keepProgress } from "../../player/progress.js";
import { nameInRound, playRounds } from "./rounds.js";
import { claimDesk } from "./claims.js";
import { calledBoard, spoken } from "./called-board.js";

/**
 * @param {BingoGame} game
 * @param {Session} session
 */
export function callBingo(game, session) {
  const { puzzle, solution } = game;
  /** @type {BingoRound[]} */
  const rounds = [{ ...puzzle, ...solution }, ...(solution.rounds ?? [])];
  // The screen is often on a projector, where the words would give the clues away.
  const byClue = h("input", { type: "checkbox", checked: solution.calls.some(({ clue }) => clue) });
  const { controls, screen } = playRounds(session, {
    name: `${game.id}:round`,
    total: rounds.length,
    describe: (number) => goalOf(game, number, rounds[number - 1], session.words),
    draw: (number, during) =>
      callRound(game, during, { number, round: rounds[number - 1], byClue }),
  });
  return [controls, screen];
}

/**
 * @param {BingoGame} game
 * @param {Session} session
 * @param {{number: number, round: BingoRound, byClue: HTMLInputElement}} about
 */
function callRound(game, session, { number, round, byClue }) {
  const { words } = session;
  const name = nameInRound(`${game.id}:caller`, number);
  // The calls themselves and not a count: with a single winner, more cards may change the order.
  const made = keepProgress(session, name, /** @type {Call[]} */ ([]), render);
  const calledItems = () => made.value.map((call) => call.item);

  const stage = h("div", { class: "call", role: "status" });
  const history = h("ol", { class: "bank", dir: directionOf(game.puzzle) });
  const board = calledBoard(game, session);
  const claims = claimDesk(game, session, number, calledItems);
  const next = singleButton(words.say("next-call"), () => made.change(withNextCall));
  const undo = singleButton(words.say("undo"), () => made.change((calls) => calls.slice(0, -1)));
  next.className = "primary large";

  const hasClues = round.calls.some((call) => call.clue);
  byClue.onchange = render;
  /** @param {Call} call */
  const wording = (call) => isolated((byClue.checked && call.clue) || spoken(game, call.item));

  /** @param {Call[]} calls */
  function withNextCall(calls) {
    const called = new Set(calls.map(({ item }) => item));
    const call = round.calls.find(({ item }) => !called.has(item));
    return call ? [...calls, call] : calls;
  }

  function render() {
    const [calls, total] = [made.value, round.calls.length];
    const latest = calls.at(-1);
    const count = words.say(latest ? "call-count" : "call-total", { call: calls.length, total });
    const others = (latest?.otherClues ?? []).map((clue) => h("li", {}, isolated(clue)));
    fill(stage, [
      h("p", { class: "hint" }, count),
      measured(h("strong", {}, latest ? wording(latest) : words.say("ready"))),
      others.length > 0 && h("p", { class: "hint" }, words.say("other-clues")),
      others.length > 0 && h("ul", { class: "bank" }, others),
    ]);
    const items = calls.map((call, index) => h("li", { value: index + 1 }, wording(call)));
    fill(history, items.reverse());
    board.show(calledItems());
    claims.clear();
    next.disabled = calls.length >= total;
    undo.disabled = calls.length === 0;
  }

  render();
  const { call, cards } = round.firstWin;
  return h("div", { class: "beside caller" }, [
    h("div", { class: "stack" }, [
      stage,
      h("div", { class: "row centred" }, next, undo),
      hasClues && h("label", { class: "check centred" }, byClue, words.say("call-by-clue")),
    ]),
    h("div", { class: "panel stack claims" }, [
      ...claims.content,
      section(words.say("first-win-heading"), false, [
        h("p", {}, words.show("first-win", { call, cards: words.list(cards) })),
      ]),
    ]),
    h("div", { class: "stack" }, [
      section(words.say("called-board"), !hasClues, [board.element]),
      section(words.say("call-history"), true, [history]),
      h("div", { class: "row" }, made.resetButton),
    ]),
  ]);
}

/**
 * @param {string} summary
 * @param {boolean} open
 * @param {Child[]} content
 */
const section = (summary, open, content) =>
  h("details", { open }, h("summary", {}, summary), content);

/**
 * What wins a round: a count of lines, a pattern's name, or else a picture of the pattern.
 * @param {BingoGame} game
 * @param {number} number
 * @param {BingoRound} round
 * @param {Translator} words
 */
function goalOf({ request: { settings }, puzzle }, number, { winningSets, setsToWin }, words) {
  if (winningSets.length > 1) return h("p", {}, linesGoal(setsToWin, words));
  // A round that names no goal has the game's own.
  const pattern = settings.rounds?.[number - 2]?.pattern ?? settings.pattern;
  if (pattern && pattern !== "line" && !Array.isArray(pattern)) {
    return h("p", {}, words.say(`goal-${pattern}`));
  }
  const rows = Array.from({ length: puzzle.height }, () => Array(puzzle.width).fill("□"));
  for (const { row, column } of winningSets[0]) rows[row][column] = "■";
  const picture = rows.map((row) => row.join("")).join("\n");
  return h("div", {}, h("p", {}, words.say("goal-pattern")), h("pre", { dir: "ltr" }, picture));
}
