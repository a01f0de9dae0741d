import { useState, type ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { placesOf } from '../../../core/modes/dungeon/atlas';
import type { Campaign } from '../../../core/modes/dungeon/campaign';
import { builtInCampaign, format, isBuiltIn } from '../../../core/modes/dungeon/format';
import {
  DEFAULT_HERO_NAME,
  MAX_HERO_NAME,
  optionsSchema,
} from '../../../core/modes/dungeon/position';
import type { Options } from '../../../core/modes/dungeon/position';
import type { NewGameProps } from '../../game/mode-screens';
import { OpenedContent } from '../../game/OpenedContent';
import { StartForm } from '../../game/StartForm';
import { ChoiceField, TextField } from '../../ui/fields';

function extentOf(campaign: Campaign): string {
  return [
    counted(campaign.dungeons.length, 'dungeon'),
    counted(placesOf(campaign).length, 'room'),
    counted(campaign.endings.length, 'ending'),
  ].join(', ');
}

interface FormProps {
  /** The first is chosen to begin with. */
  readonly campaigns: readonly Campaign[];
  readonly lastName: string | undefined;
}

function Form({ campaigns, lastName = '' }: FormProps): ReactNode {
  const [name, setName] = useState(lastName);
  const [chosen, setChosen] = useState(0);
  const options = campaigns.map((campaign, value) => ({
    value,
    label: campaign.title,
    detail: extentOf(campaign),
  }));
  return (
    <StartForm options={optionsSchema.safeParse({ name }).data} content={campaigns[chosen]}>
      <TextField
        label="Your hero's name"
        placeholder={DEFAULT_HERO_NAME}
        maxLength={MAX_HERO_NAME}
        value={name}
        onChange={setName}
      />
      <ChoiceField label="Campaign" options={options} value={chosen} onChange={setChosen} />
    </StartForm>
  );
}

export function NewGame({ current, files }: NewGameProps<Options, Campaign>): ReactNode {
  const lastName = current?.options.name;
  if (files) {
    return (
      <OpenedContent format={format} files={files}>
        {(campaign) => <Form campaigns={[campaign]} lastName={lastName} />}
      </OpenedContent>
    );
  }
  const own = current && !isBuiltIn(current.content) ? [current.content] : [];
  return <Form campaigns={[...own, builtInCampaign()]} lastName={lastName} />;
}
