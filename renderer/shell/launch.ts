import type { Launch } from '../../core/bridge';
import { launching } from '../bridge';

export const launch = JSON.parse(await launching) as Launch;
