import { html, nothing, type TemplateResult } from 'lit';
import type { Player, Turn, Winner } from '../../../wasm/internal.js';
import type { PlayedGame } from '../../model/played-game.js';
import type { Compare } from '../../modes/compare.js';
import { linesOf, type Narration } from '../../narration/narration.js';
import { cardsOfTurn } from '../../narration/options.js';
import { endingLine, moveLine } from '../../narration/result.js';
import { markLine } from '../../narration/review.js';
import type { Strategy } from '../../settings/settings.js';
import type { Words } from '../../words/words.js';
import { link } from '../buttons.js';
import type { Context } from '../context.js';
import { controls } from '../controls.js';
import { explanation } from '../explanation.js';
import { optionCards } from '../options.js';
import { players } from '../players.js';
import { seatChoice, winnerButtons } from './parts.js';
import { pieces } from './pieces.js';
import type { Scene } from './scene.js';

export function compareScene(compare: Compare, context: Context): Scene {
  const { store, words, edit, choose } = context;
  const { index: step, playing } = store.playback;
  const { model, pairing, parting, clearerInput, isReplay } = compare;
  const { bare, editable } = store.settings;
  const now = narrateComparedStep(
    compare,
    step,
    store.game.aboutStrategies?.(compare, context),
    words,
  );
  const parted = parting === undefined || step > parting;
  const note = parted ? narrateParting(compare, words) : undefined;
  const predict = (winner: Winner): void => {
    compare.predict(winner);
    store.playback.play();
  };
  const links = [
    !parted &&
      link(words.compare.toParting, () => {
        store.goTo(parting + 1);
      }),
    !bare &&
      clearerInput &&
      link(words.compare[parting === undefined ? 'offer' : 'fallsShort'], () => edit(clearerInput)),
    store.cameFrom?.mode === 'watch' &&
      store.cameFrom.step > 0 &&
      link(words.compare.back, () => {
        choose({ mode: 'watch', first: '', second: '' }, 'end');
      }),
    isReplay &&
      editable &&
      link(words.compare.backToPlay, () => {
        choose({ mode: 'challenge', moves: '' });
      }),
  ];

  const game = (
    title: string,
    played: PlayedGame,
    seat?: (player: Player) => unknown,
  ): TemplateResult =>
    html`<div class="game" role="group" aria-label=${title}>
      <b aria-hidden="true">${title}</b>
      ${pieces(played.rowAfter(step), words, { lines: 1, nameOf: words.game.shortPlayer, piled: model.solved.isScored })}
      ${players(played.standingAfter(step), words, { seat })}
    </div>`;
  const seat = isReplay || bare ? undefined : (player: Player) => seatChoice(player, context);
  const { names } = words.seats;
  const title = isReplay
    ? words.compare.yours
    : words.compare.played(names[pairing.first], names[pairing.second]);
  const isAtParting = note && (parting ?? -1) + 1 === step;

  return {
    playground: [game(title, compare.played, seat), game(words.compare.best, compare.best)],
    side: html`<div>
        ${explanation(now)}
        ${step === 0 && compare.steps.moveCount > 0 && !isReplay ? winnerButtons(model, predict, words) : nothing}
        <div class="parting">${note ? explanation({ ...note, options: undefined }) : nothing}</div>
        ${links.filter(Boolean)}
      </div>
      <div>${optionCards(note?.options)}</div>`,
    controls: controls(context),
    said: playing ? [] : [...linesOf(now, words), ...(isAtParting ? linesOf(note, words) : [])],
    key: String(step),
  };
}

function narrateComparedStep(
  compare: Compare,
  step: number,
  conclusion: string | undefined,
  words: Words,
): Narration {
  const { model, pairing, predicted, played, best } = compare;
  const { names, lines } = words.seats;
  if (step === 0 && compare.steps.moveCount > 0) {
    if (compare.isReplay) return { headline: words.compare.replay };
    const headline = words.compare.question(names[pairing.first], names[pairing.second]);
    const about = (strategy: Strategy): string =>
      (lines as Partial<Record<Strategy, string>>)[strategy] ?? '';
    return { headline, text: [...new Set([pairing.first, pairing.second])].map(about) };
  }
  if (step === compare.steps.moveCount) {
    const { ending } = played.review;
    const prediction =
      predicted === undefined
        ? ''
        : words.compare[predicted === ending.winner ? 'predictedRight' : 'predictedWrong'];
    const text = [
      prediction,
      words.result.withBestPlay(endingLine(model, best.review.ending, [], words)),
    ];
    return { headline: endingLine(model, ending, [], words), text, conclusion };
  }

  const [own, other] = [played.turns[step - 1], best.turns[step - 1]];
  // Where the games part, only the full words may tell two moves apart.
  const taken = ({ state, move }: Turn): string =>
    step - 1 === compare.parting
      ? model.skin.taken(state, move, words)
      : model.takenBriefly(state, move, words);
  if (own && other) {
    const headline =
      taken(own) !== taken(other)
        ? words.moves.apart(step, own.player, taken(own), taken(other))
        : words.moves.together(step, own.player, taken(own));
    return { headline, conclusion };
  }
  const headline = moveLine(model, (own ?? other) as Turn, step - 1, [], words);
  return { headline, text: [words.compare[own ? 'bestIsOver' : 'onlyBestGoesOn']], conclusion };
}

function narrateParting(compare: Compare, words: Words): Narration {
  const { model, pairing, played, given, parting = -1 } = compare;
  const turn = played.turns[parting];
  if (!turn) {
    const isBestPlay = given === 0 && pairing.first === 'optimal' && pairing.second === 'optimal';
    return {
      headline: words.compare.neverPart,
      conclusion: isBestPlay ? words.compare.alwaysSame : undefined,
    };
  }
  const { state, move, player } = turn;
  const strategy = words.seats.names[player === 1 ? pairing.first : pairing.second];
  const mover = parting < given ? words.game.player(player) : strategy;
  return {
    headline: words.compare.parting(parting + 1, model.skin.position(state, words)),
    text: [
      words.moves.by(mover, model.skin.taken(state, move, words)),
      markLine(model, turn, words),
    ],
    options: cardsOfTurn(model, turn, words.game.player, words),
  };
}
