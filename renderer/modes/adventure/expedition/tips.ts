import { sum } from 'es-toolkit';
import type { World } from '../../../../core/modes/adventure/content/world';
import { matchupAt } from '../../../../core/modes/adventure/expedition/combat';
import { beatIn } from '../../../../core/modes/adventure/expedition/matchup';
import { isPicking, type Position } from '../../../../core/modes/adventure/expedition/position';
import { fullHealth } from '../../../../core/modes/adventure/expedition/sword';
import { POINTING_TIP, type TipList } from '../../../game/Tips';

export function tipsFor(world: World, position: Position): TipList {
  const { phase, round, steps, carried, health } = position;
  if (phase === 'fighting') {
    const matchup = matchupAt(world, position);
    const beat = beatIn(matchup.rhythm, round);
    const canBeCharged = sum(matchup.dealt('charge', beat)) > sum(matchup.dealt('fight', beat));
    return [
      beat === 'wallop' && {
        id: 'expedition:wallop',
        text: 'A wallop is coming. Point at Parry to see how much of it that would stop.',
      },
      beat === 'feint' &&
        canBeCharged && {
          id: 'expedition:feint',
          text: 'It is only going to feint, so a charge costs little now.',
        },
      POINTING_TIP,
    ];
  }
  if (phase === 'crowded')
    return [
      {
        id: 'expedition:eat',
        text: 'The sword is full, so one word must go. Eating it heals you.',
      },
    ];
  return [
    steps === 0 && {
      id: 'expedition:goal',
      text: 'Stars mark what the goal wants. Their creatures are too much for a bare sword, so gather words from chests and puzzles first.',
    },
    steps > 0 &&
      !isPicking(position) && {
        id: 'expedition:way',
        text: 'Point at any room to see the way there, and what it would cost in daylight and health.',
      },
    2 * health < fullHealth(world, carried) && {
      id: 'expedition:rest',
      text: 'Wounds stay until you rest, or eat something.',
    },
  ];
}
