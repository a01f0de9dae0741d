// Plays through Orca with real key presses. TRANSCRIPT=1 prints all that it says.
import { inOrderOfPlay } from '../../core/app/errands/study';
import type { Game } from '../../core/game/game';
import { reviewGame } from '../../core/study/review';
import { offersOf } from '../../core/game/situation';
import { tiles } from '../../core/modes/2048/mode';
import { modes } from '../../core/modes/registry';
import { troll } from '../../core/modes/troll/mode';
import { coachOf } from '../../core/testing/coaches';
import { after, start, wander } from '../../core/testing/play';
import { keysFor } from '../testing/keys';
import type { Player } from '../testing/player';
import { expect, test as base } from '../testing/test';
import { expectBoard } from '../testing/tiles';
import { Orca } from './orca';

const MOVES = 4;

const test = base.extend<{ orca: Orca }>({
  orca: async ({ player }, use) => {
    const orca = new Orca();
    player.switches = ['--force-renderer-accessibility'];
    try {
      await orca.start();
      await use(orca);
      orca.forget();
    } finally {
      await player.quit();
      await orca.stop();
    }
  },
});

const inXdotool = (key: string) =>
  key.replace(/^Key(.)/, (_, letter) => letter.toLowerCase()).replace('Enter', 'Return');

/** The first move that needs no typing, and leaves a game to go on with. */
function nextMove(game: Game) {
  const { move } = offersOf(game).find(
    (offer) => !offer.freeText && offersOf(after(game, [offer.move])).length > 0,
  );
  return { move, keys: keysFor(game, move).map(inXdotool) };
}

/** The raid shows its status lines in its frames. */
const newLinesOf = ({ story, mode, position }: Game) =>
  story
    .at(-1)
    .lines.filter(({ tone }) => (position.visit?.game ?? mode.id) !== 'raid' || tone !== 'status')
    .map(({ text }) => text);

/** Orca speaks in order, so once it has said this, whatever it was going to repeat has been said. */
async function drain(orca: Orca) {
  const before = orca.timesSaid('End of the story');
  orca.press('Next');
  await orca.says('End of the story', before + 1);
}

async function playMove(player: Player, orca: Orca, before: Game) {
  const { move, keys } = nextMove(before);
  const game = after(before, [move]);
  const lines = newLinesOf(game);
  orca.forget();
  orca.press(...keys);
  await orca.says(lines.join(' '));
  await drain(orca);
  for (const line of lines) {
    const inPassage = lines.join('\n').split(line).length - 1;
    expect(orca.timesSaid(line), `“${line}”, in:\n${orca.speech}`).toBe(inPassage);
  }
  await expect.poll(() => player.readData(`saves/${game.id}.json`).moves).toEqual(game.moves);
  return game;
}

test('every game is played, and each new line is spoken once', async ({ player, orca }) => {
  const games = modes.map((mode) => {
    const game = start(mode, { id: mode.id, options: mode === troll ? { rules: 'practice' } : {} });
    return after(game, [nextMove(game).move]);
  });
  player.store(...games);
  await player.launch();
  await orca.says('Focus mode');
  for (const [door, opened] of games.entries()) {
    let game = opened;
    orca.forget();
    orca.press(String(door + 1));
    await orca.says(newLinesOf(game).join(' '));
    if (game.mode === tiles) await orca.says('Shift and an arrow reads the next cell');
    for (let count = 0; count < MOVES; count++) game = await playMove(player, orca, game);

    orca.forget();
    orca.press('Prior');
    await orca.says(newLinesOf(game).at(-1));
    // A dialog is read in browse mode, which must end with it.
    orca.press('F1');
    await orca.says('Browse mode');
    orca.press('Escape');
    await orca.says('Focus mode');
    await playMove(player, orca, game);
    orca.press('Escape');
    await orca.says('Hall embedded');
    console.log(`${game.mode.title}: ${MOVES + 1} moves made and spoken`);
  }
});

