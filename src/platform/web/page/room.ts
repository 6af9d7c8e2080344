// The sockets to the room that has served the page, and the ticket by which the player gets back in.
// `room.rs` asks for all of it.

import { part } from "./elements";

export type Heard = "open" | { message: number[] } | { ping: number } | { closed: number };

/** A hidden tab reads nothing. When so much waits, it hangs up, and dials again once it is shown. */
const MOST_UNREAD = 512;
/** Old commands are worth nothing, so they are dropped while so many bytes wait to leave. */
const MOST_UNSENT = 2048;
/** WebSocket's code for a connection that has ended without a word. */
const LOST = 1006;
const TICKET = "tank-battle/ticket";

/** Whether a room has served the page, and not a static host or the disk. */
export const isFromARoom = (): boolean => part("room").dataset.isServing === "yes";

class Call {
  private readonly socket: WebSocket;
  private readonly unread: Heard[] = [];
  private heardAt = performance.now();

  /** It gives up after a `silence` of so many milliseconds. */
  constructor(address: string, private readonly silence: number) {
    // Beside the page, wherever a proxy has put that, and encrypted if the page is.
    this.socket = new WebSocket(new URL(address, location.href).href.replace(/^http/, "ws"));
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.hear("open");
    this.socket.onclose = ({ code }) => this.hear({ closed: code });
    this.socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) =>
      this.hear(typeof data === "string" ? { ping: Number(data) >>> 0 } : { message: [...new Uint8Array(data)] });
  }

  receive(): Heard | null {
    if (this.unread.length === 0 && performance.now() > this.heardAt + this.silence) this.lose();
    return this.unread.shift() ?? null;
  }

  send(bytes: Uint8Array<ArrayBuffer>, mayBeLost: boolean): void {
    const isWorthIt = !mayBeLost || this.socket.bufferedAmount < MOST_UNSENT;
    if (isWorthIt && this.socket.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  /** Without a `code`, the room takes the player to be away, and keeps their seat. */
  hangUp(code?: number): void {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close(code);
  }

  private hear(heard: Heard): void {
    this.heardAt = performance.now();
    if (this.unread.push(heard) >= MOST_UNREAD) this.lose();
  }

  private lose(): void {
    this.hangUp();
    this.unread.push({ closed: LOST });
  }
}

export class Room {
  readonly calls = new Map<number, Call>();
  private lastNumber = 0;
  private isAway = false;

  dial(address: string, silence: number): number {
    this.lastNumber += 1;
    if (!this.isAway) this.calls.set(this.lastNumber, new Call(address, silence));
    return this.lastNumber;
  }

  hangUp(number: number, code: number): void {
    this.calls.get(number)?.hangUp(code);
    this.calls.delete(number);
  }

  /** The page is going, or has stopped. Whatever the game says from now on, seat and ticket wait for the next. */
  stepAway(): void {
    this.isAway = true;
    this.calls.forEach((call) => call.hangUp());
    this.calls.clear();
  }

  /** The ticket, unless it was kept more than so many milliseconds ago. */
  keptTicket(life: number): number[] | null {
    try {
      const { at, bytes } = JSON.parse(localStorage.getItem(TICKET) ?? "") as { at: number; bytes: number[] };
      return Date.now() < at + life ? bytes : null;
    } catch {
      return null;
    }
  }

  keepTicket(bytes: number[] | null): void {
    if (this.isAway) return;
    try {
      if (bytes) localStorage.setItem(TICKET, JSON.stringify({ at: Date.now(), bytes }));
      else localStorage.removeItem(TICKET);
    } catch {
      // The store is full or forbidden. Only the way back after a reload is lost.
    }
  }
}
