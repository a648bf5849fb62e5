/** The text of a field on either side of its selection. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
}

/**
 * The text of a paste or a drop, if it is to take the place of all that a field holds. That is so if
 * nothing would remain of the field's text, or if the new text `isWhole` and the user has selected no
 * part of the old one for it. Anything else is inserted, but never as a part of a number.
 */
export function replacementIn(
  event: ClipboardEvent | DragEvent,
  isWhole: (text: string, around: Surroundings) => boolean,
): string | undefined {
  const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
  // A file that is dropped may come with its path as text.
  const isFile = event.type === 'drop' && data?.types.includes('Files');
  const text = isFile ? '' : (data?.getData('text/plain') ?? '');
  if (!text) return undefined;

  const field = event.target as HTMLTextAreaElement;
  const { value, selectionStart, selectionEnd } = field;
  const around = { before: value.slice(0, selectionStart), after: value.slice(selectionEnd) };
  const isEmpty = (around.before + around.after).trim() === '';
  if (isEmpty || (selectionStart === selectionEnd && isWhole(text, around))) {
    event.preventDefault();
    return text;
  }
  insertApart(event, field, text);
  return undefined;
}

const touches = (left: string, right: string): boolean =>
  /\p{Nd}$/u.test(left) && /^[-−+]?\p{Nd}/u.test(right);

/** A paste that touches no number is left to the browser, which can undo it. */
function insertApart(event: Event, field: HTMLTextAreaElement, text: string): void {
  const { value } = field;
  let { selectionStart: start, selectionEnd: end } = field;
  const isCaret = start === end;
  while (isCaret && touches(value.slice(0, end), value.slice(end, end + 1))) start = ++end;
  const gap = value.includes(',') ? ', ' : ' ';
  const [opening, closing] = [
    touches(value.slice(0, start), text),
    touches(text, value.slice(end)),
  ];
  if (event.type === 'paste' && !opening && !closing && end === field.selectionEnd) return;
  event.preventDefault();
  field.setRangeText((opening ? gap : '') + text + (closing ? gap : ''), start, end, 'end');
  field.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
}
