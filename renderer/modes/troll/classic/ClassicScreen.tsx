import { useState, type ReactNode } from 'react';
import Broadsword from '~icons/game-icons/broadsword';
import CaveEntrance from '~icons/game-icons/cave-entrance';
import Run from '~icons/game-icons/run';
import type { Move } from '../../../../core/game/setup';
import { offersOf } from '../../../../core/game/situation';
import { ATTACK } from '../../../../core/modes/troll/classic/commands';
import {
  FULL_HEALTH,
  type Happening,
  type Options,
  type Position,
} from '../../../../core/modes/troll/classic/position';
import {
  HARDEST_BLOW,
  isTrollDown,
  previewOf,
  weakestRoll,
} from '../../../../core/modes/troll/classic/rules';
import { GameLayout } from '../../../game/GameLayout';
import type { ScreenProps } from '../../../game/mode-screens';
import { POINTING_TIP } from '../../../game/Tips';
import { Duel } from '../../../table/Duel';
import { Felt } from '../../../table/Felt';
import type { ActionCard } from '../../../table/hand/card';
import { Intent } from '../../../table/Intent';
import { HERO_LOOK, TROLL_LOOKS } from '../looks';

export function ClassicScreen({
  game,
}: ScreenProps<Options, null, Position, Happening>): ReactNode {
  const { position, setup, happened } = game;
  const { rules } = setup.options;
  const [pointed, setPointed] = useState<Move>();
  const isAsking = position.phase === 'asking';
  const isDeadly = weakestRoll(rules) === 0;
  const dealt = happened.find((happening) => happening.type === 'hit')?.damage;
  const isMiss = happened.some(({ type }) => type === 'missed');
  const cards = offersOf(game).map((offer): ActionCard =>
    offer.move === ATTACK
      ? {
          ...offer,
          icon: Broadsword,
          detail: `1 to ${HARDEST_BLOW} damage${isDeadly ? '. One time in six you miss, and die' : ''}`,
        }
      : {
          ...offer,
          icon: Run,
          detail: isTrollDown(position) ? 'Ends the fight' : 'Ends the game: alive, but no win',
        },
  );
  return (
    <GameLayout
      kind="fight"
      typingExample="yes, no"
      hand={{ kind: 'fight', cards, onPoint: setPointed }}
      tips={[POINTING_TIP]}
      stage={
        <Felt watermark={CaveEntrance}>
          <Duel
            hero={{
              look: HERO_LOOK,
              name: 'You',
              healthLabel: 'Your health',
              health: position.heroHealth,
              fullHealth: FULL_HEALTH,
              jolt: { strikes: dealt !== undefined, lost: isMiss ? FULL_HEALTH : 0 },
            }}
            foe={{
              look: TROLL_LOOKS.original,
              name: 'The troll',
              healthLabel: "The troll's health",
              health: position.trollHealth,
              fullHealth: FULL_HEALTH,
              jolt: { lost: dealt, strikes: isMiss, word: isMiss && 'Miss' },
            }}
            preview={isAsking && pointed === ATTACK ? previewOf(position, rules) : undefined}
            intent={
              isAsking &&
              (isDeadly ? (
                <Intent title="If you miss" detail="It kills you" />
              ) : (
                <Intent isHarmless title="Too slow to hit back" />
              ))
            }
            rolls={isMiss || dealt ? [{ face: dealt ?? 0 }] : []}
          />
        </Felt>
      }
    />
  );
}
