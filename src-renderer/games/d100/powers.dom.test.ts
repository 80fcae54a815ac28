import { expect, test } from '../../testing/muster'
import { useCampaign } from '../../core/campaign/campaign'
import * as gm from '../../testing/gm'
import { Stage } from '../../testing/stage'

const LIBRARIAN = { characteristics: { wp: 45 }, wounds: 22, psyRating: 4 }
const named = (name) => ({ name, class: 'psychic', damage: null })
const focusDie = (muster) => muster.card.locator('[name="test/1"]')

test('a Librarian pushes into Perils, and then sustains a power', async ({ muster }) => {
  await new Stage()
    .character(gm.KAEL, { ...LIBRARIAN, weapons: [named('Smite'), named('Iron Arm')] })
    .bestiary()
    .encounter('Ambush', [gm.KAEL], ['lurker'])
    .start([9, 1])
    .open(muster)
  await muster.row('Culvert Lurker').click()
  await muster.press('1')
  await gm.answer(muster, { strength: 'push', push: 3 })
  await focusDie(muster).fill('95')
  await gm.answer(muster, { 'warp/phenomena/1': 60, 'warp/perils/1': 1 })
  await expect(muster.card).toContainText('Mind overwhelmed')
  await gm.apply(muster)

  await muster.press('2')
  await focusDie(muster).fill('10')
  await gm.apply(muster)
  await expect(muster.row(gm.KAEL)).toContainText('Sustains Iron Arm (PR 4)')
})

test('a listed power is picked, and its damage is changed to another formula', async ({ muster }) => {
  await new Stage().character(gm.KAEL, LIBRARIAN).open(muster)
  await muster.button('party.edit').click()
  await gm.pickFromArmoury(muster, 'power', 'Doombolt')
  await muster.button('psy-editor.figures').click()
  const damage = muster.field('psy-field.damage')
  await expect(damage).toHaveValue('1d10+PR')
  await damage.fill('2d10 + 3 x PR')
  await muster.press('Enter')
  expect(useCampaign().records.statBlock['brother-kael'].weapons).toMatchObject([
    { name: 'Doombolt', class: 'psychic', type: 'energy', power: { damage: '2d10+3*PR' } },
  ])
})

test('a psyker with no power says so in the fight, and picks one there', async ({ muster }) => {
  await new Stage()
    .character(gm.KAEL, LIBRARIAN)
    .bestiary()
    .encounter('Ambush', [gm.KAEL], ['lurker'])
    .start([9, 1])
    .open(muster)
  const note = muster.page.getByText(muster.t('tracker.no-powers'))
  await expect(note).toBeVisible()
  await gm.pickFromArmoury(muster, 'power', 'Doombolt')
  await expect(note).toHaveCount(0)
  await muster.press('1')
  await expect(muster.card).toContainText('Doombolt → Culvert Lurker')
})

test('the text of a power that the GM applies is on its card once', async ({ muster }) => {
  const notes = 'Its victim forgets the hour.'
  await new Stage()
    .character(gm.KAEL, { ...LIBRARIAN, weapons: [{ ...named('Fugue'), notes }] })
    .bestiary()
    .encounter('Ambush', [gm.KAEL], ['lurker'])
    .start([9, 1])
    .open(muster)
  await muster.press('1')
  for (const roll of ['96', '10']) {
    await focusDie(muster).fill(roll)
    await expect(muster.card.getByText(notes)).toHaveCount(1)
  }
})
