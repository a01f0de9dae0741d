import type { ReactNode } from 'react';
import { capital } from '../../../core/messages/text';
import { worded } from '../../../core/messages/wording';
import { packOf } from '../../../core/modes/dungeon/classic/hero';
import { SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import { describePower } from '../../../core/modes/dungeon/classic/words/power-words';
import { useWording } from '../../game/Worded';
import { Gallery, GalleryCard } from '../../table/Gallery';
import { Tokens, type TokenProps } from '../../table/Token';
import type { GameProps } from './dungeon-game';
import { lookOfItem } from './looks';

/** In a fight, what can be played is in the hand, and so is left out. */
export function PackTokens({ game: { position, setup, happened } }: GameProps): ReactNode {
  const word = useWording();
  const working = happened.flatMap((each) => (each.type === 'worked' ? each.power.item : []));
  const tokens = packOf(position.hero, setup.content)
    .filter(({ item }) => !position.fight || !['skill', 'potion', 'bomb'].includes(item.kind))
    .map(({ item, count }): TokenProps => ({
      look: lookOfItem(setup.content, item),
      name: item.name,
      about: word(describePower(item)) || item.about,
      badge: count > 1 && `×${count}`,
      state: working.includes(item.id) && 'working',
    }));
  return <Tokens label="Pack" tokens={tokens} />;
}

export function PackReport({ game: { position, setup } }: GameProps): ReactNode {
  const stacks = packOf(position.hero, setup.content);
  if (stacks.length === 0) return <p>{worded(SCREEN.emptyPack, setup)}</p>;
  return (
    <Gallery isWordy>
      {stacks.map(({ item, count }) => (
        <GalleryCard
          key={item.id}
          look={lookOfItem(setup.content, item)}
          name={count > 1 ? `${item.name} ×${count}` : item.name}
          about={worded(capital(describePower(item)), setup)}
          flavour={item.about}
        />
      ))}
    </Gallery>
  );
}
