import { classic } from '../../modes/dungeon/classic/ruleset';
import type { Campaign } from '../../modes/dungeon/content/campaign';
import { CALLINGS } from '../../modes/dungeon/descent/choices';
import { SUPPLIES } from '../../modes/dungeon/descent/content/relics';
import { findsBelow } from '../../modes/dungeon/descent/finds';
import { generateStretch } from '../../modes/dungeon/descent/stretch';
import { dungeon } from '../../modes/dungeon/mode';
import type { StopGame } from './stop-game';

/** By danger, the stretch's own danger and the hero's HP. A set piece ends in a boss. */
const GRADES = {
  ordinary: { depths: [2, 4, 5, 6, 7, 8], hp: 28 },
  setPiece: { depths: [2, 3, 4, 6, 9, 10], hp: 22 },
};

/** Nothing comes after a delve that fleeing would leave the hero too weak for, so it would be free. */
function withNoFlight(campaign: Campaign): Campaign {
  const dungeons = campaign.dungeons.map(({ rooms, ...floor }) => ({
    ...floor,
    rooms: rooms.map((room) =>
      room.fight ? { ...room, fight: { ...room.fight, flee: undefined } } : room,
    ),
  }));
  return { ...campaign, dungeons };
}

const stretch: typeof classic = {
  ...classic,
  finds: (position, { content }) => findsBelow(position, content),
};

export const delve: StopGame = {
  mode: dungeon,
  rules: stretch,
  prepare({ seed, danger, isSetPiece, heroName, gifts }) {
    const { depths, hp } = GRADES[isSetPiece ? 'setPiece' : 'ordinary'];
    const stretch = generateStretch({
      seed,
      danger: depths[danger] ?? 1,
      stops: isSetPiece ? 2 : 3,
      boss: isSetPiece,
      hero: {
        calling: CALLINGS[0],
        maxHp: hp + gifts.dungeonHealth,
        extraAp: gifts.dungeonAttack,
        extraDp: gifts.dungeonDefense,
        pack: Array.from({ length: gifts.potions }, () => SUPPLIES.tonic.id),
      },
    });
    return { options: { name: heroName }, content: withNoFlight(stretch) };
  },
};
