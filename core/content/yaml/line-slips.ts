import { shortened } from '../place';
import { beginsWithMark, inQuotes, partsOf, spaceAfterColon } from './advice';

export const INSIDE_BRACKETS =
  'Inside { } or [ ], put one comma between the parts, and straight quotes around any text that holds , : # { or [.';

/** What is wrong with how a line begins, whatever is around it. */
export function slipAtStart(line: string): string | undefined {
  const { margin, key, value } = partsOf(line);
  const rest = shortened(value.slice(1).trim(), 100);
  if (margin.includes('\t')) return 'This line is indented with a tab. Indent it with spaces.';
  if (key !== undefined) return undefined;
  if (/^[\s\p{Cf}]/u.test(value)) {
    return 'This line begins with a special or invisible space. Delete all before its first word, and indent it with the space bar.';
  }
  if (/^(?:[–—•·●▪\uF0B7]\s*|[*+o]\s+|\d+[.)]\s+)\S+:/u.test(value) || /^[–—•]\s/.test(value)) {
    const entry = shortened(value.replace(/^(\d+[.)]|.)\s*/u, ''), 100);
    return `An entry of a list begins with a plain hyphen and a space. Write: - ${entry}`;
  }
  if (/^-[\p{L}{]/u.test(value)) return `A space must follow the hyphen. Write: - ${rest}`;
  return /^(\/\/|\/\*|;|<!--)/.test(value)
    ? 'A comment begins with "#". Write that in its place.'
    : undefined;
}

/** What is wrong with a line that should be `key: value`, and has no key. */
export function slipInKey(line: string, keys: readonly string[]): string | undefined {
  const { indent, margin, key, value } = partsOf(line);
  if (key !== undefined || /^[[{]|^[\w ]{1,30}: /.test(value)) return undefined;
  if (/^\w+:\S/.test(value)) return spaceAfterColon(value);
  const [, word = '', mark, rest = ''] = /^(\w+)(\s*[=;：]|\s+[-–](?= ))?\s*(.*)/.exec(value) ?? [];
  if (keys.includes(mark ? word.toLowerCase() : word)) {
    return `A colon and a space must follow "${word}". Write: ${word}: ${shortened(rest, 100)}`.trim();
  }
  if (margin !== indent)
    return `This entry has no key. Write one after the hyphen: - key: ${shortened(value)}`;
  return 'This line has no colon. Write "key: value", or if it goes on with the text above, indent it further than that text\'s key. A note must begin with "#".';
}

/** For a line that cannot be read even by itself, and whose key is a phrase, as in `wording`. */
export function slipInPhrase(line: string): string | undefined {
  const { indent, margin, key, value } = partsOf(line);
  if (key !== undefined || margin !== indent || /^(\[|\{\D)/.test(value)) return undefined;
  const sides = /^("[^"]*"|'[^']*'|.+?): +(.+)$/.exec(value)?.slice(1);
  const quoted = sides?.map((side) =>
    /^(".*"|'.*')$/.test(side) ? side : inQuotes(undefined, side),
  );
  return quoted && `Each side of this entry must be in quotes. Write: ${quoted.join(': ')}`;
}

export function slipInQuotes(key: string | undefined, value: string): string {
  const [quote = ''] = value;
  const second = value.indexOf(quote, 1);
  if (second < 0 || (quote === "'" && !/'(\s|$)/.test(value))) {
    return `The ${quote} that begins this text is never closed. End the text with another, and indent any further lines of it. If the ${quote} is part of the text, write: ${inQuotes(key, value)}`;
  }
  const isWrapped = value.endsWith(quote) && /\p{L}/u.test(value.charAt(second + 1));
  return isWrapped
    ? `The ${quote} inside this text ends it too soon. Write: ${inQuotes(key, value.slice(1, -1))}`
    : `Text that begins with a quotation mark must be in quotes as a whole. Write: ${inQuotes(key, value)}`;
}

/** What is wrong with the value of a line that cannot be read even by itself. */
export function slipInValue(line: string, keys: readonly string[]): string {
  const { key, value } = partsOf(line);
  if (/^["']/.test(value)) return slipInQuotes(key, value);
  if (/^[“‘„«]/.test(value)) {
    const text = /^.([^“”„«»]*)[”’“»]$/.exec(value)?.[1] ?? value;
    return `Text with a colon needs straight quotes, and these are curly ones. Write: ${inQuotes(key, text)}`;
  }
  if (/^[[{].*[\]}][\s,;.]*[\]},;.]$/.test(value)) {
    return 'There is a bracket or a comma too many. Remove all after the bracket that closes the first.';
  }
  if (/^[>|][ \t]+\S/.test(value)) {
    return `After ${value.charAt(0)}, the text begins on the next line, indented. Move it there, or remove the ${value.charAt(0)}.`;
  }
  const words = Array.from(value.matchAll(/(?:^|[\s,])(\w+):(?: |$)/g), ([, word = '']) => word);
  const second = words.find((word) => keys.includes(word));
  if (value.startsWith('- ') && second) {
    return `A list begins on the line below "${key ?? ''}:". Move this entry there, and indent it.`;
  }
  if (/^[-?:,[\]{}&*!|>%@`]/.test(value)) return beginsWithMark(key, value);
  const ownLine = second ? `If "${second}" is a key, give it a line of its own. ` : '';
  return `${ownLine}Text that holds a colon must be in quotes. Write: ${inQuotes(key, value)}`;
}
