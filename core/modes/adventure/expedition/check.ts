import { sumBy } from 'es-toolkit';
import type { Finding } from '../../../content/schema-findings';
import { checkWorld } from '../content/check';
import { wordsIn } from '../content/findings';
import type { Demands } from '../content/structure';
import { KNACKS, ownWords, wordsAt, type World } from '../content/world';
import { goalsOf } from '../goal';
import { POWERS } from '../hero';
import { expeditionFaults } from './faults';
import { beatIn, floorAfter, matchupOf, type Foe } from './matchup';
import { swordOf, type Sword } from './sword';
import type { Tactic } from './terms';
import { stepsToWin } from './tour';
import { MESSAGES } from './words/messages';

/** Whether the best of all rolls would win, with no help from the last word unless it is allowed. */
export function winsWithLuck(sword: Sword, foe: Foe, health: number, mayThrow = false): boolean {
  const matchup = matchupOf(sword, foe);
  // The most health that the hero can have, by the creature's. That is negative once the word is thrown.
  let bouts = new Map([[mayThrow ? matchup.start : -matchup.start, health]]);
  for (let round = 0; bouts.size > 0; round++) {
    const next = new Map<number, number>();
    const beat = beatIn(matchup.rhythm, round);
    for (const tactic of ['fight', 'charge', 'parry', 'throw'] satisfies Tactic[]) {
      const damage = Math.max(...matchup.dealt(tactic, beat));
      for (const [theirs, ours] of bouts) {
        if (tactic === 'throw' && theirs < 0) continue;
        const isFurious = !mayThrow && -theirs <= matchup.furyAt;
        const left = Math.max(floorAfter(round), Math.abs(theirs) - damage);
        const standing = ours - (matchup.taken(tactic, beat, isFurious)[0] ?? 0);
        if (left === 0 && (standing > 0 || !matchup.isQuick)) return true;
        const key = tactic === 'throw' || theirs < 0 ? -left : left;
        if (standing > (next.get(key) ?? 0)) next.set(key, standing);
      }
    }
    bouts = next;
  }
  return false;
}

/** With every word of these rooms at once, so that what this refuses no player could win. */
function canWinWith(world: World, rooms: readonly number[], foe: Foe): boolean {
  const sword = swordOf(world, [
    ...ownWords(world),
    ...rooms.flatMap((room) => wordsAt(world, room)),
  ]);
  const words = sword.words.toSorted((one, other) => (one.thrown ?? 0) - (other.thrown ?? 0));
  return winsWithLuck({ ...sword, words }, foe, sword.health, words.length > 0);
}

function shortOfDaylight(world: World): Finding[] {
  const gained = sumBy(
    wordsIn(world).filter(({ path }) => path[0] === 'rooms'),
    ({ word }) => word.daylight ?? 0,
  );
  const most = (world.daylight ?? 0) + gained;
  const goals = goalsOf(world);
  const beyond = goals.flatMap(({ goal, index }) => {
    const steps = stepsToWin(world, index);
    return steps > most ? [{ goal, steps }] : [];
  });
  return beyond.map(({ goal, steps }) => ({
    path: ['daylight'],
    message: `Night falls before "${goal.name}" can be won: that takes at least ${steps} steps, and there is daylight for ${most}.`,
    ...(beyond.length < goals.length && { warning: true }),
  }));
}

export const DEMANDS: Demands = {
  effects: [...POWERS, ...KNACKS],
  figures: ['daylight'],
  messages: MESSAGES,
  faults: expeditionFaults,
  canWin: canWinWith,
  obstacles: shortOfDaylight,
};

export function check(world: World): Finding[] {
  return checkWorld(world, DEMANDS);
}
