import { offersOf } from '../../core/game/situation';
import { keysFor } from './keys';
import type { Player } from './player';
import { expect } from './test';

/** Sets the computer's date, as a player could. */
export async function launchOn(player: Player, date: string) {
  const page = await player.launch();
  await page.clock.setSystemTime(`${date}T12:00:00`);
  await page.reload();
  await page.locator('main:not([aria-busy=true] *)').waitFor();
}

export async function make(player: Player, game, move: string) {
  await player.seeHand();
  const keys = keysFor(game, move);
  if (keys) await player.press(...keys);
  else await player.action(offersOf(game).find((offer) => offer.move === move).label).click();
}

/** Takes an open hint through its steps, as far as the move. */
export async function revealHint(player: Player) {
  const coach = player.page.getByRole('region', { name: 'Coach' });
  await expect(coach).toHaveAttribute('aria-busy', 'false');
  const more = coach.getByRole('button', { name: /^(Where should I look|Show the move)/ });
  while (await more.isVisible()) await more.click();
}
