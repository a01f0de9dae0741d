import type { Comparison, Habit } from '../../../../study/coach';
import type { Campaign } from '../../content/campaign';
import { supposing } from '../battle/battle';
import { swingsOf } from '../battle/blows';
import { isReeling, shownMove } from '../battle/bout';
import { hasDiceLeft } from '../battle/hand';
import { toEvent } from '../moves';
import type { Position } from '../position';
import { isCharted } from '../routes';
export const DUNGEON_HABITS = {
  unguarded: {
    name: 'Attacking into a heavy blow',
    advice:
      'Read the monster’s next move first. If it is a big one and you cannot finish the monster, defend.',
  },
  turtle: {
    name: 'Defending against little or nothing',
    advice: 'When little is coming and you have no use for more focus, attack.',
  },
  impatient: {
    name: 'Attacking when a blow does little',
    advice:
      'When the monster will not strike and your blow would do little, defend: it earns focus, and guards your gold.',
  },
  unfocused: {
    name: 'Attacking when focus would do more',
    advice:
      'Even where a guard stops nothing, defending earns focus. Count whether that pays for a skill.',
  },
  hoarder: {
    name: 'Saving skills and supplies for later',
    advice:
      'Focus is lost when a fight ends, and a tonic is no use to the dead. Use them when they would change the fight.',
  },
  wasteful: {
    name: 'Using a skill or a supply at the wrong moment',
    advice:
      'Keep a tonic until all of it will heal, and a skill for the round in which it does most.',
  },
  stubborn: {
    name: 'Misjudging when to flee',
    advice:
      'Set the health that a fight will take against its prize. Flee one that costs too much, even if you would win it, and stay in a cheap one.',
  },
  magpie: {
    name: 'Taking what does not suit your kit',
    advice: 'Choose what works with the things that you already hold, and against what lies ahead.',
  },
  route: {
    name: 'Choosing without weighing the price',
    advice:
      'Set what a choice gives against the health that it costs. When you are hurt, make for a rest.',
  },
  skimming: {
    name: 'Missing a clue',
    advice: 'The rooms tell you what lies ahead. Read each one before you choose.',
  },
} satisfies Record<string, Habit>;

export function habitIn(
  position: Position,
  campaign: Campaign,
  { played, best }: Comparison,
): keyof typeof DUNGEON_HABITS {
  const [ours, better] = [played, best].map(({ move }) => toEvent(move)?.type);
  if (ours === 'take') return 'magpie';
  if (better === 'use' && ours !== 'use') return 'hoarder';
  if (ours === 'use') return 'wasteful';
  if (position.phase !== 'fighting') return isCharted(position, campaign) ? 'route' : 'skimming';
  if (ours === 'flee' || better === 'flee') return 'stubborn';
  if (ours !== 'attack') return 'turtle';
  const bout = supposing(position, campaign);
  // The classic's monsters may show nothing of their next move.
  const isHarmless = hasDiceLeft(bout) && (isReeling(bout) || swingsOf(shownMove(bout)) === 0);
  if (isHarmless) return 'impatient';
  return better === 'defend' && bout.sides.kit.skills.length > 0 && shownMove(bout) === 'grab'
    ? 'unfocused'
    : 'unguarded';
}
