// Files that the user chooses or drops go among the game's files in memory. Others are downloaded.

import { warn } from "./elements";

/** Far more than any `datas` folder has. index.html names both. */
const MOST_BYTES = 64_000_000;
const MOST_FILES = 20_000;

/** A file, and its path from the folder that it was chosen in. */
type Picked = [path: string, file: File];

/** An import knows a folder by its path, so no number comes twice, also after a restart. */
let arrivals = Date.now();

/** The files in `entry`, at any depth. */
async function* walk(entry: FileSystemEntry): AsyncGenerator<Picked> {
  if (entry.isFile) {
    const file = await new Promise<File>((...answer) => (entry as FileSystemFileEntry).file(...answer));
    return yield [entry.fullPath.slice(1), file];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((...answer) => reader.readEntries(...answer));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const inner of some) yield* walk(inner);
  }
}

/** Copies all that is `picked`, and gives the path of each file or folder at its top. */
async function takeIn(files: MemoryFiles, picked: Iterable<Picked> | AsyncIterable<Picked>): Promise<string[]> {
  const [folder, all] = [`/in/${++arrivals}/`, [] as Picked[]];
  try {
    let bytes = 0;
    for await (const one of picked) {
      bytes += one[1].size;
      if (all.push(one) > MOST_FILES || bytes > MOST_BYTES) {
        warn("too-much");
        return [];
      }
    }
    for (const [name, file] of all) {
      const path = folder + name;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    }
  } catch {
    warn("unreadable");
    return [];
  }
  return [...new Set(all.map(([name]) => folder + name.split("/")[0]))];
}

/** Takes in what was dropped. */
export function takeDropped(files: MemoryFiles, dropped: DataTransfer): Promise<string[]> {
  // The items can be read only during the event. A file that is not on a disk has no entry.
  const items = [...dropped.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  async function* all(): AsyncGenerator<Picked> {
    for (const [entry, file] of items) {
      if (entry?.isDirectory) yield* walk(entry);
      else if (file) yield [file.name, file];
    }
  }
  return takeIn(files, all());
}

/** Opens the browser's dialog, and takes in what is chosen. */
export function choose(files: MemoryFiles, wantsFolder: boolean): Promise<string | null> {
  document.getElementById("chooser")?.remove();
  const input = document.createElement("input");
  Object.assign(input, { id: "chooser", type: "file", hidden: true, webkitdirectory: wantsFolder });
  // Safari tells only an input that is in the page.
  document.body.append(input);
  return new Promise((answer) => {
    input.addEventListener("cancel", () => answer(null));
    input.addEventListener("change", () => {
      const picked = [...(input.files ?? [])].map((file): Picked => [file.webkitRelativePath || file.name, file]);
      void takeIn(files, picked).then(([path]) => answer(path ?? null));
    });
    input.click();
  });
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  // With any other type, a phone may add to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
