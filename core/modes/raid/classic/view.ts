import type { View } from '../../../game/ruleset';
import { plain } from '../../../messages/grammar';
import { bossesNextTurn, intentsOf } from './foresight';
import type { Position, RaidSetup } from './position';
import { rosterOf, type Fighter } from './roster';

export function view(position: Position, { content }: RaidSetup): View {
  const { phase, turn, actor, battle } = position;
  const roster = rosterOf(content);
  const forecast = bossesNextTurn(position, roster);
  const fighter = ({ seat, name, className, maxHp, attack, defense, heal }: Fighter): View => ({
    seat,
    name,
    class: className,
    hp: battle.hp[seat] ?? 0,
    maxHp,
    mana: battle.mana[seat] ?? 0,
    attack,
    defense,
    heal,
    target: battle.target[seat] ?? null,
  });
  return {
    turn,
    ...(content.par && { par: content.par }),
    ...(content.puzzle && { rating: content.puzzle.rating }),
    actor: phase === 'choosing' ? actor : null,
    bosses: roster.bosses.map((boss) => ({
      ...fighter(boss),
      multiAttack: boss.multiAttack,
      next: intentsOf(forecast, boss.seat, roster).map(plain),
    })),
    party: roster.party.map(fighter),
  };
}
