import type { BuiltIn } from './built-in';

export const RUNGS: readonly BuiltIn[] = [];
