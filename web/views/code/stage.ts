import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { replayOf, type Report } from '../../judge/report.js';
import { Code } from '../../modes/code/code.js';
import type { Edit } from '../../modes/code/draft.js';
import type { Recall } from '../../modes/code/recall.js';
import { shows } from '../../settings/settings.js';
import type { EditorContent } from '../../side-files/editor.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { controls } from '../controls.js';
import { line } from '../explanation.js';
import { icon } from '../icons.js';
import type { ToolbarField } from '../toolbar/toolbar-field.js';
import type { Pane } from './pane.js';
import { DraftTools } from './drafts.js';
import { EditorSlot } from './editor.js';
import { ownPane } from './own-code.js';
import { recallPane } from './recall.js';
import { ReplayBoards, beatOf } from './replay.js';
import { progressText, reportView } from './report.js';
import { groups, printed, variables } from './results.js';
import { tell } from './telling.js';

/** The stage of the Code tab: a program on one side, and what has come of it on the other. */
export class CodeStage implements ReactiveController {
  readonly #host: LitElement;
  readonly #editor: EditorSlot;
  readonly #boards: ReplayBoards;
  readonly #drafts = new DraftTools();
  #drawn: Report | string | undefined;
  #shown: Report | string | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    this.#editor = new EditorSlot(host);
    this.#boards = new ReplayBoards(host);
    host.addController(this);
  }

  render(activity: Code | Recall, field: ToolbarField, context: Context): TemplateResult {
    const { store, words } = context;
    const { tester, language, isEdited } = activity;
    const { report, progress } = tester;
    const pane =
      activity instanceof Code ? ownPane(activity, field, context) : recallPane(activity, context);
    const replay = replayOf(report);
    const telling = report && tell(report, language, words);
    const beat = replay && beatOf(replay, store.playback.index, words);
    const isAtEnd = store.playback.index === store.playback.count;
    const failed = isAtEnd && !beat?.isFault ? telling?.line : undefined;
    const at = isEdited ? undefined : (failed ?? beat?.event?.line);
    const kind = failed !== undefined || beat?.isFault ? 'faulty' : 'running';
    const lit = at === undefined ? undefined : { line: at, kind };
    this.#drawn = report ?? pane.news;

    const outcome = (): unknown => {
      if (progress)
        return [
          line(progressText(progress, context), 'headline'),
          html`<progress aria-hidden="true"></progress>`,
        ];
      if (!report || !telling) return pane.intro;
      const { testHarder } = pane;
      const scene = { tester, report, telling, beat, boards: this.#boards, testHarder };
      return [isEdited ? line(words.program.edited, 'stale') : nothing, reportView(scene, context)];
    };
    const said = progress ? [words.program.progress.ready] : [telling?.headline, beat?.sentence];

    return html`<div class="stage workspace mode-${activity.kind}" part="stage">
        <div class="pane">
          <div class="sheet-of-code" part="code">
            <div class="tools">
              ${pane.tools} ${pane.draft ? this.#drafts.menu(pane.draft, context) : nothing}
            </div>
            ${this.#program(pane, language, lit, context)}
            <div class="under">
              ${variables(lit && beat?.event)} ${pane.footer}
              ${pane.draft ? this.#drafts.status(pane.draft, language, context) : nothing}
            </div>
          </div>
          <div class="actions">${runButton(activity, pane, context)} ${pane.actions}</div>
          ${groups(report, words)} ${printed(report, words)}
        </div>
        <div class="outcome">
          <div class="report" role="group" tabindex="0" aria-label=${words.cell.label}>
            ${pane.before} ${outcome()} ${pane.after}
          </div>
          ${replay && shows(store.settings, 'controls') ? controls(context, words.program.replay.phase) : nothing}
        </div>
      </div>
      <p class="unseen announcement" aria-live="polite" aria-atomic="true">
        ${store.playback.playing ? nothing : said.join(' ')}
      </p>`;
  }

  #program(pane: Pane, language: string, lit: EditorContent['lit'], context: Context): unknown {
    const { words, redraw } = context;
    const { draft, listing, pasted = () => false, run = () => undefined } = pane;
    if (!draft) return listing?.(lit);
    const { label, placeholder } = words.program.editor;
    const edited = (source: string, edit: Edit): void => {
      draft.edit(source, edit);
      redraw();
    };
    const content = { source: draft.source, language, label, placeholder, lit };
    return this.#editor.render(content, { edited, pasted, run }, words);
  }

  hostUpdate(): void {
    this.#drawn = undefined;
  }

  /** On a phone a new report lies under the editor, so the stage scrolls to it. */
  hostUpdated(): void {
    const isNew = this.#drawn && this.#drawn !== this.#shown;
    this.#shown = this.#drawn;
    const outcome = isNew && this.#host.renderRoot.querySelector<HTMLElement>('.outcome');
    if (!outcome) return;
    outcome.querySelector('.report')?.scrollTo(0, 0);
    outcome.parentElement?.scrollTo(0, outcome.offsetTop);
  }
}

/** It is one button, so that it keeps the focus while it turns into Stop and back. */
function runButton({ tester }: Code | Recall, pane: Pane, { words }: Context): unknown {
  const { run, stop, shortcut } = words.program;
  const isRunning = tester.progress !== undefined;
  const press = (event: Event): void => {
    // The second half of a double click would undo the first.
    if ((event as MouseEvent).detail > 1) return;
    if (isRunning) tester.stop();
    else pane.run?.();
  };
  if (!pane.run && !isRunning) return nothing;
  return html`${button(isRunning ? [icon('stop'), stop] : [icon('play'), run], press, { kind: 'button primary run', disabled: !isRunning && pane.cannotRun })}
  ${pane.draft ? html`<kbd>${shortcut}</kbd>` : nothing}`;
}
