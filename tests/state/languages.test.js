import assert from 'node:assert/strict';
import { test } from 'node:test';
import { translations } from '../../web/tools/languages.js';
import { matchLanguage } from '../../web/words/match.js';
import { app } from './support.js';

/** Every message, by its path. */
function flatten(words, path = '') {
  if (typeof words !== 'object') return [[path, words]];
  return Object.entries(words).flatMap(([key, value]) => flatten(value, `${path}.${key}`));
}

/** The code, the rows and the numbers of a sentence. */
function factsOf(text) {
  const ungrouped = text.replace(/(?<=\d)[,.\s](?=\d{3}\b)(?![^[]*\])/g, '');
  return ungrouped.match(/`.*?`|\[.*?\]|\d+/g)?.sort() ?? [];
}

for (const tag of translations()) {
  test(`${tag} has the messages that English has, and no others`, async () => {
    const shapeOf = async (folder, tag) => {
      const words = await import(`../../web/${folder}/${tag}.js`);
      return flatten({ ...words })
        .map(([path, value]) => `${folder}${path} ${typeof value}`)
        .sort();
    };
    const ofGames = app.games.map(({ id }) => `games/${id}/words`);
    for (const folder of ['words/languages', ...ofGames])
      assert.deepEqual(await shapeOf(folder, tag), await shapeOf(folder, 'en'));
  });

  test(`the coins' lesson in ${tag} has the numbers and the code of the English one`, () => {
    const factsIn = (tag) =>
      flatten(app.languageOf(tag, 'coins').pageWords.lesson.parts).map(([path, text]) => [
        path,
        factsOf(text),
      ]);
    assert.deepEqual(Object.fromEntries(factsIn(tag)), Object.fromEntries(factsIn('en')));
  });
}

test('plurals and thousands follow the language', () => {
  const [english, spanish, portuguese] = ['en', 'es', 'pt-BR'].map(
    (tag) => app.languageOf(tag, 'coins').elementWords,
  );
  assert.match(english.review.costs(1), /1 point,/);
  assert.match(english.review.costs(2), /2 points,/);
  assert.match(spanish.review.costs(1), /1 punto\b/);
  assert.match(spanish.review.costs(2), /2 puntos\b/);
  assert.match(portuguese.controls.position(1, 50_005_000), /50\.005\.000/);
});

test('a tag is served by its own language, whatever the region', () => {
  const tags = ['en', 'pt-BR', 'pt-PT', 'zh-Hans'];
  const wanted = ['EN-gb', 'pt', 'pt-pt', 'zh_CN', 'fr', 'ptx', ''];
  assert.deepEqual(
    wanted.map((tag) => matchLanguage(tag, tags)),
    ['en', 'pt-BR', 'pt-PT', 'zh-Hans', undefined, undefined, undefined],
  );
});
