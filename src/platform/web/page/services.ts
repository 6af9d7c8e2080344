// What the game asks of the page. `bridge.rs` calls these by name.

import { canvas, copying, fail, part, stage } from "./elements";
import { choose, download } from "./files";
import type { Game } from "./game";
import { typeAt } from "./keyboard";
import { fetchPart } from "./loading";
import { type Heard, isFromARoom } from "./room";

/** Bytes in the game's memory, which are good only during the call. */
type Lent = { address: number; length: number };
type Box = [left: number, top: number, width: number, height: number];

type Wishes = {
  title: string;
  isChinese: boolean;
  typing: Box | null;
  ownPointer: boolean;
  playing: boolean;
  isSilent: boolean;
  fullScreen: boolean;
  hasUnsaved: boolean;
};

/** The game's sound has died away after so many milliseconds. */
const FADE_OUT = 300;
/** A font that did not come is asked for again after so many milliseconds. */
const FONT_RETRY = 10_000;

export class Services {
  /** What the game has said to the latest probe. */
  answered: unknown = null;
  private readonly context = canvas.getContext("2d", { alpha: false });
  private wishes: Wishes | null = null;
  private chosen: "open" | { closed: string | null } = "open";
  private fadeOut = 0;
  private wakeLock: Promise<WakeLockSentinel | null> | null = null;

  constructor(private readonly game: Game) {
    addEventListener("beforeunload", (event) => {
      // This saves a draft.
      game.input("interrupted");
      if (this.hasUnsaved && !game.isStopped) event.preventDefault();
    });
  }

  get hasUnsaved(): boolean {
    return this.wishes?.hasUnsaved ?? false;
  }

  /** Copies some `places` of a picture in memory, whose rows have `stride` pixels, to a canvas of this size. */
  show([[width, height], places, stride, { address, length }]: [[number, number], Box[], number, Lent]): void {
    if (canvas.width !== width) Object.assign(canvas, { width, height });
    const picture = new ImageData(new Uint8ClampedArray(this.game.module.HEAPU8.buffer, address, length), stride);
    for (const place of places) this.context?.putImageData(picture, 0, 0, ...place);
    part("loading").hidden = true;
  }

  wakeIn(time: number | null): void {
    this.game.wakeIn(time);
  }

  follow(wishes: Wishes): void {
    const before = this.wishes;
    this.wishes = wishes;
    document.title = wishes.title;
    document.documentElement.lang = wishes.isChinese ? "zh" : "en";
    stage.style.cursor = wishes.ownPointer ? "none" : "";
    typeAt(wishes.typing);
    if (wishes.playing !== before?.playing) this.keepAwake(wishes.playing);
    if (wishes.isSilent !== before?.isSilent) this.keepSilent(wishes.isSilent);
    if (before && wishes.fullScreen !== before.fullScreen) this.fillScreen(wishes.fullScreen);
  }

  /** A page cannot read the clipboard at a button's press, but the user can paste into this. */
  askForPaste(): string | null {
    return prompt(this.wishes?.isChinese ? "请粘贴到这里" : "Paste here");
  }

  /** The newer way to copy is not there over plain HTTP, and would not answer at once. */
  copy(text: string): boolean {
    const focused = document.activeElement;
    copying.value = text;
    copying.select();
    const isCopied = document.execCommand("copy");
    copying.blur();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }

  choose(wantsFolder: boolean): void {
    this.chosen = "open";
    void choose(this.game.module.FS, wantsFolder).then((closed) => (this.chosen = { closed }));
  }

  choice(): "open" | { closed: string | null } {
    return this.chosen;
  }

  download([name, { address, length }]: [string, Lent]): void {
    download(name, this.game.module.HEAPU8.slice(address, address + length));
  }

  /** Where others can open this page; a file on the disk has no such address, and a room's does not last. */
  address(): string | null {
    return location.protocol.startsWith("http") && !isFromARoom() ? location.origin + location.pathname : null;
  }

  servingRoom(): string | null {
    return isFromARoom() ? location.host : null;
  }

  dial([address, silence]: [string, number]): number {
    return this.game.room.dial(address, silence);
  }

  receive(call: number): Heard | null {
    return this.game.room.calls.get(call)?.receive() ?? null;
  }

  send([call, { address, length }, mayBeLost]: [number, Lent, boolean]): void {
    this.game.room.calls.get(call)?.send(this.game.module.HEAPU8.slice(address, address + length), mayBeLost);
  }

  hangUp([call, code]: [number, number]): void {
    this.game.room.hangUp(call, code);
  }

  keptTicket(life: number): number[] | null {
    return this.game.room.keptTicket(life);
  }

  keepTicket(bytes: number[] | null): void {
    this.game.room.keepTicket(bytes);
  }

  today(): [year: number, month: number, day: number] {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  }

  fetchWholeFont(): void {
    if (!part("whole-font").dataset.url) return;
    const useIt = (bytes: Uint8Array): void => {
      this.game.module.FS.writeFile("/font", bytes);
      this.game.send({ font: "/font" });
    };
    fetchPart("whole-font").then(useIt, () => setTimeout(() => this.fetchWholeFont(), FONT_RETRY));
  }

  answer(answer: unknown): void {
    this.answered = answer;
  }

  fail(cause: string): void {
    this.game.stop();
    fail("stopped", cause);
  }

  private keepSilent(isSilent: boolean): void {
    const sound = this.game.module.SDL2?.audioContext;
    clearTimeout(this.fadeOut);
    if (isSilent) this.fadeOut = setTimeout(() => void sound?.suspend(), FADE_OUT);
    else void sound?.resume();
  }

  /** Where the browser refuses, the screen dims as usual. */
  private keepAwake(isWanted: boolean): void {
    void this.wakeLock?.then((lock) => lock?.release());
    const canAsk = isWanted && "wakeLock" in navigator;
    this.wakeLock = canAsk ? navigator.wakeLock.request("screen").catch(() => null) : null;
  }

  /** Where the browser refuses, as an iPhone's does, the setting goes back. */
  private fillScreen(isWanted: boolean): void {
    const refused = (): void => this.game.send({ fullScreen: false });
    if (!isWanted) {
      if (document.fullscreenElement) void document.exitFullscreen();
    } else if (document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().catch(refused);
    } else {
      refused();
    }
  }
}
