import styles from './Journey.module.css';
import type { ReactNode } from 'react';
import type { Preview } from '../../../core/game/preview';
import { capitalised } from '../../../core/game/words';
import type { Text } from '../../../core/messages/text';
import { challengeAt, roomAt } from '../../../core/modes/adventure/content/world';
import { FEWEST_ROUNDS } from '../../../core/modes/adventure/hero';
import { describeLoss } from '../../../core/modes/adventure/words/descriptions';
import { SCREEN } from '../../../core/modes/adventure/words/messages';
import { GameLayout } from '../../game/GameLayout';
import type { TipList } from '../../game/Tips';
import { Duel } from '../../table/Duel';
import { Felt } from '../../table/Felt';
import { Facts, type FighterProps } from '../../table/Fighter';
import type { HandProps } from '../../table/hand/card';
import { HeroStrip } from '../../table/HeroStrip';
import { faceLook } from '../../table/look';
import { Moment } from '../../table/Moment';
import { ownPicture } from '../../table/own-picture';
import { Vista } from '../../table/Vista';
import { tally, type JourneyState } from './journey-state';
import { isThemed, lookOfCreature, lookOfRoom } from './looks';

/** A fight, as its ruleset tells it. */
export interface Fight {
  readonly intent: ReactNode;
  /** What there is to know of the creature. */
  readonly notes: readonly Text[];
  readonly preview: Preview | undefined;
  /** What losing would cost, if more than the usual. */
  readonly loss?: Text;
}

interface JourneyProps extends JourneyState {
  readonly hero: FighterProps;
  readonly belongings: ReactNode;
  readonly map: ReactNode;
  /** Under the room's picture: a clock. */
  readonly aside?: ReactNode;
  /** It takes the table, and the map gives way to it. */
  readonly fight: Fight | false;
  readonly hand: HandProps;
  readonly tips: TipList;
  readonly typingExample?: Text | undefined;
}

function Arena({
  world,
  position,
  happened,
  hero,
  belongings,
  fight,
}: JourneyProps & { readonly fight: Fight }): ReactNode {
  const challenge = challengeAt(world, position.room);
  const { creature } = challenge;
  const { dealt, taken } = tally(happened);
  const arrives = happened.some(({ type }) => type === 'challenged' || type === 'insulted');
  return (
    <Duel
      hero={{
        ...hero,
        children: (
          <>
            {hero.children}
            <Facts facts={[fight.loss ?? describeLoss(world, challenge, position.carried)]} />
          </>
        ),
      }}
      foe={{
        look: faceLook(lookOfCreature(world, creature), creature.name),
        name: capitalised(creature.name),
        healthLabel: `Health of ${creature.name}`,
        health: position.creatureHealth,
        fullHealth: creature.health,
        jolt: { arrives, lost: dealt, strikes: taken > 0 },
        children: (
          <Facts facts={[...fight.notes, position.round + 1 < FEWEST_ROUNDS && SCREEN.proud]} />
        ),
      }}
      tokens={belongings}
      intent={fight.intent}
      preview={fight.preview}
      round={happened.length > 0 && !arrives && { dealt, taken }}
    />
  );
}

/** How the map, the room, the hero and the moves are laid out under any rules. */
export function Journey(props: JourneyProps): ReactNode {
  const {
    world,
    position,
    happened,
    hero,
    belongings,
    map,
    aside,
    fight,
    hand,
    tips,
    typingExample,
  } = props;
  const room = roomAt(world, position.room);
  const look = lookOfRoom(world, room);
  const beaten =
    happened.some(({ type }) => type === 'overcame') && challengeAt(world, position.room).creature;
  const joker = room.type === 'joker' && position.phase === 'atJoker' && room.creature;
  return (
    <GameLayout
      kind={fight ? 'fight' : 'map'}
      typingExample={typingExample ?? (fight ? SCREEN.inFight : SCREEN.afoot)}
      hand={hand}
      tips={tips}
      aside={
        <>
          {!fight && (
            <Vista
              look={joker ? faceLook(lookOfCreature(world, joker), joker.name) : look}
              name={room.name}
              within={room.region && capitalised(room.region)}
              className={styles.room}
            />
          )}
          {aside}
        </>
      }
      stage={
        <Felt
          hue={look.hue}
          watermark={isThemed(world) ? undefined : look.icon}
          backdrop={world.backdrop}
          picture={ownPicture(world, world)}
        >
          {fight ? (
            <Arena {...props} fight={fight} />
          ) : (
            <>
              {beaten && (
                <Moment
                  isAloft
                  fallen={faceLook(lookOfCreature(world, beaten), beaten.name)}
                  title={SCREEN.beaten({ who: beaten.name })}
                />
              )}
              {map}
              <HeroStrip hero={hero}>{belongings}</HeroStrip>
            </>
          )}
        </Felt>
      }
    />
  );
}
