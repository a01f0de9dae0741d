import { useState, type ReactNode } from 'react';
import CaveEntrance from '~icons/game-icons/cave-entrance';
import Run from '~icons/game-icons/run';
import Shield from '~icons/game-icons/shield';
import Stiletto from '~icons/game-icons/stiletto';
import SwordSlice from '~icons/game-icons/sword-slice';
import type { Move } from '../../../../core/game/setup';
import { offersOf } from '../../../../core/game/situation';
import { attackOf, type Action } from '../../../../core/modes/troll/gauntlet/blows';
import { actionOf } from '../../../../core/modes/troll/gauntlet/commands';
import { boutOf, heldOf } from '../../../../core/modes/troll/gauntlet/position';
import { GameLayout } from '../../../game/GameLayout';
import type { TipList } from '../../../game/Tips';
import type { ActionCard } from '../../../table/hand/card';
import type { Icon } from '../../../ui/icon';
import { Bank } from './Bank';
import { Cave, Dawn } from './Cave';
import { Faces } from './Faces';
import type { GauntletProps } from './game';

const ICONS: Record<Action, Icon> = { jab: Stiletto, swing: SwordSlice, parry: Shield, run: Run };

function cardsOf(game: GauntletProps['game']): ActionCard[] {
  const { position, setup } = game;
  return offersOf(game).map((offer) => {
    const action = actionOf(offer.move);
    if (!action) return { ...offer, icon: CaveEntrance };
    const diagram = action !== 'run' && (
      <Faces
        blow={action}
        bout={boutOf(position, setup.content)}
        heroHealth={position.heroHealth}
      />
    );
    return { ...offer, icon: ICONS[action], diagram };
  });
}

function tipsFor({ position, setup }: GauntletProps['game']): TipList {
  if (position.phase !== 'facing') return [];
  const bout = boutOf(position, setup.content);
  const held = heldOf(position, setup.content);
  return [
    {
      id: 'gauntlet:faces',
      text: 'Each card is a die. A face shows the damage that you deal, and after a minus the health that you lose. A filled face fells the troll.',
    },
    held > 0 &&
      bout.round === 0 && {
        id: 'gauntlet:run',
        text: 'Gold in hand is lost if you die. Run before you strike at a troll, and you bank all of it.',
      },
    attackOf(bout) >= 4 && {
      id: 'gauntlet:parry',
      text: 'A big attack is coming. A parry that holds sends it back at the troll.',
    },
  ];
}

export function GauntletScreen({ game }: GauntletProps): ReactNode {
  const [pointed, setPointed] = useState<Move>();
  const isFacing = game.position.phase === 'facing';
  return (
    <GameLayout
      kind="fight"
      typingExample="jab, swing, parry, run"
      stage={isFacing ? <Cave game={game} pointed={pointed} /> : <Dawn game={game} />}
      aside={<Bank game={game} />}
      hand={{ kind: isFacing ? 'fight' : 'choices', cards: cardsOf(game), onPoint: setPointed }}
      tips={tipsFor(game)}
    />
  );
}
