import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import { say, type Param, type Text } from '@shared/locales/message'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import type { GameOptions } from '@shared/rules/games'

/** A line of a glossary. With no `text`, it is the reference's line of that name. */
export interface Entry {
  name: Text
  text?: Text
}

/** A paragraph, or some entries of one of the reference's lists. */
export type PrintedRule = { title: Text; lines: Text[] } | { glossary: WrittenRuleKey; entries: Entry[] }

export interface PrintedTable {
  title: Text
  rows: { roll: string; name: Text; effects: Text[] }[]
}

/** The campaign's readings, as values that a `paper.` message can select by. */
export function readingsOf(options: GameOptions): Record<string, string> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) =>
      typeof value === 'string' ? [[name, value.replaceAll('-', '_')]] : [],
    ),
  )
}

/** The reference covers every book and reading. A rule that differs between them has a `paper.` message. */
export function quote(
  rule: WrittenRuleKey,
  options: GameOptions,
  facts: Record<string, boolean> = {},
): { title: Text; lines: Text[] } {
  const brief = `paper.${rule}`
  const values: Record<string, Param> = readingsOf(options)
  for (const [name, holds] of Object.entries(facts)) values[name] = String(holds)
  return {
    title: say(`rule.${rule}`),
    lines: [isKeyOf(en, brief) ? say(brief, values) : say(`explain.${rule}`)],
  }
}

export function sayRange({ min, max }: { min: number; max: number }): string {
  return min === max ? `${min}` : `${min}–${max}`
}

/** Empty at 0. */
export function sayPoints(who: Text, points = 0): Text[] {
  return points > 0 ? [say('status.gains', { who, what: points })] : []
}

export function sayAmount(amount: string | number): Text {
  return sayFormula(formula(String(amount)))
}

/** Lists that may have commas of their own. */
export function sayParts(parts: Text[]): Text {
  return parts.length > 0 ? parts.reduce((first, rest) => say('effect.parts', { first, rest })) : ''
}

/** What follows a test or a question, for each answer that has any effect. */
export function sayOutcomes(outcomes: Partial<Record<'fail' | 'pass' | 'yes' | 'no', Text[]>>): Text {
  return sayParts(
    Object.entries(outcomes).flatMap(([when, what]) =>
      what.length > 0 ? [say('effect.outcome', { when, what })] : [],
    ),
  )
}

/** A table's effects of one kind, however deeply they are nested. */
export function findIn<Found>(value: unknown, isWanted: (value: object) => value is Found & object): Found[] {
  if (typeof value !== 'object' || value === null) return []
  const inner = Object.values(value).flatMap((each) => findIn(each, isWanted))
  return isWanted(value) ? [value, ...inner] : inner
}
