import { html, nothing, type TemplateResult } from 'lit';
import { games } from '../games/list.js';
import { button, link } from '../views/buttons.js';
import { icon } from '../views/icons.js';
import { menu, menuItem } from '../views/menu.js';
import { headerButton } from './header-button.js';
import { homeworkOf, teachersNote } from './homework/assignment.js';
import type { HomeworkSetting } from './homework/setting.js';
import { languageOffer, languageSwitch } from './language-switch.js';
import type { Page } from './page.js';
import { stepOffer } from './path/offers.js';
import type { Presenter } from './present/presenter.js';
import type { Share } from './share/share.js';
import { activities, tabs } from './tabs.js';

interface Tools {
  readonly presenter: Presenter;
  readonly share: Share;
  readonly setting: HomeworkSetting;
  /** The lesson's own controls, for presenting it. */
  readonly slides: unknown;
}

/** While presenting, the presenter's controls are its only tools. */
export function header(page: Page, given: Tools): TemplateResult {
  const { words, presenting } = page;
  return html`<header>
    <h1 class=${page.game === games[0] || !page.isInGame ? '' : 'other-game'}>${page.title}</h1>
    ${homeworkOf(page) ? html`<span class="homework-title">${words.homework.title}</span>` : toPath(page)}
    ${page.isInGame ? tabs(page) : html`<span></span>`}
    <div class="tools">
      ${presenting ? given.presenter.controls(given.slides) : tools(page, given)}
    </div>
    ${homeworkOf(page) ? teachersNote(page) : activities(page)}
    ${presenting ? nothing : [languageOffer(page), returnOffer(page)]}
    ${page.addressBar.hasDamagedRules ? html`<p class="notice" role="alert">${words.damagedRules}</p>` : nothing}
    ${page.addressBar.holdsRow ? nothing : html`<p class="notice" role="status">${words.tooLongForLink}</p>`}
  </header>`;
}

function toPath(page: Page): TemplateResult {
  const { all } = page.words.path;
  const isThere = page.destination === 'family';
  const content = [
    isThere ? nothing : icon('previous'),
    html`<span>${page.isInGame ? page.title : all}</span>`,
  ];
  return button(
    content,
    () => {
      page.openSection('family');
    },
    { kind: 'button to-path', label: page.isInGame ? `${page.title}: ${all}` : all },
  );
}

/** Every visit starts on the first screen of the first game. Someone who has been here before may go on instead. */
function returnOffer(page: Page): unknown {
  const { tracker, game, destination, words } = page;
  if (!tracker.isReturn || page.hasMoved || game !== games[0] || destination !== 'lesson')
    return nothing;
  const { label, action } = stepOffer(page);
  return html`<p class="notice">${words.path.welcome} ${link(label, action)}</p>`;
}

/** On a phone they all fold into one menu. */
function tools(page: Page, { presenter, share, setting }: Tools): unknown {
  const { words, elementWords } = page;
  const { teach } = words;
  const toggleTheme = (): void => {
    page.toggleTheme();
  };
  const openWorksheets = (): void => {
    page.open('worksheets');
  };
  const teaching = (): unknown[] => [
    menuItem(words.present.title, teach.present, presenter.start),
    ...Object.keys(page.game.lesson.plans ?? {}).map((minutes) =>
      menuItem(teach.plan(Number(minutes)), teach.clicker, () => {
        presenter.startPlan(minutes);
      }),
    ),
    menuItem(words.worksheets.title, teach.worksheets, openWorksheets),
    page.element.store?.isWaiting
      ? nothing
      : menuItem(words.homework.set, words.homework.setLine, setting.open),
    menuItem(words.homework.mark, words.homework.markLine, () => {
      page.open('marking');
    }),
  ];
  const looks = [
    languageSwitch(page),
    headerButton(words.darkTheme, toggleTheme, { symbol: 'theme', pressed: page.dark }),
  ];
  if (homeworkOf(page)) return looks;
  if (!page.small) {
    return [
      page.isInGame ? menu(teach.title, teaching, page) : nothing,
      headerButton(words.share.title, share.open, { opensDialog: true }),
      looks,
    ];
  }
  const all = (): unknown[] => [
    menuItem(words.share.title, words.share.line, share.open),
    page.isInGame ? teaching() : nothing,
    html`<div class="looks">${looks}</div>`,
  ];
  return menu(elementWords.options.more, all, page, { symbol: 'more', kind: 'terse' });
}
