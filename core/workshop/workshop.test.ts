import { describe, expect, test } from 'vitest';
import { launch } from '../app/testing/fake-app';
import { fingerprint } from '../content/fingerprint';
import { offersOf } from '../game/situation';
import { TEMPLATES } from './templates/templates';
import { remove, set } from './text/edits';
import { typedNumber } from './values';

const GATE = ['dungeons', 0, 'rooms', 0];
const GUARDROOM = ['dungeons', 0, 'rooms', 1];

/** An author in a new draft, whose every step waits for the check that follows it. */
async function author(draft = { from: 'template', kind: 'dungeon' }, prepare = (app) => app) {
  const app = await launch();
  prepare(app);
  await app.send({ type: 'editInWorkshop', draft });
  const editor = () => app.context.workshop.getSnapshot().children.editor;
  const me = {
    app,
    get state() {
      return editor().getSnapshot().value;
    },
    get context() {
      return editor().getSnapshot().context;
    },
    get stored() {
      return JSON.parse(app.main.drafts.get(me.context.draft.id));
    },
    hurry: (event) => editor().send(event),
    async send(...events) {
      events.forEach(me.hurry);
      app.wait(200);
      await app.settle();
    },
    edit: (...edits) => me.send({ type: 'edit', edits }),
    choose(...labels) {
      for (const label of labels) {
        const { move } = offersOf(me.context.trial).find((offer) => offer.label === label);
        editor().getSnapshot().children.session.send({ type: 'move', move });
      }
    },
    asked: (channel) =>
      app.main.asked.filter(([each]) => each === channel).map(([, request]) => request),
  };
  return me;
}

