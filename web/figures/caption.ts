// A step's narration as SVG text. SVG does not wrap lines, so they are broken here.
import type { Shape } from '../drawing/picture.js';
import { playerTone } from '../drawing/row-strip.js';
import { label } from '../drawing/shapes.js';
import type { StepView } from '../methods/run.js';
import { sumText } from '../narration/narration.js';
import { plain, stretch } from '../words/format.js';
import type { Words } from '../words/words.js';

export const captionWidth = 400;

interface Paragraph {
  readonly text: string | undefined;
  readonly kind?: string;
  readonly font?: number;
  /** Whether it follows the one before without a gap. */
  readonly tight?: boolean;
}

export function drawCaption(stepView: StepView, words: Words): { shapes: Shape[]; height: number } {
  const shapes: Shape[] = [];
  let y = 0;
  for (const { text, kind = '', font = 15, tight } of paragraphsOf(stepView, words)) {
    if (!text) continue;
    y += tight ? 0 : 12;
    const characters = captionWidth / (font * (kind.includes('strong') ? 0.63 : 0.56));
    for (const line of wrap(text, characters)) {
      shapes.push(label({ x: 0, y: y + font * 0.7 }, line, font, `prose ${kind}`));
      y += font * 1.4;
    }
  }
  return { shapes, height: y };
}

function paragraphsOf({ narration, standing, callStack }: StepView, words: Words): Paragraph[] {
  const { headline, text, options = [], formula, sum, conclusion, verdict } = narration;
  const trays = ([1, 2] as const).map((player) => {
    const taken =
      standing?.moves.filter((move) => move.player === player).map(({ value }) => value) ?? [];
    const score = player === 1 ? standing?.firstScore : standing?.secondScore;
    const numbers = stretch(taken, { i: 0, j: taken.length - 1 });
    const line =
      score === undefined
        ? undefined
        : `${words.game.player(player)}: ${plain(score)}  [${numbers}]`;
    return { text: line, kind: `strong ${playerTone[player]}`, tight: player === 2 };
  });
  return [
    { text: headline, kind: 'strong', font: 20 },
    { text: text?.join(' ') },
    ...options.flatMap(({ end, title, mark, arithmetic, result, reason }) => [
      { text: words.cell.option(title, `${arithmetic} = ${result}`, mark), kind: `strong ${end}` },
      { text: reason, kind: 'quiet', font: 14, tight: true },
    ]),
    ...trays,
    { text: formula ?? (sum && sumText(sum)) },
    { text: conclusion, kind: 'quiet' },
    { text: verdict && `${verdict.label} ${String(verdict.value)}` },
    { text: callStack?.tally, kind: 'quiet' },
  ];
}

/** Chinese has no spaces: a line may break after any character and the punctuation that follows. */
const unbreakable = /\s*(?:[（“]?\p{sc=Han}[，。：；？、）”]*|[^\s\p{sc=Han}]+)/gu;
const wide = /[\u3000-\u9fff\uff00-\uffef]/g;

function wrap(text: string, characters: number): string[] {
  const widthOf = (line: string): number => line.length + (line.match(wide)?.length ?? 0);
  const lines: string[] = [];
  for (const word of text.match(unbreakable) ?? []) {
    const joined = `${lines.at(-1) ?? ''}${word}`;
    if (lines.length > 0 && widthOf(joined) <= characters) lines[lines.length - 1] = joined;
    else lines.push(word.trimStart());
  }
  return lines;
}
