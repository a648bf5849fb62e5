import { nothing } from 'lit';
import { rowIn } from '../../model/input.js';
import { offersOf } from '../../model/game.js';
import { isTaken, stepKeys } from '../../views/keys.js';
import type { Dialog } from '../dialog.js';
import { headerButton } from '../header-button.js';
import type { Page } from '../page.js';
import { keyList } from './key-list.js';
import { qrCode } from './qr-code.js';

/** The page is laid out at no less than this size, and then enlarged to fill the screen. */
const leastCanvas = {
  plain: { width: 740, height: 570 },
  code: { width: 860, height: 640 },
  slide: { width: 740, height: 650 },
};

/** The projector view: its size, the full screen, and its controls in the header. */
export class Presenter {
  #rowShown = false;

  constructor(
    private readonly page: Page,
    private readonly dialog: Dialog,
  ) {
    addEventListener('resize', page.redraw);
    document.addEventListener('fullscreenchange', page.redraw);
  }

  readonly start = (): void => {
    if (this.page.isPaperwork) this.page.open('watch');
    this.page.go({ present: '' });
    this.#fillScreen();
  };

  /** Opens the first slide of a plan for so many minutes. */
  startPlan(plan: string): void {
    this.page.open('lesson');
    this.page.go({ plan, lesson: '' });
    this.start();
  }

  /** Says whether the key has been taken for a move of the class in a game. */
  makesMove(event: KeyboardEvent): boolean {
    const way = stepKeys[event.key];
    return (
      this.page.presenting &&
      !isTaken(event) &&
      way !== undefined &&
      this.page.element.takeClick(way)
    );
  }

  readonly stop = (): void => {
    if (document.fullscreenElement) void document.exitFullscreen();
    this.page.element.ask = false;
    this.page.go({ present: undefined, plan: undefined });
    this.page.focusMain();
  };

  /** Follows each drawing of the page. */
  drawn(): void {
    const { classList, style } = document.documentElement;
    const { presenting, destination, element } = this.page;
    classList.toggle('presenting', presenting);
    classList.toggle('row-shown', this.#rowShown);
    if (!presenting) return;
    const hasListing = destination === 'watch' && element.code !== 'none';
    const withCode = hasListing || destination === 'code' || destination === 'recall';
    classList.toggle('with-code', withCode);
    const { width, height } =
      leastCanvas[destination === 'lesson' ? 'slide' : withCode ? 'code' : 'plain'];
    const scale = Math.min(innerWidth / width, innerHeight / height);
    style.setProperty('--scale', String(Math.max(scale, 1)));
  }

  /** What the presenter needs. `slides` are the lesson's own controls. */
  controls(slides: unknown): unknown {
    const { page, dialog } = this;
    const { present, qr, keys } = page.words;
    const showCode = (): void => {
      dialog.open('qr', qr.title, qrCode(page));
    };
    const showKeys = (): void => {
      dialog.open('keys', keys.title, keyList(page));
    };
    const inWindow = document.fullscreenEnabled && !document.fullscreenElement;
    return [
      slides ?? this.#elementControls(),
      headerButton(qr.title, showCode, { opensDialog: true }),
      inWindow ? headerButton(present.fullScreen, this.#fillScreen, { symbol: 'fit' }) : nothing,
      headerButton(keys.title, showKeys, { symbol: 'keys', opensDialog: true }),
      headerButton(present.leave, this.stop),
    ];
  }

  #elementControls(): unknown {
    const { page } = this;
    const { element, words } = page;
    const toggleAsk = (): void => {
      element.ask = !element.ask;
      page.go({});
    };
    const toggleRow = (): void => {
      this.#rowShown = !this.#rowShown;
      page.redraw();
      const field = element.shadowRoot?.querySelector<HTMLTextAreaElement>('[part=input]');
      field?.focus();
      field?.select();
    };
    return [
      element.mode === 'watch' && !offersOf(page.game).withoutCells?.includes(element.method)
        ? headerButton(words.present.ask, toggleAsk, { pressed: element.ask })
        : nothing,
      headerButton(words.present[rowIn(page.game.example) ? 'row' : 'input'], toggleRow, {
        pressed: this.#rowShown,
      }),
    ];
  }

  readonly #fillScreen = (): void => {
    // A frame or a phone may refuse, and the view works in a window too.
    if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
    this.page.focusMain();
  };
}
