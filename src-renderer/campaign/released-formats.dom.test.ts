import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { encounters } from '../testing/campaigns'
import { musterCheck } from '../testing/check'
import { ROOT } from '../testing/driver'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'

const fixture = (name) => join(ROOT, 'e2e/fixtures', name)

async function openCopy(muster, name) {
  const copy = join(muster.scratch, name)
  cpSync(fixture(name), copy, { recursive: true })
  await muster.willPick(copy)
  await muster.button('campaign.open-folder').click()
}

test('a d100 campaign in format 1 opens where it was left, with its undo and redo', async ({ muster }) => {
  expect(await musterCheck(fixture('format-1'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('63 changes'),
  })
  await openCopy(muster, 'format-1')
  await expect(encounters(muster)).toHaveText(['Ambush at the tram depot', 'The wax chapel', 'Ночной обход'])

  await gm.openEncounter(muster, 'Ночной обход')
  await expect(muster.region('summary.title')).toContainText('Right eye lost')
  await muster.page.getByText(muster.t('score.session')).click()
  await expect(muster.region('score.session')).toContainText('Ночной обход')
  await muster.go('party')
  await expect(muster.row('Старый Шлюз')).toContainText('11 / 16')
  await muster.row('Brannock').click()
  await expect(muster.row('Brannock')).toContainText('Right hand lost')
  await expect(muster.region('annals.title')).toContainText(/200 \(Parry\).*Bionic fitted: Right eye lost/s)
  await expect(muster.page.getByPlaceholder(muster.t('party.notes-hint'))).toHaveValue(/40 marks/)

  await gm.openEncounter(muster, 'Ambush at the tram depot')
  for (const [name, text] of Object.entries({
    'Doctor Odo Finch': 'On fire',
    Wren: 'The gas takes hold',
    'Midnight Procession': '29 / 30',
    'Stray hound': 'Hidden',
    'Valve Warden ×2': 'Round 3',
  }))
    await expect(muster.row(name)).toContainText(text)

  // It was left after 2 damage to Ilsa, and 3 more that were undone.
  await expect(muster.acting).toContainText(/Ilsa Dray.*10 \/ 15/)
  await muster.press('ControlOrMeta+y')
  await expect(muster.acting).toContainText('7 / 15')
  await muster.press('ControlOrMeta+z')
  await muster.press('ControlOrMeta+z')
  await expect(muster.acting).toContainText('12 / 15')
  await muster.press('n')
  await expect(muster.card).toContainText(/Doctor Odo Finch.*fire/is)
  // Enter rolls each die that this campaign would have typed.
  while (await muster.card.locator('[data-awaited]').count()) await muster.press('Enter')
  await gm.apply(muster)
  await expect(muster.acting).toContainText('Doctor Odo Finch')
  await muster.saved()
  await expect(muster.notice).toBeHidden()
})

test('so do a Wrath & Glory campaign and a pack', async ({ muster }) => {
  await openCopy(muster, 'format-1-wng')
  await gm.openEncounter(muster, 'Фонарный зал')
  await expect(muster.acting).toContainText('Марен Холт')
  await expect(muster.row('Щука')).toContainText('Dying')
  await expect(muster.row('Хозяйка гавани')).toContainText('11 / 12')
  await expect(muster.row('Абордажник')).toContainText('4 / 5')
  await muster.press('ControlOrMeta+y')
  await expect(muster.row('Абордажник')).toContainText('3 / 5')

  await gm.importBestiary(muster, fixture('format-1.muster-pack'))
  await expect(muster.page.getByTestId('creature-count')).toHaveText('8')
  await expect(muster.page.getByRole('option', { name: 'Дозорный' })).toContainText('15')
})

test.for([
  ['format-2', 'Ambush at the tram depot', ['Pay Wagon', '13 / 28'], 'Deserter 1', ['Mother Tallow', 32]],
  ['format-2-wng', 'Мародёры в трюме', ['Сменный броневик', '11 / 15'], 'Конвейерный 1', ['Певчая омута', 6]],
])(
  'the campaign %s opens with its map, its vehicle, and its undo and redo',
  async ([name, fight, [vehicle, gauge], driver, [psyker, wounds]], { muster }) => {
    await openCopy(muster, name)
    await gm.openEncounter(muster, fight)
    await expect(muster.row(vehicle)).toContainText(gauge)
    await expect(muster.row(driver)).toContainText(/Driver|Pilot/)
    await expect(muster.region('map.title').getByRole('img', { name: vehicle })).toBeVisible()

    // It was left after 2 damage to the psyker, and 3 more that were undone.
    await muster.press('ControlOrMeta+y')
    await expect(muster.row(psyker)).toContainText(`${wounds - 5} / ${wounds}`)
    await muster.press('ControlOrMeta+z')
    await muster.press('ControlOrMeta+z')
    await expect(muster.row(psyker)).toContainText(`${wounds} / ${wounds}`)
    await expect(muster.notice).toBeHidden()
  },
)
