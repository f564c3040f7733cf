// @ts-check
// Runs a generator from npm, found through NODE_PATH. __init__.py describes the input and output.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

// Not named `require`, so that a type check does not need the peers installed.
const load = createRequire(import.meta.url);

/**
 * @typedef {{words: string[], settings: {size: number, directions: string[]}}} Case
 * @typedef {(puzzle: Case) => string[][]} Generator
 */

const DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const WARM_UP_MS = 1500;

/** @type {Record<string, Generator>} */
const GENERATORS = {
  "@blex41/word-search": ({ words, settings }) => {
    const WordSearch = load("@blex41/word-search");
    const puzzle = new WordSearch({
      rows: settings.size,
      cols: settings.size,
      dictionary: words,
      maxWords: words.length,
      disabledDirections: DIRECTIONS.filter((direction) => !settings.directions.includes(direction)),
    });
    // The `grid` getter makes a deep copy, which is no part of generating.
    return puzzle.data.grid;
  },
  "crossword-layout-generator": ({ words }) => {
    const { generateLayout } = load("crossword-layout-generator");
    return generateLayout(words.map((word) => ({ answer: word.toUpperCase(), clue: "" }))).table;
  },
};

/** @returns {number} */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const generate = GENERATORS[process.argv[2]];
/** @type {Case[]} */
const cases = JSON.parse(readFileSync(0, "utf8"));

// Lets the JIT compiler finish, as it would have in a running service.
for (let turn = 0; cpuMs() < WARM_UP_MS; turn += 1) {
  generate(cases[turn % cases.length]);
}

const results = cases.map((puzzle) => {
  const before = cpuMs();
  const rows = generate(puzzle);
  const spent = cpuMs() - before;
  return { grid: rows.map((row) => row.join("").replaceAll("-", ".")), cpuMs: spent };
});
writeFileSync(process.argv[3], JSON.stringify(results));
