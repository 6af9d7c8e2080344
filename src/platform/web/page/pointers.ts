// Passes on the mouse and the fingers.

import { canvas, stage, typing } from "./elements";
import type { Game, Phase, Place } from "./game";
import { held, offerKeyboard } from "./keyboard";

/** How far a touchpad scrolls for one notch of a wheel, in CSS pixels. */
const NOTCH = 50;
/** The game's names for the buttons that it takes as keys, by their numbers. The left one is 0. */
const BUTTONS: Partial<Record<number, string>> = { 1: "MouseMiddle", 2: "MouseRight", 3: "MouseBack", 4: "MouseForward" };
const NOWHERE: Place = [-1, -1];

function placeOf({ clientX, clientY }: MouseEvent | Touch): Place {
  const box = canvas.getBoundingClientRect();
  return [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
}

export function listenToPointers(game: Game): void {
  // What an input method has not finished belongs in the box before any button is pressed.
  const beginPress = (): void => typing.blur();
  const endPress = (): void => {
    game.send("gesture");
    offerKeyboard();
    // A phone stops the sound when it is locked.
    void game.module.SDL2?.audioContext?.resume();
  };

  const mouse = (phase: Phase, event: MouseEvent): void => {
    const code = BUTTONS[event.button];
    if (phase === "move" || !code) return game.input({ mouse: { phase, at: placeOf(event), held: held(event) } });
    // Or the browser would scroll, or leave the page.
    event.preventDefault();
    game.input(phase === "up" ? { keyUp: { code } } : { keyDown: { code, meaning: code, held: held(event), repeat: false } });
  };
  stage.addEventListener("mousedown", (event) => {
    beginPress();
    mouse("down", event);
  });
  // On the window, these follow a drag that leaves it.
  addEventListener("mousemove", (event) => mouse("move", event));
  addEventListener("mouseup", (event) => {
    mouse("up", event);
    endPress();
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  let scrolled = 0;
  stage.addEventListener("wheel", ({ deltaMode, deltaY }) => {
    scrolled += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * NOTCH;
    if (Math.abs(scrolled) < NOTCH) return;
    game.input({ wheel: Math.sign(scrolled) });
    scrolled = 0;
  }, { passive: true });

  const phases = { touchstart: "down", touchmove: "move", touchend: "up", touchcancel: "up" } as const;
  for (const [type, phase] of Object.entries(phases)) {
    stage.addEventListener(type as keyof typeof phases, (event) => {
      // Or the browser would zoom, and follow a tap with a click.
      if (event.cancelable) event.preventDefault();
      if (phase === "down") beginPress();
      // The system has taken the fingers, as for a call. They should neither fire nor press a button.
      const isCancelled = type === "touchcancel";
      if (isCancelled) game.input("interrupted");
      for (const touch of event.changedTouches) {
        game.input({ touch: { finger: touch.identifier, phase, at: isCancelled ? NOWHERE : placeOf(touch) } });
      }
      if (type === "touchend") endPress();
    }, { passive: false });
  }
}
