import type { ReactNode } from 'react';
import Raise from '~icons/game-icons/plain-arrow';
import Dismiss from '~icons/game-icons/trash-can';
import { classOf, knownClasses, noticesAbout, pointsSpent } from '../../../core/modes/raid/classes';
import { newRecruit, recruitFault, type Recruit } from '../../../core/modes/raid/party';
import { LIMITS, type Scenario } from '../../../core/modes/raid/scenario';
import { Button } from '../../ui/Button';
import { CountField } from '../../ui/CountField';
import { TextField } from '../../ui/fields';
import { Meter } from '../../ui/Meter';
import { SelectField } from '../../ui/SelectField';
import styles from './PartyBuilder.module.css';

const POWERS = [
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['heal', 'Heal'],
] as const;

interface PartyBuilderProps {
  readonly scenario: Scenario;
  readonly recruits: readonly Recruit[];
  readonly onChange: (recruits: Recruit[]) => void;
}

function RecruitRow(props: PartyBuilderProps & { recruit: Recruit; place: number }): ReactNode {
  const { scenario, recruits, onChange, recruit, place } = props;
  const change = (changed: Partial<Recruit>): void =>
    onChange(recruits.with(place, { ...recruit, ...changed }));
  const { name: className, cap } = classOf(recruit, scenario.classes);
  const classNames = new Set([
    ...knownClasses(scenario.classes).map(({ name }) => name),
    className,
  ]);
  const points = pointsSpent(recruit);
  const fault = recruitFault(recruit, recruits, scenario);
  return (
    <div role="group" aria-label={`Member ${place + 1}`} className={styles.recruit}>
      <TextField
        label="Name"
        hideLabel
        maxLength={LIMITS.name}
        value={recruit.name}
        onChange={(name) => change({ name })}
      />
      <SelectField
        label="Class"
        hideLabel
        options={Array.from(classNames, (name) => ({ value: name, label: name }))}
        value={className}
        onChange={(chosen) => change({ className: chosen })}
      />
      {POWERS.map(([power, label]) => (
        <div key={power} data-label={label} className={styles.power}>
          <CountField
            label={label}
            hideLabel
            min={Math.min(0, recruit[power])}
            max={LIMITS.figure}
            value={recruit[power]}
            onChange={(value) => change({ [power]: value })}
          />
        </div>
      ))}
      <Meter
        label="Points"
        caption={points > cap ? 'Over' : ''}
        value={points}
        max={cap}
        tone={points > cap ? 'bad' : 'accent'}
      />
      <div className={styles.tools}>
        <Button
          look="quiet"
          icon={Raise}
          className={styles.raise}
          aria-label="Act earlier"
          title="Act earlier"
          unavailable={place === 0}
          onPress={() => onChange(recruits.toSpliced(place, 1).toSpliced(place - 1, 0, recruit))}
        />
        <Button
          look="quiet"
          icon={Dismiss}
          aria-label="Dismiss"
          title="Dismiss"
          unavailable={recruits.length === 1}
          onPress={() => onChange(recruits.toSpliced(place, 1))}
        />
      </div>
      <p role="status" className={styles.notice}>
        {fault ?? noticesAbout(recruit, scenario.classes).join(' ')}
      </p>
    </div>
  );
}

export function PartyBuilder(props: PartyBuilderProps): ReactNode {
  const { scenario, recruits, onChange } = props;
  return (
    <section aria-label="Party builder" tabIndex={-1} className={styles.builder}>
      <div className={styles.headings}>
        <h3>The party</h3>
        {['Class', ...POWERS.map(([, label]) => label), 'Points'].map((label) => (
          <span key={label} aria-hidden>
            {label}
          </span>
        ))}
      </div>
      {recruits.map((recruit, place) => (
        <RecruitRow key={place} {...props} {...{ recruit, place }} />
      ))}
      <Button
        className={styles.add}
        unavailable={recruits.length >= LIMITS.side}
        onPress={() => onChange([...recruits, newRecruit(recruits, scenario)])}
      >
        Add a member
      </Button>
    </section>
  );
}
