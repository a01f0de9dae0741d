import type { ReactNode } from 'react';
import KeyIcon from '~icons/game-icons/key';
import type { Text } from '../../../core/messages/text';
import { worded } from '../../../core/messages/wording';
import { prizeAt, type Enhancement } from '../../../core/modes/adventure/content/world';
import { HERO_EXTRA, strengthOf } from '../../../core/modes/adventure/hero';
import { keysFrom } from '../../../core/modes/adventure/keys';
import { SCREEN, THINGS } from '../../../core/modes/adventure/words/messages';
import { useWording, Worded } from '../../game/Worded';
import { Facts, type FighterProps } from '../../table/Fighter';
import { thingLook } from '../../table/look';
import { Tokens, type TokenProps } from '../../table/Token';
import styles from './hero.module.css';
import { tally, type JourneyState } from './journey-state';
import { lookOfHero } from './looks';
import { lookOfWord } from './words';

function SwordName({ world, position: { carried } }: JourneyState): ReactNode {
  const words = carried.map((word) => prizeAt(world, word).word).join(' ');
  return (
    <p role="group" aria-label="Your sword" className={styles.sword}>
      <Worded>{words ? THINGS.namedSword({ words }) : SCREEN.plainSword}</Worded>
    </p>
  );
}

/** `more` is what only one ruleset has to tell. */
export function heroOf(state: JourneyState, fullHealth: number, more: Text): FighterProps {
  const { world, position, happened } = state;
  const { damage, armour, luck } = strengthOf(world, position.carried);
  const { dealt, taken, healed } = tally(happened);
  return {
    look: { icon: lookOfHero(world), hue: 60 },
    name: worded(SCREEN.you, { content: world }),
    healthLabel: 'Your health',
    health: position.health,
    fullHealth,
    jolt: { lost: taken, healed, strikes: dealt > 0 },
    children: (
      <Facts
        facts={[
          SCREEN.damage({ least: damage, most: damage + HERO_EXTRA }),
          armour && SCREEN.armour({ amount: armour }),
          luck && SCREEN.luck({ amount: luck }),
          position.trifles && THINGS.trifles({ count: position.trifles }),
          more,
        ]}
      />
    ),
  };
}

/** The sword's name, and a token for each of its words and each key. */
export function Belongings({
  describe,
  ...state
}: JourneyState & { readonly describe: (word: Enhancement) => Text }): ReactNode {
  const { world, position, happened } = state;
  const word = useWording();
  const isNew = happened.some(({ type }) => type === 'gained' || type === 'chose');
  const words = position.carried.map((index, place, { length }): TokenProps => {
    const prize = prizeAt(world, index);
    return {
      look: lookOfWord(world, prize),
      name: prize.word,
      about: word(describe(prize)),
      state: isNew && place === length - 1 && 'working',
    };
  });
  const keys = keysFrom(world, position.done).map((key): TokenProps => ({
    look: thingLook(KeyIcon, word(key)),
    name: word(key),
  }));
  return (
    <>
      <SwordName {...state} />
      <Tokens label="What you carry" tokens={[...words, ...keys]} />
    </>
  );
}
