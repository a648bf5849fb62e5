import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../drawing/box.js';
import { classes } from '../../../drawing/shapes.js';
import { soloSeat } from '../../../narration/result.js';
import { button } from '../../../views/buttons.js';
import type { Suggestion } from '../../../views/context.js';
import { icon } from '../../../views/icons.js';
import { plain } from '../../../words/format.js';
import { coinsOf, type Context } from '../context.js';
import { PuzzleMatch } from '../modes/puzzle-match.js';

/** A puzzle is played first, against best play. */
function openPuzzle(level: number, { store, edit, choose }: Context): void {
  const { first, second } = store.settings;
  if (first || second) choose({ first: '', second: '' });
  edit({ nums: coinsOf(store.core).puzzle(level) });
}

export function puzzleLadder(context: Context): unknown {
  const { store, words } = context;
  if (!(store.activity instanceof PuzzleMatch)) return nothing;
  const { level, solvedLevels } = store.activity;
  const rung = (rung: number): TemplateResult => {
    const solved = solvedLevels.includes(rung);
    const open = (): void => {
      openPuzzle(rung, context);
    };
    return button([plain(rung), solved ? icon('check') : nothing], open, {
      kind: classes('button', solved && 'solved'),
      pressed: rung === level,
      label: words.puzzles[solved ? 'solved' : 'name'](rung),
    });
  };
  return html`<div class="ladder puzzles" role="group" aria-label=${words.puzzles.label}>
    <span aria-hidden="true">${words.puzzles.label}</span>
    ${range(1, coinsOf(store.core).puzzleCount).map(rung)}
  </div>`;
}

export function aroundPuzzle(context: Context): { intro?: string; next?: Suggestion } {
  const { store, words } = context;
  if (!(store.activity instanceof PuzzleMatch)) return {};
  const { level, humans, firstHasWon } = store.activity;
  const { bare, editable } = store.settings;
  const you = soloSeat(humans);
  const promises = (level ?? bare) && you === 1 && store.instance.result.firstWins;
  const action = (): void => {
    openPuzzle((level ?? 0) + 1, context);
  };
  const isDue = editable && firstHasWon && (level ?? Infinity) < coinsOf(store.core).puzzleCount;
  return {
    intro: you && words.challenge[promises ? 'winnable' : 'rules'],
    next: isDue ? { label: words.puzzles.next, action } : undefined,
  };
}
