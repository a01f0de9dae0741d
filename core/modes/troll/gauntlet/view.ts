import type { View } from '../../../game/ruleset';
import { attackOf, BLOWS, facesOf, harmOf } from './blows';
import { bankOf, boutOf, heldOf, type GauntletSetup, type Position } from './position';
import { characterOf } from './trolls';
import { wareOf } from './wares';

export function view(position: Position, { content }: GauntletSetup): View {
  const { phase, night, felled, round, heroHealth, trollHealth } = position;
  const bout = boutOf(position, content);
  const dice = BLOWS.map((blow) => {
    const faces = facesOf(blow, bout).map((face) => ({
      dealt: face.dealt,
      taken: Math.min(heroHealth, harmOf(face)),
    }));
    return [blow, faces] as const;
  });
  return {
    rules: 'gauntlet',
    target: content.target,
    bank: bankOf(position, content),
    held: heldOf(position, content),
    night: night + 1,
    felled,
    heroHealth,
    wares: bout.hero.wares ?? [],
    trays: (content.trays ?? []).map((tray) =>
      tray.map((lot) => ({ ...lot, name: wareOf(lot.id).name, rule: wareOf(lot.id).rule })),
    ),
    fight:
      phase === 'facing'
        ? { trollHealth, round, attack: attackOf(bout), dice: Object.fromEntries(dice) }
        : null,
    nights: content.nights.map((trolls) =>
      trolls.map((troll) => {
        const { name, habit } = characterOf(troll);
        return { ...troll, name, habit: habit.rule };
      }),
    ),
  };
}
