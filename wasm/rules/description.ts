// A Description is what a rules file says beside its moves, once it has been checked.
import { isRecord } from '../json.js';
import type { Input } from '../game-types.js';
import type { Parameter, Range } from '../judge/types.js';
import { errorOf, lineDefining } from './flaws.js';
import { shortened } from './states.js';
import type { FlawKind, Value } from './types.js';

const goals = ['points', 'last-move', 'not-last-move'] as const;
const questions = ['lead', 'total', 'wins'] as const;

export interface Description {
  readonly title: string;
  readonly statement: string;
  readonly goal: (typeof goals)[number];
  readonly asks: (typeof questions)[number];
  readonly example: Input;
  /** In the order of the example. */
  readonly limits: readonly Parameter[];
  readonly names: readonly string[];
}

const mostInputs = 6;
const longestInput = 100_000;
const longestTexts = { title: 80, statement: 2000, name: 20 };

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const isText = (value: unknown): value is string => typeof value === 'string';

const isWholeList = (value: unknown): value is number[] =>
  isList(value) && value.every(Number.isSafeInteger);

function rangeOf(given: unknown): Range | undefined {
  const [low = 1, high = 0] = isWholeList(given) && given.length === 2 ? given : [];
  return low <= high ? [low, high] : undefined;
}

/** Up to twice as far from zero, and with no sign or zero that the numbers do not have. */
function rangeAround(numbers: readonly number[]): Range {
  const least = numbers.reduce((a, b) => Math.min(a, b), 1);
  const reach = numbers.reduce((a, b) => Math.max(a, Math.abs(b)), 2);
  const high = Math.min(2 * reach, Number.MAX_SAFE_INTEGER);
  return [least < 0 ? -high : least, high];
}

/** Two letters are the ends of a range if the example has another, and otherwise all that there are. */
function lettersOf(given: unknown, example: string): string[] | undefined {
  const items = isText(given) ? Array.from(given) : given;
  if (!isList(items) || !items.every(isText) || items.length === 0) return undefined;
  if (items.some((letter) => Array.from(letter).length !== 1)) return undefined;
  const [low = 0, high = 0] = items.map((letter) => letter.codePointAt(0) ?? 0);
  const isRange = items.length === 2 && Array.from(example).some((it) => !items.includes(it));
  if (!isRange || low >= high) return [...new Set(items)];
  return Array.from({ length: high - low + 1 }, (_, at) => String.fromCodePoint(low + at));
}

/** None if what is given is no limit for such a value. */
function limitsOf(name: string, example: Value, given: unknown): Parameter | undefined {
  if (typeof example === 'number') {
    const values = given === undefined ? rangeAround([example]) : rangeOf(given);
    return values && { name, values, lengths: undefined, isInferred: given === undefined };
  }
  if (given !== undefined && !isRecord(given)) return undefined;
  const { length, values: allowed, ...others } = given ?? {};
  const twice = Math.min(Math.max(2 * example.length, 4), longestInput);
  const lengths = length === undefined ? ([1, twice] as const) : rangeOf(length);
  if (!lengths || lengths[0] < 0 || lengths[1] > longestInput) return undefined;
  if (Object.keys(others).length > 0) return undefined;

  const common = { name, lengths, isInferred: length === undefined || allowed === undefined };
  if (typeof example !== 'string') {
    const values = allowed === undefined ? rangeAround(example) : rangeOf(allowed);
    return values && { ...common, values };
  }
  const letters = lettersOf(allowed ?? Array.from(example || 'a').sort(), example);
  return letters && { ...common, letters, values: [1, letters.length] };
}

class Reader {
  constructor(
    private readonly file: Record<string, unknown>,
    private readonly source: string,
  ) {}

  /** `about` is the name in the file, and `name` what the message names. */
  refuse(kind: FlawKind, about: string, name = about): never {
    throw errorOf({ kind, name, limit: longestInput, line: lineDefining(about, this.source) });
  }

  text(name: 'title' | 'statement'): string {
    const given = this.file[name] ?? '';
    if (!isText(given)) this.refuse('text', name);
    return shortened(given.replace(/[\s\p{Cc}]+/gu, ' ').trim(), longestTexts[name]);
  }

  example(): Input {
    const { example } = this.file;
    if (!isRecord(example)) this.refuse('example', 'example');
    const names = Object.keys(example);
    const isName = (name: string): boolean => /^(?!__)[\p{L}_][\p{L}\d_]{0,29}$/u.test(name);
    if (names.length > mostInputs || !names.every(isName)) this.refuse('example', 'example');
    for (const [name, value] of Object.entries(example)) {
      if (!Number.isSafeInteger(value) && !isText(value) && !isWholeList(value))
        this.refuse('value', 'example', name);
    }
    return example as Input;
  }

  limits(example: Input): Parameter[] {
    const given = this.file.limits ?? {};
    if (!isRecord(given)) this.refuse('limits', 'limits');
    const stray = Object.keys(given).find((name) => !Object.hasOwn(example, name));
    if (stray !== undefined) this.refuse('limits', 'limits', shortened(stray, longestTexts.name));
    return Object.entries(example).map(
      ([name, value]) =>
        limitsOf(name, value, Object.hasOwn(given, name) ? given[name] : undefined) ??
        this.refuse('limits', 'limits', name),
    );
  }

  /** In Python, a lone name in round brackets is no tuple. */
  names(): string[] {
    const given = this.file.names ?? [];
    const names = isText(given) ? [given] : given;
    if (!isList(names) || !names.every(isText)) this.refuse('names', 'names');
    return names.map((name) => shortened(name.replace(/[\s\p{Cc}]+/gu, ' '), longestTexts.name));
  }
}

/** Throws an InputError for a file that lacks something, or has it in another form. */
export function descriptionOf(file: Record<string, unknown>, source: string): Description {
  const reader: Reader = new Reader(file, source);
  for (const name of ['start', 'moves']) if (file[name] !== true) reader.refuse('missing', name);
  const goal = goals.find((it) => it === file.goal) ?? reader.refuse('goal', 'goal');
  const wanted = file.asks ?? (goal === 'points' ? 'lead' : 'wins');
  const asks = questions.find((it) => it === wanted) ?? reader.refuse('asks', 'asks');
  if (goal !== 'points' && asks !== 'wins') reader.refuse('unscored', 'asks');
  const example = reader.example();
  return {
    title: reader.text('title'),
    statement: reader.text('statement'),
    limits: reader.limits(example),
    names: reader.names(),
    ...{ goal, asks, example },
  };
}
