import type { Program } from '../../judge/languages.js';

const text = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const pythonText = String.raw`[rRuU]?(?:"""[^]*?"""|'''[^]*?'''|${text})`;
const aloneOnItsLine = String.raw`^[ \t]*(?:__author__ *= *)?${pythonText}(?=[ \t]*$)`;

/** Texts are matched too, so that a comment's sign inside one is passed over. So is C++'s `1'000`. */
const commentsIn = {
  python: new RegExp(String.raw`(${aloneOnItsLine})|${pythonText}|(#.*)`, 'gm'),
  others: new RegExp(String.raw`(/\*[^]*?\*/)|\d'\d|${text}|\x60[^\x60]*\x60|(//.*)`, 'g'),
};

/** Students put their names into comments and docstrings. Every line keeps its number. */
export function withoutComments({ language, source }: Program): string {
  const isPython = language === 'python';
  const replace = (found: string, block?: string, comment?: string): string => {
    if (block === undefined) return comment === undefined ? found : '';
    const lines = block.replace(/[^\n]/g, '');
    // A docstring may be the only statement of its block.
    return isPython ? `${/^[ \t]*/.exec(block)?.[0] ?? ''}"""${lines}"""` : ` ${lines}`;
  };
  return source.replace(commentsIn[isPython ? 'python' : 'others'], replace);
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]{3,}|\p{sc=Han}+/gu) ?? [];

/**
 * Blanks each text that has a word of the student's name. A course site may have run the name
 * together, so a capitalised part of it counts too. The program's `answers` stay, since a student
 * may well be called as a player is.
 */
export function withoutName(source: string, student: string, answers: readonly string[]): string {
  const name = student.toLowerCase();
  const isPartOfName = (word: string): boolean =>
    !answers.includes(word) &&
    (word === word.toLowerCase()
      ? wordsOf(name).includes(word)
      : name.includes(word.toLowerCase()));
  return source.replace(new RegExp(text, 'g'), (found) => {
    const hasName = wordsOf(found).some(isPartOfName);
    return hasName ? '"…"' : found;
  });
}

/** What comes before a name that a program makes up, and what follows one that it assigns to. */
const declaring = String.raw`\b(?:def|class|function|for|let|const|var|int|long|bool|auto|void|struct)\b|\w>+|\bdef [^)]*[(,]`;
const assigning = String.raw`(?:^|[;{])[ \t]*(?:self\.|this\.)?NAME[ \t]*(?::[^=\n]+)?=[^=]`;

/**
 * Renames each variable and function that is called after the student. A student may well be called
 * Max, so a name stays if the program does not define it, or if one of our `listings` has it too.
 */
export function withoutNamedVariables(source: string, student: string, listings: string): string {
  const identifier = /[\p{L}_][\p{L}\p{N}_]*/gu;
  const isOfStudent = (word: string): boolean =>
    wordsOf(student.toLowerCase()).some((part) => part.startsWith(word) || part.endsWith(word));
  const isDefined = (name: string): boolean =>
    new RegExp(
      String.raw`(?:${declaring})[ &*]*${name}(?![\p{L}\p{N}_])|${assigning.replace('NAME', name)}`,
      'mu',
    ).test(source);
  const ours = new Set(listings.match(identifier));
  const named = [...new Set(source.match(identifier))].filter(
    (name) =>
      wordsOf(name.replace(/(\p{Ll})(\p{Lu})|\d/gu, '$1 $2').toLowerCase()).some(isOfStudent) &&
      !ours.has(name) &&
      isDefined(name),
  );
  return source.replace(new RegExp(`${text}|${identifier.source}`, 'gu'), (found) =>
    named.includes(found) ? `name${String(named.indexOf(found) + 1)}` : found,
  );
}
