import { html, nothing, type TemplateResult } from 'lit';
import { plain } from '../words/format.js';
import { button, iconButton, select } from './buttons.js';
import type { Context } from './context.js';
import { icon } from './icons.js';
import { scrubber } from './scrubber.js';

const speeds = [0.25, 0.5, 1, 2, 4];

/** `phase` names the steps, if they are not those of the chosen method. */
export function controls(context: Context, phase?: string): TemplateResult {
  const { store, words } = context;
  const { playback } = store;
  const { index, first, last, count, playing } = playback;

  const steps = { restart: first, previous: index - 1, next: index + 1, result: last, last };
  const isShown = (step: number): boolean =>
    step === index && !playback.asking && !store.inspection.cell;
  const jump = (name: keyof typeof steps): TemplateResult => {
    const step = steps[name];
    const isStep = name === 'previous' || name === 'next';
    const go = (): void => {
      if (isStep) playback[name]();
      else store.goTo(step);
    };
    return iconButton(name === 'last' ? 'result' : name, words.controls[name], go, {
      kind: isStep ? '' : `quiet jump-${name}`,
      disabled: step > last || (step < first && !playback.asking) || isShown(step),
    });
  };
  const toggle = (): void => {
    if (playing) playback.pause();
    else playback.play();
  };
  const action = playing ? 'pause' : 'play';
  const extras = (): TemplateResult =>
    html`${jump('restart')} ${jump(last === count ? 'result' : 'last')}
      <span
        class="position"
        data-widest=${words.controls.position(count, count)}
        aria-hidden="true"
      >
        ${words.controls.position(index, count)}
      </span>
      ${speedChoice(context)}`;

  return html`<div class="controls" part="controls" role="group" aria-label=${words.controls.label}>
    ${jump('previous')}
    ${button([icon(action), html`<span>${words.controls[action]}</span>`], toggle, { kind: 'button primary toggle' })}
    ${jump('next')} ${scrubber(context, phase)} ${store.settings.bare ? nothing : extras()}
  </div>`;
}

function speedChoice({ store, words, choose }: Context): TemplateResult {
  const current = store.settings.speed;
  const offered = [...new Set([...speeds, current])].sort((a, b) => a - b);
  const name = (speed: number): string => `${plain(speed)}×`;
  return select(words.controls.speed, offered, current, name, (speed) => {
    choose({ speed });
  });
}
