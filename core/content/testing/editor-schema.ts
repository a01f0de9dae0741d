import * as z from 'zod';

/** The JSON Schema that editors check a file against. They read `1` as a number; we take it as text. */
export function editorSchema(schema: z.ZodType): string {
  const jsonSchema = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema: part }) {
      if (part.type === 'string' && !part.enum && part.const === undefined) {
        Object.assign(part, { type: ['string', 'number', 'boolean'] });
      }
    },
  });
  return `${JSON.stringify(jsonSchema, null, 2)}\n`;
}
