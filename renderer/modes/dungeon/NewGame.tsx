import { useState, type ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { placesOf } from '../../../core/modes/dungeon/content/atlas';
import type { Campaign } from '../../../core/modes/dungeon/content/campaign';
import { CALLINGS, TIERS } from '../../../core/modes/dungeon/descent/choices';
import { tableOfTier } from '../../../core/modes/dungeon/descent/tiers';
import {
  builtInCampaign,
  editionOf,
  format,
  isBuiltIn,
} from '../../../core/modes/dungeon/content/format';
import {
  DEFAULT_HERO_NAME,
  MAX_HERO_NAME,
  optionsSchema,
} from '../../../core/modes/dungeon/classic/position';
import type { Options } from '../../../core/modes/dungeon/descent/options';
import type { NewGameProps } from '../../game/mode-screens';
import { OpenedContent } from '../../game/OpenedContent';
import { StartForm } from '../../game/StartForm';
import { progressText, useTable } from '../../game/tables';
import { CardField, type Card } from '../../ui/CardField';
import { TextField } from '../../ui/fields';
import { CallingField, openTiers, TierField } from './DescentFields';
import { pictureOf, PICTURES } from './pictures';

const DESCENT = 'descent';

function extentOf(campaign: Campaign): string {
  return [
    counted(campaign.dungeons.length, 'dungeon'),
    counted(placesOf(campaign).length, 'room'),
    counted(campaign.endings.length, 'ending'),
  ].join(', ');
}

interface FormProps {
  /** The first is chosen to begin with, unless the player comes from a Descent. */
  readonly campaigns: readonly Campaign[];
  readonly last: Options | undefined;
  readonly offersDescent?: true;
}

function Form({ campaigns, last, offersDescent }: FormProps): ReactNode {
  const progressIn = useTable();
  const open = openTiers(progressIn);
  const [name, setName] = useState(last?.name ?? '');
  const [chosen, setChosen] = useState<number | typeof DESCENT>(
    offersDescent && last?.descent ? DESCENT : 0,
  );
  const [hero, setHero] = useState(last?.hero ?? CALLINGS[0]);
  const [descent, setDescent] = useState(open.at(-1) ?? TIERS[0]);
  const highestWon = TIERS.findLast((tier) => progressIn(tableOfTier(tier)).wins > 0);
  const cards: Card<typeof chosen>[] = campaigns.map((campaign, value) => {
    const first = campaign.dungeons[0]?.rooms[0];
    return isBuiltIn(campaign)
      ? {
          value,
          title: campaign.title,
          icon: PICTURES.serpent,
          blurb: `The story: ${extentOf(campaign)}. You are on the menu for Thursday.`,
          progress: progressText(progressIn(editionOf(campaign))),
        }
      : {
          value,
          title: campaign.title,
          icon: pictureOf(campaign, first ?? {}),
          blurb: extentOf(campaign),
        };
  });
  if (offersDescent) {
    cards.push({
      value: DESCENT,
      title: 'The Descent',
      icon: PICTURES.stairs,
      hue: 300,
      blurb:
        'New every time: three floors, a map to plan by and relics to combine. Half an hour, if you last.',
      progress: highestWon
        ? `Tier ${highestWon} of ${TIERS.length} won`
        : progressText(progressIn(tableOfTier(1))),
    });
  }
  const named = optionsSchema.safeParse({ name }).data;
  const choices =
    chosen === DESCENT
      ? { options: { ...named, descent, hero } }
      : { options: named, content: campaigns[chosen] };
  return (
    <StartForm {...choices}>
      <CardField label="Game" cards={cards} value={chosen} onChange={setChosen} />
      {chosen === DESCENT && (
        <>
          <CallingField value={hero} onChange={setHero} />
          <TierField value={descent} onChange={setDescent} progressIn={progressIn} />
        </>
      )}
      <TextField
        label="Your hero's name"
        placeholder={DEFAULT_HERO_NAME}
        longest={MAX_HERO_NAME}
        value={name}
        onChange={setName}
      />
    </StartForm>
  );
}

export function NewGame({ current, files }: NewGameProps<Options, Campaign>): ReactNode {
  const last = current?.options;
  if (files) {
    return (
      <OpenedContent format={format} files={files}>
        {(campaign) => <Form campaigns={[campaign]} last={last} />}
      </OpenedContent>
    );
  }
  const own = current && !last?.descent && !isBuiltIn(current.content) ? [current.content] : [];
  return <Form campaigns={[...own, builtInCampaign()]} last={last} offersDescent />;
}
