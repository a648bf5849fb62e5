// Nothing that a learner has written is lost, whatever takes its place.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Draft } from '../../web/modes/code/draft.js';
import { Notebook } from '../../web/state/notebook.js';
import { fileOfWork, loadWork } from '../../web/state/work-file.js';
import { app, core } from './support.js';

const prefix = 'predict-the-winner:1:';
const day = 86_400_000;

/** As a browser's, its keys are its own properties. */
class FakeStorage {
  #isFull = false;
  fill(isFull = true) {
    this.#isFull = isFull;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (this.#isFull) throw new Error('Full');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function storageWith(notes = {}) {
  const entries = Object.entries(notes).map(([key, value]) => [
    prefix + key,
    JSON.stringify(value),
  ]);
  return Object.assign(new FakeStorage(), Object.fromEntries(entries));
}

const draftIn = (notebook) => new Draft(notebook.notesAbout('draft', 'coins', 'js'), 'starter');
const draftOn = (storage) => draftIn(new Notebook(() => storage));
const textsOf = (draft) => [draft.source, ...draft.history.map(({ source }) => source)];

function recallOn(lasting, tab = storageWith()) {
  const notebooks = { lasting: new app.Notebook(() => lasting), tab: new app.Notebook(() => tab) };
  const store = new app.Store(core, app.games, {}, notebooks);
  store.apply({ settings: { mode: 'recall', code: 'js' } });
  return store.activity;
}

test('a program outlasts listings that are edited, and any number that are not', () => {
  const draft = draftOn(storageWith());
  draft.edit('my program');
  draft.replace('first listing');
  draft.edit('first listing!');
  for (let listing = 0; listing < 50; listing++) draft.replace(`listing ${listing}`);
  assert.equal(draft.history.length, 20);
  assert.deepEqual(textsOf(draft).slice(-2), ['first listing!', 'my program']);

  draft.restore(draft.history.at(-1));
  assert.deepEqual(textsOf(draft).slice(0, 2), ['my program', 'listing 49']);
});

test('typing adds nothing to the history, and typing over a program keeps it', () => {
  const draft = draftOn(storageWith());
  for (const text of ['l', 'let', 'let lead = 0;', 'let lead = 1;']) draft.edit(text);
  assert.deepEqual(draft.history, []);
  draft.edit('x', { before: draft.source, removed: 13 });
  assert.deepEqual(textsOf(draft), ['x', 'let lead = 1;']);
});

test('whatever two tabs do in turn, every line that was typed can be found', () => {
  const action = fc.record({
    tab: fc.nat(1),
    kind: fc.constantFrom('type', 'type unaware', 'listing', 'start over', 'restore'),
  });
  const property = fc.property(fc.array(action, { maxLength: 18 }), (actions) => {
    const storage = storageWith();
    const tabs = [0, 1].map(() => ({ draft: draftOn(storage), shown: 'starter' }));
    const typed = actions.flatMap(({ tab, kind }, at) => {
      const own = tabs[tab];
      const before = kind === 'type' ? own.draft.source : own.shown;
      if (kind.startsWith('type')) own.draft.edit(`${before}\nline ${at};`, { before, removed: 0 });
      else if (kind !== 'restore')
        own.draft.replace(kind === 'listing' ? `listing ${at}` : undefined);
      else if (own.draft.history[0]) own.draft.restore(own.draft.history[0]);
      own.shown = own.draft.source;
      return kind.startsWith('type') ? `line ${at};` : [];
    });
    const kept = textsOf(draftOn(storage)).join('\n');
    return typed.every((line) => kept.includes(line));
  });
  fc.assert(property, { seed: 28 });
});

test('a full storage is told of, and what another tab saves meanwhile is kept', () => {
  const storage = storageWith();
  const draft = draftOn(storage);
  storage.fill();
  draft.edit('only here');
  assert.deepEqual([draft.source, draft.isSaved], ['only here', false]);
  storage.fill(false);
  draftOn(storage).edit('from the other tab');
  draft.edit('only here!');
  assert.equal(draft.isSaved, true);
  assert.deepEqual(textsOf(draftOn(storage)), ['only here!', 'from the other tab']);
});

test('drafts of version 1 open whole, also that of the recall check', () => {
  const stored = { source: 'listing', given: 'listing', earlier: 'mine' };
  const draft = draftOn(storageWith({ '["draft","coins","js"]': stored }));
  draft.edit('listing!');
  assert.deepEqual(textsOf(draft), ['listing!', 'mine']);
  const emptied = draftOn(storageWith({ '["draft","coins","js"]': { earlier: 'mine' } }));
  assert.deepEqual(textsOf(emptied), ['starter', 'mine']);

  const lasting = storageWith();
  const tab = storageWith({
    '["coins","recall"]': 'whole',
    '["coins","recall","js"]': { source: 'half a solution', earlier: 'a first try' },
  });
  assert.equal(recallOn(lasting, tab).source, 'half a solution');
  assert.deepEqual(textsOf(recallOn(lasting).draft), ['half a solution', 'a first try']);
});

test('damaged drafts do no harm', () => {
  for (const value of [7, 'text', [], { source: 7, history: 'none' }])
    assert.deepEqual(textsOf(draftOn(storageWith({ '["draft","coins","js"]': value }))), [
      'starter',
    ]);
});

test('a file of work adds to what another browser has, and the later text and result win', () => {
  const result = (at) => ({ streak: 1, at, missed: [] });
  const notebookWith = (source, at) => {
    const storage = storageWith({
      '["draft","coins","js"]': { source, at, history: [{ source: `before ${source}` }] },
      '["recall","coins","bug"]': result(at),
      [`["draft","nim","${source}"]`]: { source },
    });
    return new Notebook(() => storage);
  };
  for (const [own, loaded] of [
    [notebookWith('old', 1), notebookWith('new', 2)],
    [notebookWith('new', 2), notebookWith('old', 1)],
  ]) {
    for (let again = 0; again < 2; again++) assert.ok(loadWork(own, fileOfWork(loaded)));
    const [source, ...history] = textsOf(draftIn(own));
    assert.deepEqual([source, history.sort()], ['new', ['before new', 'before old', 'old']]);
    assert.deepEqual(own.notesAbout('recall', 'coins', 'bug').read(), result(2));
    assert.equal(own.topics.length, 4);
  }
  for (const text of ['', 'def f(): pass', '{"notes":[]}'])
    assert.equal(loadWork(new Notebook(), text), false);
});

test('the recall check keeps its blanks for the tab, and its solution until the next go is due', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 100 * day });
  const [lasting, tab] = [storageWith(), storageWith()];
  const first = recallOn(lasting, tab);
  first.pick('base', 1);
  first.open('whole');
  first.draft.edit('my first solution');
  first.giveUp();
  first.open('blanks');
  assert.deepEqual(recallOn(lasting, tab).go, first.go);
  assert.deepEqual(first.go.picks, { base: 1 });

  const later = () => {
    const recall = recallOn(lasting);
    recall.open('whole');
    return recall.draft;
  };
  assert.equal(later().source, 'my first solution');
  t.mock.timers.tick(2 * day);
  assert.deepEqual([later().isUntouched, later().history[0].source], [true, 'my first solution']);
  later().edit('half of a second');
  assert.equal(later().source, 'half of a second');
});

test('a loaded file pushes no version out of a history, then or at the next edit', () => {
  const notebookWith = (name, at, length) => {
    const history = Array.from({ length }, (_, back) => ({
      source: `${name} ${back}`,
      at: at - back,
    }));
    const notebook = new Notebook();
    notebook.notesAbout('draft', 'coins', 'python').write({ source: name, at: at + 1, history });
    return notebook;
  };
  const own = notebookWith('new', 200, 5);
  loadWork(own, fileOfWork(notebookWith('old', 100, 19)));
  const draft = new Draft(own.notesAbout('draft', 'coins', 'python'), '');
  draft.edit('new!');
  assert.deepEqual([draft.history.length, draft.history[0].source], [25, 'new 0']);
});

test('the file of all work holds a draft that storage has refused, in any scope', () => {
  const notebook = new Notebook().within('unseen', 'one');
  new Draft(notebook.notesAbout('draft', 'own', 'js'), '').edit('only in memory');
  assert.match(fileOfWork(notebook.whole), /only in memory/);
});
