// Fetches the game's parts. Each lies beside the page or, as a data URL, inside it.

import { part, progress } from "./elements";

type PartName = "wasm" | "font" | "whole-font";

/** The bytes of a part. `onBytes` is told of each piece that arrives. */
export async function fetchPart(name: PartName, onBytes?: (count: number) => void): Promise<Uint8Array> {
  const url = part(name).dataset.url ?? "";
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  // A room serves the font of its own executable. All other parts are gzipped.
  if (url.startsWith("whole-font.ttc")) return new Uint8Array(await response.arrayBuffer());
  const counter = new TransformStream<BufferSource, BufferSource>({
    transform(piece, next) {
      onBytes?.(piece.byteLength);
      next.enqueue(piece);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** The code and the first font, with a bar that shows how far they are. */
export function fetchFirstParts(): Promise<[Uint8Array, Uint8Array]> {
  progress.max = Number(part("wasm").dataset.bytes) + Number(part("font").dataset.bytes);
  const advance = (count: number): void => void (progress.value += count);
  return Promise.all([fetchPart("wasm", advance), fetchPart("font", advance)]);
}
