/** What Emscripten gives to a `--js-library`. */
declare function addToLibrary(symbols: object): void;
declare const HEAPU8: Uint8Array;
declare const Module: Record<string, unknown>;
declare const registeredTypes: Record<number, Converter>;
declare const HEAPF64: Float64Array;

/** Embind's way to take a type into the engine and out of it. */
interface Converter {
  toWireType(destructors: null, value: unknown): unknown;
  fromWireType(wired: unknown): unknown;
}
