import type { ReactNode } from 'react';
import type { SourceFile } from '../../../../core/content/source';
import { strayProblem } from '../../../../core/modes/raid/files/load';
import {
  ROLE_NAMES,
  ROLES,
  type Role,
  type SortedFiles,
} from '../../../../core/modes/raid/files/sort';
import type { Option } from '../../../ui/fields';
import { Problems } from '../../../ui/Problems';
import { SelectField } from '../../../ui/SelectField';
import styles from './files.module.css';

const OPTIONS: Option<Role | 'unknown'>[] = [
  { value: 'unknown', label: 'Not used' },
  ...ROLES.map((role) => ({ value: role, label: `A ${ROLE_NAMES[role]}` })),
];

interface RoleQuestionsProps {
  readonly files: readonly SourceFile[];
  readonly sorted: SortedFiles;
  readonly answers: ReadonlyMap<SourceFile, Role | 'unknown'>;
  readonly onAnswer: (file: SourceFile, role: Role | 'unknown') => void;
}

/** Asks about the files that could be more than one thing, and names those that are no raid's. */
export function RoleQuestions({ files, sorted, answers, onAnswer }: RoleQuestionsProps): ReactNode {
  const asked = files.filter((file) => sorted.doubtful.includes(file) || answers.has(file));
  const strays = sorted.unknown.filter((file) => !answers.has(file));
  return (
    <>
      {asked.length > 0 && (
        <div className={styles.roles}>
          {asked.map((file, index) => (
            <SelectField
              key={index}
              label={`What is ${file.name}?`}
              options={OPTIONS}
              value={answers.get(file) ?? 'unknown'}
              onChange={(role) => onAnswer(file, role)}
            />
          ))}
        </div>
      )}
      <Problems kind="warnings" problems={strays.map(strayProblem)} />
    </>
  );
}
