// The page of rules and tips, whose words are the terminal's too.

import { byId, make, setText } from "../common/dom.js";
import { pieceImage } from "../board/pieces.js";

/** @param {Lessons} lessons */
function show(lessons) {
  for (const part of /** @type {const} */ (["moving", "ending", "tips"])) {
    byId(part).append(...lessons[part].flatMap(({ title, text }) => [make("dt", {}, title), make("dd", {}, text)]));
  }
  for (const { letter, english, latin, devanagari } of lessons.pieces) {
    const names = [make("b", { lang: "ne" }, devanagari), make("span", { class: "muted" }, `${latin}, ${english}`)];
    byId("pieces").append(make("li", {}, pieceImage(letter), ...names));
  }
}

fetch("/api/lessons")
  .then((response) => response.json())
  .then(show)
  .catch(() => setText("notice", "The server does not answer. Is it still running?"));
