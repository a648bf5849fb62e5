// A game's listings are written once a language, in a text that docs/contributing.md describes:
//
//   == recursion memo
//   @base      |   if (i === n) return 0;
//   memo @hit  |   if (i in dp) return dp[i];

export type ListingLanguage = 'js' | 'python' | 'cpp' | 'java';

/** The texts of a game. Java may leave programs out. */
export type Listings = Readonly<Record<ListingLanguage, string>>;

export interface Line {
  readonly text: string;
  /** Mostly the kinds of step during which the line is running. */
  readonly markers: readonly string[];
}

/** The programs of a text by their names. Only one that is `typed` has JavaScript's type comments. */
export function programsIn(source: string, isTyped = false): Map<string, Line[]> {
  const programs = new Map<string, Line[]>();
  for (const section of source.split(/^== /m).slice(1)) {
    const [head = '', ...rows] = section.trim().split(/\r?\n/);
    const hasTotals = rows.some((row) => row.startsWith('total'));
    for (const name of head.split(' ')) {
      const select = (cells: string): Line[] =>
        rows.flatMap((row) => lineFor(`${cells} ${name} ${isTyped ? 'typed' : ''}`, row));
      programs.set(name, select('lead'));
      if (hasTotals) programs.set(`total-${name}`, select('total'));
    }
  }
  return programs;
}

/** The row's line, if the program's traits meet every condition before the bar. */
function lineFor(traits: string, row: string): Line[] {
  const bar = row.indexOf('|');
  const words = row.slice(0, bar).split(' ');
  const isMarker = (word: string): boolean => word.startsWith('@');
  const holds = (word: string): boolean => word.split('/').some((one) => traits.includes(one));
  if (!words.every((word) => isMarker(word) || holds(word))) return [];
  return [
    { text: row.slice(bar + 2), markers: words.filter(isMarker).map((word) => word.slice(1)) },
  ];
}

const parsed = new Map<string, Map<string, Line[]>>();

export function listingIn(source: string, name: string): Line[] | undefined {
  const programs = parsed.get(source) ?? programsIn(source);
  parsed.set(source, programs);
  return programs.get(name);
}

/** Where a program has no listing in the chosen language, the nearest one stands in. */
export function nearestListing(
  listings: Listings | undefined,
  wanted: ListingLanguage | 'ts',
  name: string,
): { language: ListingLanguage; lines: Line[] } | undefined {
  const languages: ListingLanguage[] = [wanted === 'ts' ? 'js' : wanted, 'cpp'];
  return languages.flatMap((language) => {
    const lines = listingIn(listings?.[language] ?? '', name);
    return lines ? { language, lines } : [];
  })[0];
}

export const programName = (name: string, cells: string): string =>
  cells === 'total' ? `total-${name}` : name;

/** As it is shown. Its includes and imports teach nothing, and come with it when it is copied. */
export function withoutPreamble(lines: readonly Line[]): readonly Line[] {
  return lines.slice(
    lines.findIndex(({ text }) => !/^(#include|using namespace|(from \S+ )?import |$)/.test(text)),
  );
}

/** As it is copied. */
export function textOfListing(lines: readonly Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}

/** The texts between the headings of a file, by the names in those headings. */
export function sectionsIn(text: string): Record<string, string> {
  const sections = text.split(/^== /m).slice(1);
  return Object.fromEntries(
    sections.map((section) => [
      section.split('\n', 1).join(),
      `${section.replace(/.*\n/, '').trim()}\n`,
    ]),
  );
}
