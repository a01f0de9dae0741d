import { omit } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../../game/random';
import {
  campaignSchema,
  type Campaign,
  type Dungeon,
  type Ending,
  type Sign,
} from '../content/campaign';
import type { Quirks } from '../content/quirks';
import { monsterOf } from './bestiary';
import type { Calling } from './choices';
import { FLOORS } from './content/floors';
import type { Boss, Floor } from './content/parts';
import { planStretch } from './floor-plan';
import { furnish } from './furnish';
import { outfit } from './outfit';
import { termsAt } from './tiers';

// A few rooms of a Descent, as a campaign of their own.

export const WAY_OUT: Ending = {
  id: 'through',
  outcome: 'won',
  title: 'Through',
  art: 'sunrise',
  text: 'You come up into the air, {hero}, with most of what you went down with.',
};

export interface StretchOrder {
  readonly seed: string;
  readonly name: string;
  /** How hard its monsters are: 0 on the first floor of a Descent, and 2 on the last. */
  readonly depth: number;
  /** With one, a fight and a breather lead to it. Without, there are two fights and what lies between. */
  readonly boss?: Boss | undefined;
  /** Given to every monster. */
  readonly quirks?: Quirks | undefined;
  readonly hero: {
    readonly calling: Calling;
    readonly maxHp: number;
    readonly wounds: number;

    /** Ids of relics and supplies, once for each that is carried. */
    readonly pack: readonly string[];
  };
}

/** Leaves out the choices that ask for anything that the hero has not brought. */
export function penniless(floor: Floor): Floor {
  const tales = floor.tales.map((tale) => ({
    ...tale,
    choices: tale.choices.filter(({ if: needs, cost }) => !needs && !cost),
  }));
  return { ...floor, tales };
}

/** Nothing comes after a stretch that fleeing would leave the hero too weak for, so it would be free. */
export function withNoFlight({ rooms, ...dungeon }: Dungeon): Dungeon {
  return {
    ...dungeon,
    rooms: rooms.map((room) =>
      room.fight ? { ...room, fight: omit(room.fight, ['flee']) } : room,
    ),
  };
}

/** The last stop is always a battle, so that what is found on the way matters. */
function columnsOf(hasBoss: boolean, dice: Dice): Sign[][] {
  const fights: Sign[] = ['fight', 'fight'];
  return hasBoss
    ? [dice.shuffle<Sign>(['rest', 'fight']), ['boss']]
    : [fights, dice.shuffle<Sign>(['event', 'rest']), fights, ['stairs']];
}

export function generateStretch({ seed, name, depth, boss, quirks, hero }: StretchOrder): Campaign {
  const dice = takeDice(seedRandom(`stretch ${seed}`));
  const floor = { ...penniless(dice.pick(FLOORS)), name, forks: ['The passage divides.'] };
  const terms = termsAt(1);
  const { dungeon, monsters } = furnish(
    planStretch(columnsOf(boss !== undefined, dice)),
    {
      floor,
      prefix: 'stretch',
      terms,
      exit: { end: WAY_OUT.id },
      depth,
      boss: boss ?? dice.pick(floor.bosses),
      monsterOf: (denizen, rank) =>
        monsterOf({ ...denizen, quirks: { ...denizen.quirks, ...quirks } }, rank, depth, terms),
      relics: [],
      arrival: { text: 'Steps lead down.', events: [] },
    },
    dice,
  );
  const parts = outfit(hero.calling, { gp: 0, pack: hero.pack }, [dungeon]);

  return campaignSchema.parse({
    emberhall: 'dungeon',
    title: name,
    ...parts,
    hero: { ...parts.hero, hp: hero.maxHp, wounds: hero.wounds },
    monsters,
    endings: [WAY_OUT],
    dungeons: [withNoFlight(dungeon)],
  });
}
