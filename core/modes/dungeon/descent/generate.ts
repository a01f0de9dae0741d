import { seedRandom, takeDice } from '../../../game/random';
import { campaignSchema, type Campaign, type Ending } from '../content/campaign';
import { monsterOf } from './bestiary';
import { CALLINGS, type Calling, type Tier } from './choices';
import { DEPTHS } from './content/floors';
import { HEROES } from './content/heroes';
import { RELICS } from './content/parts';
import { FOUND_RELICS, SUPPLIES } from './content/relics';
import { planFloor } from './floor-plan';
import { furnish, roomIdOf, type Order } from './furnish';
import { outfit } from './outfit';
import { termsAt } from './tiers';

const STARTING_GOLD = 15;
const STAIRS_HEALING = 20;
const ERRAND =
  'Something under the town has been knocking, every night, for eleven years. There has been a meeting, and somebody is to go down and ask it to stop.';

/** A seed gives the same floors at every tier, and to every hero. A catalogue in the tests holds it to that. */
export function generateDescent(seed: string, tier: Tier, chosen?: Calling): Campaign {
  const dice = takeDice(seedRandom(`descent ${seed}`));
  const drawn = dice.pick(CALLINGS);
  const calling = chosen ?? drawn;
  const terms = termsAt(tier);
  const plans = DEPTHS.map((places) => {
    const floor = dice.pick(places);
    return { floor, spots: planFloor(dice), boss: dice.pick(floor.bosses) };
  });
  const endings = plans.flatMap(({ boss: { id, ending } }): Ending[] =>
    ending ? [{ id, outcome: 'won', ...ending }] : [],
  );
  const floors = plans.map(({ floor, spots, boss }, depth) => {
    const stairs = plans[depth + 1]?.spots[0];
    const arrival: Order['arrival'] =
      depth === 0
        ? { text: `${ERRAND} ${HEROES[calling].errand}`, events: [{ say: floor.landing }] }
        : {
            text: floor.landing,
            events: [{ hp: Math.round(STAIRS_HEALING * terms.stairsHealing) }],
          };
    const exit = stairs
      ? { pick: RELICS, goto: roomIdOf(String(depth + 2), stairs) }
      : { end: boss.id };
    const prefix = String(depth + 1);
    return furnish(
      spots,
      {
        floor,
        prefix,
        depth,
        terms,
        boss,
        relics: FOUND_RELICS,
        arrival,
        exit,
        monsterOf: (denizen, rank) => monsterOf(denizen, rank, depth, terms),
      },
      dice,
    );
  });
  const dungeons = floors.map(({ dungeon }) => dungeon);
  const pack = Array.from({ length: terms.tonics }, () => SUPPLIES.tonic.id);
  // Parsing puts the keys in the order that a save gives them back in.
  return campaignSchema.parse({
    emberhall: 'dungeon',
    title: `The Descent, tier ${tier}`,
    ...outfit(calling, { gp: STARTING_GOLD, pack }, dungeons),
    monsters: floors.flatMap(({ monsters }) => monsters),
    endings,
    dungeons,
  });
}
