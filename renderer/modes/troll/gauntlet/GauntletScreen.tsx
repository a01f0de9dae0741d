import { useState, type ReactNode } from 'react';
import CaveEntrance from '~icons/game-icons/cave-entrance';
import House from '~icons/game-icons/house';
import Run from '~icons/game-icons/run';
import Shield from '~icons/game-icons/shield';
import Stiletto from '~icons/game-icons/stiletto';
import SwordSlice from '~icons/game-icons/sword-slice';
import type { Move } from '../../../../core/game/setup';
import { offersOf } from '../../../../core/game/situation';
import { attackOf, type Action } from '../../../../core/modes/troll/gauntlet/blows';
import {
  actionOf,
  GO_IN,
  purchaseAt,
  PURCHASES,
} from '../../../../core/modes/troll/gauntlet/commands';
import { boutOf, heldOf, owedOf, trayAfter } from '../../../../core/modes/troll/gauntlet/position';
import { spendable } from '../../../../core/modes/troll/gauntlet/rules';
import { GameLayout } from '../../../game/GameLayout';
import type { TipList } from '../../../game/Tips';
import type { ActionCard, HandProps } from '../../../table/hand/card';
import type { Icon } from '../../../ui/icon';
import { lookOfWare } from '../looks';
import { Bank } from './Bank';
import { Cave, Dawn } from './Cave';
import { Faces } from './Faces';
import type { GauntletProps } from './game';

const ICONS: Record<Action, Icon> = { jab: Stiletto, swing: SwordSlice, parry: Shield, run: Run };

/** A ware that is too dear keeps its place. */
function morningCards(game: GauntletProps['game']): ActionCard[] {
  const { position, setup } = game;
  if (position.phase !== 'camp') return [];
  const gold = spendable(owedOf(position, setup.content), setup.content);
  const wares = trayAfter(position.night, setup.content).map((lot, place) => {
    const offer = purchaseAt(place, position, setup.content);
    const shut =
      lot.price > gold ? `${offer.detail ?? ''} You have only ${gold} to spend` : undefined;
    return { ...offer, look: lookOfWare(lot.id), shut };
  });
  const others = offersOf(game).filter(({ move }) => !PURCHASES.includes(move));
  return [
    ...wares,
    ...others.map((offer) => ({
      ...offer,
      icon: offer.move === GO_IN.move ? CaveEntrance : House,
    })),
  ];
}

function handOf(game: GauntletProps['game']): Omit<HandProps, 'onPoint'> {
  if (game.position.phase === 'facing') return { kind: 'fight', cards: fightCards(game) };
  const cards = morningCards(game);
  return cards.some(({ look }) => look)
    ? { kind: 'rewards', cards, title: 'Buy one ware from your bank, and go back in' }
    : { kind: 'choices', cards };
}

function fightCards(game: GauntletProps['game']): ActionCard[] {
  const { position, setup } = game;
  return offersOf(game).map((offer) => {
    const action = actionOf(offer.move);
    if (!action) return offer;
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
  if (position.phase === 'camp') {
    return [
      owedOf(position, setup.content) <= 0 && {
        id: 'gauntlet:paid',
        text: 'The win is safe. Go home with it, or stay: the gold that you add is your score, and the chief’s crown doubles it.',
      },
      trayAfter(position.night, setup.content).length > 0 && {
        id: 'gauntlet:wares',
        text: 'A ware lasts the whole game, but its price comes out of your bank. The sooner you buy, the more nights it has to pay you back.',
      },
    ];
  }
  if (position.phase !== 'facing') return [];
  const bout = boutOf(position, setup.content);
  const held = heldOf(position, setup.content);
  return [
    {
      id: 'gauntlet:faces',
      text: 'Each card is a die, from a roll of 1 to a roll of 6. A face shows what you deal, and after a minus what you lose. A filled face fells the troll.',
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
      hand={{ ...handOf(game), onPoint: setPointed }}
      tips={tipsFor(game)}
    />
  );
}
