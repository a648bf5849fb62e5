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
  return source.replace(new RegExp(String.raw`\d'\d|${text}`, 'g'), (found) => {
    const hasName = wordsOf(found).some(isPartOfName);
    return hasName ? '"…"' : found;
  });
}

const identifier = /[\p{L}_][\p{L}\p{N}_]*/gu;

/** The names in a program that have a part of the student's name, which may have been run together. */
function namesAfter(student: string, source: string): string[] {
  const parts = student.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const isEndOf = (whole: string, end: string): boolean =>
    end.length > 2 && (whole.startsWith(end) || whole.endsWith(end));
  const isOfStudent = (word: string): boolean =>
    parts.some((part) => part === word || isEndOf(part, word) || isEndOf(word, part));
  const wordsIn = (name: string): string[] =>
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return [...new Set(source.match(identifier))].filter((name) => wordsIn(name).some(isOfStudent));
}

/**
 * Renames whatever is called after the student. They may well be called Max or Long, so a name
 * stays if it is among the `common` ones, or if the program no longer `worksAlike` without it.
 */
export async function withoutNamedVariables(
  source: string,
  student: string,
  common: string,
  worksAlike: (source: string) => Promise<boolean>,
): Promise<string> {
  const [kept, taken] = [new Set(common.match(identifier)), new Set(source.match(identifier))];
  let [shown, count] = [source, 1];
  for (const name of namesAfter(student, source).filter((name) => !kept.has(name))) {
    while (taken.has(`name${String(count)}`)) count++;
    const renamed = shown.replace(identifier, (found) =>
      found === name ? `name${String(count)}` : found,
    );
    if (await worksAlike(renamed)) [shown, count] = [renamed, count + 1];
  }
  return shown;
}
