import { createContext, use } from 'react';
import type { Look } from './look';

/** Faces for people whom a game knows only by name, as a quest's hero and villains are. */
export const CastContext = createContext<ReadonlyMap<string, Look>>(new Map());

export function useLook(name: string, usual: Look): Look {
  return use(CastContext).get(name) ?? usual;
}
