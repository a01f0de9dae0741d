import type { WebContents } from 'electron';
import type { Request } from '../../core/bridge';

const ZOOMS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];

export function zoom(page: WebContents, way: Request<'zoom'>): void {
  const now = page.getZoomFactor();
  const next = {
    in: ZOOMS.find((factor) => factor > now + 0.01),
    out: ZOOMS.findLast((factor) => factor < now - 0.01),
    reset: 1,
  }[way];
  if (next) page.setZoomFactor(next);
}
