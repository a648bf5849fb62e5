// Carries a text into the engine, and turns the byte offsets it answers with into locations.
import type * as native from './engine.js';
import { nameOf } from './enums.js';
import { InputError, excerptOf, excerptOfValue, refusalOf } from './input-error.js';
import { rowsInJson } from './json.js';
import { inputWords, type TextLocation } from './messages.js';
import type { Answer } from './row.js';
import type { Engine } from './start.js';
import type { Note, Parsed } from './types.js';

export function toUtf8(engine: Engine, text: unknown): Uint8Array {
  if (typeof text !== 'string') {
    throw new InputError({ code: 'not-text', excerpt: excerptOfValue(text) });
  }
  // Every character takes at least a byte, so a huge text is refused without being encoded.
  if (text.length > engine.maxTextBytes) {
    throw new InputError({ code: 'text-too-long', limit: engine.maxTextBytes });
  }
  return new TextEncoder().encode(text);
}

/** Throws the engine's refusal of a text, if there is one. */
export function unwrapText<Value>(engine: Engine, answer: Answer<Value>, utf8: Uint8Array): Value {
  if (!answer.error) return answer.value as Value;
  const { code, where, rows, ...facts } = answer.error;
  throw new InputError({
    code: nameOf(engine.ErrorCode, code),
    ...facts,
    ...locate(utf8, where),
    ...(rows.length > 0 && { rows: rows.map(({ nums }) => Array.from(nums)) }),
  });
}

export function fromNotes(engine: Engine, notes: native.Note[], utf8: Uint8Array): Note[] {
  return notes.map((note) => {
    const code = nameOf(engine.NoteCode, note.code);
    const { location, excerpt } = locate(utf8, note.where);
    return { code, message: inputWords.notes[code](excerpt), excerpt, position: location.position };
  });
}

function parsePlain(engine: Engine, utf8: Uint8Array, counted: boolean): Parsed {
  const parsed = unwrapText(engine, engine.parse(utf8, counted), utf8);
  return { nums: Array.from(parsed.row.nums), notes: fromNotes(engine, parsed.notes, utf8) };
}

export function parse(engine: Engine, text: string, counted: boolean): Parsed {
  const utf8 = toUtf8(engine, text);
  const rows = rowsInJson(text);
  if (rows === undefined) return parsePlain(engine, utf8, counted);
  // The core sees another text than the user's, where each excerpt has to be looked for again.
  const positionOf = (excerpt = ''): number => Math.max(text.indexOf(excerpt), 0);
  try {
    const { nums, notes } = parsePlain(engine, toUtf8(engine, rows), counted);
    const leftOut = notes.filter(({ code }) => code === 'index-skipped');
    return {
      nums,
      notes: leftOut.map((note) => ({ ...note, position: positionOf(note.excerpt) })),
    };
  } catch (error) {
    const refusal = refusalOf(error);
    const position = positionOf(refusal.excerpt);
    const length = text.startsWith(refusal.excerpt ?? '', position) ? refusal.excerpt?.length : 0;
    const location = locationOf(text.slice(0, position), length ?? 0);
    throw new InputError({ ...refusal, location });
  }
}

function locationOf(before: string, length: number): TextLocation {
  const lines = before.split(/\r\n?|\n/);
  const column = (lines.at(-1) ?? '').replace('\ufeff', '').length + 1;
  return { position: before.length, length, line: lines.length, column };
}

function locate(
  utf8: Uint8Array,
  { begin, end }: native.Span,
): { location: TextLocation; excerpt: string } {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const before = decoder.decode(utf8.subarray(0, begin));
  const found = decoder.decode(utf8.subarray(begin, end));
  return { location: locationOf(before, found.length), excerpt: excerptOf(found) };
}
