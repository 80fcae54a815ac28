import { z } from '../schema'
import type { en } from './en'

export type MessageKey = keyof typeof en

/**
 * The ids that have a message under `Prefix`. A table keyed by this type must match the catalogue, or it fails
 * to compile.
 */
export type IdsOf<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Id}` ? Id : never

/** Text that is not yet translated. `key` is any string, because an old save may hold a key that has been removed. */
export interface Message {
  key: string
  params?: Record<string, Param>
}

/** A plain string is the user's own text, and is never translated. */
export type Text = string | Message
export type Param = number | Text | Text[]

export const messageSchema: z.ZodType<Message> = z.object({
  key: z.string(),
  get params() {
    return z.record(z.string(), z.union([z.number(), textSchema, z.array(textSchema)])).optional()
  },
})
export const textSchema: z.ZodType<Text> = z.union([z.string(), messageSchema])

export function say(key: MessageKey, params?: Record<string, Param>): Message {
  return params ? { key, params } : { key }
}

/** A modifier as it is printed, with a true minus. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`
}
