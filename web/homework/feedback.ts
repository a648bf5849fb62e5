// The page that one student gets back. It needs no other file, and has no script.
import type { Core } from '../../wasm/internal.js';
import { themeCss } from '../drawing/palette.js';
import { everything } from '../drawing/picture.js';
import { escapeXml, markupOf } from '../figures/markup.js';
import { Painter } from '../figures/paint.js';
import { tellFault } from '../judge/fault.js';
import { replayOf, type Replay } from '../judge/report.js';
import type { Game } from '../model/game.js';
import { Instance } from '../model/instance.js';
import { tracingPanel } from '../views/code/tracing-panel.js';
import { ownTracing, rightTracing, type Tracing } from '../views/code/tracing.js';
import type { Words } from '../words/words.js';
import style from './feedback.css';
import { gameOf, sentencesAbout, type LanguageAbout } from './grades.js';
import type { Mark } from './marking.js';
import { failingInput } from './mistakes.js';
import { baseName } from './students.js';

export interface FeedbackSetting {
  readonly core: Core;
  readonly tag: string;
  readonly gameNamed: (id: string) => Game;
  readonly languageAbout: LanguageAbout;
}

/** A larger table could not be read on a page. */
const mostStates = 200;
const room = { width: 360, height: 300 };

const element = (name: string, text: string, kind = ''): string =>
  `<${name}${kind && ` class="${kind}"`}>${escapeXml(text)}</${name}>`;

/** Their table at the step where it goes wrong, beside the right one. */
async function tables(replay: Replay, words: Words, setting: FeedbackSetting): Promise<string> {
  const { problem, input, diagnosis } = replay;
  const { meaning, fault, steps, right } = diagnosis;
  if (!meaning || right.length > mostStates) return '';
  const { core, gameNamed } = setting;
  await core.form(problem.game).prepare([input]);
  const model = new Instance(core, gameNamed(problem.game), input).model();
  const painter = new Painter('light');
  const figure = (label: string, tracing: Tracing): string => {
    const panel = tracingPanel(model, tracing, words);
    const { size, shapes, strip, gutter } = panel.draw({ room, window: everything, zoom: 1 });
    const painted = (own: typeof shapes = []): string =>
      own
        .flat()
        .map((shape) => painter.paint(markupOf(shape)))
        .join('');
    const top = strip?.height ?? 0;
    const box = [-4, -4, size.width + 8, top + size.height + 8].join(' ');
    const below = `<g transform="translate(0 ${String(top)})">${painted(shapes)}${painted(gutter?.shapes)}</g>`;
    const picture = `<svg viewBox="${box}" width="${size.width.toFixed()}" role="img" aria-label="${escapeXml(label)}">${painted(strip?.shapes)}${below}</svg>`;
    return `<figure>${element('figcaption', label)}${picture}</figure>`;
  };
  const done = fault ? fault.step + 1 : steps.length;
  const said = words.program.replay;
  const own = figure(said.own, ownTracing(replay, done, words));
  const ours = figure(said.reference, rightTracing(replay, done, words));
  return `<div class="tables">${own}${ours}</div>${element('p', said.meanings[meaning], 'quiet')}`;
}

function listing({ program, verdict }: Mark): string {
  const lines = program?.source.trimEnd().split('\n') ?? [];
  const line = (text: string, at: number): string =>
    `<li>${element(at + 1 === verdict.line ? 'mark' : 'code', text || ' ')}</li>`;
  return program ? `<ol tabindex="0">${lines.map(line).join('')}</ol>` : '';
}

async function section(mark: Mark, setting: FeedbackSetting): Promise<string> {
  const { elementWords: words, pageWords } = setting.languageAbout(gameOf(mark));
  const { verdict, groups } = mark.verdict;
  const { names, status } = words.program.groups;
  const replay = replayOf(mark.report);
  const input = failingInput(mark);
  const hint = replay && (tellFault(replay, words)?.hint ?? words.program.wrong.hint);
  const group = ({ name, passed }: (typeof groups)[number]): string =>
    `${names[name]}: ${passed === null ? pageWords.homework.unfinished : status[passed ? 'passes' : 'fails']}`;
  return [
    element('h2', `${baseName(mark.file)} · ${words.program.verdicts[verdict]}`, verdict),
    ...sentencesAbout(mark, setting.languageAbout).map((sentence) => element('p', sentence)),
    input && element('p', pageWords.homework.failsOn(input), 'input'),
    replay ? await tables(replay, words, setting) : '',
    hint ? element('p', hint, 'hint') : '',
    listing(mark),
    element('p', groups.map(group).join(' · '), 'quiet'),
  ].join('\n');
}

/** The marks are those of one student. */
export async function feedbackPage(
  student: string,
  marks: readonly Mark[],
  setting: FeedbackSetting,
): Promise<string> {
  const title = setting.languageAbout(undefined).pageWords.homework.feedbackFor(student);
  const sections = [];
  for (const mark of marks) sections.push(await section(mark, setting));
  return `<!doctype html>
<html lang="${setting.tag}" data-theme="light">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', title)}
<style>${themeCss}${style}</style>
<main>
${element('h1', title)}
${sections.join('\n')}
</main>
</html>
`;
}

/** A file name for each student. No system takes one for a path, a device or another of them. */
export function feedbackNames(students: Iterable<string>): Map<string, string> {
  const [names, taken] = [new Map<string, string>(), new Set<string>()];
  for (const student of new Set(students)) {
    const letters = Array.from(student.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'));
    const stem = `${letters.slice(0, 50).join('').replace(/^-|-$/g, '') || 'student'}-feedback`;
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${String(count)}`;
    taken.add(name.toLowerCase());
    names.set(student, `${name}.html`);
  }
  return names;
}
