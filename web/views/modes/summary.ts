import { html } from 'lit';
import type { Drill } from '../../modes/drill.js';
import { textOf } from '../../state/game-logic.js';
import type { Asking } from './drill.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { copyText } from '../copy.js';

/** The end of a practice: the result, and a text to hand in. */
export function summary<Deed, Slip extends string>(
  drill: Drill<Deed, Slip>,
  slipNames: Readonly<Record<Slip, string>>,
  { store, words }: Context,
): Asking {
  const { summary: says } = words.practice;
  const mistakes = [...drill.mistakes].map(([slip, times]) => ({
    name: slipNames[slip],
    times,
  }));
  if (drill.prediction?.slip) mistakes.unshift({ name: says.wrongPrediction, times: 1 });
  const all = mistakes.reduce((sum, { times }) => sum + times, 0);
  const text = [
    says.row(textOf(store.instance.input)),
    says.firstTime(drill.rightFirstTime, drill.questionCount),
    all > 0 ? says.mistakes(all) : says.noMistakes,
    ...mistakes.map(({ name, times }) => says.mistake(name, times)),
    says.revealed(drill.revealed),
  ].join('\n');

  const copy = async ({ target }: Event): Promise<void> => {
    const shownIn = (target as Element).closest('.frame')?.querySelector('.summary');
    if (await copyText(`${says.title(store.game.title)}\n${text}\n`, shownIn)) drill.noteCopied();
  };
  const label = drill.copied ? words.code.copied : says.copy;
  return {
    headline: store.game.narrateResult(store.instance, words).headline,
    answer: html`<p class="summary">${text}</p>`,
    action: button(label, (event) => void copy(event)),
    prompt: '.bar button',
  };
}
