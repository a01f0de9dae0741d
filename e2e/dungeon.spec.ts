import { readFileSync } from 'node:fs';
import { outcomeOf } from '../core/game/situation';
import { menuOf } from '../core/modes/dungeon/classic/commands';
import { dungeon } from '../core/modes/dungeon/mode';
import { runBot } from '../core/modes/dungeon/testing/bots';
import { after, afterTyping, findSeed, start, storyOf } from '../core/testing/play';
import { revealHint } from './testing/journeys';
import { expect, expectAccessibleInEveryTheme, test } from './testing/test';

const EXAMPLE = readFileSync('docs/examples/cellar.dungeon.yaml', 'utf8');

const region = ({ page }, name) => page.getByRole('region', { name, exact: true });
const packOf = ({ page }) => page.getByRole('list', { name: 'Pack' });
const timer = ({ page }) => page.getByRole('timer');
const keyFor = ({ position, setup }, move) =>
  menuOf(position, setup, [])
    .find(({ offer }) => offer.move === move)
    .offer.keys.at(-1);
const isTimed = ({ phase }) => phase === 'hurrying';

/** The careful bot's game on the first seed that gets there, stopped as soon as it does. */
function playedUntil(isThere, options = {}) {
  const seed = findSeed((each) => runBot('careful', each).positions.some(isThere));
  const { moves, positions } = runBot('careful', seed);
  return after(start(dungeon, { seed, options }), moves.slice(0, positions.findIndex(isThere)));
}

/** From here on, the page's time passes only when a test says so. */
async function holdTime({ page }) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

async function expectShown(player, game) {
  await expect(player.story.locator('p')).toHaveText(storyOf(game));
  await expect(player.page.getByRole('meter', { name: 'Your health' })).toHaveAttribute(
    'aria-valuenow',
    String(game.position.hero.hp),
  );
}

test('the campaign is won by keyboard, through two restarts and a missed chance', async ({
  player,
}) => {
  const run = (seed) => runBot('careful', seed, { missesIn: 2 });
  const seed = findSeed((each) => {
    const { position: last, moves } = run(each);
    return last.phase === 'victory' && moves.includes('use tonic');
  });
  const { moves, positions } = run(seed);
  let game = start(dungeon, { seed });
  async function playUntil(isThere) {
    while (!isThere(game.position)) {
      const isFighting = game.position.fight;
      await player.press(keyFor(game, moves[game.cursor]));
      game = after(game, [moves[game.cursor]]);
      if (isFighting && !game.position.fight) await player.page.clock.runFor(700);
    }
    await expectShown(player, game);
  }
  await player.launchIn(game);
  await holdTime(player);

  await playUntil(({ fight }) => fight?.hp < 10);
  await player.restart();
  await holdTime(player);
  await expectShown(player, game);
  await expect(region(player, 'Foe')).toContainText(`Ugly Orc${game.position.fight.hp} / 10`);

  await playUntil(({ hero }) => hero.xp >= 10);
  await expect(player.story).toContainText('You reach level 2!');
  await expect(region(player, 'Hero')).toContainText('Level 2');

  await playUntil(isTimed);
  const { seconds } = game.rules.countdown(game.position, game.setup);
  await player.page.clock.runFor(3000);
  await expect(timer(player)).toHaveText(String(seconds - 3));
  await player.restart();
  await holdTime(player);
  await player.page.clock.runFor(60_000);
  await expect(timer(player)).toHaveText(String(seconds));
  await player.press('Space');
  await expect(player.page.getByText('Be quick!')).toBeVisible();
  await player.page.clock.runFor(seconds * 1000);
  await expect(player.story).toContainText('Too late!');
  game = after(game, ['timeout']);

  await playUntil(isTimed);
  await player.page.clock.runFor(2000);
  const left = await timer(player).textContent();
  // With no window manager, a virtual display never takes the focus away by itself.
  await player.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(player.page.getByText('The clock is stopped.')).toBeVisible();
  await player.page.clock.runFor(60_000);
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(player.page.getByText('Be quick!')).toBeVisible();
  await expect(timer(player)).toHaveText(left);
  await playUntil(({ phase }) => phase === 'victory');
  const { title } = outcomeOf({ ...game, position: positions.at(-1) });
  await expect(player.ending).toContainText(title);
  await expect(player.ending).toContainText(game.result.unassisted.label);
  await player.quit();
  expect(player.readData('saves/game.json').moves).toEqual(moves);
});

