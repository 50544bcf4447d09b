// The table's page: it shows the server's latest state, and passes on what the player does.

import { Board, withPieceCarried } from "../board/board.js";
import { choosePromotion, confirmResigning, withdrawQuestions } from "./dialogs.js";
import { byId, byIdAs, opposite, setText } from "../common/dom.js";
import { showInvite } from "./invite.js";
import { Link } from "./link.js";
import { showMoves, watchMoves } from "./moves.js";
import { hideReview, showProgress, showReview } from "./review.js";
import { setClock, showSeats } from "./seats.js";
import { showStatus } from "./status.js";
import { keepSeat, recall, remember, storageNeeded, tokenFor } from "../common/storage.js";

/** An instant reply would be over before the player has seen their own move land. */
const computersPause = 350;

const tableId = location.pathname.split("/").filter(Boolean)[1].toLowerCase();
const token = tokenFor(tableId);
const turnsBoard = byIdAs("turns-board", HTMLInputElement);
const typedMove = byIdAs("typed-move", HTMLInputElement);

/** @type {State} The page is hidden until there is one. */
let state;
let isFlipped = false;
let unconfirmedMove = "";
/** @type {BoardState[]} */
let history = [];
/** @type {{plies: number} | null} An earlier position that the board shows. */
let lookingBack = null;
/** @type {MarkedMove[]} */
let marks = [];
let awaitsReview = false;
let lastMoveTime = 0;
let hearing = Promise.resolve();

const board = new Board(byId("board"), tryMove, () => lookingBack && !state.outcome && lookAt(Infinity));
const link = new Link(tableId, token, {
  hear: (message) => {
    hearing = hearing.then(() => hear(message)).catch(reportError);
  },
  connectionChanged: (isConnected) => {
    byId("offline").hidden = isConnected;
    if (!isConnected) explainOffline();
    else if (awaitsReview) askForReview();
  },
  refused: ({ code, reason }) => code === "wrong-token" || setText("notice", reason),
  turnedAway: ({ reason }) => {
    setText("closed-reason", reason);
    byId("closed").hidden = false;
    byId("table").hidden = byId("offline").hidden = true;
  },
});

/** A browser does not tell why a socket was refused, but a plain request is refused for the same reason. */
async function explainOffline() {
  const answer = await fetch(`/api/tables/${tableId}`)
    .then((response) => response.json())
    .catch(() => ({}));
  setText("offline", `${answer.reason ?? "No connection."} Trying again…`);
}

/** @returns {Color} */
function nearSide() {
  const follows = state.mode === "pass-and-play" && turnsBoard.checked && state.you.length > 0 && !state.outcome;
  const free = state.seats[opposite(state.player_one)].is_free ? opposite(state.player_one) : state.player_one;
  const own = state.you.length === 2 ? state.player_one : (state.you[0] ?? free);
  const usual = follows ? state.turn : own;
  return isFlipped ? opposite(usual) : usual;
}

function shownPlies() {
  return lookingBack?.plies ?? state.moves.length;
}

function shownBoard() {
  if (lookingBack) return history[lookingBack.plies];
  return unconfirmedMove ? withPieceCarried(state.board, unconfirmedMove) : state.board;
}

function show() {
  const mayMove = !lookingBack && !unconfirmedMove && state.legal.length > 0 && state.you.includes(state.turn);
  const marked = marks.find(({ ply }) => ply === lookingBack?.plies);
  const focused = document.activeElement;
  byId("table").hidden = false;
  board.show({
    board: shownBoard(),
    nearSide: nearSide(),
    mover: mayMove ? state.turn : null,
    legal: state.legal,
    castling: state.castling,
    betterMove: marked?.better_move ?? null,
  });
  showSeats(state, nearSide());
  showStatus(state, lookingBack && { ...lookingBack, marked });
  showMoves(state, marks, shownPlies());
  byId("play").classList.toggle("looking-back", lookingBack !== null);
  byId("back").classList.toggle("resting", shownPlies() === 0);
  byId("forward").classList.toggle("resting", !lookingBack);
  // A control that has done its job must not take the keyboard's focus with it.
  if (focused?.closest("#panel") && focused.closest("[hidden], :disabled")) board.focus();
}

