import { html } from 'lit';
import type { Practice } from '../../games/coins/modes/practice.js';
import { resultLine } from '../../games/coins/narration/game.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { copyText } from '../copy.js';

/** The end of a practice: the result, and a text to hand in. */
export function summary(
  practice: Practice,
  { store, words }: Context,
): { headline: string; answer: unknown; action: unknown } {
  const { summary: says, slipNames } = words.practice;
  const mistakes = [...practice.mistakes].map(([slip, times]) => ({
    name: slipNames[slip],
    times,
  }));
  if (practice.prediction?.slip) mistakes.unshift({ name: says.wrongPrediction, times: 1 });
  const all = mistakes.reduce((sum, { times }) => sum + times, 0);
  const text = [
    says.row(store.row.nums.join(', ')),
    says.firstTime(practice.rightFirstTime, practice.quiz.questionCount),
    all > 0 ? says.mistakes(all) : says.noMistakes,
    ...mistakes.map(({ name, times }) => says.mistake(name, times)),
    says.revealed(practice.revealed),
  ].join('\n');

  const copy = async ({ target }: Event): Promise<void> => {
    const shownIn = (target as Element).closest('.frame')?.querySelector('.summary');
    if (await copyText(`${says.title}\n${text}\n`, shownIn)) practice.noteCopied();
  };
  const label = practice.copied ? words.code.copied : says.copy;
  return {
    headline: resultLine(store.row.result, words),
    answer: html`<p class="summary">${text}</p>`,
    action: button(label, (event) => void copy(event)),
  };
}
