/** The shared words and those of the games, by their tags. web/tools/languages.js makes it. */
declare module 'ptw:languages' {
  type ByTag<Catalogue> = { readonly en: Catalogue } & Readonly<Record<string, Catalogue>>;
  type ElementCatalogue = import('./words/words.js').ElementCatalogue;
  type PageCatalogue = import('./words/words.js').Catalogue<
    import('./words/words.js').SharedPageWords,
    import('./words/words.js').GamePageWords
  >;

  /** English comes first. */
  export const tags: readonly string[];
  /** For a bundle that is to hold no other language. */
  export const en: ElementCatalogue;
  export const elementWords: ByTag<ElementCatalogue>;
  export const pageWords: ByTag<PageCatalogue>;
  export const commandWords: ByTag<import('./words/words.js').CommandWords>;
}
