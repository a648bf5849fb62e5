// The options of a state, each worked out and played to its end.
import type { Option, State, Turn, Worked } from '../../wasm/internal.js';
import { marks } from '../drawing/marks.js';
import { classes } from '../drawing/shapes.js';
import { weighed, withAllTried, type GameModel } from '../model/game-model.js';
import { operand, plain } from '../words/format.js';
import type { Words } from '../words/words.js';
import { barsOf, readerAsMover, type Cast } from './bars.js';
import type { OptionCard } from './narration.js';

/** Who is ahead on a state, or wins there. */
export function verdictOn(
  { solved, skin }: GameModel,
  state: State,
  value: number,
  words: Words,
): string {
  const position = skin.position(state, words);
  if (solved.isScored) return words.cell.headline(position, value);
  return words.cell[value > 0 ? 'wins' : 'loses'](position);
}

/** What a move leaves to the other player. */
export function reasonFor(
  { solved, skin }: GameModel,
  { next, rest }: Option,
  words: Words,
): string {
  if (!next) return words.cell.endsGame;
  const position = skin.position(next, words);
  if (solved.isScored) return words.cell.opponent(position, rest);
  return words.cell[rest > 0 ? 'theyWin' : 'theyLose'](position);
}

function miniatureOf({ skin }: GameModel, state: State, move: number): OptionCard['miniature'] {
  const tokens = skin.miniatureOf?.(state);
  const places = tokens ? skin.takenBy(state, move) : [];
  return tokens?.map((token, at) => (places.includes(at) ? { ...token, kind: 'chosen' } : token));
}

/** Without a `cast`, the reader is the one to move. */
export function cardsOf(
  model: GameModel,
  worked: Worked,
  shown: readonly Option[],
  words: Words,
  cast?: Cast,
): OptionCard[] {
  const { solved, skin } = model;
  const { state, stake } = worked;
  const playOuts = solved.isScored ? shown.map(({ move }) => solved.playOut(state, move)) : [];
  const piecesOf = (from: State, move: number): string =>
    skin.takenBy(from, move).map(marks.coin).join(' ');
  return shown.map((option, at) => {
    const { move, gain, next, rest, value } = option;
    const [about, source, playOut] = [
      piecesOf(state, move),
      next ? model.markOf(next) : '',
      playOuts[at],
    ];
    return {
      side: skin.sideOf?.(move),
      title: words.moves.take(skin.taken(state, move, words)),
      label: words.moves.take(model.takenBriefly(state, move, words)),
      about: classes(about, source),
      mark: markOf(model, worked, option, words),
      arithmetic: solved.isScored ? `${plain(stake ?? gain)} − ${operand(rest)}` : '',
      result:
        solved.isScored || cast
          ? model.valueText(value, words)
          : words.cell[value > 0 ? 'youWin' : 'youLose'],
      reason: next && cast ? verdictOn(model, next, rest, words) : reasonFor(model, option, words),
      read:
        next && !solved.isScored
          ? { text: model.valueText(rest, words), wins: rest > 0 }
          : undefined,
      miniature: miniatureOf(model, state, move),
      bars:
        playOut &&
        barsOf(playOut, playOuts, {
          gain: { value: gain, about, mark: marks.gain(move) },
          stake,
          gap: { value: rest, about: source },
          piecesOf: ({ moves }) =>
            moves.map((made) => ({
              value: made.gain,
              about: classes(piecesOf(made.state, made.move), source),
            })),
          cast: cast ?? readerAsMover(words),
        }),
    };
  });
}

/** The options of a move that has been made, with the players called by `nameOf`. */
export function cardsOfTurn(
  model: GameModel,
  { state, move, player }: Turn,
  nameOf: Cast['nameOf'],
  words: Words,
): OptionCard[] {
  const worked = withAllTried(model.solved.worked(state));
  return cardsOf(model, worked, weighed(worked, move), words, { mover: player, nameOf });
}

/** Where every move loses, or there is only one, none is singled out. */
function markOf(
  { solved }: GameModel,
  { options }: Worked,
  { isBest, value }: Option,
  { cell }: Words,
): string | undefined {
  if (!isBest) return undefined;
  if (!solved.isScored) return value > 0 ? cell.best : undefined;
  if (options.length === 1) return undefined;
  if (options.filter((other) => other.isBest).length > 1) return cell.equal;
  return options.length === 2 ? cell.better : cell.best;
}

/** What a move comes to in a scored game, beside the best of the others. None if there is no other. */
export function weighMove(
  { options }: Worked,
  move: number,
  { game, notation }: Words,
): string | undefined {
  const own = options.find((option) => option.move === move)?.value ?? 0;
  const others = options.filter((option) => option.move !== move).map(({ value }) => value);
  if (others.length === 0) return undefined;
  const other = Math.max(...others);
  return own === other
    ? game.equal(notation.value(own))
    : game.better(notation.value(own), notation.value(other));
}
