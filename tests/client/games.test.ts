// The API through a client generated from its OpenAPI document, with no cast and no `any`.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { paths } from "fairgrid-api";
import createClient from "openapi-fetch";

// The game routes also give PDFs and pictures, and `report` tells a whole game from the other JSON
// that they can give: a player's part, or a count of pages.
type Json = "application/json" | "application/problem+json";

const client = createClient<paths, Json>({
  baseUrl: process.env.FAIRGRID_URL ?? "http://localhost:8080",
});

const list = [
  { text: "planet", clue: "Earth is one" },
  { text: "comet", clue: "Icy visitor with a tail" },
  { text: "orbit", clue: "Path around a star" },
];

test("a word search has each word's first letter where its solution starts", async () => {
  const { data, error } = await client.POST("/v1/word-search", {
    body: { list: ["otter", "heron"], settings: { size: 8, directions: ["E", "S"] } },
  });
  assert.ok(data && "report" in data, error?.detail);
  assert.ok(data.report.verified);
  const { puzzle, solution } = data;
  const initials = solution.words.map(({ start }) => puzzle.grid[start.row]?.[start.column]);
  assert.deepEqual(initials, ["O", "H"]);
});

test("a bingo set's first winner wins its claim", async () => {
  const { data, error } = await client.POST("/v1/bingo", {
    body: { settings: { variant: "75-ball", cards: 4, winners: "single" } },
  });
  assert.ok(data && "report" in data, error?.detail);
  assert.ok(data.report.verified);
  const {
    call,
    cards: [card],
  } = data.solution.firstWin;
  assert.ok(card);
  const ruling = await client.POST("/v1/bingo/claims", {
    body: { token: data.token, card, called: call },
  });
  assert.equal(ruling.data?.won, true);
});

test("a scramble is made from pasted text, and opens again from its token", async () => {
  const { data, error } = await client.POST("/v1/scramble", { body: { list: "planet\ncomet" } });
  assert.ok(data && "report" in data, error?.detail);
  assert.equal(data.puzzle.items.length, 2);
  const again = await client.GET("/v1/games/{token}", { params: { path: { token: data.token } } });
  assert.ok(again.data && "report" in again.data && again.data.kind === "scramble");
  assert.deepEqual(again.data.puzzle.items, data.puzzle.items);
});

test("a crossword goes back to the verifier as it came, and its request makes it again", async () => {
  const { data, error } = await client.POST("/v1/crossword", { body: { list } });
  assert.ok(data && "report" in data, error?.detail);
  assert.equal(data.puzzle.across.length + data.puzzle.down.length, list.length);
  assert.equal((await client.POST("/v1/verify", { body: data })).data?.verified, true);
  const again = await client.POST("/v1/crossword", { body: data.request });
  assert.equal(again.response.headers.get("fairgrid-id"), data.id);
});

test("a setting that the compiler refuses is one that the server refuses", async () => {
  const { error } = await client.POST("/v1/word-search", {
    // @ts-expect-error There is no such difficulty.
    body: { list, settings: { difficulty: "fiendish" } },
  });
  assert.deepEqual(
    error?.errors?.map(({ pointer }) => pointer),
    ["/settings/difficulty"],
  );
});
