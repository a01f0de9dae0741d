import { useState, type ReactNode } from 'react';
import DiceSixFacesOne from '~icons/game-icons/dice-six-faces-one';
import DiceSixFacesSix from '~icons/game-icons/dice-six-faces-six';
import DiceSixFacesThree from '~icons/game-icons/dice-six-faces-three';
import {
  DIFFICULTIES,
  GENERATED,
  type Difficulty,
} from '../../../core/modes/raid/classic/position';
import { generatedVariant } from '../../../core/modes/raid/classic/scoring';
import type { BuiltIn } from '../../../core/modes/raid/content/built-in';
import { CLASSICS, lockOn, RUNGS } from '../../../core/modes/raid/content/ladder';
import { builtIn } from '../../../core/modes/raid/content/scenarios';
import { useStarter } from '../../game/starter';
import { RoomLayout } from '../../screens/room/RoomLayout';
import type { WayToPlay } from '../../screens/room/WayCard';
import { thingLook } from '../../table/look';
import { ButtonRow } from '../../ui/Button';
import type { Icon } from '../../ui/icon';
import { SelectField } from '../../ui/SelectField';
import { ChangeButton, RaidSheet } from './files/Muster';
import { Ladder, RaidProgress } from './Ladder';
import { lookOfRaid } from './portraits';

const GENERATED_WAYS: Record<Difficulty, readonly [Icon, string]> = {
  easy: [DiceSixFacesOne, 'Three against two, in four turns.'],
  normal: [DiceSixFacesThree, 'Four against two, in five turns.'],
  hard: [DiceSixFacesSix, 'Four against three, in six turns.'],
};

function wayInto(raid: BuiltIn): WayToPlay {
  const { id, title, blurb } = raid;
  return {
    title,
    blurb,
    look: lookOfRaid(raid),
    options: { scenario: id },
    table: id,
    progress: <RaidProgress raid={raid} />,
  };
}

function generated(difficulty: Difficulty): WayToPlay {
  const [icon, blurb] = GENERATED_WAYS[difficulty];
  return {
    title: `A new ${difficulty} raid`,
    blurb: `Made afresh each time. ${blurb}`,
    look: thingLook(icon, difficulty),
    options: { scenario: GENERATED, difficulty },
    table: generatedVariant(difficulty).key,
  };
}

/** Any raid that is open, with its party and its script, to export or to change. */
function LookOver(): ReactNode {
  const { progressOf } = useStarter();
  const [id, setId] = useState('bob');
  const scenario = builtIn(id).scenario();
  const open = [...CLASSICS.raids, ...RUNGS].filter((raid) => !lockOn(raid, progressOf));
  return (
    <>
      <SelectField
        label="Look over a raid"
        options={open.map((raid) => ({ value: raid.id, label: raid.title }))}
        value={id}
        onChange={setId}
      />
      <RaidSheet scenario={scenario} />
      <ButtonRow>
        <ChangeButton scenario={scenario} />
      </ButtonRow>
    </>
  );
}

export function Ways(): ReactNode {
  const { progressOf } = useStarter();
  const next = RUNGS.find((raid) => progressOf(raid.id).wins === 0 && !lockOn(raid, progressOf));
  const [original, ...classics] = CLASSICS.raids.map(wayInto);
  const fresh = DIFFICULTIES.filter((difficulty) => next ?? difficulty !== 'hard').map(generated);
  return (
    <RoomLayout
      best={next ? wayInto(next) : generated('hard')}
      original={original}
      others={[...fresh, ...classics]}
      further={<LookOver />}
    >
      <Ladder next={next} />
    </RoomLayout>
  );
}
