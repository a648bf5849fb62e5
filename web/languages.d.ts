/** The shared words and those of the games, by their tags. web/tools/languages.js makes it. */
declare module 'ptw:languages' {
  type ElementCatalogue = import('./words/words.js').ElementCatalogue;
  type Catalogues = import('./words/words.js').Catalogues;
  type Invitation = typeof import('./words/languages/en.js').invitation;

  /** English comes first. */
  export const tags: readonly string[];
  export const invitations: Readonly<Record<string, Invitation>>;
  /** For an element that is to hold no other language. */
  export const en: ElementCatalogue;
  export const elementWords: Readonly<Record<string, ElementCatalogue>>;
  export const english: Catalogues;
}

/** Every language but English. */
declare module 'ptw:translations' {
  export const translations: Readonly<Record<string, import('./words/words.js').Catalogues>>;
}
