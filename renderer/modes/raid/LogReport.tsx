import { useMemo, useState, type ReactNode } from 'react';
import type { SourceFile } from '../../../core/content/source';
import type { BattleLog } from '../../../core/modes/raid/log/log';
import { isOrderInDoubt, readLog } from '../../../core/modes/raid/log/read';
import { leastBossCount, likelyBosses, standardStartHp } from '../../../core/modes/raid/log/series';
import { CountField } from '../../ui/CountField';
import { SwitchField } from '../../ui/fields';
import { Problems } from '../../ui/Problems';
import { SelectField } from '../../ui/SelectField';
import styles from './NewGame.module.css';
import { Report } from './Report';

const ASSUMPTION =
  'A log holds no starting HP. This report assumes 500 for a boss and 100 for a member.';

function AssumedReport({ log }: { readonly log: BattleLog }): ReactNode {
  const [bossCount, setBossCount] = useState(() => leastBossCount(log));
  return (
    <>
      <div className={styles.scenario}>
        <CountField
          label="Bosses in this log"
          min={1}
          max={Math.max(1, log.names.length)}
          value={bossCount}
          onChange={setBossCount}
        />
        <p>{ASSUMPTION}</p>
      </div>
      <Report
        log={log}
        startHp={standardStartHp(log.names.map((_name, seat) => seat < bossCount))}
      />
    </>
  );
}

/** For a log whose bosses may be anywhere in its order. */
function ReorderedReport({ log }: { readonly log: BattleLog }): ReactNode {
  const [areBosses, setAreBosses] = useState(() => likelyBosses(log));
  return (
    <>
      <div role="group" aria-label="Bosses in this log" className={styles.scenario}>
        {log.names.map((name, seat) => (
          <SwitchField
            key={seat}
            label={`${name} is a boss`}
            value={areBosses[seat] ?? false}
            onChange={(isBoss) => setAreBosses(areBosses.with(seat, isBoss))}
          />
        ))}
        <p>{ASSUMPTION}</p>
      </div>
      <Report log={log} startHp={standardStartHp(areBosses)} />
    </>
  );
}

/** The report of a log from a file. */
export function LogReport({ files }: { readonly files: readonly SourceFile[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const file = files[index];
  const loaded = useMemo(() => file && readLog(file), [file]);
  const isReordered = file && loaded?.ok && isOrderInDoubt(file, loaded.content);
  const LoadedReport = isReordered ? ReorderedReport : AssumedReport;
  const options = files.map(({ name }, value) => ({ value, label: name }));
  return (
    <>
      {files.length > 1 ? (
        <SelectField label="Battle log" options={options} value={index} onChange={setIndex} />
      ) : (
        <h3>Battle report: {file?.name}</h3>
      )}
      {loaded?.ok && (
        <>
          <Problems kind="warnings" problems={loaded.warnings} />
          <LoadedReport key={index} log={loaded.content} />
        </>
      )}
      {loaded && !loaded.ok && <Problems kind="faults" problems={loaded.problems} />}
    </>
  );
}