describe('a draft', () => {
  test('is handed to main at every change, with its way back', async () => {
    const me = await author();
    me.hurry({ type: 'edit', edits: [set(['title'], 'The "Pit"')] });
    expect(me.stored).toMatchObject({ title: 'The "Pit"', done: [{ removed: 'My Dungeon' }] });
    await me.app.input('undo');
    expect(me.stored.text).toBe(TEMPLATES.dungeon);
    await me.app.input('redo');
    expect(me.context.manuscript.value.title).toBe('The "Pit"');
  });

  test('takes typing in one field as one step, until there is a pause', async () => {
    const me = await author();
    for (const title of ['A', 'Ab', 'Abc']) await me.edit(set(['title'], title));
    await me.edit(set(['author'], 'Ann'));
    me.app.wait(2000);
    await me.edit(set(['author'], 'Anne'));
    expect(me.stored.done.map(({ inserted }) => inserted.trim())).toEqual([
      'Abc',
      'author: Ann',
      'e',
    ]);
  });

  test('can be undone from any distance, whatever the size of its steps', async () => {
    const me = await author();
    const illustrated = `${TEMPLATES.dungeon}# ${'A'.repeat(237_000)}`;
    const texts = [illustrated, 'x', ...Array.from({ length: 600 }, (_text, at) => String(at))];
    me.hurry({ type: 'showText' });
    for (const text of texts) {
      me.hurry({ type: 'type', text });
      me.app.clock.increment(2000);
    }
    await me.send(...texts.slice(1).map(() => ({ type: 'undo' })));
    expect(me.stored.text).toBe(illustrated);
    await me.app.input('undo');
    expect(me.stored.text).toBe(TEMPLATES.dungeon);
    expect(
      me
        .asked('saveDraft')
        .every(({ done, undone }) => done.added.length + undone.added.length < 2),
    ).toBe(true);
  });

  test.each(['chest', 'joker', 'fight', 'goal', 'path'])(
    "is sound with a room changed to a %s, and has the room's writing back with its type",
    async (word) => {
      const me = await author({ from: 'template', kind: 'world' });
      const tagPath = ['rooms', 4, 'type'];
      const well = me.context.manuscript.value.rooms[4];
      await me.send({ type: 'pick', tagPath, word });
      expect(me.context.inspection.isSound).toBe(true);
      expect(me.stored.text).not.toContain(well.question);

      await me.edit(set(['rooms', 4, 'name'], 'Spring'));
      await me.app.send({ type: 'hall' });
      await me.app.send({ type: 'editInWorkshop', draft: { from: 'drafts', id: '00000001-id' } });
      await me.send({ type: 'pick', tagPath, word: 'puzzle' });
      expect(me.context.manuscript.value.rooms[4]).toEqual({ ...well, name: 'Spring' });
    },
  );

  test.each([
    ['harder', 240],
    ['easier', 100],
  ])('loses a par once its raid is made %s, and says so', async (_how, hp) => {
    const me = await author({ from: 'template', kind: 'raid' });
    await me.send({ type: 'playtest' });
    await me.edit(me.context.verdict.offer.edit);
    expect([me.context.content.par.turns, me.context.inspection.problems]).toEqual([7, []]);
    await me.edit(set(['bosses', 0, 'hp'], hp));
    expect(me.context.content.par).toBeUndefined();
    expect(me.context.inspection.problems).toMatchObject([{ path: ['par'] }]);
  });

  test('keeps a text and a figure that do not fit, and says what is wrong', async () => {
    const me = await author();
    await me.edit(
      set([...GATE, 'text'], 'word '.repeat(5000).trim()),
      set(['monsters', 0, 'hp'], '1.5'),
    );
    expect(me.context.inspection.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('whole number'),
      expect.stringContaining('at most 20,000 characters, and has 24,999'),
    ]);
    expect(['1,000', '1 000', '−12', '1,00', '1.000'].map(typedNumber)).toEqual([
      1000,
      1000,
      -12,
      undefined,
      undefined,
    ]);
  });

  test('can be erased once it is deleted', async () => {
    const { app, context } = await author();
    const { id } = context.draft;
    for (const event of [
      { type: 'browse' },
      { type: 'mark', id, isDeleted: true },
      { type: 'erase', id },
    ]) {
      app.context.workshop.send(event);
      await app.settle();
    }
    expect(app.context.workshop.getSnapshot()).toMatchObject({
      value: 'browsing',
      context: { drafts: [] },
    });
  });

  test('keeps a broken text while the forms wait, and the trial plays the last good one', async () => {
    const me = await author();
    const broken = TEMPLATES.dungeon.replace('hp: 6 }', 'hp: 6');
    await me.send({ type: 'showText' }, { type: 'type', text: broken }, { type: 'showForms' });
    await me.edit(set(['title'], 'Lost'));
    expect(me.state).toMatchObject({ view: 'waiting', trial: 'running' });
    expect(me.stored.text).toBe(broken);
    const [problem] = me.context.inspection.problems;
    await me.send({ type: 'goToProblem', problem });
    expect([me.state.view, me.context.spot]).toEqual(['text', { range: problem.range }]);
    await me.send({ type: 'showForms' }, { type: 'undo' });
    expect(me.state.view).toBe('forms');
  });

  test('is not shared while it has a fault, even one that was typed a moment ago', async () => {
    const me = await author();
    await me.send(
      { type: 'edit', edits: [set([...GATE, 'choices', 1, 'goto'], 'Attic')] },
      { type: 'share' },
    );
    expect([me.asked('shareDraft'), me.app.notices]).toEqual([
      [],
      [expect.stringContaining('Mend')],
    ]);
    await me.send({ type: 'undo' }, { type: 'share' });
    expect(me.asked('shareDraft')).toEqual([{ id: me.stored.id, name: 'My Dungeon.dungeon.yaml' }]);
  });

  test('is where the app next opens only while it is open', async () => {
    const me = await author();
    const { id } = me.stored;
    await me.app.input('hall');
    expect(me.asked('enterDraft')).toEqual([id, null]);
  });
});

