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

export type Way = 'previous' | 'next';

export const stepKeys: Record<string, Way | undefined> = {
  ArrowLeft: 'previous',
  PageUp: 'previous',
  ArrowRight: 'next',
  PageDown: 'next',
};

/** Takes one step, and says whether there was one to take. */
export function takeStep(player: Steppable, way: Way): boolean {
  const { step, asking } = player;
  player[way]();
  return player.step !== step || player.asking !== asking;
}

function isIn(event: Event, selector: string): boolean {
  const [target] = event.composedPath();
  // Not `instanceof`, which fails for an element that was made in another window.
  return Boolean((target as Partial<Element> | undefined)?.closest?.(selector));
}

const hasModifier = (event: KeyboardEvent): boolean =>
  event.altKey || event.ctrlKey || event.metaKey;

/** Whether a key means something else where it was pressed. A clicker works from a field too. */
export function isTaken(event: KeyboardEvent): boolean {
  const fields = event.key.startsWith('Page')
    ? '.printed'
    : 'textarea, select, input:not([type=range])';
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
  const taken = isTaken(event);
  const way = stepKeys[event.key];
  if (!taken && way) {
    if (!takeStep(player, way) && !event.repeat) return;
    event.preventDefault();
  } else if (!taken && (event.key === 'Home' || event.key === 'End')) {
    event.preventDefault();
    player.pause();
    player.step = event.key === 'Home' ? 0 : player.stepCount;
  } else if (!taken && event.key === ' ' && !isIn(event, 'button, summary')) {
    event.preventDefault();
    if (!event.repeat) player[player.playing ? 'pause' : 'play']();
  }
  keepKey(event);
}
