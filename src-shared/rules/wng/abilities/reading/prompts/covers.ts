import type { Rule } from '../../../../abilities/schema'

/** Whether `wide` is on every card that `rule` is on. */
export function covers(wide: Rule, rule: Rule): boolean {
  const isSameGroup = wide.for === rule.for || (wide.for === 'side' && !rule.for)
  const isAsFar = !rule.for || (wide.within ?? Infinity) >= (rule.within ?? Infinity)
  return (
    wide.on === rule.on && isSameGroup && isAsFar && (wide.if ?? []).every((fact) => rule.if?.includes(fact))
  )
}

export function withoutRepeats(rules: Rule[]): Rule[] {
  return rules.reduce<Rule[]>(
    (kept, rule) =>
      kept.some((each) => covers(each, rule)) ? kept : [...kept.filter((each) => !covers(rule, each)), rule],
    [],
  )
}
