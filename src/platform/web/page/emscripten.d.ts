// As much of emscripten's module as the page uses.

interface MemoryFiles {
  ErrnoError: new (code: number) => Error;
  mkdirTree(path: string): void;
  chmod(path: string, mode: number): void;
  writeFile(path: string, bytes: Uint8Array | string): void;
  readFile(path: string): Uint8Array;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  lookupPath(path: string): { path: string };
}

interface GameModule {
  FS: MemoryFiles;
  HEAPU8: Uint8Array<ArrayBuffer>;
  SDL2?: { audioContext?: AudioContext };
  stringToNewUTF8(text: string): number;
  _tell_game(event: number): void;
  _free(address: number): void;
}

declare function makeModule(options: {
  wasmBinary: Uint8Array;
  serve(name: string, argument: string): string;
  printErr(line: string): void;
}): Promise<GameModule>;
