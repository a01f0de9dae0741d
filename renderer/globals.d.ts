import 'react';
import type { Bridge } from '../core/bridge';

declare global {
  interface Window {
    readonly emberhall: Bridge;
  }
}

declare module 'react' {
  interface CSSProperties {
    [variable: `--${string}`]: string | number | undefined;
  }
}
