import { useState, type ReactNode } from 'react';
import Compass from '~icons/game-icons/compass';
import Flowers from '~icons/game-icons/flowers';
import Hills from '~icons/game-icons/hills';
import Rooster from '~icons/game-icons/rooster';
import Sunset from '~icons/game-icons/sunset';
import Boot from '~icons/game-icons/walking-boot';
import Windmill from '~icons/game-icons/windmill';
import { capitalised, counted } from '../../../core/game/words';
import { format } from '../../../core/modes/adventure/mode';
import type { Size } from '../../../core/modes/adventure/position';
import type { Options } from '../../../core/modes/adventure/expedition/position';
import { expeditionKey } from '../../../core/modes/adventure/expedition/scoring';
import type { World } from '../../../core/modes/adventure/content/world';
import type { NewGameProps } from '../../game/mode-screens';
import { OpenedContent } from '../../game/OpenedContent';
import { StartForm } from '../../game/StartForm';
import { progressText, useTable } from '../../game/tables';
import { CardField, type Card } from '../../ui/CardField';
import type { Icon } from '../../ui/icon';

/** A card's value is the key of its table of best scores. */
type Way = Card<string> & { readonly options: Options };

const LONG_TUESDAY: Way = {
  value: 'the-long-tuesday',
  options: {},
  title: 'The Long Tuesday',
  icon: Rooster,
  blurb: 'Somebody has locked up Wednesday. Start here.',
};

function world(size: Size, icon: Icon, blurb: string): Way {
  return { value: size, options: { size }, title: `${capitalised(size)} world`, icon, blurb };
}

function expedition(size: Size, icon: Icon, hue: number, blurb: string): Way {
  const title = `${capitalised(size)} expedition`;
  return { value: expeditionKey(size), options: { expedition: size }, title, icon, hue, blurb };
}

const WORLDS = [
  world('small', Flowers, 'A stroll of 12 rooms, new every time.'),
  world('medium', Windmill, 'A ramble of 25 rooms, new every time.'),
  world('large', Hills, 'A hike of 60 rooms. Take a flask.'),
];

const EXPEDITIONS = [
  expedition(
    'small',
    Boot,
    85,
    'Two regions, three words on the sword, and not quite enough afternoon.',
  ),
  expedition(
    'medium',
    Compass,
    55,
    'Three regions and four words. The daily game is one of these.',
  ),
  expedition(
    'large',
    Sunset,
    25,
    'Four regions and five words. Tell somebody where you are going.',
  ),
];

const WAYS = [LONG_TUESDAY, ...WORLDS, ...EXPEDITIONS];

export function NewGame({ current, files }: NewGameProps<Options, World>): ReactNode {
  const { size, expedition: trip } = current?.options ?? {};
  const [chosen, setChosen] = useState(trip ? expeditionKey(trip) : (size ?? LONG_TUESDAY.value));
  const tableOf = useTable();
  const cards = (ways: readonly Way[]): Way[] =>
    ways.map((way) => ({ ...way, progress: progressText(tableOf(way.value)) }));
  if (files) {
    return (
      <OpenedContent format={format} files={files}>
        {(content) => (
          <StartForm content={content}>
            <h3>{content.title}</h3>
            <p>
              {counted(content.rooms.length, 'room')}. {content.intro}
            </p>
          </StartForm>
        )}
      </OpenedContent>
    );
  }
  return (
    <StartForm options={WAYS.find(({ value }) => value === chosen)?.options}>
      <CardField
        compact
        label="The story"
        cards={cards([LONG_TUESDAY])}
        value={chosen}
        onChange={setChosen}
      />
      <CardField
        compact
        label="Worlds: all the time you like"
        cards={cards(WORLDS)}
        value={chosen}
        onChange={setChosen}
      />
      <CardField
        label="Expeditions: choose your words, and be back by dark"
        cards={cards(EXPEDITIONS)}
        value={chosen}
        onChange={setChosen}
      />
    </StartForm>
  );
}
