import { partition, uniq } from 'es-toolkit';
import type { Position } from '../../modes/dungeon/classic/position';
import { classic } from '../../modes/dungeon/classic/ruleset';
import type { Campaign } from '../../modes/dungeon/content/campaign';
import type { Boss } from '../../modes/dungeon/descent/content/parts';
import { SUPPLIES } from '../../modes/dungeon/descent/content/relics';
import { findsBelow } from '../../modes/dungeon/descent/finds';
import { generateStretch } from '../../modes/dungeon/descent/stretch';
import { dungeon } from '../../modes/dungeon/mode';
import type { Villain } from '../stock/villains';
import type { StopGame } from './stop-game';
const HEALTH = 30;

/** By danger: how deep the monsters are, in the Descent's floors. */
const DEPTHS = {
  ordinary: [0.1, 0.4, 0.7, 1.05, 1.45, 1.85],
  round: [0.1, 0.3, 0.55, 1, 1.6, 2.2],
};

const DEPTH_OF_A_RISE = 0.55;

const stretch: typeof classic = {
  ...classic,
  finds: (position, { content }) => findsBelow(position, content),
};

function bossOf({ name, moves }: Villain): Boss {
  return {
    id: 'villain',
    name,
    art: 'bailiff',
    hp: 24,
    ap: 2,
    dp: 1,
    ...moves,
    lair: { name: 'The last door', art: 'throne', text: `${name} has been expecting you.` },
    epitaph: 'That seems to be that.',
  };
}

export const delve: StopGame<Campaign, Position> = {
  mode: dungeon,
  rules: stretch,
  untold: ['opened', 'descended', 'ended', 'died'],
  fineWin: 'come out with half of your health',

  prepare({ seed, name, danger, rise, villain, heroName, heroKind, wounds, gifts, relicNames }) {
    const [supplies, relics] = partition(gifts.dungeon, (id) => id in SUPPLIES);
    const content = generateStretch({
      seed,
      name,
      depth: (DEPTHS[villain ? 'round' : 'ordinary'][danger] ?? 0) + rise * DEPTH_OF_A_RISE,
      boss: villain && bossOf(villain),
      quirks: villain?.bends === 'frost' ? { chills: 1 } : undefined,
      hero: {
        calling: heroKind.calling,
        maxHp: HEALTH,
        wounds: Math.round(HEALTH * wounds),
        pack: [...supplies, ...uniq(relics)],
      },
    });
    const items = content.items.map((item) =>
      item.kind === 'relic' ? { ...item, name: relicNames[item.id] ?? item.name } : item,
    );
    return {
      options: { name: heroName },
      content: { ...content, hero: { ...content.hero, title: heroKind.title }, items },
    };
  },

  aimOf: () => 'Fight your way through to the far end. What you find down there stays down there.',

  appraise: ({ hero: { hp, maxHp } }) => ({ harm: 1 - hp / maxHp, isFine: 2 * hp >= maxHp }),
};
