import type { ReactNode, SVGProps } from 'react';
import type { Icon } from '../../ui/icon';

const TILES = [
  { x: 4, y: 4, digit: 2, opacity: 0.55 },
  { x: 52, y: 4, digit: 0, opacity: 0.7 },
  { x: 4, y: 52, digit: 4, opacity: 0.85 },
  { x: 52, y: 52, digit: 8, opacity: 1 },
];

/** Seven-segment strokes, so that the picture adds no text to a door's name. */
const DIGITS: Record<number, string> = {
  2: 'M15 11h14v11H15v11h14',
  0: 'M15 11h14v22H15z',
  4: 'M15 11v11h14M29 11v22',
  8: 'M15 11h14v22H15zM15 22h14',
};

export function Emblem(props: SVGProps<SVGSVGElement>): ReactNode {
  return (
    <svg viewBox="0 0 100 100" width="1em" height="1em" {...props}>
      {TILES.map(({ x, y, digit, opacity }) => (
        <g key={digit} transform={`translate(${x} ${y})`}>
          <rect width="44" height="44" rx="6" fill="currentColor" opacity={opacity} />
          <path
            d={DIGITS[digit]}
            fill="none"
            stroke="var(--page)"
            strokeWidth="4.5"
            strokeLinecap="round"
            strokeLinejoin="round"
          />
        </g>
      ))}
    </svg>
  );
}

/** One tile, as a picture. */
export function numeralOf(tile: string): Icon {
  return function Numeral(props: SVGProps<SVGSVGElement>) {
    return (
      <svg viewBox="0 0 100 100" {...props}>
        <rect width="100" height="100" rx="12" fill="currentColor" />
        <text
          x="50"
          y="61"
          fill="var(--portrait-ground)"
          fontSize="30"
          fontWeight="700"
          textAnchor="middle"
        >
          {tile}
        </text>
      </svg>
    );
  };
}
