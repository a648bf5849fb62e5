// A step's narration as SVG. SVG does not wrap lines, so they are broken here.
import { svg } from 'lit';
import { drawBars, marginsOf, type Bars } from '../drawing/bars.js';
import type { Shape } from '../drawing/picture.js';
import { classes, fits, label, outline, playerTone } from '../drawing/shapes.js';
import type { StepView } from '../methods/run.js';
import type { Standing } from '../model/played-game.js';
import { equationText, sumText, workingOf, type OptionCard } from '../narration/narration.js';
import { plain, stretch } from '../words/format.js';
import type { Words } from '../words/words.js';

export const captionWidth = 440;
const gap = 10;
const cardPadding = 14;
const barsHeight = 72;

/** Lays things out from the top down. */
class Column {
  readonly shapes: Shape[] = [];
  height = 0;

  paragraph(text: string | undefined, kind = '', font = 15, after = gap): void {
    if (text) this.#lines(text, kind, font, 0, after);
  }

  card(option: OptionCard): void {
    const { title, mark, reason, bars } = option;
    const [top, behind] = [this.height, this.shapes.length];
    const [heading, working] = [mark ? `${title} · ${mark}` : title, workingOf(option)];
    this.height += gap;
    if (fits(heading + working, 15, captionWidth - 2 * cardPadding)) {
      const at = { x: captionWidth - cardPadding, y: this.height + 15 * 0.7 };
      this.shapes.push(label(at, working, 15, 'prose strong end'));
      this.#lines(heading, 'strong', 15, cardPadding, 4);
    } else {
      this.#lines(`${heading}: ${working}`, 'strong', 15, cardPadding, 4);
    }
    if (bars) this.#bars(bars);
    this.#lines(reason, 'quiet', 13, cardPadding, gap);
    const box = { x: 0, y: top, width: captionWidth, height: this.height - top };
    this.shapes.splice(behind, 0, outline(box, 14, classes('card', mark && 'best')));
    this.height += gap;
  }

  #bars(bars: Bars): void {
    const { before, after } = marginsOf(bars);
    const width = captionWidth - 2 * cardPadding - before - after;
    const shapes = drawBars(bars, {
      across: (share) => (share * width).toFixed(1),
      down: (share) => (share * barsHeight).toFixed(1),
      width,
    });
    const origin = `translate(${(cardPadding + before).toFixed(1)} ${this.height.toFixed(1)})`;
    this.shapes.push(svg`<g transform=${origin}>${shapes}</g>`);
    this.height += barsHeight + 4;
  }

  #lines(text: string, kind: string, font: number, x: number, after: number): void {
    const characters = (captionWidth - 2 * x) / (font * (kind.includes('strong') ? 0.63 : 0.52));
    for (const line of wrap(text, characters)) {
      this.shapes.push(label({ x, y: this.height + font * 0.7 }, line, font, `prose ${kind}`));
      this.height += font * 1.4;
    }
    this.height += after;
  }
}

export function drawCaption(
  { narration, standing, callStack }: StepView,
  words: Words,
): { shapes: Shape[]; height: number } {
  const { headline, rules, text, options, rule, formula, recurrence, sum, conclusion, verdict } =
    narration;
  const column = new Column();
  column.paragraph(headline, 'strong', 20);
  column.paragraph(rules);
  column.paragraph(text?.join(' '));
  for (const option of options ?? []) column.card(option);
  if (standing) trays(standing, column, words);
  for (const equation of recurrence ?? []) column.paragraph(equationText(equation), '', 13, 2);
  column.paragraph(rule, 'quiet', 13, 2);
  column.paragraph(recurrence ? undefined : (formula ?? (sum && sumText(sum))));
  column.paragraph(conclusion, 'quiet');
  column.paragraph(verdict && `${verdict.label} ${String(verdict.value)}`);
  column.paragraph(callStack?.tally, 'quiet');
  return column;
}

function trays({ moves, firstScore, secondScore }: Standing, column: Column, words: Words): void {
  for (const player of [1, 2] as const) {
    const taken = moves.filter((move) => move.player === player);
    const areNumbers = taken.every(({ value, text }) => text === plain(value));
    const numbers = areNumbers
      ? stretch(taken.map(({ value }) => value))
      : taken
          .slice(-8)
          .map(({ text }) => text)
          .join(' ');
    const score = player === 1 ? firstScore : secondScore;
    const text = `${words.game.player(player)}: ${score === undefined ? '' : plain(score)}  [${numbers}]`;
    column.paragraph(text, `strong ${playerTone[player]}`, 15, player === 1 ? 0 : gap);
  }
}

/** Chinese has no spaces: a line may break after any character and the punctuation that follows. */
const unbreakable = /\s*(?:[（“]?\p{sc=Han}[，。：；？、）”]*|[^\s\p{sc=Han}]+)/gu;
/** A sign is half as wide again as a letter, which adds up where there are many. */
const signInRun = /[+−](?=[+−])/g;
const wide = /[\u3000-\u9fff\uff00-\uffef]/g;

export function wrap(text: string, characters: number): string[] {
  const widthOf = (line: string): number =>
    line.length + (line.match(wide)?.length ?? 0) + (line.match(signInRun)?.length ?? 0) / 2;
  const lines: string[] = [];
  for (const word of text.match(unbreakable) ?? []) {
    const joined = `${lines.at(-1) ?? ''}${word}`;
    if (lines.length > 0 && widthOf(joined) <= characters) lines[lines.length - 1] = joined;
    else lines.push(word.trimStart());
  }
  return lines;
}
