/**
 * The text of a paste or a drop, if it is to take the place of all that a field holds. That is so if
 * nothing would remain of the field's text, or if the new text `isWhole` and the user has selected no
 * part of the old one for it. Anything else is inserted, as typing would be.
 */
export function replacementIn(
  event: ClipboardEvent | DragEvent,
  isWhole: (text: string) => boolean,
): string | undefined {
  const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
  // A file that is dropped may come with its path as text.
  const isFile = event.type === 'drop' && data?.types.includes('Files');
  const text = isFile ? '' : (data?.getData('text/plain') ?? '');
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  const rest = value.slice(0, selectionStart) + value.slice(selectionEnd);
  const replaces = rest.trim() === '' || (selectionStart === selectionEnd && isWhole(text));
  if (!text || !replaces) return undefined;
  event.preventDefault();
  return text;
}
