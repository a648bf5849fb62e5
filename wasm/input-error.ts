import { describeRefusal, inputWords, type Refusal } from './messages.js';
import type { ErrorCode } from './types.js';

/** Thrown for input that the solver refuses. The solver stays usable. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: ErrorCode;
  /** For text: the index at which the cause starts. */
  readonly position: number | undefined;
  /** For `several-rows`: the rows that the text holds, without their counts. */
  readonly rows: number[][] | undefined;
  /** @internal */
  readonly refusal: Refusal;

  /** @internal */
  constructor(refusal: Refusal) {
    super(describeRefusal(refusal, inputWords));
    this.code = refusal.code;
    this.position = refusal.location?.position;
    this.rows = refusal.rows;
    this.refusal = refusal;
  }
}

const excerptLength = 32;

/** The first line of a text, short enough to quote in a message. */
export function excerptOf(text: string): string {
  const trimmed = text.trim();
  const [start = ''] = trimmed.slice(0, excerptLength).split(/[\r\n]|[\ud800-\udbff]$/u);
  return start.length < trimmed.length ? `${start}…` : start;
}

/** Any value as a message shows it. A string keeps its quotes, so that '5' is told from 5. */
export function excerptOfValue(value: unknown): string {
  if (typeof value === 'string') return `'${excerptOf(value)}'`;
  if (Array.isArray(value)) return '[…]';
  return Object(value) === value ? '{…}' : excerptOf(String(value));
}

export function checkOption(name: string, value: unknown, allowed: readonly string[]): void {
  if (value === undefined || allowed.some((known) => known === value)) return;
  const excerpt = `${name}: ${excerptOfValue(value)}`;
  throw new InputError({ code: 'unknown-option', excerpt, allowed });
}

export function checkWhole(name: string, value: unknown): void {
  if (Number.isSafeInteger(value)) return;
  const excerpt = `${name}: ${excerptOfValue(value)}`;
  throw new InputError({ code: 'unknown-option', excerpt });
}

/** The facts of a refusal. Any other error is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof InputError) return error.refusal;
  throw error;
}
