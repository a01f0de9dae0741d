import { useState, type ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { format } from '../../../core/modes/adventure/format';
import type { Options, Size } from '../../../core/modes/adventure/position';
import type { World } from '../../../core/modes/adventure/world';
import type { NewGameProps } from '../../game/mode-screens';
import { OpenedContent } from '../../game/OpenedContent';
import { StartForm } from '../../game/StartForm';
import { ChoiceField, type Option } from '../../ui/fields';

const WORLDS: Option<Size | 'written'>[] = [
  {
    value: 'written',
    label: 'The Long Tuesday',
    detail: 'Somebody has locked up Wednesday. Start here.',
  },
  { value: 'small', label: 'Small', detail: 'A stroll of 12 rooms, new every time.' },
  { value: 'medium', label: 'Medium', detail: 'A ramble of 25 rooms, new every time.' },
  {
    value: 'large',
    label: 'Large',
    detail: 'A hike of 60 rooms, new every time. Take a flask.',
  },
];

export function NewGame({ current, files }: NewGameProps<Options, World>): ReactNode {
  const [world, setWorld] = useState<Size | 'written'>(current?.options.size ?? 'written');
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
    <StartForm options={world === 'written' ? {} : { size: world }}>
      <ChoiceField label="World" options={WORLDS} value={world} onChange={setWorld} />
    </StartForm>
  );
}