test('a named hero finds gold, beats the orc and runs into the pit, by mouse', async ({
  player,
}) => {
  const toOrc = (seed) => start(dungeon, { seed, options: { name: 'Ada' } });
  const wins = (seed) => {
    const once = afterTyping(toOrc(seed), '2', '2', 'attack', 'attack');
    return once.position.room === 'dark-corridor';
  };
  player.store(toOrc(findSeed(wins)));
  await player.launch();
  await player.door('Dungeon').click();
  for (const choice of ['Search the guard', 'open door', 'Open the drawer', 'Leave the room']) {
    await player.action(choice).click();
  }
  await expect(region(player, 'Hero')).toContainText(/Ada.*2 strength.*2 armour.*2 gold/);
  await expect(packOf(player).getByRole('listitem')).toHaveText([/^Cell key/]);
  await expect(region(player, 'Map').getByRole('listitem')).toHaveText([
    'Your cell. Joined to Corridor of cells.',
    'Corridor of cells, where you are. Joined to Your cell and Messy room.',
    'Messy room. Joined to Corridor of cells.',
  ]);
  await player.action('long corridor').click();
  await expect(player.actions.getByRole('button')).toHaveText([/^Attack/, /^Defend/]);
  for (const choice of ['Attack', 'Attack', 'Run for the stairs'])
    await player.action(choice).click();
  await expect(player.ending).toContainText(/The pit.*16 points/);
});

test('a faulty file changes nothing, and a sound one plays with its text as text', async ({
  player,
}) => {
  const game = afterTyping(start(dungeon), '2');
  const page = await player.launchIn(game);
  await player.openFromMenu(
    player.writeFile('typo.yaml', EXAMPLE.replace('goto: nest', 'goto: nets')),
  );
  await expect(player.dialog).toContainText(
    /typo.yaml.*28.*There is no room "nets". Did you mean "nest"\?/,
  );
  await player.press('Escape');
  await expectShown(player, game);

  const marked = EXAMPLE.replace('Something squeaks', '<b>Нечто</b> squeaks').replaceAll(
    '\n',
    '\r\n',
  );
  await player.drop(player.writeFile('cellar.yaml', `\uFEFF${marked}`));
  await page.getByLabel('Your hero’s name').fill('<i>Ada</i>');
  await player.button('Start').click();
  await expect(player.story).toContainText(
    'The hatch slams above you, <i>Ada</i>. <b>Нечто</b> squeaks',
  );
  await player.type('7');
  await expect(page.getByRole('alert')).toContainText('Type a number from 1 to 2');
  await player.type('bottle');
  await expect(packOf(player)).toContainText('Cider');
  await player.button('Undo').click();
  await expect(packOf(player)).toBeHidden();
});

test('the coach gives the exact odds against the orc', async ({ player }) => {
  player.storeSettings({ knowsAssisted: true });
  await player.launchIn(afterTyping(start(dungeon), '2', '2'));
  await player.button('Hint').click();
  await expect(region(player, 'Coach')).toContainText('exact');
  await revealHint(player);
  await expect(region(player, 'Coach').getByRole('listitem')).toHaveText([
    'Attack 94.5% to win',
    /^Defend \d+\.\d% to win$/,
  ]);
});

test('the last battle is accessible in every theme, and fits a small window', async ({
  player,
}) => {
  player.storeSettings({ theme: 'system' });
  const isDeep = ({ room, fight }) => room === 'sanctum' && fight?.guard > 0;
  const page = await player.launchIn(playedUntil(isDeep, { name: 'W'.repeat(40) }));
  await player.resize(800, 600);
  for (const name of ['Foe', 'Hero']) {
    await expect(region(player, name)).toBeInViewport({ ratio: 0.99 });
  }
  await player.press('/');
  await expect(page.getByRole('textbox', { name: 'Command' })).toBeInViewport({ ratio: 0.99 });
  await expectAccessibleInEveryTheme(player);
});
