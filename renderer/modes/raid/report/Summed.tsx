import type { ReactNode } from 'react';
import type { BattleSource, BattleSums } from '../../../../core/modes/raid/log/report';
import { useJob } from '../../../game/use-job';
import { Problems } from '../../../ui/Problems';
import { Pending } from '../files/Pending';

interface SummedProps {
  readonly source: BattleSource;
  readonly children: (battle: BattleSums) => ReactNode;
}

/** Has a worker sum a battle, and shows how far it has got, what is wrong, or what comes next. */
export function Summed({ source, children }: SummedProps): ReactNode {
  const job = useJob('sumBattle', source);
  if (!job.result) return <Pending label="Reading the battle" {...job} />;
  if (!job.result.ok) return <Problems kind="faults" problems={job.result.problems} />;
  return (
    <>
      <Problems kind="warnings" problems={job.result.warnings} />
      {children(job.result.content)}
    </>
  );
}
