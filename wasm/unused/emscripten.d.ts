/** What Emscripten gives to a `--js-library`. */
declare function addToLibrary(symbols: object): void;
declare const HEAPU8: Uint8Array;
declare const Module: Record<string, unknown>;
declare const registeredTypes: Record<number, unknown>;
