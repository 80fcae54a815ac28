import * as z from 'zod'

// Set before any schema is built: zod's compiled validators would trip the renderer's CSP.
z.config({ jitless: true })

export { z }

/** Ids become object keys, and parts of roll ids and file names. `constructor` is refused: every object inherits it. */
export const idSchema = z.string().regex(/^(?!constructor$)[a-z0-9][a-z0-9-]{0,63}$/)

/** The path of the first validation error, such as `weapons.0.range`. */
export function faultIn(error: z.ZodError): string {
  return error.issues[0]?.path.map(String).join('.') ?? ''
}

/** The same checks, but fields that the schema does not name are kept. A newer Muster may have stored them. */
export function keepingUnknown<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.unknown().transform((value, context) => {
    const { data, error } = schema.safeParse(value)
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue })
    return error ? z.NEVER : (withUnknownFields(data, value) as z.output<Schema>)
  })
}

/** A schema's output, with the fields of its input that the schema dropped. */
export function withUnknownFields(parsed: unknown, original: unknown): unknown {
  if (typeof parsed !== 'object' || parsed === null || parsed === original) return parsed
  const fields = Object(original) as Record<string, unknown>
  if (Array.isArray(parsed)) return parsed.map((item, index) => withUnknownFields(item, fields[index]))
  const known = Object.entries(parsed).map(([key, value]) => [key, withUnknownFields(value, fields[key])])
  return { ...fields, ...Object.fromEntries(known) }
}
