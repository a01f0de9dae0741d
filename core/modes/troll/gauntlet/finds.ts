import { feats, type Collection, type Find } from '../../../game/finds';
import { nightsAfter, type GauntletSetup, type Position } from './position';
import { TROLL_IDS, TROLLS } from './trolls';

export function finds(position: Position, { content: gauntlet }: GauntletSetup): Find[] {
  const { phase, night, felled, heroHealth, ledger } = position;
  const fallen = gauntlet.nights.flatMap((trolls, each) =>
    trolls.slice(0, each === night ? felled : (ledger[each]?.felled ?? 0)),
  );
  const isPaid = phase === 'paid';
  return [
    ...fallen.map(({ id }) => `troll:${id}` as const),
    ...feats({
      paid: isPaid,
      unslain: isPaid && !ledger.some(({ died }) => died),
      early: isPaid && nightsAfter(position, gauntlet) > 0,
      whisker: heroHealth === 1 && ledger[night]?.banked,
    }),
  ];
}

export function collections(): Collection[] {
  const items = TROLL_IDS.map((id) => {
    const { name, habit } = TROLLS[id];
    return { find: `troll:${id}` as const, name, about: habit.rule };
  });
  return [{ noun: ['troll', 'trolls'], items }];
}
