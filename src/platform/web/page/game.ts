// The way into the game: its events, as `events.rs` reads them, and the frames that it asks for.

import { fail } from "./elements";
import { Room } from "./room";

export type Size = { width: number; density: number; isTouched: boolean };
export type Held = { ctrl: boolean; shift: boolean; alt: boolean };
export type Phase = "down" | "move" | "up";
export type Place = [number, number];
export type Question = "captions" | "match" | { verify: string } | { daily: string };

export type UserEvent =
  | { keyDown: { code: string; meaning: string; held: Held; repeat: boolean } }
  | { keyUp: { code: string } }
  | { text: string }
  | { composing: string }
  | { mouse: { phase: Phase; at: Place; held: Held } }
  | { touch: { finger: number; phase: Phase; at: Place } }
  | { wheel: number }
  | { dropped: string }
  | { droppedText: string }
  | "interrupted"
  | "close";

export type GameEvent =
  | { start: { size: Size; font: string; fragment: string } }
  | "frame"
  | { resize: Size }
  | { focus: boolean }
  | { fullScreen: boolean }
  | { font: string }
  | { link: string }
  | { paste: string }
  | "gesture"
  | { user: UserEvent }
  | { probe: Question };

export class Game {
  /** The last thing that it printed, which after a panic is the reason. */
  lastWords = "";
  readonly room = new Room();
  private readonly waiting: GameEvent[] = [];
  private state: "ready" | "busy" | "stopped" = "ready";
  private timer = 0;
  private wantsFrame = false;

  constructor(readonly module: GameModule) {}

  /** An event that the game itself causes, as by moving the focus, waits until it has returned. */
  send(event: GameEvent): void {
    if (this.state === "stopped") return;
    this.waiting.push(event);
    while (this.state === "ready" && this.waiting.length > 0) {
      this.state = "busy";
      try {
        const text = this.module.stringToNewUTF8(JSON.stringify(this.waiting.shift()));
        this.module._tell_game(text);
        this.module._free(text);
      } catch (error) {
        this.stop();
        fail("stopped", this.lastWords || error);
      }
      if (this.state === "busy") this.state = "ready";
    }
  }

  input(user: UserEvent): void {
    this.send({ user });
  }

  /** Gives it a frame after so many milliseconds, or none until something happens. */
  wakeIn(time: number | null): void {
    clearTimeout(this.timer);
    if (time === 0) this.requestFrame();
    else if (time !== null) this.timer = setTimeout(() => this.requestFrame(), time);
  }

  requestFrame(): void {
    if (this.wantsFrame) return;
    this.wantsFrame = true;
    requestAnimationFrame(() => {
      this.wantsFrame = false;
      this.send("frame");
    });
  }

  /** It hears and says nothing more. */
  stop(): void {
    this.state = "stopped";
    this.room.stepAway();
    void this.module.SDL2?.audioContext?.suspend();
  }

  get isStopped(): boolean {
    return this.state === "stopped";
  }
}
