import type { ReactNode, SVGProps } from 'react';

type Props = SVGProps<SVGSVGElement>;

export function Cloud(props: Props): ReactNode {
  return (
    <svg viewBox="0 0 100 100" width="1em" height="1em" fill="currentColor" {...props}>
      <path d="M22 76a17 17 0 0 1-3-34 16 16 0 0 1 21-14 21 21 0 0 1 39 11 18.5 18.5 0 0 1-1 37q-7 6-19 2-9 6-19 0-11 4-18-2z" />
    </svg>
  );
}

export function CompassRose(props: Props): ReactNode {
  return (
    <svg viewBox="-50 -66 100 116" width="1em" fill="currentColor" stroke="currentColor" {...props}>
      <circle r="28" fill="none" />
      <circle r="32" fill="none" strokeDasharray="1 3" />
      <path d="M-5-50v-13l10 13v-13" fill="none" strokeWidth="2.5" strokeLinejoin="round" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) scale(${turn % 90 === 0 ? 1 : 0.55})`}>
          <path d="M0 0v-46l8 38z" />
          <path d="M0 0v-46l-8 38z" fill="none" />
        </g>
      ))}
    </svg>
  );
}
