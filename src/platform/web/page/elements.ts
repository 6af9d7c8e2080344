// The parts of index.html, and its notices. All that the page says by itself is written there.

function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}`);
  return element;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);
export const stage = part("stage");
export const canvas = byId("canvas", HTMLCanvasElement);
export const typing = byId("typing", HTMLInputElement);
export const copying = byId("copying", HTMLTextAreaElement);
export const progress = byId("progress", HTMLProgressElement);

/** Shows the notice `id`, with one of its paragraphs that have an id. */
function showNotice(id: string, reason: string): void {
  for (const paragraph of part(id).querySelectorAll<HTMLElement>("p[id]:not(#cause)")) {
    paragraph.hidden = paragraph.id !== reason;
  }
  part(id).hidden = false;
}

/** Says why the game cannot run, or cannot go on. The first cause stays. */
export function fail(reason: "too-old" | "not-loaded" | "stopped", cause: unknown): void {
  if (part("cause").textContent) return;
  part("cause").textContent = String(cause);
  showNotice("failed", reason);
}

/** Tells of something after which the game goes on. */
export function warn(reason: "too-much" | "unreadable" | "unsaved-here"): void {
  showNotice("warning", reason);
}

part("ok").onclick = () => (part("warning").hidden = true);
part("reload").onclick = () => location.reload();
