import type { ReactNode } from 'react';
import styles from './FigureTable.module.css';

interface FigureTableProps {
  readonly label: string;
  readonly headings: readonly string[];
  /** Text names a row, and numbers are its figures. */
  readonly rows: readonly (readonly (string | number)[])[];
}

export function FigureTable({ label, headings, rows }: FigureTableProps): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.scroller}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th
                key={heading}
                scope="col"
                className={typeof rows[0]?.[column] === 'number' ? styles.figure : undefined}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) =>
                typeof cell === 'string' ? (
                  <th key={column} scope="row">
                    {cell}
                  </th>
                ) : (
                  <td key={column} className={styles.figure} data-zero={cell === 0 || undefined}>
                    {cell}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
