import { useState } from 'react';
import type { Game } from '../../../../core/game/game';
import type { Text } from '../../../../core/messages/text';
import { isMeantFor, receiversOf } from '../../../../core/modes/raid/classic/commands';
import type { Happening, Options, Position } from '../../../../core/modes/raid/classic/position';
import { fighterAt, rosterOf, type Fighter } from '../../../../core/modes/raid/classic/roster';
import { HEAL_COST } from '../../../../core/modes/raid/classic/rules';
import { SCREEN } from '../../../../core/modes/raid/classic/words/messages';
import type { Scenario, Verb } from '../../../../core/modes/raid/content/scenario';

export type RaidGame = Game<Options, Scenario, Position, Happening>;

/** A command half chosen: its verb, and which sides may receive it. */
export interface Aim {
  readonly verb: Verb;
  readonly takesBothSides: boolean;
  readonly change: (choice: { verb?: Verb; takesBothSides?: boolean }) => void;
}

/** Why a verb can do nothing for the member who acts. It can be had all the same, with both sides. */
export function obstacleTo(verb: Verb, { position, setup }: RaidGame): Text | undefined {
  const member = fighterAt(rosterOf(setup.content), position.actor);
  if (verb === 'attack' && member.attack === 0) return SCREEN.cannotAttack(member);
  if (verb !== 'heal') return undefined;
  if (member.heal === 0) return SCREEN.cannotHeal(member);
  return (position.battle.mana[member.seat] ?? 0) < HEAL_COST
    ? SCREEN.outOfMana(member)
    : undefined;
}

/** Each new position starts again from the acting member's own verb, and the side it is meant for. */
export function useAim(game: RaidGame): Aim {
  const { position, setup } = game;
  const [chosen, setChosen] = useState<{
    position: Position;
    verb: Verb;
    takesBothSides: boolean;
  }>();
  const { bestVerb } = fighterAt(rosterOf(setup.content), position.actor);
  const usual = {
    verb: ([bestVerb, 'attack'] as const).find((each) => !obstacleTo(each, game)) ?? 'defend',
    takesBothSides: false,
  };
  const { verb, takesBothSides } = chosen?.position === position ? chosen : usual;
  return {
    verb,
    takesBothSides,
    change: (choice) => setChosen({ position, verb, takesBothSides, ...choice }),
  };
}

/** The living who can be given this verb. */
export function receiversIn(
  { position, setup }: RaidGame,
  { verb, takesBothSides }: Omit<Aim, 'change'>,
): Fighter[] {
  if (position.phase !== 'choosing') return [];
  return receiversOf(verb, position.battle, rosterOf(setup.content)).filter(
    (fighter) => takesBothSides || isMeantFor(verb, fighter),
  );
}
