import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, ROOT } from './muster'

export async function manage(muster, name, item) {
  await expect(muster.page.locator('[aria-busy=true]')).toHaveCount(0)
  await muster
    .row(name)
    .getByRole('button', { name: muster.t('campaign.manage') })
    .click()
  await muster.page.getByRole('menuitem', { name: muster.t(item), exact: true }).click()
}

export async function openCampaign(muster, name, filter = {}) {
  await muster.go('campaigns')
  await expect(muster.page.locator('[aria-busy=true]')).toHaveCount(0)
  await muster.row(name).filter(filter).getByRole('button').first().click()
}

export async function plan(muster, name) {
  await muster.go('encounters')
  await muster.field('encounter.name').fill(name)
  await muster.button('encounter.create').click()
}

/** The names on the Encounters screen. */
export const encounters = (muster) => muster.page.locator('.tiles .tile strong')

export function onlyFolderIn(parent) {
  const names = readdirSync(parent)
  expect(names).toHaveLength(1)
  return join(parent, names[0])
}

/** The built command, with no display. */
export function musterCheck(folder) {
  const env = { ...process.env, DISPLAY: '', LC_ALL: 'en_US.UTF-8' }
  return spawnSync(process.execPath, [join(ROOT, 'out/main/muster.js'), 'check', folder], {
    env,
    encoding: 'utf8',
  })
}
