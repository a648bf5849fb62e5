import { html, type TemplateResult } from 'lit';
import { plain } from '../words/format.js';
import { select } from './buttons.js';
import type { Context } from './context.js';
import { icon } from './icons.js';
import { scrubber } from './scrubber.js';

const speeds = [0.25, 0.5, 1, 2, 4];

export function controls(context: Context): TemplateResult {
  const { store, words } = context;
  const { playback } = store;
  const { index, first, last, count, playing } = playback;

  const steps = { restart: first, previous: index - 1, next: index + 1, result: last, last };
  const isShown = (step: number): boolean => step === index && !playback.asking && !store.inspected;
  // At either end a button is only marked as disabled: a disabled one would drop the focus.
  const jump = (name: keyof typeof steps): TemplateResult =>
    html`<button
      class="button jump-${name}"
      title=${words.controls[name]}
      aria-disabled=${steps[name] > last || (steps[name] < first && !playback.asking) || isShown(steps[name])}
      @click=${() => {
        if (name === 'previous' || name === 'next') playback[name]();
        else store.goTo(steps[name]);
      }}
    >
      ${icon(name === 'last' ? 'result' : name)}<span>${words.controls[name]}</span>
    </button>`;

  const toggle = (): void => {
    if (playing) playback.pause();
    else playback.play();
  };

  return html`<div class="controls" part="controls" role="group" aria-label=${words.controls.label}>
    ${jump('restart')} ${jump('previous')}
    <button class="button primary toggle" @click=${toggle}>
      ${icon(playing ? 'pause' : 'play')}${playing ? words.controls.pause : words.controls.play}
    </button>
    ${jump('next')} ${jump(last === count ? 'result' : 'last')} ${scrubber(context)}
    <span class="position" data-widest=${words.controls.position(count, count)} aria-hidden="true">
      ${words.controls.position(index, count)}
    </span>
    ${speedChoice(context)}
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
