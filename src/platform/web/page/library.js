// Linked into the game by emscripten: the way from `bridge.rs` to `services.ts`.
/* global addToLibrary, Module, UTF8ToString, stringToNewUTF8 */

addToLibrary({
  // SDL's own JavaScript uses the last two without declaring them.
  call_page__deps: ["$UTF8ToString", "$stringToNewUTF8", "$autoResumeAudioContext", "$dynCall"],
  /** @type {(name: number, argument: number) => number} */
  call_page: (name, argument) => stringToNewUTF8(Module.serve(UTF8ToString(name), UTF8ToString(argument))),
});
