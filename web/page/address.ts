// The address holds the element's attributes, by the same names, and where on the page one is:
// #nums=1,5,233,7&step=7&present
import { ownId, type Input } from '../../wasm/internal.js';
import { namingInput, namingRules, type Attributes } from '../element/fragment.js';
import { unpackRules } from '../element/packed-rules.js';
import { inputNames } from '../games/list.js';
import { defaults, settingNames, type Settings } from '../settings/settings.js';
import type { Store } from '../state/store.js';

export { fragmentOf, namingGame, type Attributes } from '../element/fragment.js';

/** What an element shows. */
export type View = Record<keyof Settings, unknown> & {
  readonly game: string;
  readonly input: Input;
  readonly step: number;
  readonly asking?: boolean;
  readonly cell?: string;
  readonly store?: Store | undefined;
};

export const attributeNames = [
  'game',
  ...inputNames,
  'rules-language',
  'rules',
  'input',
  'step',
  'cell',
  'source',
  ...settingNames,
];

const sections = ['lesson', 'family', 'unseen', 'worksheets', 'marking'] as const;
export type Section = (typeof sections)[number];

/** The names that are the page's own. `family` is the path. `homework` holds the teacher's note. `languages` goes with that, `plan` with `lesson`, `stage` with `unseen`, and the last five with `worksheets`. */
export const pageParameterNames = [
  'embed',
  'present',
  'lang',
  'shortcuts',
  'homework',
  'languages',
  ...sections,
  'plan',
  'stage',
  'length',
  'property',
  'sheets',
  'same',
  'paper',
] as const;
export type PageParameters = Partial<Record<(typeof pageParameterNames)[number], string>>;

export function isSection(name: string): name is Section {
  return sections.some((section) => section === name);
}

/** What stands in the element's place, if anything. */
export function sectionOf(parameters: PageParameters): Section | undefined {
  return sections.find((name) => parameters[name] !== undefined);
}

/** Holds any row that fits a table, and is well within what browsers keep. */
const longestFragment = 200_000;

/** Reads the first part that names anything: a fragment is kept current, and a query is not. */
export function readAddress(...parts: string[]): Attributes {
  const known = [...pageParameterNames, ...attributeNames];
  const read = (part: string): [string, string][] => {
    // In an address a plus sign is a space, except the one in 1e+9 and those in a text of signs.
    const parameters = new URLSearchParams(
      part.slice(1).replace(/\de\+|=[+-]+(?=&|$)/gi, (signs) => signs.replaceAll('+', '%2B')),
    );
    return [...parameters].filter(([name]) => known.includes(name));
  };
  const named = Object.fromEntries(parts.map(read).find(({ length }) => length > 0) ?? []);
  if (named.game === ownId) return ownAddress(named);
  // A language alone says nothing of where to go.
  if (Object.keys(named).join() === 'lang') return { lesson: '', ...named };
  return 'plan' in named ? { present: '', lesson: '', ...named } : named;
}

/** Someone's own game has no lesson, and opens on its rules. Rules that cannot be read are left empty. */
function ownAddress({ rules, ...named }: Attributes): Attributes {
  const unpacked = rules ? (unpackRules(rules) ?? '') : undefined;
  return defined({ mode: 'rules', ...named, rules: unpacked, lesson: undefined, plan: undefined });
}

/** Rules that the user has changed lie in their draft, and no longer in the address. */
function ownAttributesOf({
  rules,
  settings,
  waitingPlace: { step, cell },
}: Store): Partial<Attributes> {
  return {
    input: rules.inputText,
    ...(step && { step: String(step) }),
    ...(cell && { cell }),
    mode: settings.mode === 'rules' ? undefined : settings.mode,
    ...(rules.text.given && namingRules(rules.text.given)),
  };
}

/** Leaves out what is at its default, and whether the row can be edited, which is not a view's. */
export function attributesOf(view: View): Attributes {
  const attributes = namingInput(view.game, view.input);
  if (view.step > 0) attributes.step = String(view.step);
  if (view.asking) attributes.step = `question:${String(view.step + 1)}`;
  if (view.cell) attributes.cell = view.cell;
  for (const name of settingNames.filter((name) => name !== 'editable')) {
    const value = String(view[name]);
    if (value !== '' && value !== String(defaults[name]))
      attributes[name] = value === 'true' ? '' : value;
  }
  if (view.game !== ownId || !view.store) return attributes;
  // The editor opens on its filled table, whatever step it was left at.
  return defined({
    ...attributes,
    ...ownAttributesOf(view.store),
    ...(view.mode === 'rules' && { step: undefined }),
  });
}

/** Those of a record's entries that have a value. */
export function defined(record: Partial<Attributes>): Attributes {
  const entries = Object.entries(record);
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

export function fitsInLink(fragment: string): boolean {
  return fragment.length <= longestFragment;
}

/** An address without its query and fragment. */
export function baseOf(page: URL): string {
  return page.href.replace(/[?#].*/, '');
}

/** Whether only this machine can open an address. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith('http') ||
    /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)
  );
}
