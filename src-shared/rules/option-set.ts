import type { z } from '../schema'
import type { RuleKey } from './fight/step'

type Shape = Record<string, z.ZodEnum>

/** A game's Options: rules that tables read in more than one way. A reading called `rulebook` is the book's. */
export interface OptionSet<Options extends Shape = Shape> {
  schema: z.ZodObject<Options>
  /** The rule that each belongs to. */
  rules: Record<keyof Options, RuleKey>
}

/** The first reading of each is the default. */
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
