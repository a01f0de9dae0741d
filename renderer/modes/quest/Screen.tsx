import { sumBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { offersOf } from '../../../core/game/situation';
import { listed } from '../../../core/game/words';
import { choiceOffer, wayOffer } from '../../../core/quest/commands';
import { GAME_TITLES } from '../../../core/quest/gifts';
import { settingAt, whyShut } from '../../../core/quest/halts';
import { countIn } from '../../../core/quest/kit';
import { actAt, gamesOfVillain, stopAt, villainIn } from '../../../core/quest/road';
import { canEnter, waysOn } from '../../../core/quest/rules';
import { FAMILIES, FAMILY_IDS, FULL_SET } from '../../../core/quest/stock/boons';
import { GameLayout } from '../../game/GameLayout';
import { Felt } from '../../table/Felt';
import { Facts, type FighterProps } from '../../table/Fighter';
import type { ActionCard, HandProps } from '../../table/hand/card';
import { HeroStrip } from '../../table/HeroStrip';
import { GAMES } from './games';
import { Kit } from './Kit';
import { lookOfGain, lookOfHero } from './looks';
import { Place } from './Place';
import type { QuestProps } from './quest-game';
import { Recap } from './Recap';
import { RoadMap } from './RoadMap';
import { StopScreen } from './StopScreen';

function handOf(game: QuestProps['game']): Pick<HandProps, 'kind' | 'cards'> {
  const { position, setup } = game;
  const { phase, hero } = position;
  const road = setup.content;
  if (phase === 'fork') {
    const cards = waysOn(position, road).map((spot, index): ActionCard => ({
      ...wayOffer(spot, index, position, road),
      icon: GAMES[stopAt(road, spot).game].door.emblem,
      shut: canEnter(spot, hero, road)
        ? undefined
        : `Too dear: a bid of ${stopAt(road, spot).bid ?? 0} gold`,
    }));
    return { kind: 'choices', cards };
  }
  const choices = position.fate ? [] : settingAt(position, setup).choices;
  const cards = choices.map((choice, index): ActionCard => {
    const offer = choiceOffer(choice, index, hero);
    const why = whyShut(choice, hero);
    return {
      ...offer,
      look: lookOfGain(choice.change),
      shut: why && `${why}.\n${offer.detail ?? ''}`,
    };
  });
  return { kind: cards.filter(({ look }) => look).length > 1 ? 'rewards' : 'choices', cards };
}

function Road({ game }: QuestProps): ReactNode {
  const { position, setup, happened } = game;
  const { life, maxLife, gold, isScouting, wounds } = position.hero;
  const [pointed, onPoint] = useState<Move>();
  const isAtFork = position.phase === 'fork';
  const change = sumBy(happened, (each) => (each.type === 'changed' ? (each.gain.life ?? 0) : 0));
  // Boons are chosen for the villain ahead, who is otherwise seen only on the map.
  const act = actAt(setup.content, (position.trail.at(-1)?.row ?? -1) + 1);
  const villain =
    (position.phase === 'draft' || position.phase === 'halt') && villainIn(setup.content, act);
  const sets = FAMILY_IDS.map(
    (id) =>
      countIn(position.hero, id) > 0 &&
      `${FAMILIES[id].name} ${countIn(position.hero, id) < FULL_SET ? `${countIn(position.hero, id)}/${FULL_SET}` : 'set'}`,
  );
  const hero: FighterProps = {
    look: lookOfHero(setup.content.hero),
    name: setup.options.name,
    healthLabel: 'Life',
    health: life,
    fullHealth: maxLife,
    jolt: change < 0 ? { lost: -change } : { healed: change },
    children: (
      <Facts
        facts={[
          `${life} life`,
          `${gold} gold`,
          isScouting && 'scouted ahead',
          villain &&
            `${villain.name} is fought in ${listed(gamesOfVillain(setup.content, act).map((id) => GAME_TITLES[id]))}`,
          wounds > 0 && `${wounds}% wounded`,
          ...sets,
        ]}
      />
    ),
  };
  return (
    <GameLayout
      kind={isAtFork ? 'map' : 'room'}
      followsFight={position.trail.length > 0}
      typingExample={offersOf(game)[0]?.keys?.[0] ?? ''}
      hand={{ ...handOf(game), onPoint }}
      tips={[
        isAtFork && {
          id: 'quest:road',
          text: 'Each stop is a few minutes of one game. Win for its prize; lose, and you pay in life and walk on. The villain must be beaten, and each act is tougher than the last.',
        },
        position.phase === 'draft' && {
          id: 'quest:draft',
          text: 'A boon is yours for the whole quest. Four of one family make a set, which gives more. Look at which games the villains are fought in.',
        },
      ]}
      stage={
        <Felt hue={245}>
          {isAtFork ? (
            <RoadMap game={game} pointed={pointed} onPoint={onPoint} />
          ) : position.fate ? (
            <Recap game={game} />
          ) : (
            <Place game={game} />
          )}
          <HeroStrip hero={hero}>
            <Kit kit={position.hero} />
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
