import { stringify } from 'yaml';
import { withoutWords, type Editions } from '../../../content/edition';
import type { Campaign } from './campaign';

const WORDS = [
  'name',
  'text',
  'say',
  'label',
  'about',
  'tells',
  'art',
  'light',
  'map',
  'conversation',
];

export const editions: Editions<Campaign> = {
  credits: (campaign) => campaign,
  playOf: (campaign) => withoutWords(campaign, { words: WORDS, flags: ['again'] }),
  write: (campaign) => stringify(campaign, { aliasDuplicateObjects: false, lineWidth: 100 }),
};
