// What one step adds to the plain table: which cells stand out, the arrows, and what travels.
import type { State, Turn, Worked } from '../../wasm/internal.js';
import { marks } from '../drawing/marks.js';
import type { CellStyle, Flight } from '../drawing/picture.js';
import { classes, playerTone } from '../drawing/shapes.js';
import type { Emphasis } from '../drawing/table-scene.js';
import { plain } from '../words/format.js';
import type { Words } from '../words/words.js';
import { weighed, withAllTried, type GameModel } from './game-model.js';
import type { PlayedGame } from './played-game.js';

export function plainEmphasis({ skin, solved }: GameModel, spot = solved.stateAt(0)): Emphasis {
  return {
    row: { ...skin.row(solved.start), lit: undefined },
    focus: [spot],
    flights: [],
    styleOf: () => ({}),
    linksFrom: () => [],
  };
}

/** A state that is only pointed out. */
export function spotEmphasis(model: GameModel, spot: State, style: CellStyle): Emphasis {
  return {
    ...plainEmphasis(model, spot),
    row: model.skin.row(spot),
    styleOf: ({ id }) => (id === spot.id ? style : {}),
  };
}

export const currentStyle = ({ table }: Words): CellStyle => ({
  kind: 'active',
  note: table.notes.current,
});
export const askedStyle = ({ practice }: Words): CellStyle => ({
  kind: 'waiting',
  note: practice.asked,
});

/** Each piece lands on the bar of the option that takes it. */
export function gainFlights({ skin }: GameModel, worked: Worked): Flight[] {
  if (!skin.keepsPieces) return [];
  return weighed(worked).map(({ move, gain }) => ({
    from: marks.coin(skin.takenBy(worked.state, move).at(-1) ?? -1),
    to: marks.gain(move),
    text: plain(gain),
    tone: 'gold',
  }));
}

/** A state with the cells that it reads. */
export function workedEmphasis(model: GameModel, worked: Worked, words: Words): Emphasis {
  const { skin, solved } = model;
  const { state, options, tried } = worked;
  const to = model.markOf(state);
  if (worked.isBase) {
    const flights = gainFlights(model, { ...worked, tried: 1 }).map((flight) => ({
      ...flight,
      to,
    }));
    return { ...spotEmphasis(model, state, currentStyle(words)), flights };
  }

  const shown = weighed(worked).flatMap(({ next, ...option }) => (next ? { ...option, next } : []));
  const tones = new Map(
    options.slice(0, tried).map(({ next, move }) => [next?.id, model.toneOf(move)]),
  );
  const isLost = !solved.isScored && worked.value < 0;
  const links = shown.map(({ next, move, isBest }) => ({
    to: next,
    text: model.moveText(state, move),
    kind: classes(model.toneOf(move), (isLost || !isBest) && 'worse'),
  }));
  const sourceFlights = shown.map(({ next, move, rest }) => ({
    from: model.markOf(next),
    to,
    text: model.valueText(rest, words),
    tone: model.toneOf(move),
  }));
  return {
    row: { ...skin.row(state), choosing: skin.sideOf !== undefined },
    focus: [state, ...shown.map(({ next }) => next)],
    flights: solved.isScored ? [...sourceFlights, ...gainFlights(model, worked)] : [],
    linksFrom: ({ id }) => (id === state.id ? links : []),
    styleOf(cell) {
      const tone = tones.get(cell.id);
      const style = tone
        ? { kind: `source ${tone}`, note: words.table.notes.read }
        : currentStyle(words);
      return tone || cell.id === state.id
        ? { ...style, captions: skin.captions(cell, words.notation) }
        : {};
    },
  };
}

/** All arrows are alike, since no move is the better one yet. */
export function askingEmphasis(model: GameModel, worked: Worked, words: Words): Emphasis {
  const options = worked.options.map((option) => ({ ...option, isBest: true }));
  const answered = workedEmphasis(model, withAllTried({ ...worked, value: 0, options }), words);
  return {
    ...answered,
    flights: [],
    styleOf: (cell) => (cell.id === worked.state.id ? askedStyle(words) : answered.styleOf(cell)),
  };
}

/** The way that a game has taken through the table in so many moves. */
export function gameEmphasis(
  model: GameModel,
  game: PlayedGame,
  moveCount: number,
  words: Words,
): Emphasis {
  const { skin, solved } = model;
  const current = game.stateAfter(moveCount);
  const before = moveCount > 0 ? [(game.turns[moveCount - 1] as Turn).state] : [];
  const indexIn = (state: State): number => game.turnIn(state) ?? Infinity;
  const turnIn = (state: State): Turn | undefined =>
    indexIn(state) < moveCount ? game.turns[indexIn(state)] : undefined;
  return {
    row: game.rowAfter(moveCount),
    // At the end the eye goes back to the cell that predicted it.
    focus: current ? [current, ...before] : [solved.start],
    path: [
      ...game.turns.slice(0, moveCount).map(({ state }) => state),
      ...(current ? [current] : []),
    ],
    flights: game.flightsAfter(moveCount),
    linksFrom(state) {
      const turn = turnIn(state);
      const to = turn && game.stateAfter(indexIn(state) + 1);
      if (!turn || !to) return [];
      return [
        {
          to,
          text: model.moveText(state, turn.move),
          kind: playerTone[turn.player],
          isPlayed: true,
        },
      ];
    },
    styleOf(state) {
      if (state.id === current?.id)
        return { ...currentStyle(words), captions: skin.captions(state, words.notation) };
      const player = turnIn(state)?.player;
      const isPast = skin.canReach && !(current && skin.canReach(current, state));
      if (!player) return isPast ? { kind: 'past' } : {};
      const captions = state.id === solved.start.id ? [words.table.answer] : [];
      return {
        kind: `path ${playerTone[player]}`,
        captions,
        note: words.table.notes.passed(player),
      };
    },
  };
}

/** A finished game traced on the table, with the move that turned it, and one move's options. */
export function reviewEmphasis(
  model: GameModel,
  game: PlayedGame,
  reviewed: Worked,
  words: Words,
): Emphasis {
  const traced = gameEmphasis(model, game, game.turns.length, words);
  const options = workedEmphasis(model, reviewed, words);
  const turning = game.turns[game.review.turningMove ?? Infinity]?.state;
  return {
    ...traced,
    row: options.row,
    focus: options.focus,
    flights: [],
    styleOf(state) {
      const inGame = traced.styleOf(state);
      const isOnPath = inGame.kind?.includes('path') && state.id !== reviewed.state.id;
      const style = isOnPath ? inGame : { ...inGame, ...options.styleOf(state) };
      if (state.id !== turning?.id) return style;
      const { lostHere } = words.review;
      return { kind: classes(style.kind, 'lost'), captions: [lostHere, '✗'], note: lostHere };
    },
  };
}