/** @param {State} next */
async function adopt(next) {
  const isNewGame = next.round !== state?.round;
  if (isNewGame) {
    history = [];
    marks = [];
    awaitsReview = false;
    typedMove.value = "";
    hideReview();
  }
  if (isNewGame || next.moves.length !== state.moves.length || next.outcome?.result !== state.outcome?.result) {
    const wait = lastMoveTime + computersPause - performance.now();
    const isComputersMove = !isNewGame && state.seats[state.turn].is_computer;
    if (isComputersMove && wait > 0) await new Promise((go) => setTimeout(go, wait));
    lastMoveTime = performance.now();
    lookingBack = null;
    unconfirmedMove = "";
    withdrawQuestions();
    setText("notice", "");
    // The computer replies before there is time to read.
    if (!isComputersMove) setText("news", "");
  }
  if (next.news) setText("news", next.news);
  if (next.you.length > 0) keepSeat(tableId, token);
  state = next;
  setClock(state);
  show();
}

/** @param {Announcement} message */
async function hear(message) {
  if (message.type === "state") return adopt(message);
  if (message.type === "welcome") return showInvite(tableId, message.site);
  if (message.round !== state.round) return;
  if (message.type === "history") history = message.boards;
  if (message.type === "review-progress") showProgress(message.done, message.total);
  if (message.type === "review") {
    awaitsReview = false;
    marks = message.marks;
    showReview(message, state.moves.length, lookAt);
    show();
  }
}

/**
 * Shows the reason if the table refuses.
 * @param {ClientMessage} message
 */
async function ask(message) {
  setText("notice", "");
  const answer = await link.ask(message);
  await hearing;
  if (answer.type === "refused") setText("notice", answer.reason);
  return answer.type === "done";
}

/** @param {string} move */
function sendMove(move) {
  return ask({ type: "move", round: state.round, ply: state.moves.length, move });
}

/**
 * An illegal move goes to the table too, which says why it is one.
 * @param {string} squares
 */
async function tryMove(squares) {
  const fitting = state.legal.filter((move) => move.startsWith(squares));
  const move = fitting.length > 1 ? await choosePromotion(fitting, state.turn) : squares;
  if (!move) return;
  unconfirmedMove = fitting.length > 0 ? move : "";
  show();
  await sendMove(move);
  if (unconfirmedMove === move) unconfirmedMove = "";
  show();
}

/** @param {number} wanted How many moves the board is to show. */
async function lookAt(wanted) {
  const plies = Math.max(0, wanted);
  if (plies < state.moves.length && !history[plies]) await ask({ type: "history" });
  lookingBack = plies < state.moves.length && history[plies] ? { plies } : null;
  show();
  byId("board").scrollIntoView({ block: "nearest" });
}

async function askForReview() {
  awaitsReview = true;
  if (!(await ask({ type: "review" }))) awaitsReview = false;
  else byId("review").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
function onUse(id, act) {
  const element = byId(id);
  element.addEventListener(element instanceof HTMLFormElement ? "submit" : "click", (event) => {
    if (event.type === "submit") event.preventDefault();
    act();
  });
}

for (const type of ["offer-draw", "accept-draw", "decline-draw", "rematch"]) {
  onUse(type, () => ask({ type, round: state.round }));
}
onUse("resign", async () => {
  if (!state.you.includes(state.turn)) setText("notice", "You may resign when it is your turn.");
  else if (await confirmResigning(state.turn)) await ask({ type: "resign", round: state.round });
});
onUse("join", () => {
  if (!keepSeat(tableId, token)) return setText("notice", storageNeeded);
  return ask({ type: "join", name: byIdAs("join-name", HTMLInputElement).value });
});
onUse("typed", async () => {
  const text = typedMove.value;
  if (text.trim() === "") return;
  typedMove.select();
  if ((await sendMove(text)) && typedMove.value === text) typedMove.value = "";
});
onUse("ask-review", askForReview);
onUse("back", () => lookAt(shownPlies() - 1));
onUse("forward", () => lookAt(shownPlies() + 1));
onUse("latest", () => lookAt(Infinity));
onUse("flip", () => {
  isFlipped = !isFlipped;
  show();
});
onUse("turns-board", () => {
  remember("turns-board", turnsBoard.checked);
  isFlipped = false;
  show();
});
watchMoves(lookAt, shownPlies);

turnsBoard.checked = recall("turns-board") === true;
byIdAs("join-name", HTMLInputElement).value = recall("setup")?.name ?? "";
byId("pgn").setAttribute("href", `/api/tables/${tableId}/game.pgn`);
byId("final-pgn").setAttribute("href", `/api/tables/${tableId}/game.pgn`);
byId("all-pgn").setAttribute("href", `/api/tables/${tableId}/games.pgn`);
