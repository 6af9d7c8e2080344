// Keeps the game's `datas` folder in the browser's localStorage, one item for each file.
//
// The game works on files in memory. It saves by writing a new file and renaming that, so renaming
// and removing are all that must be followed here. Unlike IndexedDB, localStorage answers at once:
// the game learns of a full store as it does of a full disk, and a closing tab leaves nothing half done.
//
// Of several tabs, the last that was opened has the saves. It starts from all that the others have
// saved, and they stop.

const DATAS = "/datas/";
const FILE = "tank-battle/datas/";
/** Which tab may write. */
const OWNER = "tank-battle/owner";

// emscripten's numbers for the errors of a system.
const NO_SPACE = 51;
const NO_ACCESS = 2;

/** The item that holds the file at `path`, if that is in `datas`. */
function itemOf(path: string): string | null {
  return path.startsWith(DATAS) ? FILE + path.slice(DATAS.length) : null;
}

export class Store {
  private readonly tab = crypto.getRandomValues(new Uint32Array(4)).reduce(
    // Always equally long, so that it fits where the last tab's was, however full the store is.
    (name, number) => name + number.toString(16).padStart(8, "0"), "");
  private lastOwner: string | null = null;
  private isForbidden = true;
  private isLost = false;
  private hasAskedToStay = false;

  /** Takes the saves from any other tab. `onLost` is called if another takes them in its turn. */
  constructor(private readonly onLost: () => void) {
    try {
      this.lastOwner = localStorage.getItem(OWNER);
      this.isForbidden = false;
      this.claim();
    } catch {
      // The store is full or forbidden. The game says so when it needs it.
    }
    addEventListener("storage", () => this.checkOwner());
    // A phone freezes the tabs that are not on show, and those miss the event.
    document.addEventListener("visibilitychange", () => this.checkOwner());
  }

  /** Fills `datas` among the `files` in memory, and follows its changes from then on. */
  attach(files: MemoryFiles): void {
    files.mkdirTree(DATAS);
    if (this.isForbidden) return files.chmod(DATAS, 0o555);
    for (const item of Object.keys(localStorage).filter((key) => key.startsWith(FILE))) {
      const path = DATAS + item.slice(FILE.length);
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, localStorage.getItem(item) ?? "");
    }
    const { rename, unlink } = files;
    const itemAt = (path: string): string | null => itemOf(files.lookupPath(path).path);
    files.rename = (from, to) => {
      const [old, item] = [itemAt(from), itemOf(to)];
      const text = (): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(files.readFile(from));
      if (old && item) this.change(files, () => this.move(old, item, text()));
      rename(from, to);
    };
    files.unlink = (path) => {
      const item = itemAt(path);
      if (item && localStorage.getItem(item) !== null) this.change(files, () => localStorage.removeItem(item));
      unlink(path);
    };
  }

  private checkOwner(): void {
    // With no owner, the user has cleared the site's data, and what is in memory is out of date too.
    if (this.isLost || this.isForbidden || localStorage.getItem(OWNER) === this.lastOwner) return;
    this.isLost = true;
    this.onLost();
  }

  private claim(): void {
    localStorage.setItem(OWNER, this.tab);
    this.lastOwner = this.tab;
  }

  /** Makes a change to the store, or throws the error that a disk would. */
  private change(files: MemoryFiles, make: () => void): void {
    this.checkOwner();
    if (this.isLost) throw new files.ErrnoError(NO_ACCESS);
    try {
      make();
      if (this.lastOwner !== this.tab) this.claim();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new files.ErrnoError(isFull ? NO_SPACE : NO_ACCESS);
    }
  }

  private move(old: string, item: string, text: string): void {
    localStorage.setItem(item, text);
    localStorage.removeItem(old);
    // Firefox asks the user, so this waits until there is a player's progress to keep.
    if (!this.hasAskedToStay && item.startsWith(FILE + "players/")) {
      this.hasAskedToStay = true;
      // A page over plain HTTP cannot ask.
      if (isSecureContext) navigator.storage?.persist?.().catch(() => false);
    }
  }
}
