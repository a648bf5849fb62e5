// The form of the lessons that are one file. Each game's own tests check what its lesson says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIds } from '../../web/tools/games.js';
import { bracketed, lessonOf, numbersOf, wordsOf } from './lesson.js';

const ids = gameIds().filter((id) => id !== 'coins');
const translations = ['es', 'pt-BR', 'zh-Hans'];

/** The code, the rows and the numbers of a sentence. */
function factsOf(text) {
  const ungrouped = text.replace(/(?<=\d)[,.](?=\d{3}\b)/g, '');
  return ungrouped.match(/`.*?`|\[.*?\]|−?\d+/g)?.sort() ?? [];
}

for (const id of ids) {
  test(`${id} goes from playing to code, in parts that fit a slide and a phone`, async () => {
    const { parts, words } = await lessonOf(id);
    const names = Object.keys(parts);
    assert.deepEqual(Object.keys(words), names);
    assert.deepEqual([names[0], names.at(-1)], ['play', 'code']);
    assert.equal(parts.play.illustration.mode, 'challenge');
    for (const [name, { illustration, answered = {} }] of Object.entries(parts)) {
      const { length } = words[name].text.split(' ');
      assert.ok(length >= 50 && length <= 80, `${name}: ${length} words`);
      for (const attribute of Object.keys(answered)) assert.ok(attribute in illustration, name);
      if ('ask' in illustration) assert.equal(illustration.step, `question:${answered.step}`);

      const { nums = '0', stones = '0', max = '0' } = illustration;
      assert.ok(numbersOf(nums).length <= 6 && Number(stones) <= 12 && Number(max) <= 4, name);
      const row = bracketed(numbersOf(nums)).replace(/[[\]]/g, ' ');
      for (const [, coins] of Object.values(words[name])
        .join(' ')
        .matchAll(/\[(.*?)\]/g))
        assert.ok(row.includes(` ${coins} `), `${name}: ${coins}`);
    }
  });

  test(`${id} has the same numbers, rows and code in every language`, async () => {
    const factsIn = async (tag) =>
      Object.entries(await wordsOf(id, tag)).flatMap(([name, part]) =>
        Object.entries(part).map(([key, text]) => [name, key, ...factsOf(text)].join(' ')),
      );
    for (const tag of translations) assert.deepEqual(await factsIn(tag), await factsIn('en'), tag);
  });
}
