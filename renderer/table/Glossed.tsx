import styles from './Glossed.module.css';
import { createContext, use, type ReactNode } from 'react';
import { capitalised } from '../../core/game/words';
import { withTerms, type Term } from '../../core/messages/glossary';

export const GlossaryContext = createContext<readonly Term[]>([]);

export function useGlossary(): readonly Term[] {
  return use(GlossaryContext);
}

/** A text whose terms explain themselves. */
export function Glossed({ children }: { readonly children: string }): ReactNode {
  return withTerms(children, useGlossary()).map(({ text, term }, place) =>
    term ? (
      <span
        key={place}
        className={styles.term}
        data-tip={`${capitalised(term.name)}: ${term.meaning}`}
      >
        {text}
      </span>
    ) : (
      text
    ),
  );
}
