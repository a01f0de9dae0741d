import type { ComponentType, SVGProps } from 'react';

/** What `~icons/game-icons/…` exports. */
export type Icon = ComponentType<SVGProps<SVGSVGElement>>;
