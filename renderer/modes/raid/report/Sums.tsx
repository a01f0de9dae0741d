import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/Button';
import { FigureTable } from '../files/FigureTable';
import { LIST_NAMES, type Character, type Part } from './battles';

const ROWS_A_PAGE = 200;

/** Turns count from 1 here, as everywhere in the window. The exports keep the log's numbers. */
export function Sums({ cast }: { readonly cast: readonly Character[] }): ReactNode {
  const [page, setPage] = useState(0);
  const parts = cast.flatMap(({ name, own, other }): [string, Part][] => [
    ...(own ? [[name, own] satisfies [string, Part]] : []),
    ...(other ? [[`${name}, other battle`, other] satisfies [string, Part]] : []),
  ]);
  const length = Math.max(1, Math.floor(ROWS_A_PAGE / parts.length));
  const pages = Math.ceil(Math.max(...parts.map(([, { sums }]) => sums.length)) / length);
  const rows = Array.from({ length }, (_, index) => page * length + index).flatMap((turn) =>
    parts.flatMap(([name, { sums, hp }]) => {
      const figures = sums[turn];
      return figures ? [[String(turn + 1), name, ...figures, hp[turn + 1] ?? 0]] : [];
    }),
  );
  return (
    <>
      {pages > 1 && (
        <ButtonRow>
          <Button unavailable={page === 0} onPress={() => setPage(page - 1)}>
            Earlier
          </Button>
          <Button unavailable={page === pages - 1} onPress={() => setPage(page + 1)}>
            Later
          </Button>
          <Button unavailable={page === pages - 1} onPress={() => setPage(pages - 1)}>
            Last
          </Button>
          <span role="status">
            Page {page + 1} of {pages}
          </span>
        </ButtonRow>
      )}
      <FigureTable
        label="Sums by turn"
        headings={['Turn', 'Character', ...Object.values(LIST_NAMES), 'Health after']}
        rows={rows}
      />
    </>
  );
}
