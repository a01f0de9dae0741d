import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import Padlock from '~icons/game-icons/padlock';
import { Glossed } from '../../table/Glossed';
import { classes } from '../../ui/classes';
import type { FieldProps } from '../../ui/fields';
import styles from './TierField.module.css';

/** The first tier, and each that follows one which has been won. */
export function openTiers<Tier>(tiers: readonly Tier[], isWon: (tier: Tier) => boolean): Tier[] {
  return tiers.filter((_, place) => {
    const before = tiers[place - 1];
    return before === undefined || isWon(before);
  });
}

interface TierFieldProps<Tier> extends FieldProps<Tier> {
  readonly tiers: readonly Tier[];
  readonly open: readonly Tier[];
  /** What the chosen one is like. */
  readonly about: string;
}

export function TierField<Tier extends number>({
  label,
  tiers,
  open,
  about,
  value,
  onChange,
}: TierFieldProps<Tier>): ReactNode {
  const choose = (key: string): void =>
    onChange(open.find((tier) => String(tier) === key) ?? value);
  const next = tiers.find((tier) => tier > value);
  return (
    <Aria.RadioGroup
      className={classes(styles.field)}
      value={String(value)}
      onChange={choose}
      orientation="horizontal"
    >
      <Aria.Label className={styles.label}>
        <Glossed>{label}</Glossed>
      </Aria.Label>
      <div className={styles.tiers}>
        {tiers.map((tier) => (
          <Aria.RadioField key={tier} value={String(tier)} isDisabled={!open.includes(tier)}>
            <Aria.RadioButton className={classes(styles.tier)}>
              {!open.includes(tier) && <Padlock aria-hidden />}
              <span className="visually-hidden">{label} </span>
              {tier}
            </Aria.RadioButton>
          </Aria.RadioField>
        ))}
      </div>
      <Aria.Text slot="description" className={styles.terms}>
        {about}
        {next && !open.includes(next) && ` Win it to open tier ${next}.`}
      </Aria.Text>
    </Aria.RadioGroup>
  );
}
