// Passes on keys, text and pastes. Text goes through an unseen <input>, which brings up a phone's
// keyboard and gives an input method somewhere to work.

import { canvas, typing } from "./elements";
import type { Game, Held } from "./game";

/** The <input> always holds this. With nothing to delete, Android's keyboard reports no Backspace. */
const FILLER = " ";
/** With Ctrl or Command, these stay the browser's: paste, reload, the address bar and zoom. */
const BROWSERS_SHORTCUTS = ["v", "r", "l", "+", "=", "-", "0"];

let isWanted = false;

export function held(event: KeyboardEvent | MouseEvent): Held {
  return { ctrl: event.ctrlKey || event.metaKey, shift: event.shiftKey, alt: event.altKey };
}

/** Gives the keyboard to the text box at this place on the canvas, or to none. */
export function typeAt(place: [number, number, number, number] | null): void {
  isWanted = place !== null;
  if (!place) return typing.blur();
  const [[x, y, w, h], box] = [place, canvas.getBoundingClientRect()];
  const pixels = [box.x + x * box.width, box.y + y * box.height, w * box.width, h * box.height];
  const [left, top, width, height] = pixels.map((length) => `${length}px`);
  Object.assign(typing.style, { left, top, width, height });
  offerKeyboard();
}

/** A phone shows its keyboard only for a focus that is given during a press. */
export function offerKeyboard(): void {
  if (!isWanted || document.activeElement === typing) return;
  typing.value = FILLER;
  typing.focus({ preventScroll: true });
}

export function listenToKeyboard(game: Game): void {
  addEventListener("keydown", (event) => {
    const { code, key: meaning, repeat } = event;
    const { ctrl, alt } = held(event);
    // Safari ends a composition before it reports the Enter that ended it, and marks that key only so.
    const isInputMethods = event.isComposing || event.keyCode === 229;
    const isBrowsers = code === "F11" || (ctrl && BROWSERS_SHORTCUTS.includes(meaning.toLowerCase()));
    if ((isWanted && isInputMethods) || isBrowsers || game.isStopped) return;
    // AltGr, which types, is reported as Ctrl and Alt together.
    const types = isWanted && [...meaning].length === 1 && (!ctrl || alt);
    if (!types) event.preventDefault();
    game.input({ keyDown: { code, meaning, held: held(event), repeat } });
  });
  addEventListener("keyup", ({ code }) => {
    game.input({ keyUp: { code } });
    if (!game.module.SDL2) game.send("gesture");
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    game.send({ paste: event.clipboardData?.getData("text") ?? "" });
  });

  typing.addEventListener("compositionupdate", ({ data }) => game.input({ composing: data }));
  typing.addEventListener("compositionend", ({ data }) => {
    game.input({ composing: "" });
    if (data) game.input({ text: data });
    typing.value = FILLER;
  });
  typing.addEventListener("input", (event) => {
    const { isComposing, inputType, data } = event as InputEvent;
    if (isComposing) return;
    if (inputType === "insertText" && data) game.input({ text: data });
    if (inputType === "deleteContentBackward") {
      const [code, none] = ["Backspace", { ctrl: false, shift: false, alt: false }];
      game.input({ keyDown: { code, meaning: code, held: none, repeat: false } });
      game.input({ keyUp: { code } });
    }
    typing.value = FILLER;
  });
}
