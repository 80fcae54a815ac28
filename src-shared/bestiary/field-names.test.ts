import { expect, test } from 'vitest'
import { translate } from '../locales/translate'
import { blankCreature, blankWeapon } from '../rules/d100/creature'
import { fieldName } from './field-names'
import { Import } from '../import/import'
import { describeProblem } from './pack'

test.each([
  ['weapons.0.rate.full', 'Weapon 1: Rate'],
  ['weapons.1.range.2', 'Weapon 2: Range'],
  ['armour.leftLeg', 'Armour: Left leg'],
  ['unnatural.t.times', 'Unnatural: Toughness'],
  ['skills.tech', 'Skills: Tech'],
  ['resilience', 'Resilience'],
])('%s is called %s', (path, name) => expect(translate('en', fieldName(path))).toBe(name))

test('an import names a bad field by its label, and keeps its path for programs', () => {
  const gun = { ...blankWeapon('gun', 'Gun'), rate: { single: true, semi: 0, full: 200 } }
  const creatures = [{ ...blankCreature('gunner', 'Gunner'), weapons: [gun] }]
  const pack = { muster: 'pack', format: 1, name: 'Gang', creatures, problems: [] }
  const reading = new Import('Gang')
  reading.add('gang.json', new TextEncoder().encode(JSON.stringify(pack)))

  const [problem] = reading.pack.problems
  expect(problem.reason).toEqual({ key: 'import.bad-value', params: { field: 'weapons.0.rate.full' } })
  expect(translate('en', describeProblem(problem))).toContain('“Weapon 1: Rate”')
})
