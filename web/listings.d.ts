// The files in each game's listings folder, highlighted by the build (see tools/listings.js).
declare module 'ptw:listings' {
  export type Token = string | readonly [text: string, kind: string];

  export interface Line {
    readonly tokens: readonly Token[];
    /** The kinds of step during which this line is running. */
    readonly markers: readonly string[];
  }

  export interface Listing {
    /** As it is copied. */
    readonly text: string;
    readonly lines: readonly Line[];
  }

  /** Only a game's main solution is also in Java. */
  type ByLanguage = Record<'js' | 'python' | 'cpp', Listing> & { java?: Listing };
  /** By their names. */
  export function listingsOf(game: string): Record<string, ByLanguage | undefined>;
}
