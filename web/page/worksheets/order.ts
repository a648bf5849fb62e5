// An order is all that decides what worksheets hold. It lies in the address.
import { describeRefusal, type Input } from '../../../wasm/internal.js';
import { namingInput } from '../../element/fragment.js';
import { sameInput } from '../../model/input.js';
import { isOn } from '../../settings/kinds.js';
import { notationNames } from '../../settings/notation.js';
import { defaults, readSettings, unknownOption, type Settings } from '../../settings/settings.js';
import type { SheetRequest } from '../../views/paper.js';
import { defined, namingGame, type Attributes } from '../address.js';
import type { Page } from '../page.js';

/** The order's numbers, by their names in the address. Twelve numbers fill a sheet. */
export const fields = {
  sheets: { usual: 30, least: 1, most: 500 },
  length: { usual: 5, least: 2, most: 12 },
  worksheets: { usual: 0, least: 0, most: 999_999_999 },
};
export type Field = keyof typeof fields;

export interface Order extends SheetRequest {
  /** Only the notation differs from the defaults. */
  readonly settings: Settings;
}

export function labelOf(name: Field, { game, language, words, elementWords }: Page): string {
  const length = game.worksheet?.rowFields?.(language).length ?? name;
  return { sheets: words.worksheets.sheets, length, worksheets: elementWords.editor.seed }[name];
}

export function textOf(name: Field, { parameters }: Page): string {
  const text = parameters[name] ?? '';
  return text === '' ? String(fields[name].usual) : text;
}

/** A wrong value gives its default, and is added to `refusals`. */
export function notationSettings(
  { element, elementWords }: Page,
  refusals: string[] = [],
): Settings {
  const raw = Object.fromEntries(notationNames.map((name) => [name, element[name]]));
  return readSettings(raw, (refusal) =>
    refusals.push(describeRefusal(refusal, elementWords.input)),
  );
}

/** The part of the element's input that sets the game's rules. */
export function rulesOf({ game, element }: Page): Input {
  const input = Object.entries(element.input);
  return Object.fromEntries(input.filter(([name]) => game.ruleInputs?.includes(name)));
}

/** Every sheet has the teacher's rules if the address says so, or else if they are not the usual ones. */
export function hasSameRules(page: Page): boolean {
  const { same } = page.parameters;
  if (!page.game.ruleInputs) return false;
  return same === undefined ? !sameInput(rulesOf(page), page.game.example) : isOn(same);
}

/** Or why the address is no order. */
export function orderOf(page: Page): Order | string {
  const { parameters, words, elementWords } = page;
  const refusals: string[] = [];
  const valueOf = (name: Field): number => {
    const [value, { least, most }] = [Number(textOf(name, page)), fields[name]];
    if (!Number.isInteger(value) || value < least || value > most)
      refusals.push(words.worksheets.between(labelOf(name, page), least, most));
    return value;
  };
  const numbers = {
    sheets: valueOf('sheets'),
    length: valueOf('length'),
    seed: valueOf('worksheets'),
  };
  const { property = 'any' } = parameters;
  const properties = Object.keys(
    page.game.worksheet?.rowFields?.(page.language).properties ?? { [property]: '' },
  );
  if (!properties.includes(property))
    return describeRefusal(unknownOption('property', property, properties), elementWords.input);
  const settings = notationSettings(page, refusals);
  const model = hasSameRules(page) ? { ...page.game.example, ...rulesOf(page) } : undefined;
  return refusals[0] ?? { ...numbers, property, model, settings };
}

/** The address that makes the same sheets again, with nothing left to a default of the form. */
export function addressOf(order: Order, page: Page): Attributes {
  const { game, parameters } = page;
  const { seed, sheets, length, property, model, settings } = order;
  const notation = notationNames.filter((name) => settings[name] !== defaults[name]);
  return defined({
    worksheets: String(seed),
    ...namingGame(game.id),
    ...(model && { ...namingInput(game.id, rulesOf(page)), same: '' }),
    sheets: String(sheets),
    ...(game.worksheet?.rowFields && { length: String(length), property }),
    ...Object.fromEntries(notation.map((name) => [name, String(settings[name])])),
    lang: parameters.lang,
  });
}
