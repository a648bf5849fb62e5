import type { State, Worked } from '../../../wasm/internal.js';
import { drawLayers } from '../../drawing/layers-picture.js';
import { mostInLine } from '../../drawing/miniature.js';
import { miniCells } from '../../drawing/thumbnail.js';
import { leetCode } from '../../model/game.js';
import type { GameWithModes } from '../../modes/activity.js';
import { formulaOffers } from '../../settings/offers.js';
import { GrundyRun } from './grundy.js';
import { lesson } from './lesson.js';
import cpp from './listings/cpp.txt';
import java from './listings/java.txt';
import js from './listings/js.txt';
import python from './listings/python.txt';
import { abridged, signsOf, type Words } from './signs.js';

const textOf = (state: State): string => signsOf(state).join('');
const captions = (state: State): string[] =>
  [26, 15, 9].map((room) => abridged(textOf(state), room));

export const flipGame: GameWithModes = {
  id: 'flip-game',
  ...leetCode(294, 'Flip Game II'),
  thumbnail: miniCells(['##--#']),
  example: { signs: '++++-+++' },
  examples: {
    one: { signs: '++++++' },
    lost: { signs: '+++++' },
    three: { signs: '++-++++-++++++' },
    long: { signs: '+'.repeat(20) },
  },
  axes: [],
  rule: 'dp[signs] = any(not dp[next])',
  offers: formulaOffers,
  sketch: {
    input: 'start',
    start: 'start',
    state: 's',
    isOver: '"++" not in s',
    whenOver: '-1',
    gain: '0',
    next: 's[:i] + "--" + s[i + 2 :]',
    moves: 'i in range(len(s)) if s[i : i + 2] == "++"',
  },
  lesson,
  listings: { js, python, cpp, java },

  ownRun: (model, finale, { method }) =>
    method === 'formula' ? new GrundyRun(model, finale) : undefined,

  skin({ signs }: { readonly signs: string }, solved) {
    const layers = {
      layerOf: ({ parts }: State) => parts.filter(Boolean).length,
      hasPieces: true,
      captions,
    };
    return {
      pieceCount: signs.length,
      row: (state) => ({
        numbers: state.parts,
        texts: signsOf(state),
        isGone: (place) => !state.parts[place],
        unnumbered: true,
      }),
      miniatureOf:
        signs.length > mostInLine
          ? undefined
          : (state) =>
              signsOf(state).map((text, at) => ({
                text,
                kind: state.parts[at] ? undefined : 'gone',
              })),
      takenBy: (_, place) => [place + 1, place],
      numberOf: (_, place) => place + 1,
      position: (state) => `[${abridged(textOf(state), 21)}]`,
      taken: (_, place, { own }: Words) => own.pair(place + 1),
      captions,
      partsOf: (state) => [abridged(textOf(state), 15)],
      stateNamed: (name) =>
        /^[-+−]+$/.test(name)
          ? solved.find(Array.from(name, (sign) => Number(sign === '+')))
          : undefined,
      variablesOf: (state) => ({ signs: textOf(state) }),
      remark: ({ isBase }: Worked, { own }: Words) => (isBase ? own.base : undefined),
      heaps: {
        largest: Math.max(...(solved.facts.grundy ?? [])),
        isLiteral: false,
        rowsOf: (state) =>
          (textOf(state).match(/\++/g) ?? []).map((run) => ({
            name: run.length > 8 ? `+ × ${String(run.length)}` : run,
          })),
      },
      draw: (scene, viewport) => drawLayers(layers, scene, viewport),
    };
  },
};
