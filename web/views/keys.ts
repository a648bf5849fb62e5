/** What keys act on. The element is one; so the page can pass on the keys that it gets. */
export interface Steppable {
  get step(): number;
  set step(value: number);
  readonly stepCount: number;
  readonly playing: boolean;
  readonly asking: boolean;
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
}

export type Direction = 'previous' | 'next';

export const stepKeys: Record<string, Direction | undefined> = {
  ArrowLeft: 'previous',
  PageUp: 'previous',
  ArrowRight: 'next',
  PageDown: 'next',
};

/** Takes one step, and says whether there was one to take. */
export function takeStep(player: Steppable, direction: Direction): boolean {
  const { step, asking } = player;
  player[direction]();
  return player.step !== step || player.asking !== asking;
}

function isIn(event: Event, selector: string): boolean {
  const [target] = event.composedPath();
  // Not `instanceof`, which fails for an element that was made in another window.
  return Boolean((target as Partial<Element> | undefined)?.closest?.(selector));
}

let tabbed = true;

/** A listener for `pointerdown` and `keyup`, which `cameByKeyboard` needs. */
export const noteDevice = {
  capture: true,
  handleEvent(event: Event): void {
    tabbed = 'key' in event && (tabbed || event.key === 'Tab');
  },
};

/** Whether the focus was last moved by Tab. If a click left it somewhere, it means little. */
export const cameByKeyboard = (): boolean => tabbed;

const playbackKeys = [' ', 'ArrowLeft', 'ArrowRight', 'Home', 'End'];

/** Whether a key is meant for playback, though a click has left the focus on a control. */
function passesControl(event: KeyboardEvent, player: Steppable): boolean {
  const isFree = playbackKeys.includes(event.key) && !hasModifier(event) && !event.defaultPrevented;
  return isFree && !tabbed && player.stepCount > 0 && isIn(event, 'button, summary, select');
}

/** Takes the focus off a control, which would otherwise act when Space is let go. */
function leaveControl(event: KeyboardEvent): void {
  const control = event.composedPath()[0] as HTMLElement;
  const frame = control.closest<HTMLElement>('.frame');
  if (frame) frame.focus({ preventScroll: true });
  else control.blur();
}

const hasModifier = (event: KeyboardEvent): boolean =>
  event.altKey || event.ctrlKey || event.metaKey;

/** Whether a key means something else where it was pressed. A clicker works from a field too. */
export function isTaken(event: KeyboardEvent): boolean {
  const fields = event.key.startsWith('Page')
    ? '.printed, [contenteditable]'
    : 'textarea, select, input:not([type=range]), [contenteditable]';
  return (
    event.defaultPrevented || hasModifier(event) || isIn(event, `${fields}, .menu-panel, dialog`)
  );
}

/** Keeps a key from the host, which might turn a slide. Shortcuts, Tab and Escape are the host's. */
export function keepKey(event: KeyboardEvent): void {
  const hostsOwn = hasModifier(event) || event.key === 'Tab' || event.key === 'Escape';
  if (!hostsOwn) event.stopPropagation();
}

/**
 * Plays, pauses or steps. A step key that has nowhere to go passes on to the host, so that a
 * clicker goes on to the next slide.
 */
export function pressKey(event: KeyboardEvent, player: Steppable): void {
  const passes = passesControl(event, player);
  if (passes) leaveControl(event);
  const taken = !passes && isTaken(event);
  const direction = stepKeys[event.key];
  if (!taken && direction) {
    if (!takeStep(player, direction) && !event.repeat) return;
    event.preventDefault();
  } else if (!taken && (event.key === 'Home' || event.key === 'End')) {
    event.preventDefault();
    player.pause();
    player.step = event.key === 'Home' ? 0 : player.stepCount;
  } else if (!taken && event.key === ' ' && (passes || !isIn(event, 'button, summary'))) {
    event.preventDefault();
    if (!event.repeat) player[player.playing ? 'pause' : 'play']();
  }
  keepKey(event);
}
