// A card for each option of a state: what it takes, what that comes to, and the bars that show why.
import { html, nothing, type TemplateResult } from 'lit';
import { drawBars, marginsOf } from '../drawing/bars.js';
import { classes } from '../drawing/shapes.js';
import { workingOf, type Bars, type Option } from '../narration/narration.js';
import { icon } from './icons.js';
import { percent, px, styled } from './place.js';

/** The width of a card's inside, on a phone. */
const leastWidth = 300;
/** The width of the bars alone from which options.css shows more labels. */
const roomyWidth = 380;

/** Where room is short, only one card has its bars: the best, or the one with the focus. */
export function optionCards(options: readonly Option[] | undefined): unknown {
  if (!options) return nothing;
  const many = options.length > 2;
  const open = options.find(({ mark }) => mark) ?? (many ? options[0] : undefined);
  return html`<div class=${many ? 'options many' : 'options'}>
    ${options.map((option) => optionCard(option, !open || option === open))}
  </div>`;
}

function optionCard(option: Option, open: boolean): TemplateResult {
  const { end, title, label, about, mark, reason, bars } = option;
  return html`<div class=${classes('option', end, mark && 'best', open && 'open')}>
    <div
      class="option-head"
      role="group"
      tabindex="0"
      aria-label=${title}
      data-about=${classes(about, bars?.gap.about)}
    >
      <b class="option-title">${end && icon(end)}${label}</b>
      ${mark ? html`<span class="mark">${icon('check')}${mark}</span>` : nothing}
      <b class="working">${workingOf(option)}</b>
    </div>
    ${bars ? plot(bars) : nothing}
    <p class="reason">${reason}</p>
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
