import type { ReactNode } from 'react';
import type { JobState } from '../../../game/use-job';
import { Problems } from '../../../ui/Problems';
import { Waiting } from '../../../ui/Waiting';

/** A job that has no result: how far it has got, or why it failed. */
export function Pending({
  label,
  percent,
  failure,
}: JobState<unknown> & { readonly label: string }): ReactNode {
  if (failure === undefined) return <Waiting label={label} percent={percent} />;
  return (
    <Problems kind="faults" problems={[{ file: label, message: `This failed. ${failure}` }]} />
  );
}
