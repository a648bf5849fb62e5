import type { Catalogue } from './words.js';

/** Views tell by their identity whether the words have changed. */
const merged = new WeakMap<object, unknown>();

/** A game's words, laid over the shared ones. */
export function wordsFor<Shared extends object, Own extends object>(
  { shared, games }: Catalogue<Shared, Own>,
  game: string,
): Shared & Own {
  const own = games[game] ?? {};
  if (!merged.has(own)) merged.set(own, laidOver(shared, own));
  return merged.get(own) as Shared & Own;
}

function laidOver(below: unknown, above: unknown): unknown {
  if (typeof below !== 'object' || typeof above !== 'object') return above;
  const changed = Object.entries(above ?? {}).map(([name, value]): [string, unknown] => [
    name,
    laidOver(Reflect.get(below ?? {}, name), value),
  ]);
  return { ...below, ...Object.fromEntries(changed) };
}
