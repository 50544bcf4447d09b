// The two questions that the table asks.

import { byId, byIdAs, colorNames, make, setText } from "../common/dom.js";
import { pieceImage, pieceName } from "../board/pieces.js";

/**
 * @param {string} id
 * @returns {Promise<string>} The value of the button that closed it, or nothing.
 */
function ask(id) {
  const dialog = byIdAs(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {string[]} moves That differ only in their last letter.
 * @param {Color} color
 */
export function choosePromotion(moves, color) {
  const buttons = [..."qrbn"].flatMap((letter) => {
    const move = moves.find((one) => one.endsWith(letter));
    const image = pieceImage(color === "white" ? letter.toUpperCase() : letter);
    return move ? [make("button", { value: move, "aria-label": pieceName(letter) }, image)] : [];
  });
  byId("promotion-choices").replaceChildren(...buttons);
  return ask("promotion");
}

/** @param {Color} color */
export async function confirmResigning(color) {
  setText("resigning-title", `Resign this game as ${colorNames[color]}?`);
  return (await ask("resigning")) === "yes";
}

/** For when the game has moved on, and the question with it. */
export function withdrawQuestions() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
}
