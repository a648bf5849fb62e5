import type { Player } from '../../wasm/internal.js';
import type { Activity, Notes, Setup } from './activity.js';
import { numberIn } from './typed-number.js';

/** How much has been said about the current question. Each wrong answer brings the next. */
const helps = ['none', 'reason', 'hint', 'answer'] as const;
type Help = (typeof helps)[number];

/** A player, or 0 for neither. */
export type Winner = Player | 0;

/** What a learner can do in every game's practice. */
export type CommonDeed =
  { readonly predict: Winner } | { readonly type: string } | { readonly moreHelp: true };

export function isCommonDeed(value: unknown): value is CommonDeed {
  const deed = Object(value) as Record<string, unknown>;
  if ('predict' in deed) return [0, 1, 2].some((winner) => winner === deed.predict);
  return 'type' in deed ? typeof deed.type === 'string' : deed.moreHelp === true;
}

/**
 * A learner's way through a list of questions. A deed is something that the learner did; the list of
 * them all is enough to come back to the same place.
 */
export abstract class Drill<Deed = never, Slip extends string = string> implements Activity {
  readonly kind = 'practice';
  /** How many questions are done with. */
  index = 0;
  help: Help = 'none';
  /** Why the last answer to this question was wrong. */
  slip: Slip | 'unreadable' | undefined;
  /** Whether the question before was answered rightly. */
  praised = false;
  /** Its slip is kept back until the table is full, since it would tell the answer's sign. */
  prediction: { player: Winner; slip: Slip | undefined } | undefined;
  rightFirstTime = 0;
  /** How many questions ended with their answer shown. */
  revealed = 0;
  /** Whether the summary has been copied. */
  copied = false;
  readonly mistakes = new Map<Slip, number>();
  readonly #notes: Notes;
  readonly #deeds: (Deed | CommonDeed)[] = [];
  #lastWrongValue: number | undefined;

  static dependsOn = (): unknown => [];

  protected constructor(private readonly setup: Setup) {
    // An answer that is right as a lead is wrong as a total.
    const { instance, cells } = setup;
    this.#notes = setup.notesAbout(instance.input, ...(cells === 'lead' ? [] : [cells]));
  }

  abstract get questionCount(): number;

  /** Says whether it was right, if it answered the question. */
  protected abstract perform(deed: Deed | CommonDeed): boolean | undefined;

  do(deed: Deed | CommonDeed): void {
    this.#deeds.push(deed);
    const correct = this.perform(deed);
    this.#notes.write(this.#deeds);
    this.setup.changed();
    if (correct !== undefined) this.setup.answered(correct);
  }

  forget(): void {
    this.#notes.write([]);
  }

  noteCopied(): void {
    this.copied = true;
    this.setup.changed();
  }

  /** Does again what the learner did earlier. */
  protected resume(isDeed: (value: unknown) => value is Deed): void {
    const earlier = this.#notes.read();
    for (const deed of Array.isArray(earlier) ? (earlier as unknown[]) : []) {
      if (!isDeed(deed) && !isCommonDeed(deed)) continue;
      this.#deeds.push(deed);
      this.perform(deed);
    }
  }

  /** `next` puts the next question in place, as it does for the methods below. */
  protected predict(player: Winner, slip: Slip | undefined, next?: () => void): boolean {
    this.prediction = { player, slip };
    if (!slip) this.rightFirstTime++;
    this.#advance(next);
    return !slip;
  }

  protected type(
    text: string,
    slipOf: (given: number) => Slip | undefined,
    next?: () => void,
  ): boolean | undefined {
    const given = numberIn(text, this.setup.core.solver);
    // Neither an unreadable answer nor the same one again counts as a try.
    if (given === undefined || given === this.#lastWrongValue) {
      this.slip = given === undefined ? 'unreadable' : slipOf(given);
      return undefined;
    }
    this.#lastWrongValue = given;
    return this.mark(slipOf(given), next);
  }

  protected mark(slip: Slip | undefined, next?: () => void): boolean {
    this.slip = slip;
    this.praised = !slip;
    if (slip) {
      this.mistakes.set(slip, (this.mistakes.get(slip) ?? 0) + 1);
      this.help = helps[helps.indexOf(this.help) + 1] ?? 'answer';
    } else {
      if (this.help === 'none') this.rightFirstTime++;
      this.#advance(next);
    }
    return !slip;
  }

  /** The hint; then the answer; then the next question. */
  protected moreHelp(next?: () => void): void {
    if (this.index === 0 || this.index === this.questionCount) return;
    this.slip = undefined;
    this.praised = false;
    if (this.help === 'answer') this.#advance(next);
    else this.help = this.help === 'hint' ? 'answer' : 'hint';
  }

  #advance(next?: () => void): void {
    this.index++;
    if (this.help === 'answer') this.revealed++;
    this.help = 'none';
    this.#lastWrongValue = undefined;
    next?.();
  }
}
