// A card for each option of a state: what it takes, what that comes to, and the bars that show why.
import { html, nothing, type TemplateResult } from 'lit';
import { drawBars, marginsOf, type Bars } from '../drawing/bars.js';
import { drawMiniature, miniatureSize, type Token } from '../drawing/miniature.js';
import { classes } from '../drawing/shapes.js';
import { workingOf, type OptionCard } from '../narration/narration.js';
import { icon } from './icons.js';
import { percent, px, styled } from './place.js';

/** The width of a card's inside, on a phone. */
const leastWidth = 300;
/** The width of the bars alone from which options.css shows more labels. */
const roomyWidth = 380;
const tokenFont = 19;

/** Where room is short, only one card has its bars: the best, or the one with the focus. */
export function optionCards(options: readonly OptionCard[] | undefined): unknown {
  if (!options) return nothing;
  const many = options.length > 2;
  const open = options.find(({ mark }) => mark) ?? (many ? options[0] : undefined);
  return html`<div class=${many ? 'options many' : 'options'}>
    ${options.map((option) => optionCard(option, !open || option === open))}
  </div>`;
}

/** A miniature that takes two lines would push the other cards out of view. */
function drawing(tokens: readonly Token[]): unknown {
  const box = { x: 0, y: 0, ...miniatureSize(tokens, tokenFont) };
  if (box.height > 2 * tokenFont) return nothing;
  return html`<svg
    class="miniature"
    aria-hidden="true"
    width=${box.width}
    viewBox="0 0 ${box.width} ${box.height}"
  >
    ${drawMiniature(tokens, tokenFont, box)}
  </svg>`;
}

function optionCard(option: OptionCard, open: boolean): TemplateResult {
  const { side, title, label, about, mark, reason, bars, read, miniature } = option;
  return html`<div class=${classes('option', side, mark && 'best', open && 'open')}>
    <div class="option-head" role="group" tabindex="0" aria-label=${title} data-about=${about}>
      <b class="option-title">${side && icon(side)}${label}</b>
      ${mark ? html`<span class="mark">${icon('check')}${mark}</span>` : nothing}
      <b class="working">${workingOf(option)}</b>
    </div>
    ${bars ? plot(bars) : nothing}
    <div class="option-rest">
      ${miniature && drawing(miniature)}
      <div class="leaves">
        <p class="reason">${reason}</p>
        ${read && html`<b class=${classes('read', read.wins && 'wins')} aria-hidden="true">${read.text}</b>`}
      </div>
    </div>
  </div>`;
}

/** It is drawn in percentages, so that it fills any card without being measured. */
function plot(bars: Bars): TemplateResult {
  const { before, after } = marginsOf(bars);
  const shapes = drawBars(bars, {
    across: percent,
    down: percent,
    width: leastWidth - before - after,
    roomyWidth,
  });
  return html`<div class="bars" ${styled({ 'padding-inline': `${px(before)} ${px(after)}` })}>
    <svg aria-hidden="true">${shapes}</svg>
  </div>`;
}
