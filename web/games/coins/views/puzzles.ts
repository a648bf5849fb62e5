import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../drawing/box.js';
import { classes } from '../../../drawing/shapes.js';
import type { Challenge } from '../modes/challenge.js';
import { plain } from '../../../words/format.js';
import { button } from '../../../views/buttons.js';
import type { Context } from '../context.js';
import { icon } from '../../../views/icons.js';

/** A puzzle is played first, against best play. */
export function openPuzzle(level: number, { store, edit, choose }: Context): void {
  const { first, second } = store.settings;
  if (first || second) choose({ first: '', second: '' });
  edit({ nums: store.core.puzzle(level) });
}

export function puzzleLadder({ level, solvedLevels }: Challenge, context: Context): TemplateResult {
  const { store, words } = context;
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
    ${range(1, store.core.puzzleCount).map(rung)}
  </div>`;
}
