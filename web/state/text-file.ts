import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError, excerptOf } from '../../wasm/internal.js';

/** Decodes a file as browsers decode a page: UTF-16 if its first bytes say so, or else UTF-8. */
export function textOfFile(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw notText(name);
  return text;
}

export async function readTextFile(file: File, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) throw new InputError({ code: 'text-too-long', limit: maxBytes });
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(notText(file.name)));
  return textOfFile(new Uint8Array(buffer), file.name);
}

function notText(name: string): InputError {
  return new InputError({ code: 'not-text', excerpt: excerptOf(name) });
}
