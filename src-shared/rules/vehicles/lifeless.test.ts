import { expect, test } from 'vitest'
import { tankFight } from '../d100/testing/vehicles'
import { gifted, on } from '../wng/testing/abilities'
import { convoy } from '../wng/vehicles/testing/convoy'

test('vehicle.passengers: nobody sees a source of Fear inside an enclosed vehicle', () => {
  const fearsome = { traits: ['Fear (2)'] }
  const isDue = (traits) =>
    tankFight('first', { traits, rider: fearsome })
      .comingUp()
      .some((text) => text.includes('Fear'))
  expect([isDue(['enclosed']), isDue(['open-topped'])]).toEqual([false, true])
})

test('vehicle.wng-traits: nobody sees a source of Fear inside a Sealed vehicle', () => {
  const rider = gifted(on('seen', { op: 'fear', kind: 'fear', dn: 3 }))
  const isDue = (traits) =>
    convoy({ traits }, { rider })
      .comingUp()
      .some((text) => text.includes('Fear'))
  expect([isDue(['Sealed']), isDue(['Open Topped'])]).toEqual([false, true])
})

test('vehicle.wng-damage: a repair asks for no Shock', () => {
  const asksShock = (who) => convoy().ruling('heal', who).asked('shock').length > 0
  expect(['wagon', 'pilot'].map(asksShock)).toEqual([false, true])
})
