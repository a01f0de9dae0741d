import { sumBy, zip } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { offersOf } from '../../../core/game/situation';
import { choiceOffer } from '../../../core/quest/commands';
import { giftsInWords } from '../../../core/quest/gifts';
import { canAfford, settingAt, type Offered } from '../../../core/quest/halts';
import type { Hero } from '../../../core/quest/position';
import { stopAt } from '../../../core/quest/road';
import { waysOn } from '../../../core/quest/rules';
import { BOONS } from '../../../core/quest/stock/boons';
import { COMPANIONS } from '../../../core/quest/stock/companions';
import { gainInWords } from '../../../core/quest/wording';
import { GameLayout } from '../../game/GameLayout';
import { Felt } from '../../table/Felt';
import { Facts, type FighterProps } from '../../table/Fighter';
import type { ActionCard, HandProps } from '../../table/hand/card';
import { HeroStrip } from '../../table/HeroStrip';
import { Tokens, type TokenProps } from '../../table/Token';
import { GAMES } from './games';
import { HERO_LOOK, lookOfBoon, lookOfCompanion, lookOfGain } from './looks';
import { Place } from './Place';
import type { QuestProps } from './quest-game';
import { RoadMap } from './RoadMap';
import { StopScreen } from './StopScreen';

function Kit({ game }: QuestProps): ReactNode {
  const { boons, companions } = game.position.hero;
  const tokens = [
    ...companions.map((id): TokenProps => {
      const { name, calling, gifts } = COMPANIONS[id];
      return {
        look: lookOfCompanion(id),
        name,
        about: [`a ${calling.toLowerCase()} in raids`, ...giftsInWords(gifts)].join(', '),
      };
    }),
    ...boons.map((id): TokenProps => ({
      look: lookOfBoon(id),
      name: BOONS[id].name,
      about: giftsInWords(BOONS[id].gifts).join(', '),
    })),
  ];
  return <Tokens label="Companions and boons" tokens={tokens} />;
}

function handOf(game: QuestProps['game']): Pick<HandProps, 'kind' | 'cards'> {
  const { position, setup } = game;
  const { phase, hero } = position;
  const offers = offersOf(game);
  if (phase === 'fork') {
    const doors = waysOn(position, setup.content).map(
      (spot) => GAMES[stopAt(setup.content, spot).game].door,
    );
    return {
      kind: 'choices',
      cards: zip(offers, doors).map(([offer, { emblem }]) => ({ ...offer, icon: emblem })),
    };
  }
  const choices = offers.length > 0 ? settingAt(position, setup).choices : [];
  const cards = choices.map((choice, index): ActionCard => ({
    ...choiceOffer(choice, index),
    look: lookOfGain(choice.change),
    shut: canAfford(choice, hero)
      ? undefined
      : `${whyNot(choice, hero)}: ${gainInWords(choice.change)}`,
  }));
  return { kind: cards.filter(({ look }) => look).length > 1 ? 'rewards' : 'choices', cards };
}

function whyNot({ change: { gold = 0, life = 0 } }: Offered, hero: Hero): string {
  if (hero.gold + gold < 0) return 'Too dear';
  return life > 0 ? 'You are unhurt' : 'Too little life';
}

function Road({ game }: QuestProps): ReactNode {
  const { position, setup, happened } = game;
  const { life, maxLife, gold, isScouting } = position.hero;
  const [pointed, onPoint] = useState<Move>();
  const isAtFork = position.phase === 'fork';
  const change = sumBy(happened, (each) => (each.type === 'changed' ? (each.gain.life ?? 0) : 0));
  const hero: FighterProps = {
    look: HERO_LOOK,
    name: setup.options.name,
    healthLabel: 'Life',
    health: life,
    fullHealth: maxLife,
    jolt: change < 0 ? { lost: -change } : { healed: change },
    children: <Facts facts={[`${life} life`, `${gold} gold`, isScouting && 'scouted ahead']} />,
  };
  return (
    <GameLayout
      kind={isAtFork ? 'map' : 'room'}
      typingExample={offersOf(game)[0]?.keys?.[0] ?? ''}
      hand={{ ...handOf(game), onPoint }}
      tips={[
        isAtFork && {
          id: 'quest:road',
          text: 'Each stop is a few minutes of one game. Win for its prize; lose, and you pay in life and walk on.',
        },
      ]}
      stage={
        <Felt hue={245}>
          {isAtFork ? (
            <RoadMap game={game} pointed={pointed} onPoint={onPoint} />
          ) : (
            <Place game={game} />
          )}
          <HeroStrip hero={hero}>
            <Kit game={game} />
          </HeroStrip>
        </Felt>
      }
    />
  );
}

export function Screen({ game }: QuestProps): ReactNode {
  const { visit } = game.position;
  return visit ? <StopScreen game={game} visit={visit} /> : <Road game={game} />;
}
