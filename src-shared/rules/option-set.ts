import type { z } from '../schema'
import type { RuleKey } from './fight/step'

type Shape = Record<string, z.ZodEnum>

/** A game's campaign options: rules that groups play in different ways. The value `rulebook` follows the book. */
export interface OptionSet<Options extends Shape = Shape> {
  schema: z.ZodObject<Options>
  /** The rule that each option belongs to. */
  rules: Record<keyof Options, RuleKey>
}

/** Each option's first value is its default. */
export function defaultOptionsOf<Options extends Shape>(
  schema: z.ZodObject<Options>,
): z.infer<z.ZodObject<Options>> {
  return schema.parse(
    Object.fromEntries(Object.entries(schema.shape).map(([name, { options }]) => [name, options[0]])),
  )
}

export function rulebookOptionsOf({ schema }: OptionSet): Record<string, 'rulebook'> {
  const names = Object.entries(schema.shape).filter(([, { options }]) => options.includes('rulebook'))
  return Object.fromEntries(names.map(([name]) => [name, 'rulebook']))
}
