import * as z from 'zod'

// Set before any schema is built: zod's compiled validators would trip the renderer's CSP.
z.config({ jitless: true })

export { z }

/** Ids become object keys, parts of roll ids and parts of file names. Every object has a `constructor`. */
export const idSchema = z.string().regex(/^(?!constructor$)[a-z0-9][a-z0-9-]{0,63}$/)

/** Where the first fault of a value lies, such as `weapons.0.range`. */
export function faultIn(error: z.ZodError): string {
  return error.issues[0]?.path.map(String).join('.') ?? ''
}
