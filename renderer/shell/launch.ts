import { launching } from '../bridge';

export const launch = await launching;
