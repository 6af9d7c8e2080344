// Starts the game, and passes on what happens to its tab. The script decides nothing about the game.

import { canvas, fail, part, stage, warn } from "./elements";
import { takeDropped } from "./files";
import { Game, type Question, type Size } from "./game";
import { listenToKeyboard } from "./keyboard";
import { fetchFirstParts } from "./loading";
import { listenToPointers } from "./pointers";
import { Services } from "./services";
import { Store } from "./store";

/** The shape of the game's screen. */
const ASPECT = 16 / 9;
/** How often a gamepad is read while the game asks for no frames, in milliseconds. */
const GAMEPAD_POLL = 30;

/** Makes the canvas as large as fits on the stage. */
function fitCanvas(): Size {
  const { paddingLeft, paddingRight, paddingTop } = getComputedStyle(stage);
  const across = stage.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const width = Math.min(across, (stage.clientHeight - parseFloat(paddingTop)) * ASPECT);
  Object.assign(canvas.style, { width: `${width}px`, height: `${width / ASPECT}px` });
  return { width, density: devicePixelRatio, isTouched: matchMedia("(pointer: coarse)").matches };
}

/**
 * The text after the address's `#`. A reload should not open it again, so the first press takes it off.
 * Until then it stays, for whoever goes from a chat program's own browser to a better one.
 */
function takeFragment(): string {
  const takeOff = (): void => history.replaceState(null, "", location.pathname + location.search);
  stage.addEventListener("pointerdown", takeOff, { once: true });
  addEventListener("keydown", takeOff, { once: true });
  return location.hash.slice(1);
}

function listenToTab(game: Game): void {
  const isUpright = (): boolean => getComputedStyle(part("upright")).display !== "none";
  let hadFocus = true;
  const tellFocus = (hasFocus: boolean): void => {
    if (hasFocus !== hadFocus) game.send({ focus: (hadFocus = hasFocus) });
  };
  addEventListener("blur", () => tellFocus(false));
  addEventListener("focus", () => tellFocus(!isUpright()));
  document.addEventListener("visibilitychange", () => tellFocus(!document.hidden && !isUpright()));
  addEventListener("resize", () => {
    game.send({ resize: fitCanvas() });
    tellFocus(document.hasFocus() && !isUpright());
  });
  // A phone may throw away the picture of a hidden tab. A resize has all of it painted again.
  canvas.addEventListener("contextrestored", () => game.send({ resize: fitCanvas() }));
  document.addEventListener("fullscreenchange", () => game.send({ fullScreen: !!document.fullscreenElement }));

  addEventListener("pagehide", () => {
    game.room.stepAway();
    game.input("close");
  });
  // The Back button can bring a page back as it was left, which is closed.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("hashchange", () => location.hash.length > 1 && game.send({ link: takeFragment() }));

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!event.dataTransfer) return;
    if (!event.dataTransfer.types.includes("Files")) {
      return game.input({ droppedText: event.dataTransfer.getData("text") });
    }
    const open = (paths: string[]): void => paths.forEach((dropped) => game.input({ dropped }));
    void takeDropped(game.module.FS, event.dataTransfer).then(open);
  });

  // A gamepad sends no events, so it is read in each frame.
  let poll = 0;
  for (const type of ["gamepadconnected", "gamepaddisconnected"]) {
    addEventListener(type, () => {
      clearInterval(poll);
      if (navigator.getGamepads().some(Boolean)) poll = setInterval(() => game.requestFrame(), GAMEPAD_POLL);
      game.requestFrame();
    });
  }
}

async function start(): Promise<void> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return fail("too-old", navigator.userAgent);
  }
  let game: Game | null = null;
  let services: Services | null = null;
  const store = new Store(() => {
    if (services?.hasUnsaved) return warn("unsaved-here");
    part("elsewhere").hidden = false;
    game?.stop();
  });
  const parts = await fetchFirstParts().catch((error: unknown) => fail("not-loaded", error));
  if (!parts) return;
  const module = await makeModule({
    wasmBinary: parts[0],
    serve(name, argument) {
      const serve = services?.[name as keyof Services] as (argument: unknown) => unknown;
      return JSON.stringify(serve.call(services, JSON.parse(argument)) ?? null);
    },
    printErr(line) {
      if (game && !line.startsWith("Aborted")) game.lastWords += ` ${line}`;
    },
  });
  if (!part("elsewhere").hidden) return;
  game = new Game(module);
  services = new Services(game);
  store.attach(module.FS);
  module.FS.writeFile("/font", parts[1]);
  game.send({ start: { size: fitCanvas(), font: "/font", fragment: takeFragment() } });
  game.requestFrame();
  listenToTab(game);
  listenToKeyboard(game);
  listenToPointers(game);

  // For tests: see `probe.rs`.
  const probeGame = (probe: Question): unknown => {
    game.send({ probe });
    return services.answered;
  };
  Object.assign(window, { probeGame });
}

// This script could be read. An error from now on may be that of one which a chat program has added.
window.onerror = null;
start().catch((error: unknown) => fail(error instanceof WebAssembly.RuntimeError ? "too-old" : "stopped", error));
