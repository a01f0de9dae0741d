import type { ReactNode } from 'react';
import {
  CALLINGS,
  TIERS,
  type Calling,
  type Tier,
} from '../../../core/modes/dungeon/descent/choices';
import { HEROES } from '../../../core/modes/dungeon/descent/content/heroes';
import { HARDSHIPS, tableOfTier } from '../../../core/modes/dungeon/descent/tiers';
import type { TableProgress } from '../../../core/records/scores';
import { progressText } from '../../game/tables';
import { CardField } from '../../ui/CardField';
import styles from './DescentFields.module.css';
import { PICTURES } from './pictures';
import * as Aria from 'react-aria-components';
import Padlock from '~icons/game-icons/padlock';
import { classes } from '../../ui/classes';

const HUES: Record<Calling, number> = { bailiff: 70, burglar: 260, apothecary: 150 };

/** The first tier, and each that follows one which has been won. */
export function openTiers(progressIn: (table: string) => TableProgress): Tier[] {
  return TIERS.filter((_, index) => {
    const before = TIERS[index - 1];
    return before === undefined || progressIn(tableOfTier(before)).wins > 0;
  });
}

interface FieldProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function CallingField(props: FieldProps<Calling>): ReactNode {
  const cards = CALLINGS.map((value) => {
    const { title, art, blurb, hp, ap, dp } = HEROES[value];
    return {
      value,
      title,
      blurb,
      icon: PICTURES[art],
      hue: HUES[value],
      progress: `${hp} HP, ${ap} AP, ${dp} DP`,
    };
  });
  return <CardField compact label="Hero" cards={cards} {...props} />;
}

export function TierField(
  props: FieldProps<Tier> & { readonly progressIn: (table: string) => TableProgress },
): ReactNode {
  const { value, onChange, progressIn } = props;
  const open = openTiers(progressIn);
  const choose = (key: string): void =>
    onChange(open.find((tier) => String(tier) === key) ?? value);
  const next = TIERS.find((tier) => tier > value);
  return (
    <Aria.RadioGroup
      className={classes(styles.field)}
      value={String(value)}
      onChange={choose}
      orientation="horizontal"
    >
      <Aria.Label className={styles.label}>Tier</Aria.Label>
      <div className={styles.tiers}>
        {TIERS.map((tier) => (
          <Aria.RadioField key={tier} value={String(tier)} isDisabled={!open.includes(tier)}>
            <Aria.RadioButton className={classes(styles.tier)}>
              {!open.includes(tier) && <Padlock aria-hidden />}
              <span className="visually-hidden">Tier </span>
              {tier}
            </Aria.RadioButton>
          </Aria.RadioField>
        ))}
      </div>
      <Aria.Text slot="description" className={styles.terms}>
        {TIERS.slice(0, value).map((tier) => `${HARDSHIPS[tier].words}. `)}
        <small>
          {progressText(progressIn(tableOfTier(value)))}.
          {next && !open.includes(next) && ` Win it to open tier ${next}.`}
        </small>
      </Aria.Text>
    </Aria.RadioGroup>
  );
}
