import { useState, type ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { DEFAULT_HERO_NAME, MAX_HERO_NAME } from '../../../core/modes/dungeon/classic/position';
import { placesOf } from '../../../core/modes/dungeon/content/atlas';
import type { Campaign } from '../../../core/modes/dungeon/content/campaign';
import { format } from '../../../core/modes/dungeon/content/format';
import { OpenedContent } from '../../game/OpenedContent';
import { StartForm } from '../../game/StartForm';
import { TextField } from '../../ui/fields';

function Form({ campaign }: { readonly campaign: Campaign }): ReactNode {
  const [name, setName] = useState('');
  const extent = [
    counted(campaign.dungeons.length, 'dungeon'),
    counted(placesOf(campaign).length, 'room'),
    counted(campaign.endings.length, 'ending'),
  ];
  return (
    <StartForm options={name.trim() ? { name } : {}} content={campaign}>
      <h3>{campaign.title}</h3>
      <p>{extent.join(', ')}</p>
      <TextField
        label="Your hero’s name"
        placeholder={DEFAULT_HERO_NAME}
        longest={MAX_HERO_NAME}
        value={name}
        onChange={setName}
      />
    </StartForm>
  );
}

export function Opened(): ReactNode {
  return (
    <OpenedContent format={format}>{(campaign) => <Form campaign={campaign} />}</OpenedContent>
  );
}
