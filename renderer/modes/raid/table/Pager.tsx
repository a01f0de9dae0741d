// A horde is shown a page at a time: nobody reads two hundred cards, and they are slow to draw.
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import styles from './Field.module.css';

export interface Page {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly turn: (by: 1 | -1) => void;
}

/** Whenever `followed` is another place, the page goes to it. */
export function usePage(count: number, length: number, followed = 0): Page {
  const [chosen, setChosen] = useState<{ page: number; followed: number }>();

  const pages = Math.max(1, Math.ceil(count / length));
  const wanted = chosen?.followed === followed ? chosen.page : Math.floor(followed / length);
  const page = Math.min(wanted, pages - 1);
  return {
    from: page * length,
    to: Math.min(count, (page + 1) * length),
    count,
    turn: (by) => setChosen({ page: (page + by + pages) % pages, followed }),
  };
}

export function Pager({ page, of }: { readonly page: Page; readonly of: string }): ReactNode {
  const { from, to, count, turn } = page;
  if (to - from === count) return null;
  return (
    <div className={styles.pager}>
      <Button look="quiet" aria-label={`Previous ${of}`} onPress={() => turn(-1)}>
        Previous
      </Button>
      <span>
        {from + 1} to {to} of {count} {of}
      </span>
      <Button look="quiet" aria-label={`Next ${of}`} onPress={() => turn(1)}>
        Next
      </Button>
    </div>
  );
}