test('a board is read, a study is followed and a form is filled in', async ({ player, orca }) => {
  const game = wander(start(tiles, { options: { size: 3 } }), 300);
  const [mistake] = inOrderOfPlay(reviewGame(game, coachOf(game)).mistakes).filter(
    ({ at }) => at > 0,
  );
  await player.launchIn(game);
  await orca.says('Ending: Game over');
  await orca.says('Focus mode');
  orca.forget();
  orca.press('ctrl+i');
  await orca.says('2048 study embedded');
  await player.page.getByRole('list', { name: 'Mistakes' }).waitFor();
  orca.forget();
  orca.press('Right');
  await orca.says('After move 1');
  await expectBoard(player, after(start(tiles, { options: { size: 3 } }), game.moves[0]));
  orca.forget();
  orca.press('Down');
  await orca.says(mistake.reason);
  await drain(orca);
  expect(orca.timesSaid(mistake.reason), orca.speech).toBe(1);
  orca.forget();
  orca.press('shift+Right');
  await orca.says('Board');
  orca.press('f');
  await orca.says('What was better?');
  orca.press('Escape', 'Escape');
  await orca.says('Hall embedded');

  await player.button('Workshop').click();
  await player.button('New dungeon').click();
  await player.button('Title page').click();
  const title = player.page
    .getByRole('region', { name: 'Form' })
    .getByLabel('Title', { exact: true });
  await expect(title).toBeFocused();
  await orca.says('Title entry');
  orca.forget();
  orca.press('ctrl+a', 'P', 'i', 'e', 'space', '1', 'Tab');
  await expect(title).toHaveValue('Pie 1');
  await orca.says('entry');
});

test('the shown keys work on the layouts of the X server', async ({ player, orca }) => {
  const game = start(tiles);
  const zoom = () =>
    player.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getZoomFactor(),
    );
  await player.launchIn(game);
  await orca.says('Focus mode');
  // By the X server's numbers for the keys' positions, and so with no regard to what they type.
  const [CTRL, SHIFT, Q, A, Z, COMMA, SLASH] = [37, 50, 24, 38, 52, 59, 61].map(String);
  try {
    for (const layout of ['in', 'th', 'il', 'gr', 'ara', 'ru']) {
      orca.useLayout(layout);
      orca.press(A);
      await expectBoard(player, after(game, 'l'));
      orca.press(`${CTRL}+${Z}`);
      await expectBoard(player, game);
      orca.forget();
      orca.press(`${CTRL}+${COMMA}`);
      await orca.says('Browse mode');
      await expect(player.dialog).toContainText('Text size');
      orca.press('Escape');
      await orca.says('Focus mode');
      // Orca lets go of the letters only just after saying so.
      await drain(orca);
      orca.press(Q);
      await player.door('Dungeon').click();
      await player.button('Play the original').click();
      await player.story.waitFor();
      orca.press(SLASH);
      await expect(player.page.getByRole('textbox', { name: 'Command' })).toBeFocused();
      await player.button('Hall').click();
      orca.forget();
      await player.door('2048').click();
      await orca.says('Shift and an arrow');
      console.log(`${layout}: A, Q, slash, Ctrl+Z and Ctrl+comma work`);
    }
    const zoomKeys = { fr: ['21', '15'], ch: [`${SHIFT}+10`, SLASH], tr: [`${SHIFT}+13`, '21'] };
    for (const [layout, [plus, minus]] of Object.entries(zoomKeys)) {
      orca.useLayout(layout);
      orca.press(`${CTRL}+${plus}`);
      await expect.poll(zoom).toBeCloseTo(1.1);
      orca.press(`${CTRL}+${minus}`);
      await expect.poll(zoom).toBeCloseTo(1);
      console.log(`${layout}: zoom works both ways`);
    }
  } finally {
    orca.useLayout('us');
  }
});
