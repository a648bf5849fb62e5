#!/usr/bin/env node
// The `predict-the-winner` command.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { tags } from 'ptw:languages';
import { InputError, describeProblem, loadCore, type Core } from '../../wasm/internal.js';
import { ExportError, ExportSource } from '../figures/source.js';
import { animatedSvg, stillSvg } from '../figures/svg.js';
import { narrateResult } from '../games/coins/narration/game.js';
import { linesOf } from '../narration/narration.js';
import { declared, settingNames, unknownOption, type SettingName } from '../settings/settings.js';
import { Store } from '../state/store.js';
import { languageOf } from '../words/all.js';
import { matchLanguage } from '../words/match.js';
import { UsageError, readRows } from './rows.js';
import { serve } from './serve.js';

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const figureSettings = settingNames.filter((name) => declared[name].inFigures);
type FigureOptions = Record<SettingName, typeof text>;

const options = {
  help: { ...flag, short: 'h' },
  json: flag,
  count: flag,
  pick: text,
  animate: flag,
  output: { ...text, short: 'o' },
  step: text,
  lang: text,
  ...(Object.fromEntries(figureSettings.map((name) => [name, text])) as FigureOptions),
} as const;

function readArguments(): ReturnType<
  typeof parseArgs<{ options: typeof options; allowPositionals: true }>
> {
  // After a space, a negative number no longer looks like an option.
  const args = process.argv.slice(2).map((arg) => (/^-\d/.test(arg) ? ` ${arg}` : arg));
  return parseArgs({ args, options, allowPositionals: true });
}

// Read ahead of the other arguments, since messages about those need it.
const { lang = 'en' } = parseArgs({ options, strict: false }).values;
const tag = matchLanguage(String(lang), tags);
const language = languageOf(tag);
const { commandWords: words, elementWords, pageWords } = language;

const usage = words.usage(figureSettings.map((name) => `--${name}`).join(' '));

type Options = ReturnType<typeof readArguments>['values'];

function solve(core: Core, nums: number[], { json }: Options): void {
  const result = core.solver.solve(nums);
  console.log(
    json
      ? JSON.stringify(result)
      : linesOf(narrateResult(result, elementWords), elementWords).join('\n'),
  );
}

async function figure(
  core: Core,
  nums: number[],
  { output, animate, step, ...settings }: Options,
): Promise<void> {
  if (!output?.endsWith('.svg')) throw new UsageError(words.noOutput);
  if (animate && step !== undefined) throw new UsageError(words.stepOrAnimate);
  const store = new Store(core);
  store.apply({ nums, settings: { theme: 'light', ...settings }, step: step ?? 'filled' });
  if (store.problem) throw new InputError(store.problem);

  const source = new ExportSource(store, elementWords, pageWords.export);
  writeFileSync(output, animate ? await animatedSvg(source) : stillSvg(source));
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command, ...row] = positionals;
  if (!tag) throw new InputError(unknownOption('lang', lang, tags));
  if (values.help) {
    console.log(usage);
  } else if (command === undefined) {
    console.log(words.serving(await serve(fileURLToPath(new URL('..', import.meta.url)))));
  } else if (command === 'solve' || command === 'figure') {
    const core = await loadCore();
    const takesSeveral = command === 'solve';
    for (const nums of await readRows(core, row, { ...values, takesSeveral }, language)) {
      if (command === 'solve') solve(core, nums, values);
      else await figure(core, nums, values);
    }
  } else {
    throw new UsageError(usage);
  }
}

main().catch((error: unknown) => {
  // Node's errors about files and arguments have a code and a clear message.
  const expected =
    error instanceof UsageError ||
    error instanceof ExportError ||
    (error instanceof Error && 'code' in error);
  if (error instanceof InputError)
    console.error(describeProblem(error.problem, elementWords.input));
  else console.error(expected ? error.message : error);
  process.exitCode = 1;
});
