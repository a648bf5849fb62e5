// Opens a user's files as text, and saves files for them.
import { html, type TemplateResult } from 'lit';
import { refusalOf } from '../../wasm/internal.js';
import { readTextFile } from '../state/text-file.js';
import { button } from './buttons.js';
import type { Context } from './context.js';

/** Gives a file's text to `use`, or says why it has none. */
export async function takeFile(
  file: File,
  use: (text: string) => void,
  { store }: Context,
): Promise<void> {
  try {
    use(await readTextFile(file, store.core.maxTextBytes));
  } catch (error) {
    store.notices.report(refusalOf(error));
  }
}

/** A phone cannot drop a file, so it needs to pick one. */
export function filePicker(
  content: unknown,
  kind: string,
  use: (text: string) => void,
  context: Context,
  options: { label?: string } = { label: context.words.editor.openFile },
): TemplateResult {
  const open = ({ currentTarget }: Event): void => {
    ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  };
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Otherwise the same file could not be picked again once it has been mended.
    input.value = '';
    if (file) void takeFile(file, use, context);
  };
  return html`${button(content, open, { kind, ...options })}<input
      type="file"
      hidden
      @change=${take}
    />`;
}

/** Time enough for the slowest browser to start the download. */
const urlLifetime = 60_000;

export function save(name: string, content: string | Blob): void {
  // With no type of its own, a text would get ".txt" added to its name on some phones.
  const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, urlLifetime);
}
