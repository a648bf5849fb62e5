#!/usr/bin/env node
// The `predict-the-winner` command.
import { statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { tags } from 'ptw:languages';
import { translations } from 'ptw:translations';
import {
  InputError,
  describeRefusal,
  loadCore,
  ownId,
  type GameResult,
} from '../../wasm/internal.js';
import { ExportError, ExportSource } from '../figures/source.js';
import { animatedSvg, stillSvg } from '../figures/svg.js';
import { gameNamed, games, inputNames } from '../games/list.js';
import { publishedResult, type Game } from '../model/game.js';
import { linesOf } from '../narration/narration.js';
import { narrateResult } from '../narration/result.js';
import { serve } from './serve.js';
import { declared, settingNames, unknownOption, type SettingName } from '../settings/settings.js';
import { Store, type Changes } from '../state/store.js';
import type { GameWithViews } from '../views/context.js';
import { languageOf, useTranslations } from '../words/all.js';
import { matchLanguage } from '../words/match.js';
import type { Language } from '../words/words.js';
import { printable, showProgress } from './judge/terminal.js';
import { UsageError, readInputs, readText } from './inputs.js';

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
  game: text,
  rules: text,
  ...(Object.fromEntries(inputNames.map((name) => [name, text])) as object),
  ...(Object.fromEntries(figureSettings.map((name) => [name, text])) as FigureOptions),
  problem: text,
  trust: flag,
  csv: text,
  feedback: text,
  overwrite: flag,
} as const;

function readArguments(): ReturnType<
  typeof parseArgs<{ options: typeof options; allowPositionals: true }>
> {
  // After a space, a negative number or a text of signs no longer looks like an option.
  const args = process.argv
    .slice(2)
    .map((arg) => (/^-(\d|[+-]{2,}$|\+$)/.test(arg) ? ` ${arg}` : arg));
  return parseArgs({ args, options, allowPositionals: true });
}

// These are read ahead of the other arguments, since messages about those need them.
const { lang = 'en', game: id } = parseArgs({ options, strict: false }).values;
const tag = matchLanguage(String(lang), tags);
const game = gameNamed(String(id));
useTranslations(translations);
const language = languageOf(tag ?? 'en', game.id);
const { commandWords: words, elementWords } = language;

const flagsOf = (names: readonly string[]): string => names.map((name) => `--${name}`).join(' ');
const gameList = games.map(
  (game) => `  ${game.id.padEnd(16)} ${flagsOf(Object.keys(game.example))}`,
);
const usage = words.usage(flagsOf(figureSettings), gameList.join('\n'));

type Options = ReturnType<typeof readArguments>['values'];

function printResult(of: Game, result: GameResult, { json }: Options): void {
  const said = languageOf(tag ?? 'en', of).elementWords;
  console.log(
    json
      ? JSON.stringify(publishedResult(of, result))
      : linesOf(narrateResult(result, said), said).join('\n'),
  );
}

/** What a figure's flags ask of a store. */
function figureChanges({ output, animate, step, ...settings }: Options): Changes {
  if (!output?.endsWith('.svg')) throw new UsageError(words.noOutput);
  if (animate && step !== undefined) throw new UsageError(words.stepOrAnimate);
  return { settings: { theme: 'light', ...settings }, step: step ?? 'filled' };
}

async function writeFigure(
  store: Store<GameWithViews>,
  { output = '', animate }: Options,
): Promise<void> {
  if (store.notices.refusal) throw new InputError(store.notices.refusal);
  const { ignored } = store.notices;
  if (ignored.length > 0) console.error(elementWords.editor.ignored(ignored));
  const source = new ExportSource(store, tag ?? 'en');
  const onProgress = (share: number): void => {
    showProgress(`${language.pageWords.share.working} ${(share * 100).toFixed()}%`);
  };
  const job = { signal: new AbortController().signal, onProgress };
  writeFileSync(output, animate ? await animatedSvg(source, job) : stillSvg(source));
  showProgress('');
}

/** The other commands start sooner without the runners. */
async function ownGame(
  rules: string,
  changes: Changes,
  values: Options,
): Promise<Store<GameWithViews>> {
  const others = [
    id === ownId ? undefined : id,
    values.problem,
    ...inputNames.map((name) => Reflect.get(values, name) as unknown),
  ];
  if (others.some((value) => value !== undefined)) throw new UsageError(words.rulesAlone);
  const { solvedRules } = await import('./own-game.js');
  return solvedRules(await loadCore(), rules, changes, language);
}

async function solveOrDraw(isFigure: boolean, given: string[], values: Options): Promise<void> {
  const core = await loadCore();
  if (values.rules !== undefined) {
    const ownInput = given.length > 0 ? await readText(core, given.join(' '), language) : undefined;
    const store = await ownGame(
      values.rules,
      { ownInput, ...(isFigure && figureChanges(values)) },
      values,
    );
    if (isFigure) await writeFigure(store, values);
    else printResult(store.game, store.instance.result, values);
    return;
  }
  for (const input of await readInputs(
    core,
    game,
    given,
    { ...values, takesSeveral: !isFigure },
    language,
  )) {
    if (isFigure) {
      const store = new Store(core, [game]);
      store.apply({ input, ...figureChanges(values) });
      await writeFigure(store, values);
    } else {
      printResult(game, core.form(game.id).solve(input), values);
    }
  }
}

async function judge(paths: string[], values: Options): Promise<void> {
  const { json, problem, trust, rules, csv, feedback, overwrite } = values;
  const [path] = paths;
  if (path === undefined) throw new UsageError(words.judge.noPath);
  const own = rules === undefined ? undefined : await ownGame(rules, {}, values);
  const core = own?.core ?? (await loadCore());
  const languageAbout = (about = game.id): Language => languageOf(tag ?? 'en', own?.game ?? about);
  const common = { json, trust, problem, game: id === undefined ? id : game.id };
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const isClass = paths.length > 1 || /\.zip$/i.test(path) || (csv ?? feedback) !== undefined;

  // The other commands start sooner without the runners.
  if (isFolder || isClass) {
    const { judgeClass } = await import('./judge/class.js');
    const outputs = { csv, feedback, overwrite, tag: tag ?? 'en', languageAbout };
    const named = (about: string): Game => own?.game ?? gameNamed(about);
    const areRight = await judgeClass(core, { ...common, ...outputs, paths, gameNamed: named });
    if (!areRight) process.exitCode = 1;
    return;
  }
  const { judgeFile } = await import('./judge/command.js');
  const request = {
    ...common,
    path,
    page: new URL('../index.html', import.meta.url),
    wordsAbout: (about?: string) => languageAbout(about).elementWords,
    rules: own?.rules.text.file,
  };
  const { verdict } = await judgeFile(core, request, words);
  if (verdict !== 'right') process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command, ...row] = positionals;
  if (!tag) throw new InputError(unknownOption('lang', lang, tags));
  if (id !== undefined && id !== game.id)
    throw new InputError(
      unknownOption(
        'game',
        id,
        games.map((game) => game.id),
      ),
    );
  if (id === ownId && values.rules === undefined) throw new UsageError(words.rulesAlone);
  if (values.help) {
    console.log(usage);
  } else if (command === undefined) {
    console.log(words.serving(await serve(fileURLToPath(new URL('..', import.meta.url)))));
  } else if (command === 'solve' || command === 'figure') {
    await solveOrDraw(command === 'figure', row, values);
  } else if (command === 'judge') {
    await judge(row, values);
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
    console.error(printable(describeRefusal(error.refusal, elementWords.input)));
  else console.error(expected ? error.message : error);
  process.exitCode = 1;
});
