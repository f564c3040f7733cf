// Every word that the player and the play page show. The server has the same ids in other languages.
// Each message is whole, and none needs a plural form. `{name}` stands for a value.

export const MESSAGES = {
  // The page
  "kind-word-search": "Word search",
  "kind-bingo": "Bingo",
  "kind-scramble": "Word scramble",
  "kind-crossword": "Crossword",
  "page-title": "{title} · Fairgrid",
  "game-id": "Game {id}",
  "make-your-own": "Make your own with Fairgrid",
  "host-link": "This is the host’s link. It holds the answers, so do not give it to players.",
  opening: "Opening the game…",
  "not-opened": "This game could not be opened",
  "try-again": "Try again",

  // Problems
  "problem-no-token": "The link names no game. Ask for the whole link.",
  "problem-bad-token": "The link is cut short or damaged. Ask for the whole link.",
  "problem-game-changed":
    "This server can no longer make the game in this link. Ask for a new link.",
  "problem-no-links": "This server is not set up for players’ links. Tell whoever runs it.",
  "problem-unauthorized": "This server needs a key. Ask whoever runs it.",
  "problem-busy": "The server is busy. Wait a moment, and try again.",
  "problem-unreachable": "The server could not be reached. Check the connection.",
  "problem-timeout": "The server is taking too long to answer. Check the connection.",
  "problem-status": "The server answered with status {status}. Try again soon.",
  "problem-other": "Something went wrong. Try again, or use a newer browser.",
  "not-checked": "Your latest answers are kept, but they have not been checked yet.",

  // The API key, which only a host's link asks for
  "key-heading": "This server needs a key",
  "key-refused": "That key was not accepted.",
  "key-help": "Ask whoever runs it. The key is kept in this browser.",
  "key-label": "API key",
  "key-use": "Use this key",
  cancel: "Cancel",

  // All games
  progress: "Progress",
  "start-again": "Start again",
  "start-again-question": "Clear this game and start again?",
  undo: "Undo",
  check: "Check",
  hint: "Hint",
  words: "Words",
  "square-label": "{text}, row {row}, column {column}",
  "no-clue": "No clue",
  solved: "Solved",
  "solved-count": "Solved: {solved} of {total}",

  // Word search
  "letter-grid": "Letter grid",
  "found-count": "Found: {found} of {total}",
  "found-all": "You found every word!",
  "found-word": "You found {word}.",
  "found-secret-word": "You found a secret word: {word}.",
  "found-copy": "{word} has a place of its own too. It is ringed.",
  found: "Found",
  "hidden-message": "The leftover letters say: {message}",
  "word-directions": "Words run {arrows}",
  "secret-count": "Secret words to look for: {count}",
  "copies-help": "Some short words also show inside longer ones, and count there too.",
  "drag-help": "Drag along a word, or tap its first letter and then its last.",
  "tap-help": "Tap a word’s first letter and then its last. Swipe to see the rest of the grid.",
  "grid-keyboard-help": "With a keyboard, use the arrow keys and press Enter at each end.",
  "hint-square": "A word starts in row {row}, column {column}.",

  // Crossword
  "crossword-grid": "Crossword grid",
  across: "Across",
  down: "Down",
  "clue-across": "{number} Across",
  "clue-down": "{number} Down",
  "crossing-label": "{across} Across and {down} Down, row {row}, column {column}",
  "crossword-help":
    "Pick a square or a clue, and type. Tap a square again, or press Space before you type, to switch between Across and Down. Enter goes to the next clue.",
  "crossword-solved": "You solved it!",
  "wrong-count": "Letters to look at again: {count}",
  "no-mistakes": "No mistakes so far.",
  "clue-almost": "{clue} is nearly right. Look at its accents.",
  "grid-full": "Every square is filled. Look again at the clues that have no tick.",

  // Scramble
  "starts-with": "Starts with {letter}",
  "answer-label": "Answer {number}",
  "scramble-help": "Type each answer, or tap its letters in order. Tap one again to take it back.",
  "scramble-solved": "You solved them all!",
  "answer-almost": "Nearly! Look at the accents.",
  "answer-wrong": "Not this one. Try again.",

  // A bingo card
  card: "Card {card}",
  "named-card": "Card {card}: {name}",
  "goal-line": "Fill a line to win",
  "goal-lines": "Lines to fill for a win: {lines}",
  "goal-outlined": "Mark every outlined square to win",
  bingo: "Bingo!",
  "free-square": "FREE",
  "change-card": "Change card",

  // The bingo lobby
  "lobby-heading": "Which card is yours?",
  "lobby-help": "Every player needs a different card. Ask the caller for yours.",
  "card-number": "Card number (1 to {cards})",
  "card-choice": "Card",
  "play-card": "Play this card",
  "no-such-card": "This game has no card {card}.",
  "be-caller": "I am the caller",

  // The bingo caller
  ready: "Ready?",
  "call-total": "Calls in all: {total}",
  "call-count": "Call {call} of {total}",
  "next-call": "Next call",
  "call-by-clue": "Call by clue",
  "other-clues": "Other clues",
  "called-board": "Called so far",
  "called-item": "{text}, called",
  "call-history": "Calls, latest first",
  "claim-heading": "Check a claim",
  "claim-checking": "Checking card {card}…",
  "claim-won": "Bingo! Card {card} has won.",
  "claim-not-yet": "Not yet. Card {card} still needs {missing}.",
  "first-win-heading": "Who wins first?",
  "first-win": "With every card in play, the first win is on call {call}. Winning cards: {cards}",
  "round-count": "Round {round} of {total}",
  "next-round": "Next round",
  "previous-round": "Previous round",
  "goal-corners": "Mark all four corners to win",
  "goal-x": "Mark both diagonals to win",
  "goal-blackout": "Mark the whole card to win",
  "goal-pattern": "Mark this pattern to win",
};

/** @typedef {keyof typeof MESSAGES} MessageId */
