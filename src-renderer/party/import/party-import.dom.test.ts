import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { actor, gun, item } from '@shared/import/testing/actors'
import { forgeCharacter } from '@shared/import/testing/characters'
import * as gm from '../../testing/gm'
import { expect, step, test } from '../../testing/muster'

const sheet = (ws) => `Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Wounds,XP,Weapons
Ilse Marl,${ws},32,33,34,35,36,37,38,39,7/12,400,"Laser pistol, Wick Gun"`

test('characters are dropped on the Party, updated, given gear and rewarded, each in one step', async ({
  muster,
}) => {
  const file = (name, content) => {
    writeFileSync(join(muster.home, name), typeof content === 'string' ? content : JSON.stringify(content))
    return join(muster.home, name)
  }
  const oskel = actor({ name: 'Oskel', type: 'character', items: [gun(), item('gear', 'Lamp')] })
  const [preview, gear] = [
    muster.page.getByRole('form', { name: 'Import characters' }),
    muster.region('party.gear'),
  ]
  await gm.openSample(muster, 'd100')
  await muster.press('Control+e')
  await gm.apply(muster)

  await step('an award is one change', async () => {
    await muster.page.getByText(muster.t('reward.title')).click()
    await expect(muster.field('reward.xp-each')).toBeFocused()
    await muster.field('reward.xp-each').fill('150')
    await muster.page.getByLabel('Doctor Odo Finch: loot').fill('Wax seal, Key')
    await muster.button('reward.give').click()
    await muster.go('party')
    await muster.row('Doctor Odo Finch').click()
    await expect(gear).toContainText(/Wax seal\s*Key/)
    await expect(muster.region('annals.title')).toContainText('XP earned: 150')
  })

  await muster.drop(file('a.json', [oskel, actor(), forgeCharacter()]), file('b.csv', sheet(31)))
  await expect(preview).toContainText('is a character for Wrath & Glory')
  await expect(preview).toContainText('Only named, with no profile or rules: Wick Gun.')
  await muster.button('party-import.add', { n: 2 }).click()
  await expect(muster.row('Ilse Marl')).toContainText('7 / 12')
  await muster.press('ControlOrMeta+z')
  await expect(muster.row('Oskel')).toBeHidden()
  await expect(muster.row('Ilse Marl')).toBeHidden()
  await muster.press('ControlOrMeta+Shift+z')

  await step('a paste updates', async () => {
    await muster.button('import.paste').click()
    await muster.field('import.paste-title').fill(sheet(36))
    await muster.button('import.read').click()
    await expect(preview).toContainText('Weapon Skill 31 → 36')
    await muster.button('party-import.add', { n: 1 }).click()
    await expect(muster.row('Ilse Marl')).toHaveCount(1)
  })

  await step('gear is edited, and goes to a duplicate', async () => {
    await muster.row('Oskel').click()
    await muster.field('party.gear-add').fill('Rope')
    await muster.press('Enter')
    await muster.button('common.delete', { name: 'Lamp' }).click()
    await muster.button('party.duplicate').click()
    await expect(muster.row('Oskel 2')).toContainText('17 / 17')
    await expect(gear).toContainText(/^Gear\s*Rope\s*$/)
  })
})