describe('the trial', () => {
  test('makes the same moves again when choices have moved or been reworded, and is never saved', async () => {
    const me = await author();
    me.choose('Take the bottle', 'Go in');
    await me.edit({ type: 'move', path: [...GATE, 'choices', 1], to: 0 });
    await me.edit(set([...GATE, 'choices', 0, 'label'], 'Enter'));
    expect(me.context.trial.cursor).toBe(1);
    await me.send({ type: 'undo' }, { type: 'undo' });
    await me.edit(set([...GATE, 'choices', 1, 'label'], 'Enter'));
    expect(me.context.trial.position).toMatchObject({
      room: 'Guardroom',
      hero: { pack: [{ id: 'Tonic' }] },
    });
    expect([me.asked('saveGame'), me.app.context.games]).toEqual([[], []]);
  });

  test('stops where a move no longer holds, and goes on once it does again', async () => {
    const me = await author();
    me.choose('Take the bottle', 'Go in');
    await me.edit(remove([...GATE, 'choices', 0]));
    expect(me.context.trial.cursor).toBe(0);
    await me.send({ type: 'undo' });
    expect(me.context.trial.cursor).toBe(2);
  });

  test('plays a piece that has no way to an ending yet', async () => {
    const me = await author();
    await me.edit(remove([...GUARDROOM, 'choices']), set([...GATE, 'text'], 'Unfinished.'));
    expect(me.context.inspection.isSound).toBe(false);
    expect(JSON.stringify(me.context.trial.story)).toContain('Unfinished.');
  });

  test('starts in any room of a dungeon, with items, counters and a level', async () => {
    const me = await author();
    await me.edit(set(['levels'], [{ xp: 5, hp: 4 }]));
    const start = {
      room: 'Guardroom',
      give: ['Tonic', 'nothing'],
      level: '2',
      add: { nerve: '3' },
    };
    await me.send({ type: 'editStart', edits: [set(['trial'], start)] });
    expect(me.context.trial.position).toMatchObject({
      phase: 'fighting',
      counters: { nerve: 3 },
      hero: { maxHp: 16, pack: [{ id: 'Tonic', count: 1 }] },
    });
  });

  test('starts in any room of a world, with the prizes of others', async () => {
    const me = await author({ from: 'template', kind: 'world' });
    await me.send({
      type: 'editStart',
      edits: [set(['trial'], { room: 'Towpath', finished: ['Well'] })],
    });
    expect(me.context.trial.position).toMatchObject({ phase: 'fighting', room: 6, health: 40 });
  });
});

describe("the author's own file", () => {
  const original = TEMPLATES.raid;
  const theirs = TEMPLATES.raid.replace('My Raid', 'Theirs');
  async function linked() {
    const me = await author({ from: 'file' }, (app) => {
      app.main.handlers.linkDraft = (id) => ({ id, name: 'road.yaml', text: original });
    });
    const change = (text) =>
      me.app.main.tell({ type: 'draftFile', id: me.stored.id, name: 'road.yaml', text });
    return { me, change };
  }
  const titles = (me) => [...me.app.main.drafts.values()].map((text) => JSON.parse(text).title);

  test('reloads when only it has changed, which can be undone', async () => {
    const { me, change } = await linked();
    change(theirs);
    expect(me.context.manuscript.value.title).toBe('Theirs');
    await me.send({ type: 'undo' });
    expect(me.stored.text).toBe(original);
  });

  test('does not take back what was changed only in the draft', async () => {
    const { me, change } = await linked();
    await me.edit(set(['title'], 'Mine'));
    change(original);
    expect([me.state.file, titles(me)]).toEqual(['inStep', ['Mine']]);
  });

  test.each([
    ['draft', ['Mine', 'Theirs']],
    ['file', ['Theirs', 'Mine']],
  ])('when both have changed and the %s is chosen, neither is lost', async (keep, expected) => {
    const { me, change } = await linked();
    await me.edit(set(['title'], 'Mine'));
    change(theirs);
    await me.send({ type: 'saveToFile' });
    expect([me.state.file, me.asked('writeDraftFile')]).toEqual(['diverged', []]);
    await me.send({ type: 'resolve', keep });
    expect([titles(me), me.stored.file.agreed]).toEqual([expected, fingerprint(theirs)]);
  });

  test('is refused, with the cause, if it is no dungeon, world or raid', async () => {
    const app = await launch();
    app.main.handlers.linkDraft = (id) => ({ id, name: 'list.txt', text: 'eggs' });
    await app.send({ type: 'editInWorkshop', draft: { from: 'file' } });
    expect(app.notices).toEqual([expect.stringContaining('list.txt is no dungeon, world or raid')]);
    expect([app.context.workshop.getSnapshot().value, app.main.drafts.size]).toEqual([
      'browsing',
      0,
    ]);
  });
});
