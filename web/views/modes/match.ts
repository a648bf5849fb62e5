import { html, nothing, type TemplateResult } from 'lit';
import type { State } from '../../../wasm/internal.js';
import { clamp } from '../../drawing/box.js';
import { playerTone } from '../../drawing/shapes.js';
import { bundleSizes, bundlesPanel, pairsLine } from '../../methods/bundles.js';
import { tablePanel } from '../../methods/panels.js';
import { gameEmphasis, workedEmphasis } from '../../model/emphasis.js';
import type { Match } from '../../modes/match.js';
import { endingLine, moveLine, namesIn, soloSeat } from '../../narration/result.js';
import { hintOn, narrateReview } from '../../narration/review.js';
import { narrateState } from '../../narration/state.js';
import type { Words } from '../../words/words.js';
import { button } from '../buttons.js';
import type { Context, Suggestion } from '../context.js';
import { line } from '../explanation.js';
import { optionCards } from '../options.js';
import { percent, styled } from '../place.js';
import { players } from '../players.js';
import { choiceButtons, choicesIn, tapsOf } from './choices.js';
import { playBar } from './match-bar.js';
import { pieces, type PieceMove } from './pieces.js';
import { reviewScene } from './review.js';
import type { Scene } from './scene.js';

/** A game: on its board, or on the table. */
export function matchScene(match: Match, context: Context): Scene {
  const { store, words } = context;
  const { model, played, state, humans, humanToMove, tableShown } = match;
  const { solved, skin } = model;
  const moveCount = played.turns.length;
  if (tableShown && !state && moveCount > 0) return reviewScene(match, context);

  const own = store.game.aroundMatch?.(context);
  const choices = state ? choicesIn(model, state, match.take.bind(match), words) : [];
  const [headline, text] = state ? wordsDuring(match, state, words) : wordsAfter(match, words);
  const isOpening = state && moveCount === 0 && !match.hintShown && match.aimed === undefined;
  const rules = isOpening ? (own?.intro ?? words.start.rules) : '';
  const told = rules
    ? html`<p><span class="rules" part="rules">${rules}</span> ${text}</p>`
    : line(text);
  const trays = players(played.standingAfter(), words, { nameOf: namesIn(humans, words) });
  const weighed = match.evaluationShown ? evaluation(match, words) : nothing;
  const row = { ...played.rowAfter(), choosing: humanToMove };
  const common = {
    controls: playBar(match, context),
    said: [`${rules} ${text}`.trim(), headline],
    key: `move ${String(moveCount)}`,
    flights: match.wentBack ? [] : played.flightsAfter(),
  };

  if (!tableShown || !state) {
    const moveOn = (index: number): PieceMove | undefined => {
      const choice = choices.find(({ place }) => place === index);
      return choice && { ...choice, isAimed: choice.move === match.aimed };
    };
    const withoutPiece = choices.filter(({ place }) => place === undefined);
    const during = [
      withoutPiece.length > 0 ? choiceButtons(withoutPiece, !humanToMove) : nothing,
      weighed,
    ];
    return {
      ...common,
      arrangement: 'arena',
      playground: html`<div class="felt turn-${playerTone[state ? played.review.toMove : 1]}">
        ${pieces(row, words, { lines: Infinity, piled: solved.isScored, moveOn })}
        <div
          class=${skin.hasNamedMoves ? 'between named' : 'between'}
          ${styled({ '--moves': solved.worked(solved.start).options.length })}
        >
          ${state ? during : suggestions(match, own?.next, context)}
        </div>
        ${trays}
      </div>`,
      side: [line(headline, 'headline'), told],
      prompt: '.end-coin, .between .button',
    };
  }

  const looked = store.inspection.cell && model.stateOf(store.inspection.cell);
  const worked = looked ? solved.worked(looked) : undefined;
  const emphasis = worked
    ? { ...workedEmphasis(model, worked, words), anchor: state }
    : {
        ...gameEmphasis(model, played, moveCount, words),
        row: { ...row, choosing: humanToMove && skin.sideOf !== undefined },
      };
  return {
    ...common,
    table: match.showsBundles
      ? bundlesPanel(model, state, { row, counted: bundleSizes(model).length }, words)
      : tablePanel(model, emphasis, { words, layout: store.settings.layout }),
    side: [
      trays,
      line(headline, 'headline'),
      choiceButtons(choices, !humanToMove),
      worked ? optionCards(narrateState(model, worked, words).options) : [told, weighed],
    ],
    prompt: '.answers button',
    taps: tapsOf(choices),
  };
}

type Lines = [headline: string, text: string];

function wordsAfter({ model, played, humans }: Match, words: Words): Lines {
  const { headline, text = [] } = narrateReview(model, played.review, humans, words);
  return [headline, text.join(' ')];
}

function wordsDuring(match: Match, state: State, words: Words): Lines {
  const { model, played, humans, hintShown, aimed } = match;
  const { turns } = played;
  const headline = turnLine(match, words);
  if (aimed !== undefined)
    return [
      headline,
      words.challenge.aimed(words.moves.take(model.skin.taken(state, aimed, words))),
    ];
  if (hintShown) return [headline, hintOn(model, state, words)];
  const latest = turns.at(-1);
  const told = latest && moveLine(model, latest, turns.length - 1, humans, words);
  const reminder = match.showsBundles
    ? pairsLine(model, state, words)
    : model.skin.reminder?.(state, words);
  return [headline, [told, reminder].join(' ').trim()];
}

/** Whose turn it is. A person who plays the computer is told what to do. */
function turnLine({ played, humans, humanToMove }: Match, { challenge }: Words): string {
  if (!soloSeat(humans)) return challenge.turnOf(played.review.toMove);
  if (!humanToMove) return challenge.theirTurn;
  return challenge.invitation[played.turns.length > 0 ? 'later' : 'first'];
}

/** What to do once the game is over. The first is the obvious thing. */
function suggestions(
  match: Match,
  next: Suggestion | undefined,
  { store, words }: Context,
): TemplateResult[] {
  const review = {
    label: words.challenge.review,
    action: () => {
      match.set({ tableShown: true });
    },
  };
  const again = { label: words.challenge.again, action: match.rematch.bind(match) };
  const played = match.line.length > 0;
  return [next, played && !store.settings.bare && review, played && again]
    .filter((suggestion) => typeof suggestion === 'object')
    .map(({ label, action }, at) =>
      button(label, action, { kind: at ? 'button' : 'button primary' }),
    );
}

/** How the game ends if both play their best. */
function evaluation({ model, played, humans }: Match, words: Words): TemplateResult {
  const { ending } = played.review;
  const { isScored, magnitude } = model.solved.withCells('lead');
  const lead = isScored
    ? ending.difference / (magnitude || 1)
    : ([0, 1, -1] as const)[ending.winner];
  return html`<div class="evaluation">
    <div class="balance" ${styled({ '--share': percent(clamp((1 + lead) / 2, 0.04, 0.96)) })}></div>
    <p>${words.challenge.fromHere(endingLine(model, ending, humans, words))}</p>
  </div>`;
}
