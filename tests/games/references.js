// The file of each game in each/. Its `reference` has the `start` of an input for brute force, the
// `answer` that a lead gives, seeded `inputs`, `edgeCases`, and `published` answers.
import { gameIds } from '../../web/tools/games.js';

export const modules = Object.fromEntries(
  await Promise.all(gameIds().map(async (id) => [id, await import(`./each/${id}.js`)])),
);

export const references = Object.fromEntries(
  Object.entries(modules).map(([id, { reference }]) => [id, reference]),
);
