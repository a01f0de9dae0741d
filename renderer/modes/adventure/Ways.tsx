import { useState, type ReactNode } from 'react';
import Flowers from '~icons/game-icons/flowers';
import Goose from '~icons/game-icons/goose';
import Hills from '~icons/game-icons/hills';
import Rooster from '~icons/game-icons/rooster';
import Windmill from '~icons/game-icons/windmill';
import { capitalised, counted } from '../../../core/game/words';
import type { Options } from '../../../core/modes/adventure/expedition/position';
import { expeditionKey } from '../../../core/modes/adventure/expedition/scoring';
import { format } from '../../../core/modes/adventure/mode';
import { SIZES, type Size } from '../../../core/modes/adventure/position';
import type { RoomProps } from '../../game/mode-screens';
import { OpenedContent } from '../../game/OpenedContent';
import { StartForm } from '../../game/StartForm';
import { RoomLayout } from '../../screens/room/RoomLayout';
import type { WayToPlay } from '../../screens/room/WayCard';
import { Facts } from '../../table/Fighter';
import { thingLook } from '../../table/look';
import { ChoiceField } from '../../ui/fields';
import type { Icon } from '../../ui/icon';

const EXPEDITIONS: Record<Size, string> = {
  small: 'Two regions, three words on the sword, and not quite enough afternoon.',
  medium: 'Three regions and four words. The daily game is one of these.',
  large: 'Four regions and five words. Tell somebody where you are going.',
};

const WORLDS: Record<Size, readonly [Icon, string]> = {
  small: [Flowers, 'A stroll of 12 rooms'],
  medium: [Windmill, 'A walk of 25 rooms'],
  large: [Hills, 'A hike of 60 rooms'],
};

function world(size: Size): WayToPlay {
  const [icon, extent] = WORLDS[size];
  return {
    title: extent,
    blurb: 'The original rules on a new map, with no clock.',
    look: thingLook(icon, size),
    options: { size },
    table: size,
  };
}

export function Ways({ last }: RoomProps<Options>): ReactNode {
  const [size, setSize] = useState<Size>(last?.expedition ?? 'small');
  return (
    <RoomLayout
      best={{
        title: 'An Expedition',
        blurb:
          'A new map every time. Choose your words, pick your fights, and be back before the daylight goes.',
        look: { icon: Goose, hue: 170 },
        options: { expedition: size },
        table: expeditionKey(size),
        fields: (
          <>
            <ChoiceField
              label="Size"
              options={SIZES.map((value) => ({ value, label: capitalised(value) }))}
              value={size}
              onChange={setSize}
            />
            <Facts facts={[EXPEDITIONS[size]]} />
          </>
        ),
      }}
      original={{
        title: 'The Long Tuesday',
        blurb: 'Somebody has locked up Wednesday. A story, with no clock.',
        look: { icon: Rooster, hue: 40 },
        options: {},
        table: 'the-long-tuesday',
      }}
      others={SIZES.map(world)}
    />
  );
}

export function Opened(): ReactNode {
  return (
    <OpenedContent format={format}>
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
