import { expect, test } from 'vitest';
import { withTerms } from './glossary';

const GLOSSARY = [
  { name: 'word', meaning: 'a prize' },
  { name: 'last word', meaning: 'the newest' },
  { name: 'stun', meaning: 'no move', forms: ['stun', 'stunned'] },
];
const termsIn = (text) =>
  withTerms(text, GLOSSARY).flatMap(({ text: words, term }) =>
    term ? `${words}=${term.name}` : [],
  );

test('a term is found whole, in any of its forms, the longest first and each only once', () => {
  expect(termsIn('Words, a sword, the last word, another word. Stunned!')).toEqual([
    'Words=word',
    'last word=last word',
    'Stunned=stun',
  ]);
});

test('nothing of the text is lost', () => {
  const text = 'A word (or two words) <b>to</b> stun';
  expect(
    withTerms(text, GLOSSARY)
      .map((stretch) => stretch.text)
      .join(''),
  ).toBe(text);
});

test('a term that begins a proper name is not explained', () => {
  const glossary = [{ name: 'sly', meaning: 'hard to parry' }];
  const termsIn = (text) => withTerms(text, glossary).filter(({ term }) => term);
  expect(termsIn('Make for Sly and Slyer')).toEqual([]);
  expect(termsIn('Sly and quick')).toHaveLength(1);
});
