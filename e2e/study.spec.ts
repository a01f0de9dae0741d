import { inOrderOfPlay, puzzlesOf } from '../core/app/errands/study';
import { seek } from '../core/game/history';
import { offersOf } from '../core/game/situation';
import { tiles } from '../core/modes/2048/mode';
import { modes } from '../core/modes/registry';
import { variationsOf } from '../core/study/lines';
import { reviewGame } from '../core/study/review';
import { coachOf } from '../core/testing/coaches';
import { after, outcomeKindOf, start, wander } from '../core/testing/play';
import { keysFor } from './testing/keys';
import type { Player } from './testing/player';
import { expect, test } from './testing/test';
import { expectBoard } from './testing/tiles';

const panelOf = ({ page }: Player, name = 'Study') =>
  page.getByRole('region', { name, exact: true });
const drillOf = (player: Player) => panelOf(player, 'Find the better move');
const reviewOf = (game) => reviewGame(game, coachOf(game));

/** A careless game that is not won, and has a mistake to find. Only running is a mistake against the troll. */
function carelessGame(mode) {
  const options = {
    '2048': { size: 3 },
    adventure: { size: 'small' },
    raid: { scenario: 'lich-king' },
  }[mode.id];
  for (let seed = 0; ; seed++) {
    const game = wander(
      start(mode, { id: mode.id, seed: String(seed), options }),
      300,
      String(seed),
    );
    const isKeyed = offersOf(seek(game, game.cursor - 1)).some(
      ({ move }) => move === game.moves.at(-1),
    );
    if (outcomeKindOf(game) !== (mode.id === 'troll' ? 'drawn' : 'lost') || !isKeyed) continue;
    const review = reviewOf(game);
    if (review.mistakes.length > 0) return { game, review };
  }
}

test('in every game, a loss is studied and a better move is found, by keyboard alone', async ({
  player,
}) => {
  const losses = modes.map(carelessGame);
  player.store(...losses.map(({ game }) => ({ ...seek(game, game.cursor - 1), result: {} })));
  await player.launch();
  for (const [door, { game, review }] of losses.entries()) {
    await player.press(
      String(door + 1),
      ...keysFor(seek(game, game.cursor - 1), game.moves.at(-1)),
    );
    await expect(player.ending).toBeVisible();
    await player.press('ControlOrMeta+i');
    await expect(panelOf(player)).toContainText(`Accuracy ${Math.round(review.accuracy)}%`);
    const [first] = inOrderOfPlay(review.mistakes);
    if (first.at > 0) await player.press('ArrowDown');
    await expect(panelOf(player).getByRole('status')).toContainText(first.reason);

    const [{ game: before, mistake }] = puzzlesOf(game, review);
    await player.press('f', '?');
    await expect(drillOf(player)).toContainText(mistake.hint);
    await expect(player.page.getByRole('main')).not.toContainText(mistake.reason);
    await expect(player.page.locator('[data-mark=better]')).toHaveCount(0);
    await player.press(...keysFor(before, mistake.best.move));
    await expect(drillOf(player)).toContainText(`Yes: ${mistake.best.label}.`);
    await expect(drillOf(player)).toContainText(mistake.reason);
    await expect(player.page.locator('[data-mark=better]').first()).toBeVisible();
    await player.press('Escape');
    await expect(panelOf(player)).toBeVisible();
    await player.press('Escape');
  }

  await player.restart();
  await player.press('ControlOrMeta+p');
  await player.button('Find the better moves').click();
  await expect(drillOf(player)).toContainText('1 of');
  await player.press('ControlOrMeta+b');
  await expect(panelOf(player, 'Accuracy')).toContainText('1 game studied');
  await player.press('ControlOrMeta+l');
  await expect(player.page.getByRole('banner')).toContainText(`${modes.length} games`);
  await expect(player.page.getByRole('main')).not.toContainText('assisted');
});

test('the graph and the mistakes lead to their positions, and a long review can be left', async ({
  player,
}) => {
  const lost = wander(start(tiles), 1000);
  const { mistakes, verdict, lessons } = reviewOf(lost);
  const long = wander(start(tiles, { id: 'long', seed: 'long', options: { size: 6 } }), 2000);
  player.store({ ...long, assisted: true });
  await player.launchIn(lost);
  await player.ending.getByRole('button', { name: 'Study' }).click();
  await expect(panelOf(player).getByRole('status')).toContainText(verdict);
  const graph = player.page.getByRole('slider', { name: 'Timeline' });
  await expect(graph).toHaveAccessibleDescription(/at first .*at its lowest 0%/);
  const listed = player.page.getByRole('list', { name: 'Mistakes' }).getByRole('listitem');
  await expect(listed).toHaveCount(mistakes.length);
  await expect(player.page.getByRole('list', { name: 'Lessons' })).toContainText(lessons[0].advice);

  const [{ at, played, best }] = mistakes;
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * at) / lost.cursor, y: 10 } });
  await expectBoard(player, seek(lost, at));
  await expect(panelOf(player)).toContainText(`Better was ${best.label}`);
  await panelOf(player, 'What was better').getByRole('button').first().click();
  const { from } = variationsOf(seek(lost, at), coachOf(lost), [played.move, best.move])[1];
  await expectBoard(player, after({ ...seek(lost, at), position: from }, [best.move]));
  await listed.first().getByRole('button').click();
  await expectBoard(player, seek(lost, inOrderOfPlay(mistakes)[0].at));

  await player.button('Library').click();
  const started = player.page.waitForEvent('worker');
  await player.button('Study').first().click();
  const ended = (await started).waitForEvent('close');
  await expect(player.page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await player.press('Escape');
  await ended;
});
